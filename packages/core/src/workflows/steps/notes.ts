import { type Change, need, type Reader } from "../../kernel/records.ts";
import { isFinished } from "../../plan/task-status.ts";
import { joinScopes } from "../../planning/replan/list-scope.ts";
import type { ReplanScope } from "../../planning/replan/replan.ts";
import type { PlanRevision } from "../../session/revision.ts";
import { revise } from "../../session/revision.ts";
import { recordOf, type TaskRecord } from "../../session/task-record.ts";
import type { Outline } from "./outline.ts";

/** What a `steps` session keeps. A request restarts the workflow, which finds its place from this. */
export interface Notes {
  /** The person's own steps. */
  list?: string[];
  /** The text of the project's template. Empty if it has none, and absent until it has been looked for. */
  template?: string;
  /** The planner's latest, until it is approved or rejected. */
  outline?: Outline;
  /** What the person has asked for since the last approval. */
  feedback: string[];
  /** How much that may change. */
  scope?: ReplanScope;
  /** Whether the planner has yet to answer the last of that. */
  unanswered?: boolean;
  /** The highest number that an approved plan has had. */
  highest: number;
  /** While a replan awaits approval: the plan that it would replace, and the records of its unfinished steps. */
  replaced?: { plan: PlanRevision; steps: TaskRecord[] };
  /** The digest of the blocked steps for which the person rejected a replan. */
  declined?: string;
}

export function notesOf(records: Reader): Notes {
  return (records.get("note", "steps") as Notes | undefined) ?? { feedback: [], highest: 0 };
}

export function note(fields: Partial<Notes>): Change {
  return (draft) => draft.put("note", { ...notesOf(draft), ...fields }, "steps");
}

/** From its first approval on, a plan's numbers are fixed and a change to it is a replan. */
export function hasBegun(records: Reader): boolean {
  return records.get("approval") !== undefined;
}

/** Remembers the approved plan, before a replan takes its place. */
export const setAside: Change = (draft) => {
  if (!hasBegun(draft)) return;
  const plan = need(draft, "plan");
  const steps = plan.plan.tasks.map((task) => recordOf(draft, task)).filter(({ status }) => !isFinished(status));
  note({ replaced: { plan, steps } })(draft);
};

/** Brings back the plan that was set aside. A status that a person has set since then stands. */
export const restore: Change = (draft) => {
  const { replaced } = notesOf(draft);
  if (!replaced) return;
  revise({ origin: "undo", earlier: replaced.plan })(draft);
  for (const step of replaced.steps) {
    if (draft.get("task", step.id)?.status !== "pending") continue;
    draft.put("task", step.status === "active" ? { ...step, status: "pending" } : step, step.id);
  }
  note({ replaced: undefined })(draft);
};

/** Sends the plan back to the planner. A replan is always made from the approved plan, not from another proposal. */
export function giveFeedback(text: string, scope?: ReplanScope): Change {
  return (draft) => {
    restore(draft);
    const earlier = notesOf(draft);
    const joined = earlier.feedback.length > 0 ? joinScopes(earlier.scope, scope) : scope;
    note({ feedback: [...earlier.feedback, text], scope: joined, unanswered: true })(draft);
  };
}

/** Ends a round of planning, on the plan as it now stands. */
export const settle: Change = (draft) => {
  const numbers = need(draft, "plan").plan.tasks.map(({ id }) => Number(id));
  const highest = Math.max(notesOf(draft).highest, ...numbers);
  note({ highest, outline: undefined, feedback: [], scope: undefined, replaced: undefined })(draft);
};
