import type { z } from "zod";
import { messageOf } from "../base/errors.ts";
import { bullets, codeBlock, paragraphs, section } from "../base/markdown.ts";
import { impossibleTasks } from "../evidence/impossible-tasks.ts";
import type { Job } from "../kernel/job.ts";
import type { Session } from "../kernel/session.ts";
import { checkPlan } from "../plan/graph/check-plan.ts";
import type { Plan, Task } from "../plan/plan.ts";
import { type Design, designTable } from "../session/replans.ts";
import { requireReply } from "../workers/ask-worker.ts";
import { type ProposedDesign, ProposedPlan, planOf, taskGuide } from "./proposal.ts";

/** The most tasks that the `tasks` workflow generates. It never binds a plan that a user brings. */
export const mostGenerated = 10;

export interface PlanRequest {
  /** Markdown for the planner's brief, after the goal. */
  background?: (() => string) | undefined;
  mostTasks?: number | undefined;
  /** For the planner of one part: its ids start with this, and it may depend on other parts or have no task. @internal */
  prefix?: string | undefined;
  /** Further reasons to send the plan back. */
  check?: ((plan: Plan) => string[]) | undefined;
}

/** Asks a read-only planner for a plan. One that is blocked, or too large, goes back with the reasons. */
export function askPlanner(session: Session, request: PlanRequest = {}): Job<{ plan: Plan; design: Design }> {
  return requireReply({
    role: "plan",
    brief: () => plannerBrief(session, request),
    output: ProposedPlan,
    check: ({ tasks }) => planProblems(session, tasks, request),
  }).map((proposal) => ({ plan: planOf(session.goal, proposal.tasks), design: designOf(proposal) }));
}

/** Why proposed tasks cannot be the plan. */
export function planProblems(
  session: Session,
  tasks: z.infer<typeof ProposedPlan>["tasks"],
  request: PlanRequest = {},
): string[] {
  const { mostTasks, prefix } = request;
  if (mostTasks && tasks.length > mostTasks) {
    return [`There are ${tasks.length} tasks, and at most ${mostTasks} are allowed. Merge some, or narrow the scope.`];
  }
  let plan: Plan;
  try {
    plan = planOf(session.goal, tasks);
  } catch (error) {
    return [messageOf(error)];
  }
  const own = [
    ...impossibleTasks(plan, session.settings).map(({ message }) => message),
    ...(request.check?.(plan) ?? []),
  ];
  if (prefix === undefined) return [...criticalFindings(plan, session.rules), ...own];
  const misnamed = plan.tasks.filter(({ id }) => !new RegExp(`^${prefix}\\d+(\\.\\d+)?$`).test(id));
  const alone = (task: Task) => ({ ...task, dependsOn: task.dependsOn.filter((id) => !id.startsWith("CROSS::")) });
  const found = plan.tasks.length > 0 ? criticalFindings({ ...plan, tasks: plan.tasks.map(alone) }, []) : [];
  return [...misnamed.map(({ id }) => `The id ${id} must be ${prefix} and a number.`), ...found, ...own];
}

export function designOf({
  summary = "",
  approach = "",
  decisions = [],
  risks = [],
}: z.infer<typeof ProposedDesign>): Design {
  return { summary, approach, decisions, risks };
}

export function criticalFindings(plan: Plan, rules: Session["rules"]): string[] {
  return checkPlan(plan, { rules }).findings.flatMap(({ severity, message }) =>
    severity === "critical" ? [message] : [],
  );
}

/** A task under the names that a planner gives it. */
export function asProposed({ status: _status, meta, ...task }: Task): object {
  const { type, complexity, implementation: steps, target_files: targets } = meta;
  return { ...task, type, complexity, steps, targets };
}

/** Background for a planner that is to change the session's plan. */
export function revisionRequest({ plan, records }: Session, feedback: string): string {
  const tasks = plan?.tasks.map(asProposed);
  return paragraphs(
    section("The plan so far", codeBlock(JSON.stringify({ ...records.get(designTable), tasks }), "json")),
    section(
      "What the person wants changed",
      `${feedback}\n\nReply with the whole plan. Keep the ids, and whatever this does not concern.`,
    ),
  );
}

export function plannerBrief({ goal }: Session, { background, mostTasks, prefix = "IMPL-" }: PlanRequest): string {
  return paragraphs(
    "Plan the work for the goal below. Read the project as you need to, and change nothing.",
    section("Goal", goal),
    background?.(),
    section(
      "How the plan will run",
      "A person approves it. Each task then goes to fresh workers in a separate checkout, who see only that task, the goal and short reports from the tasks that it depends on. Tasks run in parallel unless one depends on the other or they write the same files. A program enforces each task's `writes`, and runs its `verify` and then the project's own tests, linter and type check: whatever passed before a task must pass after it.",
    ),
    section(
      "Tasks",
      bullets([
        `Use as few as the goal needs${mostTasks ? `, and at most ${mostTasks}` : ""}. One is fine. Split only for independent parts, for a real order, or beyond about six files or 2,500 lines. Keep a behaviour's tests, code and documentation in one task.`,
        `\`id\`: ${prefix}1, ${prefix}2 and so on. \`dependsOn\`: the ids whose results it needs. Only in a plan of more than five tasks, related ones such as ${prefix}2.1 may name a \`parent\`: a task with just a title and a description that they share.`,
        ...taskGuide,
        "`steps`: only where the order of the work matters, each with its `modification_points`, `logic_flow` and `output`. `targets`: only functions and lines that you have seen. `focusPaths`: files worth reading first. Tasks with the same ones may be merged.",
      ]),
    ),
  );
}
