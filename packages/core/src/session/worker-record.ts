import { z } from "zod";
import { digest } from "../base/digest.ts";
import { PlangateError } from "../base/errors.ts";
import { type Change, defineTable, need, type Reader } from "../kernel/records.ts";
import { runTable, sessionTable } from "../kernel/tables.ts";
import { type Message, message } from "../messages/message.ts";
import { type Usage, UsageSchema, type WorkerError, WorkerErrorSchema } from "../ports/adapter.ts";
import { advanceWorker, type WorkerStatus, WorkerStatusSchema } from "../ports/worker-status.ts";
import type { Closed } from "../ports/workers.ts";

export interface WorkerRecord {
  /** The same in its request, in events and in logs. */
  id: string;
  role: string;
  task?: string;
  host?: string;
  /** The host's own id for it. */
  identity?: string;
  /** Every status that it has had; the last is the present one. */
  history: WorkerStatus[];
  /** It was stopped from outside, which does not count as an attempt. Its work is never used. */
  interrupted?: boolean;
  error?: WorkerError;
  closeError?: string;
  /** What it left in its checkout. */
  commit?: string;
  /** The sums of what its turns reported. */
  usage: Usage;
  /** How many of the person's remarks on its task it has heard. */
  heard?: number;
  /** The parts of `usage` that some turn did not report, so that the sum is missing or too low. */
  unreported?: (keyof Usage)[];
  startedAt: number;
  endedAt?: number;
}
const WorkerRecordSchema = z.object({
  id: z.string(),
  role: z.string(),
  task: z.string().optional(),
  host: z.string().optional(),
  identity: z.string().optional(),
  history: z.array(WorkerStatusSchema),
  interrupted: z.boolean().optional(),
  error: WorkerErrorSchema.optional(),
  closeError: z.string().optional(),
  commit: z.string().optional(),
  usage: UsageSchema,
  heard: z.number().optional(),
  unreported: z.array(UsageSchema.keyof()).optional(),
  startedAt: z.number(),
  endedAt: z.number().optional(),
}) satisfies z.ZodType<WorkerRecord>;

/** By worker id. */
export const workerTable = defineTable("worker", WorkerRecordSchema);
/** The workers that belong to no task. */
export const plannersTable = defineTable("planners", z.array(z.string()));

const Spending = z.object({
  /** Workers that were asked for, and those of them that a host started. */
  requested: z.number(),
  workers: z.number(),
  /** These three are the sums of what turns reported. */
  inputTokens: z.number(),
  outputTokens: z.number(),
  cost: z.number(),
  /** Turns that completed with no known cost. */
  unpricedTurns: z.number(),
  /** Turns that completed without both counts of tokens. */
  uncountedTurns: z.number().optional(),
});
type Spending = z.infer<typeof Spending>;

const spendingTable = defineTable("spending", Spending);

const usageParts = ["inputTokens", "outputTokens", "cost"] as const;

/** The parts of a worker's usage that are not known in full. A turn that is under way or was cut off has reported none. */
export function unknownUsage({ history, interrupted, error, usage, unreported }: WorkerRecord): (keyof Usage)[] {
  if (!history.includes("started")) return [];
  const isInTurn = history.at(-1) === "started" || (interrupted && !error && history.includes("failed"));
  return usageParts.filter((part) => isInTurn || usage[part] === undefined || unreported?.includes(part));
}

export function spendingOf(records: Reader): Spending {
  return (
    records.get(spendingTable) ?? {
      requested: 0,
      workers: 0,
      inputTokens: 0,
      outputTokens: 0,
      cost: 0,
      unpricedTurns: 0,
    }
  );
}

/**
 * Why no further worker may start, if there is a reason. A turn that failed or was cut off counts only with what it
 * reported, since otherwise one interruption would make a limit unusable for the rest of the session.
 */
export function limitReached(records: Reader): Message | undefined {
  const { tokens, cost } = need(records, runTable).settings.limits;
  const spent = spendingOf(records);
  const used = spent.inputTokens + spent.outputTokens;
  if (tokens && used >= tokens) return message("token-limit", { used, limit: tokens });
  if (cost && spent.cost >= cost) return message("cost-limit", { used: spent.cost, limit: cost });
  if (tokens && spent.uncountedTurns) return message("tokens-unknown");
  return cost && spent.unpricedTurns > 0 ? message("cost-unknown") : undefined;
}

