import { z } from "zod";
import { PlangateError } from "../base/errors.ts";
import { type Change, need } from "../kernel/records.ts";
import type { Session } from "../kernel/session.ts";
import { PlanRevision, planTable } from "../kernel/tables.ts";
import { isFinished } from "../plan/task-status.ts";
import { revise } from "./revision.ts";
import { recordOf, TaskRecord, taskTable } from "./task-record.ts";

/** `steps` are the records of its unfinished tasks. */
const SavedPlan = z.object({ plan: PlanRevision, steps: z.array(TaskRecord) });

/** The plan and its progress, as opaque JSON to keep in notes while another plan is proposed. */
export function savePlan(session: Session): object {
  const { records } = session;
  const plan = need(records, planTable);
  const steps = plan.plan.tasks.map((task) => recordOf(records, task)).filter(({ status }) => !isFinished(status));
  return { plan, steps };
}

/**
 * Brings back what {@link savePlan} gave. The plan's approval holds again, unless another has been approved since. A
 * status that a person has set in the meantime stands.
 */
export function restorePlan(saved: object): Change {
  return (draft) => {
    if (!SavedPlan.safeParse(saved).success)
      throw new PlangateError("invalid-workflow", "restorePlan takes only what savePlan gave, unchanged.");
    const { plan, steps } = saved as z.infer<typeof SavedPlan>;
    revise({ origin: "undo", earlier: plan })(draft);
    for (const step of steps) {
      if (draft.get(taskTable, step.id)?.status !== "pending") continue;
      draft.put(taskTable, step.status === "active" ? { ...step, status: "pending" } : step, step.id);
    }
  };
}
