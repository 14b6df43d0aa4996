import type { Question } from "@plangate/core";
import { describe, expect, test } from "vitest";
import { type ClaudeQuestion, claude } from "./index.ts";

const question = (id: string, labels = ["Yes", "No"], text = `Question ${id}?`): Question => ({
  id,
  kind: "a-rather-long-kind",
  text,
  body: "",
  options: labels.map((label, index) => ({ id: `option-${index}`, label })),
});

const approval: Question = {
  id: "plan-1",
  kind: "approval",
  text: "Approve this plan?",
  body: "Runs `npm test`",
  options: [
    { id: "approve", label: "Approve" },
    { id: "adjust", label: "Adjust", needsText: true },
    { id: "cancel", label: "Cancel" },
  ],
};

/** Gives the `typed` answers in order, and holds every call to `AskUserQuestion`'s limits. */
async function ask(questions: Question[], typed: (string | undefined)[]) {
  const calls: ClaudeQuestion[][] = [];
  const adapter = claude({
    onQuestion({ questions }) {
      calls.push(questions);
      return { answers: Object.fromEntries(questions.map(({ question }) => [question, typed.shift()])) };
    },
  });
  const answers = await adapter.askUserQuestion?.(questions, new AbortController());
  for (const call of calls) {
    expect(new Set(call.map(({ question }) => question)).size).toBe(call.length);
    expect([1, 2, 3, 4]).toContain(call.length);
    for (const { header, options } of call) {
      expect(header.length).toBeLessThanOrEqual(12);
      expect([2, 3, 4]).toContain(options.length);
      expect(new Set(options.map(({ label }) => label)).size).toBe(options.length);
      expect(options.every(({ description }) => description)).toBe(true);
    }
  }
  return { answers, calls };
}

describe("claude: a gate's questions", () => {
  test("are multiSelect where several may apply", async () => {
    const { answers, calls } = await ask([{ ...question("a", ["A", "B", "C"]), multiple: true }], ["A, C"]);
    expect(answers).toEqual([{ question: "a", value: "option-0,option-2" }]);
    expect(calls).toMatchObject([[{ multiSelect: true }]]);
  });

  test("are left to the run unless the harness shows them", () => {
    expect(claude()).not.toHaveProperty("askUserQuestion");
  });

  test("five become four and one", async () => {
    const { calls } = await ask(
      [..."abcde"].map((id) => question(id)),
      ["Yes", "No", "Yes", "Yes", "No"],
    );
    expect(calls.map((call) => call.length)).toEqual([4, 1]);
  });

  test("show their body first", async () => {
    const { answers, calls } = await ask([approval], ["Approve"]);
    expect(calls[0]?.[0]?.question).toBe("Runs `npm test`\n\nApprove this plan?");
    expect(answers).toEqual([{ question: "plan-1", value: "approve" }]);
  });

  test.each([[""], [" \n"], [undefined]])("%j is not the text that an option needs", async (blank) => {
    expect((await ask([approval], ["Adjust", blank])).answers).toBeUndefined();
  });

  test("a dismissed dialog is not followed by another", async () => {
    expect(
      (
        await ask(
          [..."abcde"].map((id) => question(id)),
          [],
        )
      ).calls,
    ).toHaveLength(1);
  });

  test("an option that needs text takes the person's own words, at once or when asked for them", async () => {
    const adjusted = [{ question: "plan-1", value: "adjust", text: "Split task 2" }];
    expect((await ask([approval], ["Split task 2"])).answers).toEqual(adjusted);
    expect((await ask([approval], ["Adjust", "Split task 2"])).answers).toEqual(adjusted);
    expect((await ask([approval], ["Adjust", "Not now"])).answers).toBeUndefined();
  });

  test("more than four options come in pages", async () => {
    const { answers, calls } = await ask([question("a", [..."ABCDEFGH"])], ["More options", "More options", "H"]);
    const labels = calls.flat().map(({ options }) => options.map(({ label }) => label).join());
    expect(labels).toEqual(["A,B,C,More options", "D,E,F,More options", "G,H"]);
    expect(answers).toEqual([{ question: "a", value: "option-7" }]);
  });

  test("fewer than two options are filled up with ones that answer nothing", async () => {
    const { answers } = await ask([question("a", ["Go"]), question("b", [])], ["Not now", "main"]);
    expect(answers).toEqual([{ question: "b", value: "main" }]);
  });

  test("equal texts and labels stay apart", async () => {
    const twins = ["a", "b"].map((id) => question(id, ["Same", "Same"], "Which?"));
    expect((await ask(twins, ["Same (2)", "Same"])).answers).toEqual([
      { question: "a", value: "option-1" },
      { question: "b", value: "option-0" },
    ]);
  });
});
