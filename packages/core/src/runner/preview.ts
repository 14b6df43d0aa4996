import { isAllowed } from "../evidence/commands.ts";
import { approachOf, declaredConfiguration, undeclaredConfiguration, writablePaths } from "../evidence/scope.ts";
import { message, render } from "../messages/message.ts";
import type { Finding, Verdict } from "../plan/findings.ts";
import { matchesPath } from "../base/paths.ts";
import type { Approach, Command, TaskStatus } from "../plan/plan.ts";
import { isApproved } from "../session/revision.ts";
import { need } from "../kernel/records.ts";
import type { Session } from "../kernel/session.ts";
import type { ExecutionRole } from "../evidence/separation.ts";
import { disputedStatuses } from "../planning/imported/settle-statuses.ts";
import { distinctCommands, rolesOf, sessionLeaves } from "../session/leaves.ts";
import { selection } from "../execution/schedule.ts";
import { recordOf } from "../session/task-record.ts";

/** What approving a plan allows. */
export interface PlanPreview {
  goal: string;
  tasks: {
    id: string;
    title: string;
    status: TaskStatus;
    approach: Approach;
    /** None for a task that will not start. */
    workers: ExecutionRole[];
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
  }[];
  /** If no attempt fails. */
  workers: number;
  /** The user's uncommitted files that a task may write. */
  uncommitted: string[];
  findings: Finding[];
  verdict: Verdict;
}

export function previewPlan({ records, settings, goal }: Session): PlanPreview {
  const { plan, findings, verdict } = need(records, "plan");
  const leaves = sessionLeaves(records);
  const ordered = plan.tasks.flatMap(({ id }) => leaves.get(id) ?? []);
  const tasks = ordered.map((task) => {
    const { id, title, dependsOn, writes, verify } = task;
    const { status } = recordOf(records, task);
    const workers = status === "pending" || status === "active" ? rolesOf(task, settings) : [];
    const configures = declaredConfiguration(task, settings);
    const undeclared = workers.length > 0 ? undeclaredConfiguration(task, settings) : [];
    const approach = approachOf(task, settings);
    const proposal = records.get("proposal", id);
    const origin = {
      writesAreHints: task.writesAreHints === true,
      proposed: Boolean(proposal?.verify ?? proposal?.writes ?? proposal?.approach),
    };
    return { id, title, status, approach, workers, dependsOn, writes, configures, undeclared, verify, ...origin };
  });
  const paths = ordered.filter((_task, index) => tasks[index]?.workers.length).flatMap(writablePaths);
  const uncommitted = (records.get("project")?.dirty ?? []).filter((file) =>
    paths.some((path) => matchesPath(path, file)),
  );
  const workers = tasks.reduce((sum, task) => sum + task.workers.length, 0);
  return { goal: plan.goal || goal, tasks, workers, uncommitted, findings, verdict };
}

/** The plan's commands that may not run on a policy's approval. A finished task's count too: it may be reopened. */
export function unlistedCommands({ records, settings }: Session): Command[] {
  return distinctCommands(sessionLeaves(records).values()).filter(
    ({ run }) => !isAllowed(run, settings.commands.allow),
  );
}

/** What a run would do. */
export interface RunPreview extends PlanPreview {
  /** Those that can be foreseen, in order. A task may raise others. */
  questions: { kind: string; text: string }[];
}

export function forecast(session: Session): RunPreview {
  const { records, settings, options } = session;
  const preview = previewPlan(session);
  const approved = isApproved(records);
  const byPolicy = approved ? !need(records, "approval").commandsAllowed : options.yes;
  const unlisted = byPolicy ? unlistedCommands(session) : [];
  const chosen = selection(session);
  const tasks = preview.tasks.filter(chosen);
  const asksStrategy =
    settings.strategy === "ask" && !options.yes && records.get("project")?.git && !records.get("landing");
  const disputed = options.yes ? [] : disputedStatuses(records).flatMap((finding) => finding.tasks);
  const questions = [
    disputed.length > 0 && {
      kind: "status",
      text: render(message("status-question", { tasks: disputed }), settings.language),
    },
    !approved && !options.yes && { kind: "approval", text: render(message("approval-question"), settings.language) },
    unlisted.length > 0 && {
      kind: "commands",
      text: `${render(message("commands-question"), settings.language)} ${unlisted.map(({ run }) => run).join(", ")}`,
    },
    asksStrategy && { kind: "strategy", text: render(message("strategy-question"), settings.language) },
  ].flatMap((question) => question || []);
  return { ...preview, tasks, workers: tasks.reduce((sum, task) => sum + task.workers.length, 0), questions };
}
