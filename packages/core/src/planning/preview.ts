import { matchesPath } from "../base/paths.ts";
import { declaredConfiguration, undeclaredConfiguration, writablePaths } from "../evidence/scope.ts";
import type { TaskRole } from "../evidence/separation.ts";
import { need } from "../kernel/records.ts";
import type { Session } from "../kernel/session.ts";
import { planTable } from "../kernel/tables.ts";
import { unitOf } from "../kernel/workflow.ts";
import type { Unit } from "../messages/en/words.ts";
import type { Finding, Verdict } from "../plan/findings.ts";
import type { Approach, Command, TaskStatus } from "../plan/plan.ts";
import { realTestOf } from "../plan/real-test.ts";
import type { Check } from "../session/checks.ts";
import { checksOf, plannedChecks } from "../session/checks.ts";
import { approachInProject, sessionLeaves, workersOf } from "../session/leaves.ts";
import { projectTable } from "../session/project.ts";
import { type Design, designTable } from "../session/replans.ts";
import { recordOf } from "../session/task-record.ts";
import { reviewerRoles } from "../settings/roles.ts";
import { proposalTable } from "./imported/proposals.ts";

/** What approving a plan allows. */
export interface PlanPreview {
  goal: string;
  /** What the planner said of the whole plan. */
  design?: Design | undefined;
  tasks: {
    id: string;
    title: string;
    description?: string | undefined;
    acceptance: string[];
    status: TaskStatus;
    approach: Approach;
    /** None for a task that will not start. */
    workers: TaskRole[];
    dependsOn: string[];
    writes: string[];
    writesAreHints: boolean;
    /** Whether a planner filled in what the plan's file lacks. */
    proposed: boolean;
    /** Test configuration that it may change. */
    configures: string[];
    /** Test configuration in its `writes` that a worker would have to ask for. */
    undeclared: string[];
    verify: Command[];
    breaksChecks?: boolean | undefined;
    commit?: string | undefined;
    /** What follows it, before its feature counts as delivered: a command, and the person who is asked. */
    realTest?: { command?: Command | undefined; validator?: string | undefined } | undefined;
  }[];
  /** The project's, which run beside the tasks' own commands. */
  checks: Check[];
  /** The roles of the `reviewers` setting, if it has any. */
  reviewers?: string[] | undefined;
  /** If no attempt fails. */
  workers: number;
  /** The user's uncommitted files that a task may write. */
  uncommitted: string[];
  findings: Finding[];
  verdict: Verdict;
  /** What the workflow calls its tasks, if not tasks. @internal */
  unit?: Unit;
}

export function previewPlan({ records, settings, goal, workflow }: Session): PlanPreview {
  const { plan, findings, verdict } = need(records, planTable);
  const leaves = sessionLeaves(records);
  const ordered = plan.tasks.flatMap(({ id }) => leaves.get(id) ?? []);
  const tasks = ordered.map((planned) => {
    const task = { ...planned, approach: recordOf(records, planned).approach ?? approachInProject(records, planned) };
    const { id, title, description, acceptance, dependsOn, writes, verify, approach, breaksChecks, commit } = task;
    const { status } = recordOf(records, task);
    const workers = status === "pending" || status === "active" ? workersOf(task, settings) : [];
    const configures = declaredConfiguration(task, settings);
    const undeclared = workers.length > 0 ? undeclaredConfiguration(task, settings) : [];
    const proposal = records.get(proposalTable, id);
    const origin = {
      writesAreHints: task.writesAreHints === true,
      proposed: Boolean(proposal?.verify ?? proposal?.writes ?? proposal?.approach),
    };
    return {
      id,
      title,
      description,
      acceptance,
      status,
      approach,
      workers,
      dependsOn,
      writes,
      configures,
      undeclared,
      verify,
      breaksChecks,
      commit,
      realTest: realTestOf(task),
      ...origin,
    };
  });
  const paths = ordered.filter((_task, index) => tasks[index]?.workers.length).flatMap(writablePaths);
  const uncommitted = (records.get(projectTable)?.dirty ?? []).filter((file) =>
    paths.some((path) => matchesPath(path, file)),
  );
  const workers = tasks.reduce((sum, task) => sum + task.workers.length, 0);
  const { onEachTask } = plannedChecks(records);
  const checks = checksOf(records).map(({ when, ...check }) => (when && !onEachTask ? { ...check, when } : check));
  const reviewers = reviewerRoles(settings);
  const unit = unitOf(workflow);
  return {
    goal: plan.goal || goal,
    design: records.get(designTable),
    tasks,
    checks,
    ...(reviewers.length > 0 && { reviewers }),
    workers,
    uncommitted,
    findings,
    verdict,
    ...(unit !== "task" && { unit }),
  };
}
