import { z } from "zod";
import { effect, type Job, stop } from "../kernel/job.ts";
import { definePhase } from "../kernel/phase.ts";
import { need } from "../kernel/records.ts";
import { message } from "../messages/message.ts";
import { type WorkerError, WorkerErrorSchema, type WorkerRequest } from "../ports/adapter.ts";
import type { TaskComplexity } from "../ports/workers.ts";
import {
  closeWorker,
  limitReached,
  moveWorker,
  requestWorker,
  spend,
  spendingOf,
  workerTable,
} from "../session/worker-record.ts";
import { correction, frameBrief } from "./brief.ts";
import { readReply } from "./read-reply.ts";

export interface Assignment<Reply> {
  role: string;
  /** The instructions. The role, the project's own instructions and the reply's schema are added to them. */
  brief(): string;
  /** An object schema whose output is plain JSON. */
  output: z.ZodType<Reply>;
  /** Further reasons to send a reply back. */
  check?(reply: Reply): string[];
}

/** Where a worker works. A caller that gives this handles its failures. Without it, the worker reads the project's folder. */
interface Placement {
  task?: string;
  commit?: string;
  /** Like the brief, it is worked out only when the worker is spawned. */
  access?(): WorkerRequest["access"];
  agent?: string | undefined;
  complexity?: TaskComplexity;
  /** Report a host that cannot be used, instead of stopping the run. */
  optional?: boolean;
}

export type WorkerOutcome<Reply> = { worker: string } & ({ reply: Reply } | { error: WorkerError });

export function workerOutcome<Reply>(reply: z.ZodType<Reply>) {
  const outcomes = [
    z.object({ worker: z.string(), error: WorkerErrorSchema }),
    z.object({ worker: z.string(), reply }),
  ];
  return z.union(outcomes) as z.ZodType<WorkerOutcome<Reply>>;
}

const mostTries = 3;
/** Seconds to wait after the first and the second refusal by a busy host. */
const backoff = [2, 10];

const State = z.object({
  at: z.enum(["request", "spawn", "wait", "close", "judge"]),
  worker: z.string(),
  canSend: z.boolean(),
  /** Turns that have ended badly. */
  tries: z.number(),
  /** What was wrong with the last reply. */
  problems: z.array(z.string()),
  reply: z.unknown().optional(),
});
const Result = workerOutcome(z.unknown());
const initial: z.infer<typeof State> = { at: "request", worker: "", canSend: false, tries: 0, problems: [] };

/**
 * One worker from request to close. A bad reply goes back with the reasons. A host that is missing, logged out or
 * busy is not the worker's failure: the run stops, and the next one tries again. A worker with a placement is never
 * replaced after a failure of its own, because its caller counts those.
 */
export function runWorker<Reply>(assignment: Assignment<Reply>, placement?: Placement): Job<WorkerOutcome<Reply>> {
  const { role, output } = assignment;
  const { task, commit, agent, complexity } = placement ?? {};

  return definePhase({
    name: "worker",
    state: State,
    result: Result as z.ZodType<WorkerOutcome<Reply>>,
    next(state, { go, done, session }) {
      const { worker, tries, problems } = state;
      if (state.at !== "request" && need(session.records, workerTable, worker).interrupted) {
        return go({ ...initial, tries, problems });
      }

      switch (state.at) {
        case "request": {
          const limit = limitReached(session.records);
          if (limit) return stop("waiting", limit).map(() => go(state));
          const id = `${role}-${spendingOf(session.records).requested + 1}`;
          return go({ ...initial, at: "spawn", worker: id, tries, problems }, requestWorker({ id, role, task }));
        }

        case "spawn": {
          const input = () => {
            const schema = jsonSchemaOf(output);
            const brief = frameBrief(session, { role, task, text: assignment.brief(), schema, problems });
            return {
              worker,
              role,
              task,
              brief,
              access: placement?.access?.() ?? "read",
              output: schema,
              commit,
              agent,
              complexity,
            };
          };
          return effect("spawn", input, worker).map((spawned) => {
            if ("error" in spawned) {
              return go({ ...state, at: "close", tries: tries + 1 }, moveWorker(worker, "failed", spawned));
            }
            const { host, identity, canSend } = spawned;
            return go(
              { ...state, at: "wait", canSend, problems: [] },
              moveWorker(worker, "started", { host, identity }),
            );
          });
        }

        case "wait": {
          const input = () => ({ worker, message: problems.length > 0 ? correction(problems) : undefined });
          return effect("wait", input, worker).map((result) => {
            const spent = spend(worker, result.usage, result.status === "completed");
            const fail = (error: WorkerError, found: string[] = []) =>
              go(
                { ...state, at: "close", tries: tries + 1, problems: found },
                spent,
                moveWorker(worker, "failed", { error }),
              );
            if (result.status === "failed") return fail(result.error);

            const read = readReply(result, output);
            const found = "problems" in read ? read.problems : (assignment.check?.(read.value) ?? []);
            if ("value" in read && found.length === 0) {
              const status = isBlocked(read.value) ? "blocked" : "completed";
              return go({ ...state, at: "close", reply: read.value }, spent, moveWorker(worker, status));
            }
            if (state.canSend && tries + 1 < mostTries)
              return go({ ...state, tries: tries + 1, problems: found }, spent);
            const text = `The ${role} worker's reply is not valid: ${found.join("; ")}`;
            return fail({ code: "invalid-output", message: text, retryable: true }, found);
          });
        }

        case "close":
          return effect("close", () => ({ worker }), worker).map((closed) =>
            go({ ...state, at: "judge" }, closeWorker(worker, closed)),
          );

        case "judge": {
          const { error } = need(session.records, workerTable, worker);
          if (!error) return done({ worker, reply: state.reply as Reply });
          const again = go({ ...initial, tries, problems });
          const reason = message("error", { code: error.code, text: error.message });

          if (error.code === "rate-limited" || error.code === "overloaded") {
            const seconds = error.retryable ? backoff[tries - 1] : undefined;
            if (seconds) return effect("sleep", () => ({ seconds })).map(() => again);
            return stop("waiting", reason).map(() => go(initial));
          }
          if (isUnavailable(error) && !placement?.optional) return stop("failed", reason).map(() => go(initial));
          return !placement && error.retryable && tries < mostTries ? again : done({ worker, error });
        }
      }
    },
  })(initial);
}

const jsonSchemas = new WeakMap<z.ZodType, string>();

/** Converted once, and copied for each worker, whose adapter may change it. */
export function jsonSchemaOf(output: z.ZodType): Record<string, unknown> {
  const text = jsonSchemas.get(output) ?? JSON.stringify(z.toJSONSchema(output, { target: "draft-7", io: "input" }));
  jsonSchemas.set(output, text);
  return JSON.parse(text);
}

export function isUnavailable({ code }: WorkerError): boolean {
  return code === "not-installed" || code === "not-logged-in" || code === "refused";
}

function isBlocked(reply: unknown): boolean {
  return typeof reply === "object" && reply !== null && "outcome" in reply && reply.outcome === "blocked";
}
