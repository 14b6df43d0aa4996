import type { PlanPreview } from "../execution/preview.ts";
import type { CommandResult } from "../execution/repository.ts";
import type { Finding } from "../plan/findings.ts";
import type { Command } from "../plan/plan.ts";
import { englishArchive } from "./english-archive.ts";
import { englishDesign } from "./english-design.ts";
import { englishInterview } from "./english-interview.ts";
import { englishPlanning } from "./english-planning.ts";
import { englishProgress } from "./english-progress.ts";
import { englishReplan } from "./english-replan.ts";
import { englishSteps } from "./english-steps.ts";
import { englishVerification } from "./english-verification.ts";
import { bullets, codeBlock, markdownCode, markdownText, paragraphs, section } from "./markdown.ts";
import { count, list } from "./words.ts";

const commandLine = ({ run, cwd }: Command): string => markdownCode(run) + (cwd ? ` in ${markdownCode(cwd)}` : "");
const findingLines = (findings: Finding[]): string =>
  bullets(findings.map((finding) => `${finding.severity}: ${markdownText(finding.message)}`));
const recommendation = (recommended: boolean): string => (recommended ? " (recommended)" : "");

function taskLines(task: PlanPreview["tasks"][number]): string {
  const state = task.status === "pending" || task.status === "active" ? "" : `, ${task.status}`;
  const details = [
    task.dependsOn.length > 0 && `after ${task.dependsOn.map(markdownText).join(", ")}`,
    task.workers.length > 0 && `writes ${task.writes.map(markdownCode).join(", ") || "any file, so it runs alone"}`,
    task.workers.length > 0 && task.writesAreHints && "may write other files too, which the audit is shown",
    task.proposed && "has paths or commands that a planner proposed",
    task.configures.length > 0 && `**may change test configuration:** ${task.configures.map(markdownCode).join(", ")}`,
    task.undeclared.length > 0 &&
      `must ask before it changes ${task.undeclared.map(markdownCode).join(", ")}, which the plan does not list under \`configures\``,
    ...task.verify.map((command) => `runs ${commandLine(command)}`),
    task.verify.length === 0 && task.workers.length > 0 && "has no command, so it will be unverified",
  ].filter((detail) => detail !== false);
  return `**${markdownText(task.id)}** ${markdownText(task.title)} (${task.approach}${state})\n${bullets(details)}`.trim();
}

