import { loadLanguage, type Question } from "@plangate/core";
import { expect, test } from "vitest";
import { askGateQuestions, type ShownQuestion } from "./gate-questions.ts";

const question: Question = {
  id: "q",
  kind: "interview",
  text: "Which stores?",
  body: "",
  multiple: true,
  options: [
    { id: "1", label: "Memory" },
    { id: "2", label: "Memory, then disk" },
    { id: "3", label: "Redis" },
    { id: "other", label: "Other", needsText: true },
  ],
};

async function ask(replies: unknown[], { mostOptions = 4, asked = question } = {}) {
  const views: ShownQuestion[] = [];
  const show = async (shown: ShownQuestion[]) => [replies[views.push(...shown) - 1]];
  const dialog = { mostQuestions: 4, mostOptions, show };
  return { views, answers: await askGateQuestions([asked], dialog, new AbortController().signal) };
}

test.each([
  [[["Memory", "Redis"]], { value: "1,3" }],
  [["Memory, then disk, Redis"], { value: "2,3" }],
  [["1,3, 3"], { value: "1,3" }],
  [["Redis, files, if small"], { value: "3,other", text: "files, if small" }],
  [["Other, files"], { value: "other", text: "files" }],
  [["Redis, Other", "Memory, in tests"], { value: "3,other", text: "Memory, in tests" }],
])("several choices given as %j are one answer", async (replies, answer) => {
  const { views, answers } = await ask(replies);
  expect(answers).toEqual([{ question: "q", ...answer }]);
  expect(views.map(({ multiple }) => multiple)).toEqual([true, undefined].slice(0, replies.length));
});

test.each([
  ["Looks good", { value: "confirm" }],
  ["cancel", { value: "cancel" }],
  ["yes, but in two parts", { value: "adjust", text: "yes, but in two parts" }],
])("%j, typed at a go-ahead, answers %j", async (words, answer) => {
  const options: Question["options"] = [
    { id: "confirm", label: "Yes: plan it", intent: "go" },
    { id: "adjust", label: "Adjust it", intent: "change", needsText: true },
    { id: "cancel", label: "Stop here", intent: "stop" },
  ];
  const { answers } = await ask([words], { asked: { ...question, multiple: false, options } });
  expect(answers).toEqual([{ question: "q", ...answer }]);
});

test("a typed yes is no choice among options that all go on", async () => {
  const options = question.options.map((option) => ({ ...option, intent: "go" as const }));
  const { answers } = await ask(["yes"], { asked: { ...question, options } });
  expect(answers).toEqual([{ question: "q", value: "other", text: "yes" }]);
});

test("choices are kept from one page of options to the next", async () => {
  const { answers } = await ask([["Memory", "More options"], ["Redis"]], { mostOptions: 3 });
  expect(answers).toEqual([{ question: "q", value: "1,3" }]);
});

test("two choices decide nothing where only one is allowed", async () => {
  expect((await ask([["Memory", "Redis"]], { asked: { ...question, multiple: false } })).answers).toBeUndefined();
});

test("the dialog's own words are in the question's language", async () => {
  await loadLanguage("pt-BR");
  const { answers } = await ask(["Mais opções", "Redis"], {
    mostOptions: 3,
    asked: { ...question, language: "pt-BR" },
  });
  expect(answers).toEqual([{ question: "q", value: "3" }]);
});
