import { z } from "zod";
import { digest } from "../base/digest.ts";
import { approaches, taskStatuses } from "./plan-schema.ts";
import { withoutStatus } from "./task-status.ts";

export type TaskStatus = "pending" | "active" | "completed" | "failed" | "blocked" | "skipped";
export type Approach = "tdd" | "direct" | "refactor" | "tests" | "check" | "manual";

/** A shell command. `cwd` is relative to the project. */
export interface Command {
  run: string;
  cwd?: string | undefined;
  /** A JUnit XML file or glob that it writes, from its own folder. */
  report?: string | undefined;
  /** Text that it must print to pass. Each line is looked for by itself. */
  prints?: string | undefined;
}
export const CommandSchema = z.object({
  run: z.string(),
  cwd: z.string().optional(),
  report: z.string().optional(),
  prints: z.string().optional(),
}) satisfies z.ZodType<Command>;

export interface Task {
  id: string;
  title: string;
  description?: string;
  status: TaskStatus;
  dependsOn: string[];
  parent?: string;
  /** The files, folders and globs that the task may change. With none, it may change any, and runs alone. */
  writes: string[];
  /** `writes` was guessed, so a change outside it is recorded and shown to the audit instead of refused. */
  writesAreHints?: boolean;
  /** Test configuration and manifests that the task may change freely. They count as `writes` too. */
  configures: string[];
  verify: Command[];
  acceptance: string[];
  approach?: Approach;
  /** It may leave the project's checks failing, for a task that depends on it to mend. */
  breaksChecks?: boolean;
  /** Its commit's message. By default, its title. */
  commit?: string;
  /** What to read first. It grants no right to write. */
  focusPaths: string[];
  artifacts: { path: string; priority?: string; usage?: string }[];
  techStack: string[];
  meta: Record<string, unknown>;
}
export const TaskSchema = z.object({
  id: z.string(),
  title: z.string(),
  description: z.string().optional(),
  status: z.enum(taskStatuses),
  dependsOn: z.array(z.string()),
  parent: z.string().optional(),
  writes: z.array(z.string()),
  writesAreHints: z.boolean().optional(),
  configures: z.array(z.string()),
  verify: z.array(CommandSchema),
  acceptance: z.array(z.string()),
  approach: z.enum(approaches).optional(),
  breaksChecks: z.boolean().optional(),
  commit: z.string().optional(),
  focusPaths: z.array(z.string()),
  artifacts: z.array(z.object({ path: z.string(), priority: z.string().optional(), usage: z.string().optional() })),
  techStack: z.array(z.string()),
  meta: z.record(z.string(), z.unknown()),
}) satisfies z.ZodType<Task>;

export interface Plan {
  goal: string;
  tasks: Task[];
}
export const PlanSchema = z.object({ goal: z.string(), tasks: z.array(TaskSchema) }) satisfies z.ZodType<Plan>;

export type OneOrMany<Item> = Item | readonly Item[];

/** A task as a user writes it. One item stands for a list of one, and a number for its text. */
export interface TaskInput {
  id: string | number;
  title: string;
  description?: string | undefined;
  status?: TaskStatus | undefined;
  dependsOn?: OneOrMany<string | number> | undefined;
  parent?: string | number | undefined;
  writes?: OneOrMany<string> | undefined;
  writesAreHints?: boolean | undefined;
  configures?: OneOrMany<string> | undefined;
  verify?: OneOrMany<string | Command> | undefined;
  acceptance?: OneOrMany<string> | undefined;
  approach?: Approach | undefined;
  breaksChecks?: boolean | undefined;
  commit?: string | undefined;
  focusPaths?: OneOrMany<string> | undefined;
  artifacts?: OneOrMany<string | Task["artifacts"][number]> | undefined;
  techStack?: OneOrMany<string> | undefined;
  /**
   * Your own data, under any key but these, which plangate reads or writes:
   *
   * - `agent`, `assigned_agent`, `type`, `task.type` and `complexity` choose the workers' agent file and model.
   * - `pre_analysis`, `implementation`, `implementation_approach`, `flow_control` and `tdd_workflow` give the steps in
   *   the workers' briefs.
   * - `context`, `shared_context`, `conventions`, `inherited`, `scope`, `excludes`, `files`, `target_files`, `details`,
   *   `subtasks`, `reference`, `rationale`, `risks`, `test`, `test_requirements`, `test_framework`, `coverage_target`
   *   and `tdd_cycles` are shown in the briefs.
   * - `analysis`, `contract`, `realTest` and `milestone` belong to the `milestones` workflow.
   * - `group`, `cells` and `retryOf` belong to the `steps` workflow.
   * - `parts` names the parts of a document, given as `from`, that the task covers.
   * - `estimated_lines`, `context_signature`, `execution_group` and `merged_from` are for sizing and merging tasks.
   */
  meta?: Record<string, unknown> | undefined;
}

export interface PlanInput {
  goal?: string | undefined;
  tasks: readonly TaskInput[];
}

/**
 * What a session starts from: a goal to plan, a plan or the path of one, or the path of any document, for a planner to
 * turn into a plan. A goal beside `from` says what to take from it.
 */
export type GoalOrPlan =
  | { goal: string | undefined; plan?: undefined; from?: undefined }
  | { plan: PlanInput | string | undefined; goal?: undefined; from?: undefined }
  | { from: string; goal?: string | undefined; plan?: undefined };

// Beside its schema it shares a chunk with `checkPlan`, so a browser's bundle of the two leaves the rest of core out.
export { definePlan } from "./plan-schema.ts";

/** Identifies what a plan asks for. Progress on its tasks is not a change. */
export function planDigest(plan: Plan): string {
  return digest({ goal: plan.goal, tasks: plan.tasks.map(withoutStatus) });
}
