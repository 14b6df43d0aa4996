import { englishArchive } from "./english-archive.ts";
import { englishConfigure } from "./english-configure.ts";
import { englishDesign } from "./english-design.ts";
import { englishDialog } from "./english-dialog.ts";
import { englishFailures } from "./english-failures.ts";
import { englishInterview } from "./english-interview.ts";
import { englishMilestones } from "./english-milestones.ts";
import { englishPlanning } from "./english-planning.ts";
import { englishProgress } from "./english-progress.ts";
import { englishQueue } from "./english-queue.ts";
import { englishReplan } from "./english-replan.ts";
import { englishSteps } from "./english-steps.ts";
import { englishVerification } from "./english-verification.ts";
import { bullets, codeBlock, markdownCode, markdownText, paragraphs } from "../base/markdown.ts";
import { planPages, planWords } from "./plan-page.ts";
import { count, list } from "./words.ts";

const recommendation = (recommended: boolean): string => (recommended ? " (recommended)" : "");

/** Every message that state can name. Keys are stored, so they never change; `<kind>.<id>` labels an option. */
export const english = {
  ...englishPlanning,
  ...englishInterview,
  ...englishDialog,
  ...englishFailures,
  ...englishArchive,
  ...englishConfigure,
  ...englishDesign,
  ...englishMilestones,
  ...englishQueue,
  ...englishReplan,
  ...englishSteps,
  error: ({ text }: { code: string; text: string }) => text,
  output: ({ tail }: { tail: string }) => (tail.trim() ? codeBlock(tail) : ""),

  // Questions
  ...planPages(planWords),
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
  "strategy.other": () => "Other: a name for a new branch, or your own words",
  "strategy-check-question": () => "Is this what you meant?",
  "strategy-check.back": () => "No: choose again",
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
  "tokens-unknown": () =>
    "A worker reported no token count, so the token limit cannot be kept. Lift it (--max-tokens none) and run the session again.",
  "cost-unknown": () =>
    "A worker reported no cost, so the money limit cannot be kept. Lift it (--max-cost none) and run the session again.",
  "no-commits": () =>
    "The repository has no commits, and tasks start from one. Make a first commit, then run the session again.",
  "branch-exists": ({ branch }: { branch: string }) =>
    `There is a branch ${branch} already. Choose another name, then run the session again.`,
  "no-base-branch": ({ base }: { base: string | null }) =>
    `There is no branch ${base}. Correct worktreeBaseBranch, then run the session again.`,
  "git-refused": ({ refusal }: { refusal: string }) =>
    `Git could not update your checkout. Put this right, then run the session again.\n${refusal}`,
  "setup-broken": ({ command, tail }: { command: string; tail: string }) =>
    `${markdownCode(command)} cannot set a checkout up, even without any task's changes. Put that right, or change \`setup\`, then run the session again.\n${tail.trim()}`.trim(),
  "switch-host": () => "Run the session again with a host that can audit.",

  // Notices
  landing: ({ git, branch, worktree }: { git: boolean; branch: string | null; worktree?: string }) => {
    if (!git) return "This is no git repository, so finished tasks land in this folder.";
    return `Finished tasks land on ${branch ? `branch ${branch}` : "the detached HEAD"}${worktree ? `, in ${worktree}` : ""}.`;
  },
  "landing-base": ({ base, current }: { base: string; current: string }) =>
    `It starts from ${base}, not from ${current}, which you have checked out.`,
  "strategy-unclear": ({ problem }: { problem: string }) =>
    `Your answer could not be followed, so choose again. ${problem}`.trim(),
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
