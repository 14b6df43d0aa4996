import { quote } from "../../base/suggest.ts";
import { need, type Reader } from "../../kernel/records.ts";
import { planTable } from "../../kernel/tables.ts";
import { byId } from "../../plan/diff-plans.ts";
import type { Plan } from "../../plan/plan.ts";
import { isFinished } from "../../plan/task-status.ts";
import { changedTasks } from "../../session/revision.ts";
import { recordOf } from "../../session/task-record.ts";
import { reportTasks } from "../../session/task-report.ts";

/** Which tasks a change of plan concerns, by id. */
interface Impact {
  changed: string[];
  /** Unchanged tasks that wait for a changed one, however indirectly. */
  dependants: string[];
  /** Tasks whose attempt was stopped, and changed ones that lose what earlier attempts had done. */
  restarted: string[];
}

/** The session's plan, with each task's status as it is now. */
export function livePlan(records: Reader): Plan {
  const { plan } = need(records, planTable);
  const reports = reportTasks(records);
  return {
    ...plan,
    tasks: plan.tasks.map((task, index) => ({ ...task, status: reports[index]?.status ?? task.status })),
  };
}

export function impactOf(records: Reader, before: Plan, after: Plan): Impact {
  const changed = changedTasks(before, after);
  const started = before.tasks.filter((task) => {
    const { status, resume } = recordOf(records, task);
    return status === "active" || (resume && !isFinished(status) && changed.has(task.id));
  });
  return {
    changed: [...changed],
    dependants: [...downstream(after, changed)].filter((id) => !changed.has(id)),
    restarted: started.map(({ id }) => id),
  };
}

/** These tasks, their subtasks, and every task that waits for one of them. */
export function downstream({ tasks }: Plan, ids: Iterable<string>): Set<string> {
  const followers = new Map<string | undefined, string[]>();
  for (const { id, parent, dependsOn } of tasks) {
    for (const other of [parent, ...dependsOn]) if (!followers.get(other)?.push(id)) followers.set(other, [id]);
  }
  const parents = new Map(tasks.map(({ id, parent }) => [id, parent]));
  const reached = new Set(ids);
  for (const id of reached) {
    for (const follower of followers.get(id) ?? []) reached.add(follower);
    // To wait for a parent is to wait for each of its subtasks.
    const ancestors = new Set([id]);
    for (const below of ancestors) ancestors.add(parents.get(below) ?? id);
    for (const ancestor of ancestors) {
      for (const follower of followers.get(ancestor) ?? [])
        if (parents.get(follower) !== ancestor) reached.add(follower);
    }
  }
  return reached;
}

export function finishedWarnings(before: Plan, after: Plan): string[] {
  const [changed, kept] = [changedTasks(before, after), byId(after)];
  const parents = new Set(after.tasks.map(({ parent }) => parent));
  return before.tasks
    .filter(({ id, status }) => isFinished(status) && changed.has(id) && kept.has(id) && !parents.has(id))
    .map(
      ({ id, status }) =>
        `Task ${quote(id)} is ${status}, so it will not run again with this change. To redo it, set it to pending.`,
    );
}
