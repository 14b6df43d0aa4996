import type { Plan } from "../../plan/plan.ts";
import type { Design } from "../planner.ts";

export const replanScopes = ["tasks_only", "plan_update", "task_restructure", "comprehensive"] as const;
export type ReplanScope = (typeof replanScopes)[number];

export interface ReplanRequest {
  /** What should change, in the person's words. */
  text: string;
  /** Limits the change to this task, and what must follow from that. */
  task?: string;
  scope?: ReplanScope;
}

/** One change that was made to a session's plan. */
export interface Replan {
  at: number;
  reason: string;
  scope: ReplanScope | "task" | "edit";
  /** The plan as it was, with its tasks' statuses. */
  before: Plan;
  design?: Design;
  /** One plain line for each change. */
  changes: string[];
  /** The ids of the tasks that are no longer in the plan. */
  removed: string[];
}
