import type { Verdict } from "../plan/findings.ts";
import { count } from "./words.ts";

export const englishVerification = {
  verified: (result: { verdict: Verdict; findings: number; unassessed?: string[]; path?: string }) => {
    const { verdict, findings, unassessed = [], path } = result;
    const gaps = unassessed.length > 0 ? ` No reviewer assessed dimensions ${unassessed.join(", ")}.` : "";
    return `Verdict: ${verdict}, with ${count(findings, "finding")}.${gaps}${path ? ` See ${path}.` : ""}`;
  },
};
