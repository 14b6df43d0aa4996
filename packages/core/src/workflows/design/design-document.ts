import { z } from "zod";
import { listOf } from "../../base/schemas.ts";

/** May be blank. */
const Prose = z.string().trim();
const Points = listOf(Prose);

/** A design as its planner gives it. Whether it says enough is for the self-checks and the review. */
export const DesignDocument = z.object({
  orientation: z.object({
    project: Prose.describe("What the project is, with its modules and entry points"),
    currentState: Prose,
    whatChanges: Prose,
    why: Prose,
  }),
  problem: Prose.describe("Observed or measured facts"),
  approaches: listOf(z.object({ name: Prose, pros: Prose, cons: Prose, fit: Prose })),
  chosen: z.object({ name: Prose.describe("One of the approaches"), reason: Prose }),
  decisions: listOf(
    z.object({
      topic: Prose,
      choice: Prose,
      rationale: Prose,
      alternatives: Points,
      answer: Prose.optional().describe("The id of the interview answer that settled it, such as Q1.2, if one did"),
    }),
  ),
  components: listOf(z.object({ name: Prose, files: Points, dependencies: Points, description: Prose })),
  dataFlow: Prose,
  impact: listOf(
    z.object({
      file: Prose.describe("A file that changes"),
      consumers: listOf(z.object({ name: Prose, treatment: Prose.describe("How it changes, or why it need not") })),
      risk: Prose,
    }),
  ),
  baseline: Prose.optional().describe("One shell command that passes today, and must pass before and after each task"),
  errorHandling: listOf(z.object({ category: Prose, response: Prose, fallback: Prose.optional() })),
  inScope: Points,
  outOfScope: Points,
  verification: listOf(
    z.object({
      criterion: Prose,
      command: Prose,
      expected: Prose.describe("What is seen, in words"),
      prints: Prose.optional().describe("Exact text that the command must print, one piece to a line"),
    }),
  ),
  assumptions: Points,
  risks: listOf(z.object({ risk: Prose, impact: Prose, mitigation: Prose })),
  undecided: Points.describe("Decisions that a worker would still have to make. There must be none"),
});
export type DesignDocument = z.infer<typeof DesignDocument>;

/** The rows of the verification strategy, from `V1`. */
export function criteriaOf({ verification = [] }: DesignDocument) {
  return verification.map((row, index) => ({ id: `V${index + 1}`, ...row }));
}
