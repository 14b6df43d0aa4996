import { z } from "zod";
import type { Plan } from "./plan.ts";

/** The gravest first. */
export const severities = ["critical", "high", "medium", "low"] as const satisfies Severity[];
export type Severity = "critical" | "high" | "medium" | "low";

export type Verdict = "PROCEED" | "PROCEED_WITH_CAUTION" | "PROCEED_WITH_FIXES" | "BLOCK_EXECUTION";
export const VerdictSchema: z.ZodType<Verdict> = z.enum([
  "PROCEED",
  "PROCEED_WITH_CAUTION",
  "PROCEED_WITH_FIXES",
  "BLOCK_EXECUTION",
]);

export interface Finding {
  code: string;
  severity: Severity;
  message: string;
  /** The ids of the tasks concerned. For a cycle, the loop in order. */
  tasks: string[];
  file?: string;
}
export const FindingSchema = z.object({
  code: z.string(),
  severity: z.enum(severities),
  message: z.string(),
  tasks: z.array(z.string()),
  file: z.string().optional(),
}) satisfies z.ZodType<Finding>;

/** A user's own check. It must be pure. */
export type Rule = (plan: Plan) => Finding[];

/** The gravest finding decides. */
export function verdictOf(findings: readonly Finding[]): Verdict {
  const has = (severity: Severity): boolean => findings.some((finding) => finding.severity === severity);
  if (has("critical")) return "BLOCK_EXECUTION";
  if (has("high")) return "PROCEED_WITH_FIXES";
  return has("medium") ? "PROCEED_WITH_CAUTION" : "PROCEED";
}

/** The messages of the findings that block a plan. */
export function criticalMessages(findings: readonly Finding[]): string[] {
  return findings.filter(({ severity }) => severity === "critical").map(({ message }) => message);
}
