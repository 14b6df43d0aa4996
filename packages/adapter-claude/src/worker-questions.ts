import type { Answer, Question, WorkerRequest } from "@plangate/core";
import { digest } from "@plangate/core/internal";
import { z } from "zod";

const AskUserQuestionInput = z.object({
  questions: z.array(
    z.object({
      question: z.string(),
      options: z.array(z.object({ label: z.string(), description: z.string().default("") })).default([]),
      multiSelect: z.boolean().default(false),
    }),
  ),
});

/** Puts an `AskUserQuestion` call to the person. The answers are by question text; `undefined` if there is none. */
export async function answerWorkerQuestions(request: WorkerRequest, input: unknown) {
  const questions = AskUserQuestionInput.parse(input).questions.map(({ question, options, multiSelect }) => {
    const notes = options.flatMap(({ label, description }) =>
      description && description !== label ? [`- **${label}**: ${description}`] : [],
    );
    return identified(request, {
      kind: "worker",
      text: question,
      body: [notes.join("\n"), multiSelect && "More than one may apply."].filter(Boolean).join("\n\n"),
      options: options.map(({ label }) => ({ id: label, label })),
    });
  });
  const answers = await ask(request, questions);
  const entries = questions.flatMap(({ id, text }) => {
    const given = answers.filter(({ question }) => question === id).flatMap(({ value, text }) => [value, text]);
    const words = given.filter((part) => part?.trim()).join(", ");
    return words ? [[text, words] as const] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Some honest commands cannot work in the sandbox, such as tests that need a database on this machine. */
export async function mayLeaveSandbox(request: WorkerRequest, command: string): Promise<boolean> {
  const question = identified(request, {
    kind: "sandbox",
    text: "May the worker run this command outside the sandbox?",
    body: command.replace(/^/gm, "    "),
    options: [
      { id: "refuse", label: "Refuse" },
      { id: "allow", label: "Allow" },
    ],
  });
  const answers = await ask(request, [question]);
  return answers.some((answer) => answer.question === question.id && answer.value === "allow");
}

function identified(request: WorkerRequest, question: Omit<Question, "id">): Question {
  return { id: `${question.kind}-${digest([request.id, question]).slice(0, 12)}`, ...question };
}

/** A handler that throws has given no answer. */
async function ask(request: WorkerRequest, questions: Question[]): Promise<Answer[]> {
  try {
    return (await request.ask(questions)) ?? [];
  } catch {
    return [];
  }
}
