import { z } from "zod";
import { inertCommitText } from "../base/inert-text.ts";
import { listOf, Strings } from "../base/schemas.ts";
import { definePlan, type Plan } from "../plan/plan.ts";
import { approaches } from "../plan/plan-schema.ts";

const Command = z.preprocess(
  (value) => (typeof value === "string" ? { run: value } : value),
  z.object({ run: z.string(), cwd: z.string().optional() }),
);
/** Under the task files' names. */
export const stepDetail = {
  modification_points: Strings.describe("What the step adds or changes, and where"),
  logic_flow: Strings.describe("What the code then does, in order"),
  output: z.string().optional().describe("A short name for the step's result"),
};
const Step = z.object({
  title: z.string(),
  description: z.string(),
  ...stepDetail,
  phase: z.enum(["red", "green", "refactor"]).optional(),
});

export const ProposedTask = z.object({
  id: z.string(),
  title: z.string(),
  type: z.enum(["feature", "bugfix", "refactor", "test-gen", "test-fix", "docs"]).optional(),
  description: z.string().optional(),
  steps: listOf(Step),
  acceptance: Strings,
  dependsOn: Strings,
  parent: z.string().optional(),
  writes: Strings,
  targets: Strings.describe("Existing code that it changes, as file:function:lines, such as src/a.js:parse:10-24"),
  configures: Strings,
  verify: listOf(Command),
  approach: z.enum(approaches).optional(),
  breaksChecks: z
    .boolean()
    .optional()
    .describe("Only if no order of tasks keeps the project working: a task that depends on this one mends it"),
  commit: z
    .string()
    .overwrite(inertCommitText)
    .optional()
    .describe("Give each task its commit's subject, in the style of the recent commits and the project's instructions"),
  complexity: z.enum(["simple", "standard", "complex"]).optional(),
  focusPaths: Strings,
  techStack: Strings,
});

export const ProposedDesign = z.object({
  summary: z.string().optional().describe("What will be built, in a few sentences"),
  approach: z.string().optional().describe("How, and why that way"),
  decisions: Strings.describe("Choices that you made where the goal was silent"),
  risks: Strings,
});

export const ProposedPlan = ProposedDesign.extend({ tasks: z.array(ProposedTask) });

/** What every planner is told about the fields that decide how a task is checked. */
export const fieldGuide = [
  "`configures`: only for a task that must change test, compiler or CI configuration, or more of a manifest than its dependencies, such as a script.",
  "`verify`: commands that exit with 0 only when the task is done. Use the project's own runner, narrowed to the task's test files where it can be, with no pipes or redirection. They must end by themselves, and one that starts a test runner must run at least one test. Leave it out if no command can tell.",
  "`approach`: `tdd` for any task with new or changed behaviour (one worker writes tests that must fail, another makes them pass); `refactor` where existing tests change with the code and none could fail first, as in a rename, a move, a reformat, a removal or an upgrade; `direct` where no existing test changes, as for documents, configuration or an internal clean-up; `tests` to add only tests (they may fail until a later task makes them pass); `check` to run `verify` with no worker, which the project's own test suite never needs; `manual` for what only a person can do.",
];

/** How to write one task. */
export const taskGuide = [
  "`description`: enough for someone who has seen nothing else. Fix the names, signatures and behaviour, because one worker writes the tests and another the code. `acceptance`: statements that can be checked.",
  "`writes`: every file, folder or glob that it will add, change or delete, tests included, relative to the project. Any other change is refused. Search for the existing tests, snapshots and callers that the change makes wrong, and list those too. A test may be removed or renamed only in a file that is listed by its exact path. List the manifest to add a dependency; its lockfile is implied.",
  ...fieldGuide,
];

/** For a planner with a reply of your own: the fields that decide how a task is done, and a guide for its brief. */
export const plannedTask = {
  schema: ProposedTask.pick({
    title: true,
    description: true,
    acceptance: true,
    writes: true,
    configures: true,
    verify: true,
    approach: true,
    commit: true,
  }),
  guide: fieldGuide,
};

/** Throws `invalid-plan`. What has no field of its own goes into `meta`, under the task files' names for it. */
export function planOf(goal: string, proposed: z.infer<typeof ProposedTask>[]): Plan {
  const tasks = proposed.map(({ type, complexity, steps = [], targets = [], parent, ...task }) => {
    const implementation = steps.map(({ phase, ...step }, index) => ({
      ...{ step: index + 1, ...step, depends_on: index > 0 ? [index] : [] },
      ...(phase && { tdd_phase: phase }),
    }));
    const testFirst = steps.some(({ phase }) => phase === "red");
    const meta = {
      ...(type && { type }),
      ...(complexity && { complexity }),
      ...(steps.length > 0 && { implementation }),
      ...(targets.length > 0 && { target_files: targets }),
      ...(testFirst && { tdd_workflow: true }),
    };
    return { ...task, ...(parent && { parent }), meta };
  });
  return definePlan({ goal, tasks });
}
