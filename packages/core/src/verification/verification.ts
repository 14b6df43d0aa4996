import type { Finding, Verdict } from "../plan/findings.ts";

export const dimensions = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J"] as const;
export type Dimension = (typeof dimensions)[number];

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
}
