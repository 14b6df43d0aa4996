import type { Finding, Verdict } from "../../plan/findings.ts";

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

/** What code and a reviewer found in one revision of a plan. */
export interface Verification {
  /** Of the plan. It counts for no other. */
  digest: string;
  at: number;
  verdict: Verdict;
  findings: VerificationFinding[];
  dimensions: Record<Dimension, "PASS" | "WARN" | "FAIL" | "NOT_ASSESSED">;
  /** Whether a reviewer added to what code can decide. */
  reviewed: boolean;
  /** What the reviewer took the goal to ask for, and the tasks that deliver each part. */
  requirements?: { requirement: string; tasks: string[] }[];
}
