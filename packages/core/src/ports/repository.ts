import { z } from "zod";
import type { Command } from "../plan/plan.ts";
import { CommandSchema } from "../plan/plan.ts";
import { TestSummary } from "./test-summary.ts";

/**
 * The project's files, as core sees them. Work is named by commits, and paths are relative to the project with
 * forward slashes. Every operation is safe to repeat after a crash. An expected obstacle is a result; anything
 * thrown stops the run.
 */
export interface Repository {
  inspect(input: object, signal: AbortSignal): Promise<Project>;
  /** Makes the branch that finished tasks land on, or finds it made already. */
  openBranch(input: TargetBranch & { from: string }, signal: AbortSignal): Promise<{ worktree?: string } | Refusal>;
  /** The commit that the next task starts from and lands on: where the branch is now, whoever moved it. */
  head(input: TargetBranch, signal: AbortSignal): Promise<string>;
  diff(input: { from: string; to: string }, signal: AbortSignal): Promise<Diff>;
  /** The text of each file in order: `""` for a folder, `null` for a path that is not there. */
  read(input: { commit: string; paths: string[] }, signal: AbortSignal): Promise<(string | null)[]>;
  /** A child of `commit` in which exactly these files are as in `from`, or absent if `from` lacks them. */
  restore(input: { commit: string; from: string; paths: string[] }, signal: AbortSignal): Promise<string>;
  /**
   * Runs every command, in order, in a clean checkout that no worker is given. What they write is thrown away,
   * except for files that match `keep`. A port answers it with `runAndCompare`.
   */
  run(input: RunRequest, signal: AbortSignal): Promise<Run>;
  /**
   * One new commit on `onto` that holds the changes from `base` to `commit`, or `onto` itself if that adds nothing.
   * With `hooks`, its files and message are as the project's hooks leave them, and a refused message is replaced by
   * the first of its `rewordings` that passes.
   */
  merge(
    input: { base: string; commit: string; onto: string; message: string; hooks?: HookRequest },
    signal: AbortSignal,
  ): Promise<Merge | { conflicts: string[] }>;
  /**
   * Moves the session's private ref, then the branch, forward from `from` to `commit`. The result is `"moved"` when
   * the branch holds the commit, now or from before, and `"diverged"` when it is no longer at `from`.
   */
  publish(
    input: TargetBranch & { from: string; commit: string },
    signal: AbortSignal,
  ): Promise<"moved" | "diverged" | Refusal>;
}

/** Who sees finished work: a new branch in its own worktree, a new branch checked out, or the user's branch. */
export const Strategy = z.enum(["worktree", "branch", "current"]);
export type Strategy = z.infer<typeof Strategy>;

export const TargetBranch = z.object({
  strategy: Strategy,
  /** Null outside git, where work lands in the project's folder, and on a detached HEAD with `current`. */
  branch: z.string().nullable(),
});
export type TargetBranch = z.infer<typeof TargetBranch>;

/** A file that agents are to follow. */
export const Instructions = z.object({
  path: z.string(),
  /** Empty if there is too much to hold. */
  text: z.string(),
  /** The folders or globs that it is about. Absent means the whole project. */
  scope: z.array(z.string()).optional(),
  /** It belongs to the imported plan: a spec or a design beside its tasks. */
  ofPlan: z.boolean().optional(),
});
export type Instructions = z.infer<typeof Instructions>;

export const Project = z.object({
  /** False outside git, where finished tasks land in the project's folder. */
  git: z.boolean(),
  /** Null in a repository with no commits. */
  head: z.string().nullable(),
  /** Null outside git and on a detached HEAD. */
  branch: z.string().nullable(),
  /** Every local branch, with its commit. */
  branches: z.record(z.string(), z.string()),
  /** The remote's, as far as this clone knows it. */
  defaultBranch: z.string().optional(),
  /** The user's uncommitted files. What plangate writes is left out. */
  dirty: z.array(z.string()),
  instructions: z.array(Instructions),
  /** The subjects of its latest commits, newest first. */
  log: z.array(z.string()).optional(),
  /** Its own test, lint and type commands, as detected at `head`. */
  checks: z.array(CommandSchema).optional(),
  /** Its test files, or the first few thousand. */
  tests: z.array(z.string()).optional(),
  /** Whether it has a Docker Compose file. */
  compose: z.boolean().optional(),
  /** When each of the plan's paths and `plangate.yaml` last changed, in milliseconds since the epoch. */
  changedAt: z.record(z.string(), z.number()).optional(),
});
export type Project = z.infer<typeof Project>;

/** Git would not do it, in its own words. */
export interface Refusal {
  refused: string;
  /** Git had begun, and `refused` says how to go on. Otherwise nothing was changed. */
  unfinished?: boolean;
}

