import { z } from "zod";
import { type Change, need, type Reader } from "../../kernel/records.ts";
import { PlanRevision, planTable } from "../../kernel/tables.ts";
import { isFinished } from "../../plan/task-status.ts";
import { joinScopes } from "../../planning/replan/list-scope.ts";
import { type ReplanScope, replanScopes } from "../../session/requests.ts";
import { approvalTable, revise } from "../../session/revision.ts";
import { recordOf, TaskRecord, taskTable } from "../../session/task-record.ts";
import { defineWorkflowRecord } from "../../session/workflow-record.ts";
import { StepsOutline } from "./outline.ts";

/** What a `steps` session keeps. A request restarts the workflow, which finds its place from this. */
const StepsRecord = z.object({
  /** The person's own steps. */
  list: z.array(z.string()).optional(),
  /** The text of the project's template. Empty if it has none, and absent until it has been looked for. */
  template: z.string().optional(),
  /** The planner's latest, until it is approved or rejected. */
  outline: StepsOutline.optional(),
  /** What the person has asked for since the last approval. */
  feedback: z.array(z.string()),
  /** How much that may change. */
  scope: z.enum(replanScopes).optional(),
  /** Whether the planner has yet to answer the last of that. */
  unanswered: z.boolean().optional(),
  /** The highest number that an approved plan has had. */
  highest: z.number(),
  /** While a replan awaits approval: the plan that it would replace, and the records of its unfinished steps. */
  replaced: z.object({ plan: PlanRevision, steps: z.array(TaskRecord) }).optional(),
  /** The digest of the blocked steps for which the person rejected a replan. */
  declined: z.string().optional(),
});

export const { read: stepsRecord, update: updateSteps } = defineWorkflowRecord("steps", StepsRecord, {
  feedback: [],
  highest: 0,
});

/** From its first approval on, a plan's numbers are fixed and a change to it is a replan. */
export function hasBegun(records: Reader): boolean {
  return records.get(approvalTable) !== undefined;
}

/** Remembers the approved plan, before a replan takes its place. */
export const setPlanAside: Change = (draft) => {
  if (!hasBegun(draft)) return;
  const plan = need(draft, planTable);
  const steps = plan.plan.tasks.map((task) => recordOf(draft, task)).filter(({ status }) => !isFinished(status));
  updateSteps({ replaced: { plan, steps } })(draft);
};

/** Brings back the plan that was set aside. A status that a person has set since then stands. */
export const restorePlan: Change = (draft) => {
  const { replaced } = stepsRecord(draft);
  if (!replaced) return;
  revise({ origin: "undo", earlier: replaced.plan })(draft);
  for (const step of replaced.steps) {
    if (draft.get(taskTable, step.id)?.status !== "pending") continue;
    draft.put(taskTable, step.status === "active" ? { ...step, status: "pending" } : step, step.id);
  }
  updateSteps({ replaced: undefined })(draft);
};

/** Sends the plan back to the planner. A replan is always made from the approved plan, not from another proposal. */
export function replanSteps(text: string, scope?: ReplanScope): Change {
  return (draft) => {
    restorePlan(draft);
    const earlier = stepsRecord(draft);
    const joined = earlier.feedback.length > 0 ? joinScopes(earlier.scope, scope) : scope;
    updateSteps({ feedback: [...earlier.feedback, text], scope: joined, unanswered: true })(draft);
  };
}

/** Ends a round of planning, on the plan as it now stands. */
export const endPlanning: Change = (draft) => {
  const numbers = need(draft, planTable).plan.tasks.map(({ id }) => Number(id));
  const highest = Math.max(stepsRecord(draft).highest, ...numbers);
  updateSteps({ highest, outline: undefined, feedback: [], scope: undefined, replaced: undefined })(draft);
};
