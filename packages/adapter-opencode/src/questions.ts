import type { Answer, Question, WorkerRequest } from "@plangate/core";
import {
  answerWorkerQuestions,
  askGateQuestions,
  noAnswer,
  type ShownQuestion,
  WorkerQuestion,
} from "@plangate/runtime/hosts";
import { z } from "zod";
import type { OpenCodeOptions } from "./options.ts";

const AskedQuestions = z.array(WorkerQuestion.extend({ multiple: z.boolean().optional() }));

/** Answers a worker's `question` call. To dismiss a question instead would end the turn with no reply. */
export async function answerToolCall(request: WorkerRequest, input: unknown): Promise<string[][]> {
  const questions = AskedQuestions.parse(input).map(({ multiple, ...rest }) => ({ ...rest, multiSelect: multiple }));
  return (await answerWorkerQuestions(request, questions)).map((words) => [words || noAnswer]);
}

/** Shows a gate's questions in the shape of the `question` tool, which takes any number of questions and options. */
export function showQuestions(
  questions: Question[],
  onQuestion: NonNullable<OpenCodeOptions["onQuestion"]>,
  signal: AbortSignal,
): Promise<Answer[] | undefined> {
  async function show(shown: ShownQuestion[]): Promise<unknown[]> {
    const reply = await onQuestion(
      { questions: shown.map((question) => ({ multiple: false, ...question })) },
      { signal },
    );
    return shown.map((_, index) => z.array(z.string()).safeParse(reply?.answers?.[index]).data);
  }
  return askGateQuestions(questions, { mostQuestions: Infinity, mostOptions: Infinity, show }, signal);
}
