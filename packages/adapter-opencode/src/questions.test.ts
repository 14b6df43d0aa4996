import type { Question } from "@plangate/core";
import { describe, expect, test, vi } from "vitest";
import { opencode } from "./index.ts";
import { patient } from "./test-support.ts";

const question = (id: string, labels = ["Approve", "Cancel"]): Question => ({
  id,
  kind: "approval",
  text: `Run ${id}?`,
  body: "# Plan",
  options: labels.map((label) => ({ id: label.toLowerCase(), label })),
});

describe("opencode: a gate's questions", () => {
  test("without a dialog, the adapter offers none", () => {
    expect(opencode().askUserQuestion).toBeUndefined();
  });

  test("all questions and options come in one call, in the shape of the question tool", async () => {
    const labels = [..."ABCDEF"];
    const onQuestion = vi.fn(() => ({ answers: [["F"], [], [" "], ["A", "B"], ["A"]] }));
    const questions = [..."12345"].map((id) => question(id, labels));
    expect(await opencode({ onQuestion }).askUserQuestion?.(questions, patient)).toEqual([
      { question: "1", value: "f" },
      { question: "5", value: "a" },
    ]);
    const options = labels.map((label) => ({ label, description: label }));
    expect(onQuestion).toHaveBeenCalledExactlyOnceWith(
      {
        questions: questions.map(({ text }) => ({
          question: `# Plan\n\n${text}`,
          header: "approval",
          options,
          multiple: false,
        })),
      },
      patient,
    );
  });

  test("a question that allows several choices is a multiple one", async () => {
    const onQuestion = vi.fn(() => ({ answers: [["A", "C"]] }));
    const asked = [{ ...question("1", [..."ABC"]), multiple: true }];
    expect(await opencode({ onQuestion }).askUserQuestion?.(asked, patient)).toEqual([{ question: "1", value: "a,c" }]);
    expect(onQuestion).toHaveBeenCalledWith({ questions: [expect.objectContaining({ multiple: true })] }, patient);
  });

  test("a dismissed dialog answers nothing", async () => {
    expect(await opencode({ onQuestion: () => undefined }).askUserQuestion?.([question("1")], patient)).toBeUndefined();
  });
});
