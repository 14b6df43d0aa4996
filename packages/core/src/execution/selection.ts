import { need } from "../kernel/records.ts";
import type { Session } from "../kernel/session.ts";
import { planTable } from "../kernel/tables.ts";
import { leavesOf } from "../plan/graph/leaves.ts";
import type { Task } from "../plan/plan.ts";

/** Whether this run was asked to do a task. */
export function selection({ options: { only }, records }: Session): (task: Pick<Task, "id">) => boolean {
  if (!only) return () => true;
  const chosen = new Set(only.flatMap((id) => leavesOf(need(records, planTable).plan, id)));
  return (task) => chosen.has(task.id);
}