export interface Diff {
  /** A rename is a deletion and an addition. A change of mode alone is a modification. */
  files: ChangedFile[];
  /** For reading. A long one is cut, and says so. */
  patch: string;
}

export const ChangedFile = z.object({
  path: z.string(),
  change: z.enum(["added", "modified", "deleted"]),
  /** What the path is afterwards, or was if it is deleted. */
  kind: z.enum(["file", "executable", "symlink", "submodule"]),
  /** Where a symlink points. */
  target: z.string().optional(),
});
export type ChangedFile = z.infer<typeof ChangedFile>;

export interface RunRequest {
  commit: string;
  commands: Command[];
  keep?: string[];
  /** Files that count as written even if the commands write the same again. */
  watch?: string[];
  /** Set when the results are evidence for a task. */
  evidence?: { task: string; purpose: CommandPurpose };
  /** The commits to compare named tests with. */
  since?: string[];
  /** Compares commands that name no test too, by how they end. */
  asChecks?: boolean;
  /** The commit with a task's tests alone. Each test that is new or fails there must pass now. */
  testsAlone?: string;
  /** Files to count tests for. */
  testFiles?: string[];
  /** A failure that is remembered for this tree does not count, since its cause may have been mended. */
  fresh?: boolean;
  /** The commit is run only to compare another with. */
  isComparison?: boolean;
  /** Answers once it is known whether the commands can start, with the results so far. They may go on running. */
  startOnly?: boolean;
  /** With `startOnly`: they share one short wait, and are then stopped. */
  isTrial?: boolean;
}

/**
 * Which tree a command ran on: before any work, with the tests, with the work, after merging, or after all tasks.
 * `checks` are the project's, on the work.
 */
export type CommandPurpose = "baseline" | "tests" | "work" | "checks" | "merged" | "final";
export const CommandPurposeSchema = z.enum([
  "baseline",
  "tests",
  "work",
  "checks",
  "merged",
  "final",
]) satisfies z.ZodType<CommandPurpose>;

export interface CommandResult {
  command: Command;
  outcome: "passed" | "failed" | "not-found" | "timed-out" | "setup-failed";
  exitCode: number | null;
  /** The end of its output, both streams together. */
  tail: string;
  seconds?: number;
  /** It, or one of its tests, passed in one run and failed in another. */
  flaky?: boolean;
  /** It failed, but only as it did before the work. */
  known?: boolean;
  /** Absent if it started no known test runner. */
  tests?: TestSummary;
  /** Why it has no `tests`, although it should. */
  problem?: string;
  /** A file that it seems to have failed for want of, which only the user's folder has. */
  uncopied?: string;
  /** The environment outside the checkout that it names, for which it was not run. */
  outside?: string;
}
export const CommandResultSchema = z.object({
  command: CommandSchema,
  outcome: z.enum(["passed", "failed", "not-found", "timed-out", "setup-failed"]),
  exitCode: z.number().nullable(),
  tail: z.string(),
  seconds: z.number().optional(),
  flaky: z.boolean().optional(),
  known: z.boolean().optional(),
  tests: TestSummary.optional(),
  problem: z.string().optional(),
  uncopied: z.string().optional(),
  outside: z.string().optional(),
}) satisfies z.ZodType<CommandResult>;

export const Run = z.object({
  /** One for each command. If the checkout's setup fails, only that command, as `setup-failed`. */
  results: z.array(CommandResultSchema),
  /** The files that the commands added, changed or deleted, less those that git ignores. */
  written: z.array(z.string()),
  /** The commit that was run, or its child with the `keep` files if any of them changed. */
  commit: z.string(),
});
export type Run = z.infer<typeof Run>;

export interface HookRequest {
  /** The commit whose hooks run. */
  from: string;
  branch: string | null;
  /** The files have been through `pre-commit` already. */
  messageOnly?: boolean;
}

export const HookFailure = z.object({
  hook: z.enum(["pre-commit", "commit-msg"]),
  /** It refuses this commit, refuses the base too, or cannot run. */
  cause: z.enum(["commit", "base", "unavailable"]),
  output: z.string(),
});
export type HookFailure = z.infer<typeof HookFailure>;
export type HookName = HookFailure["hook"];

export const Merge = z.object({
  commit: z.string(),
  /** Whether its files equal those of the commit that was merged, so that what passed there holds here. */
  sameTree: z.boolean(),
  /** Its message, if that is not the one that was given. */
  message: z.string().optional(),
  /** The files that a hook changed. */
  rewritten: z.array(z.string()).optional(),
  /** The hooks that did not accept it. */
  failures: z.array(HookFailure).optional(),
});
export type Merge = z.infer<typeof Merge>;
