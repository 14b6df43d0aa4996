import { describe, expect, test, vi } from "vitest";
import { codex } from "./index.ts";
import { patient } from "./test-support.ts";

const question = (id: string, labels = ["Yes", "No"]) => ({
  id,
  kind: "confirmation-of-plan",
  text: `Is ${id} right?`,
  body: "",
  options: labels.map((label) => ({ id: label.toLowerCase(), label })),
});

/** Chooses the last option of every question. */
const chooseLast = () =>
  vi.fn(({ questions }) => ({
    answers: Object.fromEntries(questions.map(({ id, options }) => [id, { answers: [options.at(-1).label] }])),
  }));

describe("a gate's questions in the shape of request_user_input", () => {
  test("five become three and two", async () => {
    const onQuestion = chooseLast();
    const ids = ["a", "b", "c", "d", "e"];
    const questions = ids.map((id) => question(id));
    const answers = await codex({ onQuestion }).askUserQuestion(questions, patient);
    expect(answers).toEqual(ids.map((id) => ({ question: id, value: "no" })));
    expect(onQuestion.mock.calls.map(([{ questions }]) => questions.length)).toEqual([3, 2]);
    expect(onQuestion.mock.calls[0][0].questions[0]).toMatchObject({
      id: "question_1",
      header: "confirmation",
      question: "Is a right?",
      isOther: true,
    });
  });

  test("every answer counts where several may apply, and the shape gains no field", async () => {
    const onQuestion = vi.fn((_input) => ({ answers: { question_1: { answers: ["A", "C"] } } }));
    const asked = [{ ...question("a", ["A", "B", "C"]), multiple: true }];
    expect(await codex({ onQuestion }).askUserQuestion(asked, patient)).toEqual([{ question: "a", value: "a,c" }]);
    expect(onQuestion.mock.calls[0][0].questions[0]).not.toHaveProperty("multiple");
  });

  test("options come at most three at a time", async () => {
    const onQuestion = chooseLast();
    const answers = await codex({ onQuestion }).askUserQuestion([question("a", ["A", "B", "C", "D"])], patient);
    expect(answers).toEqual([{ question: "a", value: "d" }]);
    expect(onQuestion.mock.calls.map(([{ questions }]) => questions[0].options.map(({ label }) => label))).toEqual([
      ["A", "B", "More options"],
      ["C", "D"],
    ]);
  });

  test.each([undefined, {}, { answers: [] }, { answers: [" "] }, { answers: "Yes" }])(
    "%j is no answer",
    async (given) => {
      const adapter = codex({ onQuestion: () => ({ answers: { question_1: given } }) });
      expect(await adapter.askUserQuestion([question("a")], patient)).toBeUndefined();
    },
  );
});
