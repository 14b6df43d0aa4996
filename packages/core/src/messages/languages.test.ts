import { simulate } from "@plangate/testing";
import { describe, expect, test } from "vitest";
import { readApproval } from "../session/read-approval.ts";
import { plan as planMilestones } from "../workflows/milestones/test-support.ts";
import { english } from "./en/index.ts";
import { type Language, loadLanguage, translations } from "./languages.ts";

const plan = {
  goal: "Rate-limit the API",
  tasks: [{ id: "bucket", title: "Token bucket", writes: ["src/bucket.js"], verify: "node --test" }],
};
/** These have no words of their own, or pass on an error's. */
const untranslated = ["error", "output", "checkpoints", "design-issues", "interview-finding", "not-separate"];
const required = Object.keys(english).filter((key) => !untranslated.includes(key));

test("no catalogue is loaded until its language is chosen", async () => {
  await simulate({ plan });
  expect([...translations.keys()]).toEqual([]);
  await simulate({ plan, language: "ko" });
  expect([...translations.keys()]).toEqual(["ko"]);
});

describe.each([
  ["zh-CN", "是否批准此计划？", "## 计划：Rate-limit the API"],
  ["ko", "이 계획을 승인하시겠습니까?", "## 계획: Rate-limit the API"],
  ["pt-BR", "Você aprova este plano?", "## Plano: Rate-limit the API"],
] as const)("%s", (language, question, title) => {
  test("has every message", async () => {
    await loadLanguage(language);
    const catalogue = translations.get(language) ?? {};
    expect(required.filter((key) => !(key in catalogue))).toEqual([]);
  });

  test("asks for approval with the whole plan, in labels that may be typed as the answer", async () => {
    const { questions, reason } = await simulate({ plan, language });
    expect(questions).toMatchObject([{ text: question, language }]);
    expect(reason).toContain(question);
    for (const part of [title, "Token bucket", "`src/bucket.js`", "`node --test`"]) {
      expect(questions[0]?.body).toContain(part);
    }
    const options = questions[0]?.options ?? [];
    expect(options.map(({ label }) => readApproval(label)?.value)).toEqual(["approve", "adjust", "cancel"]);
  });

  test("shows a batch's pages with none of the English headings or labels", async () => {
    const pages = async (language: Language) => {
      const { events } = await planMilestones({ language, milestones: { batch: true } });
      const questions = events.flatMap((event) => (event.type === "question-answered" ? [event.question] : []));
      expect(questions.at(-1)?.kind).toBe("approval");
      return questions.map(({ body }) => body).join("\n");
    };
    const [original, translated] = [await pages("en"), await pages(language)];
    const words = [
      "Decision",
      "the default",
      "Pass signal",
      "proved by",
      "Generated files",
      "Expected tests",
      "queued",
    ];
    expect(words.filter((word) => original.includes(word))).toEqual(words);
    expect(words.filter((word) => translated.includes(word))).toEqual([]);
  });

  test("tells workers the language, and why an attempt failed in English, which the person reads translated", async () => {
    const roles = { audit: { reply: { outcome: "insufficient", summary: "No refill." } } };
    const { requests, tasks } = await simulate({ plan, language, roles, answers: { approval: "approve" } });
    const failure = "The audit found the work insufficient: No refill.";
    expect(tasks[0]?.reason).toMatch(/^(?!The audit).+No refill\.$/);
    const { brief } = requests.findLast(({ role }) => role === "implement") ?? {};
    expect(brief).toContain(failure);
    expect(brief).toMatch(/The person reads (?!English)/);
  });
});
