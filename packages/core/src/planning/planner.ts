import { z } from "zod";
import { messageOf } from "../errors.ts";
import { checkPlan } from "../graph/check-plan.ts";
import type { Job } from "../kernel/job.ts";
import { bullets, codeBlock, paragraphs, section } from "../messages/markdown.ts";
import { approaches, definePlan, type Plan } from "../plan/plan.ts";
import type { Session } from "../session/session.ts";
import { requireReply } from "../workers/ask-worker.ts";

/** Models give one item where a list is asked for, and nothing is lost by taking it. */
export function listOf<Item extends z.ZodType>(item: Item) {
  return z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item)).optional();
}

const Strings = listOf(z.string());
const Command = z.preprocess(
  (value) => (typeof value === "string" ? { run: value } : value),
  z.object({ run: z.string(), cwd: z.string().optional() }),
);

const Proposal = z.object({
  summary: z.string().optional().describe("What will be built, in a few sentences"),
  approach: z.string().optional().describe("How, and why that way"),
  decisions: Strings.describe("Choices that you made where the goal was silent"),
  risks: Strings,
  tasks: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      description: z.string().optional(),
      acceptance: Strings,
      dependsOn: Strings,
      writes: Strings,
      configures: Strings,
      verify: listOf(Command),
      approach: z.enum(approaches).optional(),
      focusPaths: Strings,
    }),
  ),
});

/** What a planner says about its plan, for the documents. */
export interface Design {
  summary: string;
  approach: string;
  decisions: string[];
  risks: string[];
}

/** Asks a read-only planner for a plan. One that is blocked, or too large, goes back with the reasons. */
export function askPlanner(
  session: Session,
  request: { background: () => string; mostTasks?: number },
): Job<{ plan: Plan; design: Design }> {
  const { mostTasks } = request;
  const planOf = ({ tasks }: z.infer<typeof Proposal>): Plan => definePlan({ goal: session.goal, tasks });

  return requireReply({
    role: "plan",
    brief: () => plannerBrief(session, request.background(), mostTasks),
    output: Proposal,
    check(proposal) {
      if (mostTasks && proposal.tasks.length > mostTasks) {
        return [
          `There are ${proposal.tasks.length} tasks, and at most ${mostTasks} are allowed. Merge some, or narrow the scope.`,
        ];
      }
      let plan: Plan;
      try {
        plan = planOf(proposal);
      } catch (error) {
        return [messageOf(error)];
      }
      const { findings } = checkPlan(plan, { rules: [...session.rules] });
      return findings.filter(({ severity }) => severity === "critical").map((finding) => finding.message);
    },
  }).map((proposal) => {
    const { summary = "", approach = "", decisions = [], risks = [] } = proposal;
    return { plan: planOf(proposal), design: { summary, approach, decisions, risks } };
  });
}

/** Background for a planner that is to change the session's plan. */
export function revisionRequest({ plan }: Session, feedback: string): string {
  const tasks = plan?.tasks.map(({ status: _status, meta: _meta, ...task }) => task);
  return paragraphs(
    section("The plan so far", codeBlock(JSON.stringify(tasks), "json")),
    section(
      "What the person wants changed",
      `${feedback}\n\nReply with the whole plan. Keep the ids, and whatever this does not concern.`,
    ),
  );
}

function plannerBrief({ goal }: Session, background: string, mostTasks: number | undefined): string {
  return paragraphs(
    "Plan the work for the goal below. Read the project as you need to, and change nothing.",
    section("Goal", goal),
    background,
    section(
      "How the plan will run",
      "A person approves it. Each task then goes to fresh workers in a separate checkout, who see only that task, the goal and short reports from the tasks that it depends on. Tasks run in parallel unless one depends on the other or they write the same files. A program enforces each task's `writes` and runs its `verify`.",
    ),
    section(
      "Tasks",
      bullets([
        `Use as few as the goal needs${mostTasks ? `, and at most ${mostTasks}` : ""}. One is fine. Split only for independent parts, for a real order, or beyond about six files. Keep a behaviour's tests, code and documentation in one task.`,
        "`id`: IMPL-1, IMPL-2 and so on. `dependsOn`: the ids whose results it needs.",
        "`description`: enough for someone who has seen nothing else. Fix the names, signatures and behaviour, because one worker writes the tests and another the code.",
        "`acceptance`: statements that can be checked. `focusPaths`: files worth reading first.",
        "`writes`: every file, folder or glob that it will add, change or delete, tests included, relative to the project. Any other change is refused. List the manifest to add a dependency; its lockfile is implied.",
        "`configures`: only for a task that must change test configuration, or more of a manifest than its dependencies, such as a script.",
        "`verify`: commands that exit with 0 only when the task is done. Use the project's own runner, narrowed to the task's test files where it can be, with no pipes or redirection. They must end by themselves. Leave it out if no command can tell.",
        "`approach`: `tdd` for new or changed behaviour (one worker writes tests that must fail, another makes them pass); `direct` for refactors, documents and configuration (existing tests may not change); `tests` to add only tests; `check` to run `verify` with no worker, such as the whole suite at the end; `manual` for what only a person can do.",
      ]),
    ),
  );
}