/** Every message that state can name. Keys are stored, so they never change; `<kind>.<id>` labels an option. */
export const english = {
  ...englishPlanning,
  ...englishInterview,
  ...englishArchive,
  ...englishDesign,
  ...englishReplan,
  ...englishSteps,
  error: ({ text }: { code: string; text: string }) => text,
  output: ({ tail }: { tail: string }) => (tail.trim() ? codeBlock(tail) : ""),

  // Questions
  plan: ({ goal, tasks, workers, uncommitted, findings, verdict }: PlanPreview) =>
    paragraphs(
      section(`Plan: ${markdownText(goal)}`, bullets(tasks.map(taskLines))),
      section("Your uncommitted files that tasks may write", bullets(uncommitted.map(markdownCode))),
      uncommitted.length > 0 && "Workers start from the last commit. They will not see these changes, or touch them.",
      section("Findings", findingLines(findings)),
      `${count(tasks.length, "task")}, ${count(workers, "worker")} if no attempt fails. Verdict: ${verdict}.`,
    ),
  "approval-question": () => "Do you approve this plan?",
  "approval.approve": () => "Approve and proceed",
  "approval.adjust": () => "Adjust first",
  "approval.cancel": () => "Cancel",
  "confirmation-question": ({ tasks, path }: { tasks: number; path: string }) =>
    `${count(tasks, "task")} planned in ${path}. What next?`,
  "confirmation.verify": () => "Verify Plan (recommended)",
  "confirmation.execute": () => "Start Execution",
  "confirmation.review": () => "Review Status",
  "commands-question": () => "May these commands run on this machine?",
  commands: ({ commands }: { commands: Command[] }) =>
    paragraphs(
      "No person has approved this plan, and `commands.allow` does not cover:",
      bullets(commands.map(commandLine)),
    ),
  "commands.allow": () => "Allow them",
  "commands.cancel": () => "Cancel the session",
  "edited-question": ({ paths, workers }: { paths: string[]; workers: string[] }) =>
    `${paths.join(" and ")} changed during the turn of ${list(workers)}. Was that you?`,
  edited: () => "A worker may have made this edit. If it was not yours, undo it and run the session again.",
  "edited.accept": () => "Yes: go on with the edit",
  "edited.cancel": () => "Cancel the session",
  "strategy-question": () => "Where should the finished work go?",
  "strategy.worktree": (choice: { recommended: boolean; base: string | null; path: string; isolate: boolean }) =>
    `Isolated worktree${recommendation(choice.recommended)}: from ${choice.base ?? "HEAD"}, in ${choice.path}, Docker isolation ${choice.isolate ? "on" : "off"}`,
  "strategy.branch": ({ recommended, name }: { recommended: boolean; name: string }) =>
    `New branch${recommendation(recommended)}: ${name}`,
  "strategy.current": () => "Current branch",
  "strategy.other": () => "Other: a new branch that you name",
  "baseline-question": ({ command }: { command: string }) =>
    `${markdownCode(command)} fails before any work, so its failure cannot show that a new test works. What now?`,
  "baseline.require": () => "Go on: it must pass when the task is done",
  "baseline.ignore": () => "Go on, and leave this command out",
  "baseline.retry": () => "Run it again: I have fixed it",
  "scope-question": ({ task, paths }: { task: string; paths: string[] }) =>
    `May task ${task} also change ${paths.join(", ")}?`,
  "scope-reason": ({ reason, configures }: { reason: string; configures: string[] }) =>
    paragraphs(
      `Its worker says: ${markdownText(reason)}`,
      configures.length > 0 && `**This lets it change how the tests run:** ${configures.map(markdownCode).join(", ")}`,
    ),
  "scope.allow": () => "Allow it",
  "scope.refuse": () => "Refuse: it must manage without",
  "degraded-question": ({ task }: { task: string }) => `No worker can be started to audit task ${task}. What now?`,
  "degraded.backfill_missing_roles": () => "Try the audit again",
  "degraded.switch_provider_and_retry": () => "Stop, so that I can choose another host",
  "degraded.continue_degraded": () => "Accept the task without an audit; I will check it",
  "degraded.cancel_execution": () => "Cancel the session",

  // Why an attempt failed. The next worker reads these too.
  breach: ({ role, breaches, more }: { role: string; breaches: string[]; more: number }) =>
    `The ${role} worker's changes were refused.\n${bullets(more > 0 ? [...breaches, `and ${more} more`] : breaches)}`,
  "not-separate": ({ problems }: { problems: string[] }) => problems.join("\n"),
  "worker-failed": ({ role, error }: { role: string; error: string }) => `The ${role} worker failed: ${error}`,
  "worker-blocked": ({ summary }: { summary: string }) => `The worker gave up: ${summary}`,
  "wrong-test": ({ wrongTest }: { wrongTest: string }) => `The implementer found a test wrong: ${wrongTest}`,
  "scope-refused": ({ paths }: { paths: string[] }) => `A person refused to let the task change ${list(paths)}.`,
  "no-new-test": () => "The test worker added or changed no test.",
  "never-failed": () => "The tests pass without any implementation, so they do not test what the task adds.",
  "audit-insufficient": ({ summary }: { summary: string }) => `The audit found the work insufficient: ${summary}`,
  "merge-conflict": ({ paths }: { paths: string[] }) =>
    `The work conflicts with newer commits on the branch, in ${list(paths)}.`,
  "command-failed": (failure: Omit<CommandResult, "command"> & { command: string; merged: boolean }) => {
    const { command, outcome, exitCode, tail, merged } = failure;
    const ended = {
      passed: "passed",
      failed: `exited with ${exitCode ?? "a signal"}`,
      "not-found": "was not found",
      "timed-out": "ran longer than timeouts.command",
      "setup-failed": "failed to set the checkout up",
    }[outcome];
    const when = merged ? " once the work was merged with newer commits" : "";
    return `${markdownCode(command)} ${ended}${when}.\n${tail.trim()}`.trim();
  },

  // Why a run stopped
  "question-open": ({ text }: { text: string }) => `Waiting for an answer: ${text}`,
  "ready-to-resume": () => "Ready to go on. Run the session again.",
  interrupted: () => "The last run was cut off. Run the session again to go on; finished tasks are kept.",
  aborted: () => "The run was stopped. Run the session again to go on; finished tasks are kept.",
  cancelled: ({ by }: { by: string }) => `Cancelled by ${by}.`,
  "plan-only": () => "The plan is approved, and this run was for planning only. Run the session to execute it.",
  "plan-blocked": ({ problems }: { problems: string[] }) =>
    `The plan cannot run. Correct it, then run it again.\n${bullets(problems)}`,
  "tasks-blocked": ({ tasks }: { tasks: string[] }) =>
    `Blocked: ${list(tasks)}. Set a task to pending to try it again, or to skipped or completed, then run the session again.`,
  "tasks-manual": ({ tasks }: { tasks: string[] }) =>
    `Waiting for a person to do ${list(tasks)}. Then set each to completed, and run the session again.`,
  "tasks-unverified": ({ tasks }: { tasks: string[] }) =>
    `This run requires verified tasks, and no command verifies ${list(tasks)}. Give each a verify command, or drop the requirement.`,
  "tests-still-fail": ({ task }: { task: string }) =>
    `The tests of task ${task} still fail, and no task is left to make them pass. Fix the code or add a task, then run the session again.`,
  "only-finished": ({ left }: { left: number }) =>
    `The chosen tasks are finished. Run the session again for the other ${count(left, "task")}.`,
  "only-not-ready": ({ tasks }: { tasks: string[] }) =>
    `The chosen tasks depend on ${list(tasks)}. Choose those too, or run the whole plan.`,
  "token-limit": ({ used, limit }: { used: number; limit: number }) =>
    `${used} tokens are used, and the limit is ${limit}. Raise it (--max-tokens, limits.tokens) and run the session again.`,
  "cost-limit": ({ used, limit }: { used: number; limit: number }) =>
    `$${used.toFixed(2)} is spent, and the limit is $${limit}. Raise it (--max-cost, limits.cost) and run the session again.`,
  "time-limit": ({ limit }: { limit: number }) =>
    `The session has worked for its limit of ${limit} seconds. Raise it (--max-time, limits.time) and run the session again.`,
  "cost-unknown": () =>
    "A worker reported no cost, so the money limit cannot be kept. Lift it (--max-cost none) and run the session again.",
  "no-commits": () =>
    "The repository has no commits, and tasks start from one. Make a first commit, then run the session again.",
  "branch-exists": ({ branch }: { branch: string }) =>
    `There is a branch ${branch} already. Choose another name, then run the session again.`,
  "no-base-branch": ({ base }: { base: string | null }) =>
    `There is no branch ${base}. Correct worktreeBaseBranch, then run the session again.`,
  "git-refused": ({ refusal }: { refusal: string }) =>
    `Git refused to update your checkout, and nothing in it was changed. Put this right, then run the session again.\n${refusal}`,
  "setup-broken": ({ command, tail }: { command: string; tail: string }) =>
    `${markdownCode(command)} cannot set a checkout up, even without any task's changes. Put that right, or change \`setup\`, then run the session again.\n${tail.trim()}`.trim(),
  "switch-host": () => "Run the session again with a host that can audit.",

  // Notices
  landing: ({ git, branch, worktree }: { git: boolean; branch: string | null; worktree?: string }) => {
    if (!git) return "This is no git repository, so tasks run in place, one at a time.";
    return `Finished tasks land on ${branch ? `branch ${branch}` : "the detached HEAD"}${worktree ? `, in ${worktree}` : ""}.`;
  },
  ...englishProgress,
  ...englishVerification,
  "plan-edited": ({ path }: { path: string }) =>
    `${path} has changed, so its plan replaces the last one and needs approval.`,
  "status-edited": ({ path }: { path: string }) =>
    `Statuses edited in ${path} do not change the session. Use "task set" for that.`,
  "document-edited": ({ path }: { path: string }) =>
    `${path} was edited by hand. It is left as it is, and the session does not follow it.`,
  "documents-failed": ({ folder, error }: { folder: string; error: string }) =>
    `The documents in ${folder} could not be written: ${error}`,
  finished: ({ branch, base, verified, kept }: { branch: string; base: string; verified: boolean; kept?: string }) =>
    `${branch} is merged into ${base}${verified ? ", and its commands passed again" : ""}.${kept ? ` It could not be removed: ${kept}` : ""}`,
  "ask-failed": ({ error }: { error: string }) => `The question stays open: ${error}`,
};
