import { recordOf } from "../../execution/task-record.ts";
import type { Task } from "../../plan/plan.ts";
import type { Feature } from "../../queue/queue.ts";
import type { Reader } from "../../session/records.ts";

/** What these milestones have used, or else all the session's workers. A total with an unknown part is unknown, and so is one with no parts. */
export function metricsOf(records: Reader, tasks?: Task[]): NonNullable<Feature["metrics"]> {
  const ids = new Set(tasks?.map(({ id }) => id));
  const usages = records.all("worker").flatMap(({ task = "", usage }) => (!tasks || ids.has(task) ? [usage] : []));
  const times = (tasks ?? []).map((task) => recordOf(records, task)).filter(({ startedAt }) => startedAt !== undefined);
  return {
    durationMs: total(times.map(({ startedAt = 0, endedAt }) => endedAt && endedAt - startedAt)),
    tokens: total(usages.flatMap(({ inputTokens, outputTokens }) => [inputTokens, outputTokens])),
    cost: total(usages.map(({ cost }) => cost)),
  };
}

function total(parts: (number | undefined)[]): number | undefined {
  const known = parts.filter((part) => part !== undefined);
  return known.length > 0 && known.length === parts.length ? known.reduce((sum, part) => sum + part) : undefined;
}
