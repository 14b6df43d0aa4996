import { z } from "zod";
import type { Reader } from "../kernel/records.ts";
import { defineTable } from "../kernel/records.ts";
import { PlanSchema } from "../plan/plan.ts";
import { replanScopes } from "../plan/replan-request.ts";

/** What a planner says about its plan, for the documents. */
export const Design = z.object({
  summary: z.string(),
  approach: z.string(),
  decisions: z.array(z.string()),
  risks: z.array(z.string()),
});
export type Design = z.infer<typeof Design>;

export const designTable = defineTable("design", Design);

/** One change that was made to a session's plan. */
export const Replan = z.object({
  at: z.number(),
  reason: z.string(),
  scope: z.enum([...replanScopes, "task", "edit"]),
  /** The plan as it was, with its tasks' statuses. */
  before: PlanSchema,
  design: Design.optional(),
  /** One plain line for each change. */
  changes: z.array(z.string()),
  /** The ids of the tasks that are no longer in the plan. */
  removed: z.array(z.string()),
});
export type Replan = z.infer<typeof Replan>;

export const replansTable = defineTable("replans", z.array(Replan));

export const generatedAgain = "Generated again";

/** The person's words in each replan that was applied, oldest first. */
export function laterRequests(records: Reader): string[] {
  const replans = records.get(replansTable) ?? [];
  return replans.flatMap(({ reason, scope }) => (scope === "edit" || reason === generatedAgain ? [] : reason));
}
