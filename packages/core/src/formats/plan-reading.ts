import type { Finding } from "../plan/findings.ts";
import type { Plan } from "../plan/plan.ts";

/** What the reader of every format gives. */
export interface PlanReading {
  format: string;
  plan: Plan;
  /** From reading only. `checkPlan` finds the rest. */
  findings: Finding[];
}
