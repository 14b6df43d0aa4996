import { z } from "zod";
import { defineTable, type Reader } from "../../kernel/records.ts";
import { planTable } from "../../kernel/tables.ts";
import { type Finding, FindingSchema, type Verdict, VerdictSchema } from "../../plan/findings.ts";

export const dimensions = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J"] as const;
export type Dimension = (typeof dimensions)[number];

export const dimensionNames: Record<Dimension, string> = {
  A: "User Intent Alignment",
  B: "Requirements Coverage",
  C: "Consistency Validation",
  D: "Dependency Integrity",
  E: "Synthesis Alignment",
  F: "Task Specification Quality",
  G: "Duplication Detection",
  H: "Feasibility Assessment",
  I: "Constraints Compliance",
  J: "Context Validation",
};

export interface VerificationFinding extends Finding {
  /** Such as `C1` or `M2`. */
  id: string;
  dimension: Dimension;
  location: string[];
  recommendation: string;
}
const VerificationFindingSchema = z.object({
  ...FindingSchema.shape,
  id: z.string(),
  dimension: z.enum(dimensions),
  location: z.array(z.string()),
  recommendation: z.string(),
}) satisfies z.ZodType<VerificationFinding>;

/** What code and a reviewer found in one revision of a plan. */
export interface Verification {
  /** The digest of the plan that was verified. */
  digest: string;
  at: number;
  verdict: Verdict;
  findings: VerificationFinding[];
  /**
   * `FAIL` with a critical or high finding, and `WARN` with a medium one. Without a reviewer, those that code cannot
   * judge are `NOT_ASSESSED`, unless a finding fails them.
   */
  dimensions: Record<Dimension, "PASS" | "WARN" | "FAIL" | "NOT_ASSESSED">;
  /** Whether a reviewer added to what code can decide. */
  reviewed: boolean;
  /** What the reviewer took the goal to ask for, and the tasks that deliver each part. */
  requirements?: { requirement: string; tasks: string[] }[];
}
const VerificationSchema = z.object({
  digest: z.string(),
  at: z.number(),
  verdict: VerdictSchema,
  findings: z.array(VerificationFindingSchema),
  dimensions: z.record(z.enum(dimensions), z.enum(["PASS", "WARN", "FAIL", "NOT_ASSESSED"])),
  reviewed: z.boolean(),
  requirements: z.array(z.object({ requirement: z.string(), tasks: z.array(z.string()) })).optional(),
}) satisfies z.ZodType<Verification>;

export const verificationTable = defineTable("verification", VerificationSchema);

/** The verification of the plan as it now stands, if it has one. */
export function currentVerification(records: Reader): Verification | undefined {
  const verification = records.get(verificationTable);
  return verification?.digest === records.get(planTable)?.digest ? verification : undefined;
}
