// The one place where what commands, git and workers say loses its secrets. Whatever is stored, shown or put in a
// brief has come through a port, so a new operation or field is masked unless it is listed as exact.
import type { Ask, WorkerResult } from "@plangate/core";
import type { Mask, Project, Workers } from "@plangate/core/internal";
import type { Secrets } from "../project/open-secrets.ts";
import type { Input } from "../repository/commits.ts";
import { type LocalWorkerOptions, localWorkers } from "./local-workers.ts";

type Operation = (input: unknown, signal: AbortSignal) => Promise<unknown>;

/** These give the project's own files and names, which code compares and acts on. */
const exactOperations = ["read", "lend"];
/** These copy files into a checkout, or wait for a worker that can read them. */
const readingOperations = ["run", "spawn", "wait"];

/** The same port, with no secret in its results, its errors or the messages of its commits. */
export function maskPort<Port extends object>({ mask, refresh }: Secrets, port: Port): Port {
  const masked = (name: string, operation: Operation): Operation => {
    async function call(input: unknown, signal: AbortSignal): Promise<unknown> {
      const result = await operation(name === "merge" ? maskMessage(mask, input as Input<"merge">) : input, signal);
      if (readingOperations.includes(name)) await refresh();
      if (name === "inspect") return maskInstructions(mask, result as Project);
      // A result that is only text is a commit or a fixed word.
      if (typeof result === "string" || exactOperations.includes(name)) return result;
      return name === "wait" ? maskReply(mask, result as WorkerResult) : mask.data(result);
    }
    return (input, signal) => maskErrors(mask, call(input, signal));
  };
  return Object.fromEntries(Object.entries(port).map(([name, operation]) => [name, masked(name, operation)])) as Port;
}

/** Workers whose replies, errors, activity and questions hold no secret. */
export function maskedWorkers(secrets: Secrets, options: LocalWorkerOptions): Workers {
  const { mask } = secrets;
  const report: LocalWorkerOptions["report"] = (spawn, activity) => options.report(spawn, mask.data(activity));
  return maskPort(secrets, localWorkers({ ...options, report, ask: options.ask && maskQuestions(mask, options.ask) }));
}

/** Its context is shown and goes into briefs. The rest is copied or compared, so it stays exact. */
export function maskContext<Reading extends { context: unknown }>({ mask }: Secrets, reading: Reading): Reading {
  return { ...reading, context: mask.data(reading.context) };
}

/** Rejects with the same error, less the secrets in it and in its causes. */
export function maskErrors<Result>(mask: Mask, work: Promise<Result>): Promise<Result> {
  return work.catch((error: unknown) => {
    const seen = new Set<Error>();
    for (let each = error; each instanceof Error && !seen.has(each); each = each.cause) {
      seen.add(each);
      for (const key of ["stack", "message"] as const)
        Reflect.defineProperty(each, key, { value: mask.text(String(each[key])), writable: true, configurable: true });
    }
    throw typeof error === "string" ? mask.text(error) : error;
  });
}

function maskMessage(mask: Mask, input: Input<"merge">): Input<"merge"> {
  return { ...input, message: mask.text(input.message.replace(/^.*/, (target) => mask.title(target))) };
}

function maskInstructions(mask: Mask, project: Project): Project {
  const instructions = project.instructions.map((file) => ({ ...file, text: mask.text(file.text) }));
  return { ...project, instructions, log: project.log?.map((subject) => mask.title(subject)) };
}

function maskReply(mask: Mask, result: WorkerResult): WorkerResult {
  if (result.status !== "completed") return mask.data(result);
  return { ...mask.data({ ...result, text: "" }), text: mask.reply(result.text) };
}

/** An option's id may be the worker's own words, so it is masked for the person and put back in the answer. */
function maskQuestions(mask: Mask, ask: Ask): Ask {
  return async (questions, options) => {
    const shown = mask.data(questions).map((question) => ({
      ...question,
      options: question.options.map((option, index) => {
        const id = mask.text(option.id);
        return { ...option, id: id === option.id ? id : `${index + 1}: ${id}` };
      }),
    }));
    return (await ask(shown, options))?.map((answer) => {
      const asked = questions.findIndex(({ id }) => id === answer.question);
      const chosen = shown[asked]?.options.findIndex(({ id }) => id === answer.value) ?? -1;
      return { ...answer, value: questions[asked]?.options[chosen]?.id ?? answer.value };
    });
  };
}
