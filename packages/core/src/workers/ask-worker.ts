import { z } from "zod";
import { Job, stop } from "../kernel/job.ts";
import { definePhase } from "../kernel/phase.ts";
import { message } from "../messages/message.ts";
import { type Assignment, jsonSchemaOf, runWorker } from "./run-worker.ts";

/**
 * Asks a read-only worker for data. A reply that fails `output` or `check` goes back with the reasons, twice at most.
 * Gives `undefined` when no valid reply came. The worker reads the user's folder until work has landed, and the
 * session's branch from then on.
 */
export function askWorker<Reply>(assignment: Assignment<Reply>): Job<Reply | undefined> {
  const job = runWorker(assignment).map((outcome) => ("reply" in outcome ? outcome.reply : undefined));
  return identified(job, assignment);
}

function identified<Value, Reply>({ advance }: Job<Value>, assignment: Assignment<Reply>): Job<Value> {
  return new Job(advance, () => [assignment.role, assignment.brief(), jsonSchemaOf(assignment.output)]);
}

const State = z.object({ failure: z.object({ code: z.string(), text: z.string() }).optional() });
const Anything = z.unknown();

/** Like {@link askWorker}, but with no valid reply the run stops as `failed`, and the next run asks again. */
export function requireReply<Reply>(assignment: Assignment<Reply>): Job<Reply> {
  const phase = definePhase({
    name: "required-reply",
    state: State,
    result: Anything as z.ZodType<Reply>,
    next({ failure }, { go, done }) {
      if (failure) return stop("failed", message("error", failure)).map(() => go({}));
      return runWorker(assignment).map((outcome) =>
        "reply" in outcome
          ? done(outcome.reply)
          : go({ failure: { code: outcome.error.code, text: outcome.error.message } }),
      );
    },
  });
  return identified(phase({}), assignment);
}
