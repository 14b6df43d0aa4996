import type { Answer, Question, WorkerRequest } from "@plangate/core";
import { answerWorkerQuestions, askGateQuestions, type ShownQuestion, WorkerQuestion } from "@plangate/runtime/hosts";
import { z } from "zod";
import type { ClaudeOptions } from "./options.ts";

const AskUserQuestionInput = z.object({
  questions: z.array(WorkerQuestion.extend({ multiSelect: z.boolean().optional() })),
});

/** Answers a worker's `AskUserQuestion` call, by question text. Gives `undefined` if the person answered none. */
export async function answerToolCall(
  request: WorkerRequest,
  input: unknown,
): Promise<Record<string, string> | undefined> {
  const { questions } = AskUserQuestionInput.parse(input);
  const words = await answerWorkerQuestions(request, questions);
  const entries = questions.flatMap(({ question }, index) => (words[index] ? [[question, words[index]] as const] : []));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Shows a gate's questions in the shape of `AskUserQuestion`. */
export function showQuestions(
  questions: Question[],
  onQuestion: NonNullable<ClaudeOptions["onQuestion"]>,
  signal: AbortSignal,
): Promise<Answer[] | undefined> {
  async function show(shown: ShownQuestion[]): Promise<unknown[]> {
    const reply = await onQuestion(
      { questions: shown.map(({ multiple = false, ...question }) => ({ ...question, multiSelect: multiple })) },
      { signal },
    );
    return shown.map(({ question }) => reply?.answers?.[question]);
  }
  return askGateQuestions(questions, { mostQuestions: 4, mostOptions: 4, show }, signal);
}
