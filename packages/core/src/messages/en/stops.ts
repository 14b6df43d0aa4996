import { bullets, markdownCode } from "../../base/markdown.ts";
import { count, list } from "./words.ts";

export const stops = {
  error: ({ text }: { code: string; text: string }) => text,
  "question-open": ({ text }: { text: string }) => `Waiting for an answer: ${text}`,
  "ready-to-resume": () => "Ready to go on. Run the session again.",
  interrupted: () => "The last run was cut off. Run the session again to go on; finished tasks are kept.",
  aborted: () => "The run was stopped. Run the session again to go on; finished tasks are kept.",
  cancelled: ({ by }: { by: string }) => `Cancelled by ${by}.`,
  "plan-only": () => "The plan is approved, and this run was for planning only. Run the session to execute it.",
  "document-empty": () => "The planner found no work left in the document.",
  "plan-blocked": ({ problems }: { problems: string[] }) =>
    `The plan cannot run. Correct it, then run it again.\n${bullets(problems)}`,
  "tasks-blocked": ({ tasks }: { tasks: string[] }) =>
    `Blocked: ${list(tasks)}. Tell a task what to do differently, or set it to pending, skipped or completed, then run the session again.`,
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
  "steps-replan-rejected": () =>
    "The plan stays as it was, and work has stopped. Run the session again to go on with it.",
  "steps-still-blocked": ({ steps }: { steps: string[] }) =>
    `The plan stays as it was, and work has stopped at step ${list(steps)}. Replan it, set the step to pending, skipped or completed, or cancel the session.`,
  "command-unavailable": ({ command, tail }: { command: string; tail: string }) =>
    `A task's command ${markdownCode(command)} cannot run, even without any task's changes. Give it what it needs or change the plan, then run the session again.\n${tail.trim()}`.trim(),
  "check-unavailable": ({ command, tail }: { command: string; tail: string }) =>
    `The project's check ${markdownCode(command)} cannot start. Install what it needs, add that to \`setup\`, or set \`checks\`, then run the session again.\n${tail.trim()}`.trim(),
  "real-test-failed": ({ id, task }: { id: string; task: string }) =>
    `The real test of ${id} does not pass, and no milestone can be sent to repair it. Commit a fix on the session's branch, or replan (replan ${task}) to add work or change its command. Then run again.`,
  "end-checks-failed": () =>
    "Every task is finished, but the project does not work as it did, and no task can be sent to repair it. Commit a fix on the session's branch or replan, then run the session again. If a task's own command is out of date, set that task to completed.",
};
