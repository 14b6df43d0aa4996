import { PlangateError } from "../base/errors.ts";
import type { Change, Reader } from "../kernel/records.ts";
import { planTable } from "../kernel/tables.ts";
import { leavesOf } from "../plan/graph/leaves.ts";
import type { TaskStatus } from "../plan/plan.ts";
import { advanceTask } from "../plan/task-status.ts";
import { addEvidence, taskTable } from "../session/task-record.ts";
import { clearFailingTests } from "./failing-tests.ts";

/** A person's word on a task, or on all of a parent's subtasks. It stops any attempt, and resets their count. */
export function overrideTask(task: string, status: TaskStatus, by: string): Change {
  return (draft) => {
    const moved = advanceTask("pending", status, "person");
    if ("refused" in moved) throw new PlangateError("invalid-usage", moved.refused);
    for (const id of requireLeaves(draft, task)) {
      const { widened, declared, summary, files, commit, startedAt } = draft.get(taskTable, id) ?? {};
      const flags = status === "completed" ? (["overridden"] as const) : [];
      draft.put(
        taskTable,
        { id, status, attempts: 0, flags: [...flags], widened, declared, summary, files, commit, startedAt },
        id,
      );
      addEvidence(id, { kind: "override", by, status })(draft);
      clearFailingTests(id)(draft);
    }
  };
}

export function requireLeaves(records: Reader, task: string): string[] {
  const plan = records.get(planTable)?.plan;
  if (plan?.tasks.some(({ id }) => id === task)) return leavesOf(plan, task);
  const known = plan?.tasks.slice(0, 20).map(({ id }) => id);
  const next = known ? `Its tasks include: ${known.join(", ")}.` : "It has no plan yet.";
  throw new PlangateError("unknown-task", `The session has no task ${JSON.stringify(task)}. ${next}`);
}
