import { type Change, need, type Reader } from "../kernel/records.ts";
import { planTable, sessionTable } from "../kernel/tables.ts";
import { message } from "../messages/message.ts";
import type { Plan } from "../plan/plan.ts";
import { taskDigest } from "../plan/task-status.ts";
import { notify } from "../session/notice.ts";
import { evidenceTable, failingTestsTable, taskTable } from "../session/task-record.ts";

/**
 * Our own plan files hold no progress. So when one is run again after its session has ended, the tasks that the
 * `earlier` session completed, and that are unchanged, stay completed.
 */
export function carryOver(earlier: Reader, plan: Plan): Change | undefined {
  const before = new Set(need(earlier, planTable).plan.tasks.map(taskDigest));
  const done = plan.tasks.flatMap((task) => {
    const record = earlier.get(taskTable, task.id);
    return record?.status === "completed" && before.has(taskDigest(task)) ? record : [];
  });
  if (done.length === 0) return undefined;
  const failing = done.flatMap(({ id, flags }) => (flags.includes("tests-failing") ? id : []));
  return (draft) => {
    for (const record of done) {
      draft.put(taskTable, record, record.id);
      draft.put(evidenceTable, earlier.get(evidenceTable, record.id) ?? [], record.id);
    }
    draft.put(failingTestsTable, failing);
    notify(message("carried-over", { session: need(earlier, sessionTable).id, tasks: done.map(({ id }) => id) }))(
      draft,
    );
  };
}