/** It ends with a mark of its session, since one adapter may serve many sessions at once and keep workers by id. */
export function nextWorkerId(records: Reader, role: string): string {
  const { id, createdAt } = need(records, sessionTable);
  return `${role}-${spendingOf(records).requested + 1}-${digest([id, createdAt]).slice(0, 6)}`;
}

export function requestWorker(worker: Pick<WorkerRecord, "id" | "role" | "task">): Change {
  return (draft) => {
    const spending = spendingOf(draft);
    draft.put(spendingTable, { ...spending, requested: spending.requested + 1 });
    draft.put(workerTable, { ...worker, history: ["requested"], usage: {}, startedAt: draft.now }, worker.id);
    if (worker.task === undefined) draft.put(plannersTable, [...(draft.get(plannersTable) ?? []), worker.id]);
  };
}

export function moveWorker(id: string, status: WorkerStatus, fields: Partial<WorkerRecord> = {}): Change {
  return (draft) => {
    const worker = need(draft, workerTable, id);
    const moved = advanceWorker(worker.history, status);
    if ("refused" in moved) throw new PlangateError("invalid-workflow", `Worker ${id}: ${moved.refused}`);
    draft.put(workerTable, { ...worker, ...fields, history: moved.history }, id);
    const spending = spendingOf(draft);
    if (status === "started") draft.put(spendingTable, { ...spending, workers: spending.workers + 1 });
  };
}

export function noteHeard(id: string, heard: number): Change {
  return (draft) => {
    if (heard > 0) draft.put(workerTable, { ...need(draft, workerTable, id), heard }, id);
  };
}

export function closeWorker(id: string, { error, commit }: Closed): Change {
  return (draft) => {
    moveWorker(id, error ? "close_failed" : "closed", { closeError: error, commit, endedAt: draft.now })(draft);
    const run = need(draft, runTable);
    if (error) draft.put(runTable, { ...run, unclosed: run.unclosed + 1 });
  };
}

export function isOpen({ endedAt }: WorkerRecord): boolean {
  return endedAt === undefined;
}

/** Ends the record of a worker that the workflow was still waiting for. */
export function interruptWorker(id: string, closed: Closed): Change {
  return (draft) => {
    const worker = need(draft, workerTable, id);
    if (!isOpen(worker)) return;
    draft.put(workerTable, { ...worker, interrupted: true }, id);
    if ("history" in advanceWorker(worker.history, "failed")) moveWorker(id, "failed")(draft);
    closeWorker(id, closed)(draft);
  };
}

/** Adds one turn's usage to its worker and to the session. */
export function spend(id: string, usage: Usage | undefined, completed: boolean): Change {
  return (draft) => {
    const { price } = need(draft, runTable).settings;
    const { inputTokens, outputTokens } = usage ?? {};
    const counted = inputTokens !== undefined && outputTokens !== undefined;
    const priced = price && counted;
    const cost = usage?.cost ?? (priced ? (inputTokens * price.input + outputTokens * price.output) / 1e6 : undefined);

    const worker = need(draft, workerTable, id);
    const total = {
      inputTokens: add(worker.usage.inputTokens, inputTokens),
      outputTokens: add(worker.usage.outputTokens, outputTokens),
      cost: cost === undefined ? worker.usage.cost : rounded((worker.usage.cost ?? 0) + cost),
    };
    const turn = { inputTokens, outputTokens, cost };
    const unreported = usageParts.filter((part) => turn[part] === undefined || worker.unreported?.includes(part));
    draft.put(workerTable, { ...worker, usage: total, ...(unreported.length > 0 && { unreported }) }, id);

    const spent = spendingOf(draft);
    draft.put(spendingTable, {
      ...spent,
      inputTokens: spent.inputTokens + (inputTokens ?? 0),
      outputTokens: spent.outputTokens + (outputTokens ?? 0),
      cost: rounded(spent.cost + (cost ?? 0)),
      unpricedTurns: spent.unpricedTurns + (completed && cost === undefined ? 1 : 0),
      uncountedTurns: (spent.uncountedTurns ?? 0) + (completed && !counted ? 1 : 0),
    });
  };
}

function add(first: number | undefined, second: number | undefined): number | undefined {
  return first === undefined || second === undefined ? (first ?? second) : first + second;
}

/** Drops the error that binary fractions leave in a sum of dollars. */
function rounded(dollars: number): number {
  return Number(dollars.toPrecision(12));
}
