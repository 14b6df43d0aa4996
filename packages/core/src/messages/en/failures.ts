import { bullets, markdownCode } from "../../base/markdown.ts";
import { list } from "./words.ts";

export interface CommandFailure {
  command: string;
  outcome: "passed" | "failed" | "not-found" | "timed-out" | "setup-failed";
  exitCode: number | null;
  tail: string;
  merged: boolean;
}

export interface Breaches {
  role: string;
  breaches: string[];
  /** The same as data, for a translation. */
  found?: { path: string; code: (typeof breachCodes)[number] }[];
  more: number;
}

export const breachCodes = [
  "out-of-scope",
  "test-changed",
  "source-changed",
  "configuration-changed",
  "manifest-changed",
  "plan-changed",
  "link-escapes",
  "audit-edited",
] as const;

/** Why an attempt failed. The next worker reads these too, always in English. */
export const failures = {
  breach: ({ role, breaches, more }: Breaches) =>
    `The ${role} worker's changes were refused.\n${bullets(more > 0 ? [...breaches, `and ${more} more`] : breaches)}`,
  "not-separate": ({ problems }: { problems: string[] }) => problems.join("\n"),
  "worker-failed": ({ role, error }: { role: string; error: string }) => `The ${role} worker failed: ${error}`,
  "worker-blocked": ({ summary }: { summary: string }) => `The worker gave up: ${summary}`,
  "wrong-test": ({ wrongTest }: { wrongTest: string }) => `The implementer found a test wrong: ${wrongTest}`,
  "scope-refused": ({ paths }: { paths: string[] }) => `A person refused to let the task change ${list(paths)}.`,
  "no-new-test": () => "The test worker added or changed no test.",
  "never-failed": () => "The tests pass without any implementation, so they do not test what the task adds.",
  "audit-insufficient": ({ summary }: { summary: string }) => `The audit found the work insufficient: ${summary}`,
  "reviewer-objected": ({ role, summary }: { role: string; summary: string }) =>
    `The ${role} reviewer found the work insufficient: ${summary}`,
  "merge-conflict": ({ paths }: { paths: string[] }) =>
    `The work conflicts with newer commits on the branch, in ${list(paths)}.`,
  "hook-refused": ({ output }: { output: string }) =>
    `The project's pre-commit hook refused the work. Mend the files, and leave the hook as it is.\n${output}`.trim(),
  "hook-rewrote": ({ paths }: { paths: string[] }) =>
    `The project's pre-commit hook rewrote ${list(paths)}, and the work must still pass after that.`,
  "failed-before": () =>
    "This command also fails without the task's work. Unless the task is to make it pass, mend that first, or change the task's `verify`.",
  "tool-missing": () =>
    "Something that this command needs is missing. Unless the task is to add it, a person must install it, add it to `setup`, or change the task's `verify`.",
  "command-failed": (failure: CommandFailure) => {
    const { command, outcome, exitCode, tail, merged } = failure;
    const ended = {
      passed: "passed",
      failed: exitCode === 0 ? "did not print what it must" : `exited with ${exitCode ?? "a signal"}`,
      "not-found": "was not found",
      "timed-out": "ran longer than timeouts.command",
      "setup-failed": "failed to set the checkout up",
    }[outcome];
    const when = merged ? " once the work was merged with newer commits" : "";
    return `${markdownCode(command)} ${ended}${when}.\n${tail.trim()}`.trim();
  },
  "tests-failed": ({ command, tests, merged }: { command: string; tests: string[]; merged: boolean }) =>
    `Tests fail under ${markdownCode(command)}${merged ? " once the work is merged with newer commits" : ""}.\n${bullets(tests)}`,
  "check-broken": ({ testsAreFrozen }: { testsAreFrozen: boolean }) =>
    `This is one of the project's checks, and it did not fail this way before the task.${testsAreFrozen ? " If the task makes a test wrong, reply `blocked` and list its file in `needs`." : ""}`,
  "no-test-ran": ({ command }: { command: string }) =>
    `${markdownCode(command)} ran no test to its end. A skipped test, a file without tests, a filter that matches none and an early exit prove nothing.`,
  "no-test-before": () => "It ran none before the task either, and the task may add none. Change the task's `verify`.",
  "tests-vanished": ({ command, tests }: { command: string; tests: string[] }) =>
    `These tests ran before the implementation, and no longer do under ${markdownCode(command)}.\n${bullets(tests)}`,
  "test-files-idle": ({ paths }: { paths: string[] }) =>
    `No test ran and passed in ${list(paths)}. Each file of tests needs a named test that the commands run, and nothing may skip it or exit early.`,
  "tests-removed": ({ tests, paths }: { tests: string[]; paths: string[] }) =>
    `These tests ran before, and are now gone or skipped. Bring them back. If the task needs them to go, reply \`blocked\` and list ${list(paths) || "their files"} in \`needs\`.\n${bullets(tests)}`,
  "nothing-changed": () => "No file was changed, and a person says that the task is not done.",
  repair: () =>
    "This task has landed, and is in your folder. It left the fault below in the project: mend that, and keep the task working.",
};
