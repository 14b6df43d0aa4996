import { count } from "./words.ts";

/** Hooks, pushes and pull requests. */
export const shipping = {
  "hook-base": ({ hook }: { hook: string }) =>
    `The ${hook} hook fails without the session's work too, so commits land without its consent, flagged hook-skipped.`,
  "hook-unavailable": ({ hook }: { hook: string }) =>
    `The ${hook} hook cannot run, so commits land without it, flagged hook-skipped.`,
  "commit-message-question": () => "The commit-msg hook refuses this message. What should it be?",
  "commit-message.reword": () => "Use my message",
  "commit-message.skip": () => "Commit it as it is",
  "push-question": ({ branch, remote }: { branch: string; remote: string }) => `Push ${branch} to ${remote}?`,
  "pull-request-question": ({ base }: { base: string }) =>
    `Open or update the pull request into ${base} with this text?`,
  "remote.approve": () => "Yes",
  "remote.cancel": () => "No",
  pushed: ({ branch, remote }: { branch: string; remote: string }) => `${branch} is pushed to ${remote}.`,
  "base-unpushed": ({ base, commits }: { base: string; commits: number }) =>
    `It includes ${count(commits, "commit")} of ${base} that no remote had.`,
  "pull-request": ({ url, isNew }: { url: string; isNew: boolean }) =>
    `The pull request is ${isNew ? "open" : "up to date"}: ${url}`,
  "no-gh": ({ base }: { base: string }) =>
    `Opening a pull request needs gh and a remote on GitHub. Open one into ${base} yourself, with the title and body above.`,
  "pr-goal": () => "Goal",
  "pr-tasks": () => "Tasks",
  "pr-proof": ({ proof }: { proof: string }) => `Proof: ${proof}`,
  "pr-flags": ({ flags }: { flags: string[] }) => `Flags: ${flags.join(", ")}`,
  "pr-removed": ({ tests }: { tests: string }) => `Removed tests: ${tests}`,
  "pr-not-done": ({ status }: { status: string }) => `Not included: it is ${status}.`,
  "pr-more": ({ tasks }: { tasks: number }) => `There is no room for ${count(tasks, "more task")}.`,
};
