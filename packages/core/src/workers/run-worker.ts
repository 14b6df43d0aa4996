import { z } from "zod";
import { paragraphs } from "../base/markdown.ts";
import { effect, type Job, stop } from "../kernel/job.ts";
import { definePhase } from "../kernel/phase.ts";
import { need } from "../kernel/records.ts";
import { message } from "../messages/message.ts";
import { type WorkerError, WorkerErrorSchema, type WorkerRequest } from "../ports/adapter.ts";
import type { TaskComplexity } from "../ports/workers.ts";
import { landedCommits } from "../session/landed-commits.ts";
import { notify } from "../session/notice.ts";
import { targetBranchOf } from "../session/project.ts";
import {
  closeWorker,
  limitReached,
  moveWorker,
  nextWorkerId,
  noteHeard,
  requestWorker,
  spend,
  workerTable,
} from "../session/worker-record.ts";
import { correction, frameBrief } from "./brief.ts";
import { awaitHost, extendOutage, fallBack, isBusy, Outage, stopFallingBack, usesFallback } from "./busy-host.ts";
import { readReply } from "./read-reply.ts";
import { remarkMessage, withSteering } from "./steer.ts";

export interface Assignment<Reply> {
  role: string;
  /** The instructions. The role, the project's own instructions and the reply's schema are added to them. */
  brief(): string;
  /** An object schema whose output is plain JSON. */
  output: z.ZodType<Reply>;
  /** Further reasons to send a reply back. */
  check?: ((reply: Reply) => string[]) | undefined;
  /** It needs files that only the user's folder has, so it reads that even once work has landed. @internal */
  needsFolder?: boolean | undefined;
}

/** Where a worker works. A caller that gives this handles its failures. */
interface Placement {
  task?: string;
  /** By default, it reads the user's folder until work has landed, and the session's branch from then on. */
  commit?: string;
  /** Like the brief, it is worked out only when the worker is spawned. */
  access?(): WorkerRequest["access"];
  agent?: string | undefined;
  complexity?: TaskComplexity;
  /** All that the person has said, which `brief` holds too. The worker ends only once it has heard all of it. */
  remarks?: string[];
  /** Report a host that cannot be used, instead of stopping the run. */
  optional?: boolean;
}

/** `earlier` are the workers from whose files this one went on. */
export type WorkerOutcome<Reply> = { worker: string; earlier?: string[] } & ({ reply: Reply } | { error: WorkerError });

export function workerOutcome<Reply>(reply: z.ZodType<Reply>) {
  const outcomes = [
    z.object({ worker: z.string(), error: WorkerErrorSchema }),
    z.object({ worker: z.string(), earlier: z.array(z.string()).optional(), reply }),
  ];
  return z.union(outcomes) as z.ZodType<WorkerOutcome<Reply>>;
}

const mostTries = 3;
const hostErrors = ["rate-limited", "overloaded", "refused"];
const cutOff =
  "An earlier worker was cut off before this same work was done. Your folder holds what it had written, for which you answer too. Check that, and finish it.";
const State = z.object({
  at: z.enum(["request", "spawn", "wait", "close", "judge", "pause", "stop"]),
  worker: z.string(),
  canSend: z.boolean(),
  /** Turns that have ended badly. */
  tries: z.number(),
  /** What was wrong with the last reply. */
  problems: z.array(z.string()),
  reply: z.unknown().optional(),
  outage: Outage.optional(),
  onFallback: z.boolean().optional(),
  /** The branch's tip, for a worker that reads it. */
  tip: z.string().optional(),
  /** The remarks that begin its next turn. */
  unheard: z.array(z.string()).optional(),
  /** What earlier workers had written when they were cut off, or ended without having heard a remark. */
  kept: z.object({ commit: z.string(), workers: z.array(z.string()) }).optional(),
});
const Result = workerOutcome(z.unknown());
const initial: z.infer<typeof State> = { at: "request", worker: "", canSend: false, tries: 0, problems: [] };

/**
 * One worker from request to close. A bad reply goes back with the reasons. A host that is busy, missing, logged out or
 * refused is not the worker's failure: the run waits or stops, and a new worker goes on from the files that this one
 * left. A worker with a placement is never replaced after a failure of its own, because its caller counts those.
 */
