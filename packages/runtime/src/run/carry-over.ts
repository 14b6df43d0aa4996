import { type Change, notify, type Plan, type Task } from "@plangate/core";
import {
  digest,
  evidenceTable,
  failingTestsTable,
  type Ledger,
  message,
  need,
  planTable,
  taskTable,
} from "@plangate/core/internal";
import { hasReachedUser } from "../project/keep-progress.ts";
import type { Project } from "../project/project.ts";

/**
 * Our own plan files hold no progress. So when one is run again after its session has ended, the tasks that are
 * unchanged, and whose work the user has, stay completed.
 */
export async function carryOver(
  project: Project,
  { records, session }: Ledger,
  plan: Plan,
): Promise<Change | undefined> {
  if (!(await hasReachedUser(project, records))) return undefined;
  const definition = (task: Task): string => digest({ ...task, status: null });
  const before = new Set(need(records, planTable).plan.tasks.map(definition));
  const done = plan.tasks.flatMap((task) => {
    const record = records.get(taskTable, task.id);
    return record?.status === "completed" && before.has(definition(task)) ? record : [];
  });
  if (done.length === 0) return undefined;
  return (draft) => {
    for (const record of done) {
      draft.put(taskTable, record, record.id);
      draft.put(evidenceTable, records.get(evidenceTable, record.id) ?? [], record.id);
    }
    draft.put(
      failingTestsTable,
      done.flatMap(({ id, flags }) => (flags.includes("tests-failing") ? id : [])),
    );
    notify(message("carried-over", { session, tasks: done.map(({ id }) => id) }))(draft);
  };
}
