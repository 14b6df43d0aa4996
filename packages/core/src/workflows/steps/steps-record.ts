import { z } from "zod";
import type { Change } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import type { ReplanScope } from "../../plan/replan-request.ts";
import { defineNotes } from "../../session/notes.ts";
import { restorePlan, savePlan } from "../../session/saved-plan.ts";
import { type TaskReport, tasksOf } from "../../session/task-report.ts";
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
  /** How much each of those may change. */
  scopes: z.array(z.custom<ReplanScope>()).optional(),
  /** Whether the planner has yet to answer the last of that. */
  unanswered: z.boolean().optional(),
  /** The highest number that an approved plan has had. */
  highest: z.number(),
  /** While a replan awaits approval: the plan that it would replace. */
  replaced: z.looseObject({}).optional(),
  /** The numbers of that plan's unfinished steps. */
  open: z.array(z.string()).optional(),
  /** The failures for which the person rejected a replan. */
  declined: z.string().optional(),
});

export const { read: stepsRecord, update: updateSteps } = defineNotes("steps", StepsRecord, {
  feedback: [],
  highest: 0,
});

export const isFinished = ({ status }: Pick<TaskReport, "status">) => status === "completed" || status === "skipped";
export const isStuck = ({ status }: TaskReport) => status === "blocked" || status === "failed";

export function remainingSteps(session: Session): TaskReport[] {
  return tasksOf(session).filter((step) => !isFinished(step));
}

/** From its first approval on, a plan's numbers are fixed and a change to it is a replan. */
export function hasBegun(session: Session): boolean {
  return stepsRecord(session).highest > 0;
}

/** Remembers the approved plan, before a replan takes its place. */
export function setPlanAside(session: Session): Change[] {
  const open = remainingSteps(session).map(({ id }) => id);
  return hasBegun(session) ? [updateSteps({ replaced: { ...savePlan(session) }, open })] : [];
}

/** Brings back the plan that was set aside, if there is one. */
export function takePlanBack(session: Session): Change {
  return (draft) => {
    const { replaced } = stepsRecord(session);
    if (!replaced) return;
    restorePlan(replaced)(draft);
    updateSteps({ replaced: undefined, open: undefined })(draft);
  };
}

/** Sends the plan back to the planner. A replan is always made from the approved plan, not from another proposal. */
export function replanSteps(session: Session, text: string, scope: ReplanScope = "comprehensive"): Change {
  return (draft) => {
    takePlanBack(session)(draft);
    const { feedback, scopes = [] } = stepsRecord(session);
    updateSteps({ feedback: [...feedback, text], scopes: [...scopes, scope], unanswered: true })(draft);
  };
}

/** Ends a round of planning, on the plan as it stands when the change is made. */
export function endPlanning(session: Session): Change {
  return (draft) => {
    // A plan that the user brings may have ids that are no numbers.
    const highest = Math.max(stepsRecord(session).highest, 1, ...tasksOf(session).map(({ id }) => Number(id) || 0));
    updateSteps({ highest, outline: undefined, feedback: [], scopes: [], replaced: undefined, open: undefined })(draft);
  };
}
