import { z } from "zod";
import { listOf } from "../../planning/proposal.ts";

const Words = z.string().trim();
const Lines = listOf(Words);

/** A design as its planner gives it. Whether it says enough is for the self-checks and the review. */
export const DesignDocument = z.object({
  orientation: z.object({
    project: Words.describe("What the project is, with its modules and entry points"),
    currentState: Words,
    whatChanges: Words,
    why: Words,
  }),
  problem: Words.describe("Observed or measured facts"),
  approaches: listOf(z.object({ name: Words, pros: Words, cons: Words, fit: Words })),
  chosen: z.object({ name: Words.describe("One of the approaches"), reason: Words }),
  decisions: listOf(
    z.object({
      topic: Words,
      choice: Words,
      rationale: Words,
      alternatives: Lines,
      answer: Words.optional().describe("The id of the interview answer that settled it, such as Q1.2, if one did"),
    }),
  ),
  components: listOf(z.object({ name: Words, files: Lines, dependencies: Lines, description: Words })),
  dataFlow: Words,
  impact: listOf(
    z.object({
      file: Words.describe("A file that changes"),
      consumers: listOf(z.object({ name: Words, treatment: Words.describe("How it changes, or why it need not") })),
      risk: Words,
    }),
  ),
  baseline: Words.optional().describe("A command that passes today, to run before each task"),
  errorHandling: listOf(z.object({ category: Words, response: Words, fallback: Words.optional() })),
  inScope: Lines,
  outOfScope: Lines,
  verification: listOf(z.object({ criterion: Words, command: Words, expected: Words })),
  assumptions: Lines,
  risks: listOf(z.object({ risk: Words, impact: Words, mitigation: Words })),
  undecided: Lines.describe("Decisions that a worker would still have to make. There must be none"),
});
export type DesignDocument = z.infer<typeof DesignDocument>;

/** The rows of the verification strategy, from `V1`. */
export function criteriaOf({ verification = [] }: DesignDocument) {
  return verification.map((row, index) => ({ id: `V${index + 1}`, ...row }));
}
