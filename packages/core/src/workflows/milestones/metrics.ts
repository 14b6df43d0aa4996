import type { Reader } from "../../kernel/records.ts";
import type { Task } from "../../plan/plan.ts";
import type { Usage } from "../../ports/adapter.ts";
import type { Feature } from "../../queue/queue.ts";
import { recordOf } from "../../session/task-record.ts";
import { unknownUsage, workerTable } from "../../session/worker-record.ts";

/** What these milestones have used, or else all the session's workers. A total with an unknown part is unknown, and so is one with no parts. */
export function metricsOf(records: Reader, tasks?: Task[]): NonNullable<Feature["metrics"]> {
  const ids = new Set(tasks?.map(({ id }) => id));
  const workers = records.all(workerTable).filter(({ task = "" }) => !tasks || ids.has(task));
  const used = (part: keyof Usage) =>
    workers.map((worker) => (unknownUsage(worker).includes(part) ? undefined : worker.usage[part]));
  const times = (tasks ?? []).map((task) => recordOf(records, task)).filter(({ startedAt }) => startedAt !== undefined);
  return {
    durationMs: total(times.map(({ startedAt = 0, endedAt }) => endedAt && endedAt - startedAt)),
    tokens: total([...used("inputTokens"), ...used("outputTokens")]),
    cost: total(used("cost")),
  };
}

function total(parts: (number | undefined)[]): number | undefined {
  const known = parts.filter((part) => part !== undefined);
  return known.length > 0 && known.length === parts.length ? known.reduce((sum, part) => sum + part) : undefined;
}
