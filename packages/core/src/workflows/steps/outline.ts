import { z } from "zod";
import { anyCase, listOf } from "../../base/schemas.ts";
import { plannedTask } from "../../planning/proposal.ts";

const Strings = listOf(z.string());

const ProposedStep = plannedTask.schema.extend({
  complexity: anyCase(z.enum(["low", "medium", "high"])).optional(),
  group: z.string().optional(),
  cells: listOf(z.object({ column: z.string(), text: z.string() })).describe("Only those that the brief asks for"),
});
export type ProposedStep = z.infer<typeof ProposedStep>;

/** A short plan, as its planner gives it. Numbers and dependencies are left to code. */
export const StepsOutline = z.object({
  title: z.string().optional().describe("A few words that name the work"),
  context: z.string().optional().describe("One or two sentences: what prompted this, and why it matters"),
  inScope: Strings,
  outOfScope: Strings,
  approach: z
    .string()
    .optional()
    .describe("One paragraph: the strategy, its reasons, and any alternative you rejected"),
  tasks: z.array(ProposedStep).describe("The steps, in order"),
  risks: listOf(z.object({ risk: z.string(), mitigation: z.string() })),
  needs: Strings.describe("What the work depends on, outside the plan"),
  assumptions: Strings,
  done: Strings.describe(
    "The definition of done: acceptance criteria, the project's lint and type checks, and where relevant tests and documentation",
  ),
  branch: z
    .string()
    .optional()
    .describe("<module>/<English imperative of at most five words>, such as api/add-rate-limit"),
  reason: z.string().optional().describe("Only in a replan: what was found, and why the plan must change"),
  listChange: z.string().optional().describe("Only where the brief asks for it"),
  sections: listOf(z.object({ heading: z.string(), text: z.string() })).describe("Only those that the brief asks for"),
});
export type StepsOutline = z.infer<typeof StepsOutline>;
