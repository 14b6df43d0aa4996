import { z } from "zod";
import { Words } from "../base/schemas.ts";

/** An investigation as its worker reports it. Code derives the outcome from it. */
export const AnalysisLedger = z.object({
  hypotheses: z.array(
    z.object({
      name: Words.describe("Short and unique, such as H1"),
      statement: Words,
      status: z.enum(["pending", "confirmed", "disproved", "partial"]).describe("Pending if no experiment settled it"),
    }),
  ),
  experiments: z.array(
    z.object({
      hypotheses: z.array(Words).min(1).describe("The names of those that it tests"),
      method: Words.describe("What you ran or read, exactly enough to repeat it"),
      observation: Words.describe("What you saw. Leave secrets out"),
    }),
  ),
  conclusion: Words.describe("The answer to the question, and what is still unknown"),
});
export type AnalysisLedger = z.infer<typeof AnalysisLedger>;

/** Why a reply goes back to its worker. One that is blocked may have no ledger, or an unfinished one. */
export function ledgerProblems({ outcome, ledger }: { outcome: string; ledger?: AnalysisLedger }): string[] {
  if (!ledger) return outcome === "done" ? ["ledger: an analysis is not done without one."] : [];
  const names = ledger.hypotheses.map(({ name }) => name);
  const tested = new Set(ledger.experiments.flatMap(({ hypotheses }) => hypotheses));
  return [
    ...(outcome === "done" && tested.size === 0 ? ["test at least one hypothesis by an experiment."] : []),
    ...names.filter((name, index) => names.indexOf(name) < index).map((name) => `two hypotheses are named ${name}.`),
    ...[...tested]
      .filter((name) => !names.includes(name))
      .map((name) => `an experiment tests ${name}, which is no hypothesis.`),
    ...ledger.hypotheses
      .filter(({ name, status }) => status !== "pending" && !tested.has(name))
      .map(({ name, status }) => `${name} is ${status}, but no experiment tests it.`),
  ].map((problem) => `ledger: ${problem}`);
}

export function outcomeOf({ hypotheses }: AnalysisLedger): "confirmed" | "partial" | "disproved" | "inconclusive" {
  const statuses = new Set(hypotheses.map(({ status }) => status));
  if (statuses.has("confirmed")) return "confirmed";
  if (statuses.has("partial")) return "partial";
  return statuses.has("disproved") && !statuses.has("pending") ? "disproved" : "inconclusive";
}

export const analysisKinds = ["root_cause", "metric", "repo_system"] as const;
