import type { Answer, Question, WorkerRequest } from "@plangate/core";
import { digest } from "@plangate/core/internal";
import { z } from "zod";

/** A question in a call of a host's tool for asking. */
export const WorkerQuestion = z.object({
  question: z.string(),
  options: z.array(z.object({ label: z.string(), description: z.string().optional() })).default([]),
});
type Asked = z.infer<typeof WorkerQuestion> & { multiSelect?: boolean | undefined };

/** What a worker is told in place of an answer. */
export const noAnswer = "Nobody can answer. Use your judgement, and say what you assumed.";

/** Puts a worker's own questions to the person. Gives their words for each in order, and `""` for no answer. */
export async function answerWorkerQuestions(request: WorkerRequest, asked: Asked[]): Promise<string[]> {
  const questions = asked.map(({ question, options, multiSelect }) => {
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
  return questions.map(({ id }) => {
    const given = answers.filter(({ question }) => question === id).flatMap(({ value, text }) => [value, text]);
    return given.filter((part) => part?.trim()).join(", ");
  });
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
