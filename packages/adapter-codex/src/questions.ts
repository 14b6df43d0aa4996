import type { Answer, Question, WorkerRequest } from "@plangate/core";
import {
  answerWorkerQuestions,
  askGateQuestions,
  noAnswer,
  type ShownQuestion,
  WorkerQuestion,
} from "@plangate/runtime/hosts";
import { z } from "zod";
import type { CodexOptions } from "./options.ts";

const AskUserInput = z.object({ questions: z.array(WorkerQuestion).min(1) });
const { $schema: _dialect, ...inputSchema } = z.toJSONSchema(AskUserInput, { io: "input" });

/** Codex's own `request_user_input` works only in plan mode, and its default model is not offered it. */
export const questionTools = {
  type: "namespace",
  name: "plangate",
  description: "Reaches the person whom you work for.",
  tools: [
    {
      type: "function",
      name: "ask_user",
      description: "Asks the person and waits for the answers. Use it only for what you cannot find out yourself.",
      inputSchema,
    },
  ],
};

/** Answers a worker's `ask_user` call. */
export async function answerToolCall(request: WorkerRequest, input: unknown) {
  const reply = (success: boolean, text: string) => ({ success, contentItems: [{ type: "inputText", text }] });
  const parsed = AskUserInput.safeParse(input);
  if (!parsed.success) return reply(false, z.prettifyError(parsed.error));
  const { questions } = parsed.data;
  const words = await answerWorkerQuestions(request, questions);
  if (!words.some(Boolean)) return reply(false, noAnswer);
  return reply(true, questions.map(({ question }, index) => `${question}\n${words[index] || noAnswer}`).join("\n\n"));
}

/** Shows a gate's questions in the shape of `request_user_input`. */
export function showQuestions(
  questions: Question[],
  onQuestion: NonNullable<CodexOptions["onQuestion"]>,
  signal: AbortSignal,
): Promise<Answer[] | undefined> {
  async function show(shown: ShownQuestion[]): Promise<unknown[]> {
    const asked = shown.map(({ multiple: _unsupported, ...question }, index) => ({
      id: `question_${index + 1}`,
      ...question,
      isOther: true,
      isSecret: false,
    }));
    const reply = await onQuestion({ questions: asked }, { signal });
    return asked.map(({ id }, index) => {
      const given = reply?.answers?.[id]?.answers;
      return Array.isArray(given) ? given.slice(0, shown[index]?.multiple ? undefined : 1) : undefined;
    });
  }
  return askGateQuestions(questions, { mostQuestions: 3, mostOptions: 3, show }, signal);
}