export function runWorker<Reply>(assignment: Assignment<Reply>, placement?: Placement): Job<WorkerOutcome<Reply>> {
  const { role, output } = assignment;
  const { task, commit, agent, complexity, remarks = [] } = placement ?? {};

  return definePhase({
    name: "worker",
    state: State,
    result: Result as z.ZodType<WorkerOutcome<Reply>>,
    next(state, { go, done, session }) {
      const { records, settings } = session;
      const { worker, tries, problems, outage, kept } = state;
      const anew = { ...initial, tries, problems, outage, kept };
      if (worker !== "" && need(records, workerTable, worker).interrupted) return go(anew);
      switch (state.at) {
        case "request": {
          const limit = limitReached(session.records);
          if (limit) return stop("waiting", limit).map(() => go({ ...state, tip: undefined }));
          const readsBranch = commit === undefined && !assignment.needsFolder && landedCommits(records).length > 0;
          if (readsBranch && state.tip === undefined)
            return effect("head", () => targetBranchOf(records)).map((tip) => go({ ...state, tip }));
          const id = nextWorkerId(session.records, role);
          return go(
            { ...anew, at: "spawn", worker: id, tip: state.tip },
            requestWorker({ id, role, task }),
            noteHeard(id, remarks.length),
          );
        }

        case "spawn": {
          const fallback = usesFallback(records, role, need(records, workerTable, worker).startedAt) || undefined;
          const input = () => {
            const schema = jsonSchemaOf(output);
            const text = paragraphs(assignment.brief(), kept && cutOff);
            return {
              ...{ worker, role, task, agent, complexity, fallback },
              brief: frameBrief(session, { role, task, text, schema, problems }),
              access: placement?.access?.() ?? "read",
              output: schema,
              commit: kept?.commit ?? commit ?? state.tip,
            };
          };
          return effect("spawn", input, worker).map((spawned) => {
            const placed = { ...state, onFallback: fallback };
            if ("error" in spawned) {
              return go({ ...placed, at: "close", tries: tries + 1 }, moveWorker(worker, "failed", spawned));
            }
            const { host, identity, canSend } = spawned;
            return go(
              { ...placed, at: "wait", canSend, problems: [] },
              moveWorker(worker, "started", { host, identity }),
            );
          });
        }
        case "wait": {
          const followUp = problems.length > 0 ? correction(problems) : state.unheard && remarkMessage(state.unheard);
          const turn = effect("wait", () => ({ worker, message: followUp }), worker);
          return withSteering(turn, records, worker, remarks).map((result) => {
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
              const unheard = remarks.slice(need(records, workerTable, worker).heard);
              if (unheard.length > 0 && state.canSend)
                return go({ ...state, problems: [], unheard }, spent, noteHeard(worker, remarks.length));
              const status = isBlocked(read.value) ? "blocked" : "completed";
              return go({ ...state, at: "close", reply: read.value }, spent, moveWorker(worker, status));
            }
            if (state.canSend && tries + 1 < mostTries)
              return go({ ...state, tries: tries + 1, problems: found }, spent);
            const text = `The ${role} worker's reply is not valid: ${found.join("; ").replaceAll(".; ", ". ")}`;
            return fail({ code: "invalid-output", message: text, retryable: true }, found);
          });
        }

        case "close":
          return effect("close", () => ({ worker }), worker).map((closed) =>
            go({ ...state, at: "judge" }, closeWorker(worker, closed)),
          );

        case "judge": {
          const record = need(records, workerTable, worker);
          const { error, endedAt: now = 0 } = record;
          const mayWrite = (placement?.access?.() ?? "read") !== "read";
          const left = mayWrite && !record.closeError && record.commit !== (kept?.commit ?? commit) && record.commit;
          const handedOn = {
            ...anew,
            kept: left ? { commit: left, workers: [...(kept?.workers ?? []), worker] } : kept,
          };
          if (!error && (record.heard ?? 0) < remarks.length) return go({ ...handedOn, problems: [] });
          if (!error) return done({ worker, ...(kept && { earlier: kept.workers }), reply: state.reply as Reply });
          const isHosts =
            hostErrors.includes(error.code) || (isUnavailable(error) && (state.onFallback || !placement?.optional));
          if (!isHosts) return !placement && error.retryable && tries < mostTries ? go(anew) : done({ worker, error });

          const next = { ...handedOn, tries: tries - 1 };
          if (state.onFallback) return go({ ...next, at: "pause" }, stopFallingBack(role), notify(error.message));
          if (!isBusy(error)) return go({ ...next, at: "stop", worker });
          // A limit that lifted and let work be done has been met anew, so the bound counts from now.
          const longer = extendOutage(left && error.retryAt ? undefined : outage, error, { now, role, settings });
          const host = settings.roles[role]?.fallback;
          return host
            ? go({ ...next, outage: longer }, fallBack(role, host, longer))
            : go({ ...next, at: "pause", outage: longer });
        }
        case "pause":
          if (!outage) return go(anew);
          return awaitHost(role, outage).map((end) => go(end === "waited" ? anew : { ...anew, outage: undefined }));
        case "stop": {
          const error = need(records, workerTable, worker).error as WorkerError;
          const reason = message("error", { code: error.code, text: error.message });
          return stop(isUnavailable(error) || error.code === "refused" ? "failed" : "waiting", reason).map(() =>
            go({ ...initial, kept }),
          );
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
  return code === "not-installed" || code === "not-logged-in";
}

function isBlocked(reply: unknown): boolean {
  return typeof reply === "object" && reply !== null && "outcome" in reply && reply.outcome === "blocked";
}
