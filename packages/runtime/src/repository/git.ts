import { existsSync } from "node:fs";
import { devNull } from "node:os";
import { PlangateError } from "@plangate/core";
import { execa } from "execa";

export type Environment = Record<string, string | undefined>;

export interface GitOptions {
  cwd?: string;
  env?: Environment;
  config?: Record<string, string>;
  input?: string;
  /** Kills git, so it is only for calls that change nothing of the user's. */
  signal?: AbortSignal;
  /** Reading stops here, and the call still counts as a success. */
  maxBytes?: number;
  started?(process: { pid: number }): void;
}

export interface GitResult {
  ok: boolean;
  bytes: Buffer;
  /** Standard output without its last line break. */
  text: string;
  /** Git's own words for a failure. */
  message: string;
}

export interface Git {
  /** Gives the output, or throws `git-failed`. */
  (args: string[], options?: GitOptions): Promise<string>;
  /** For a call whose failure is an answer. */
  attempt(args: string[], options?: GitOptions): Promise<GitResult>;
  with(options: GitOptions): Git;
}

const unattended = {
  "core.hooksPath": devNull,
  "core.fsmonitor": "",
  "core.useBuiltinFSMonitor": "false",
  "core.quotePath": "false",
  "commit.gpgSign": "false",
  "submodule.recurse": "false",
  "gc.auto": "0",
  "maintenance.auto": "false",
};

const redirecting =
  /^GIT_(DIR|WORK_TREE|IMPLICIT_WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|QUARANTINE_PATH|NAMESPACE|PREFIX|CONFIG|GRAFT_FILE|SHALLOW_FILE|REPLACE_REF_BASE|ATTR_SOURCE|DIFF_OPTS|\w+_PATHSPECS)$/;

/** Git sets such variables for a hook or an alias. Inherited, they would point every call at that repository. */
export function withoutGitRedirection(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !redirecting.test(name)));
}

/** Git with no hooks, prompts or background work. `env` is its whole environment. */
export function createGit(defaults: GitOptions): Git {
  const combine = (options: GitOptions = {}): GitOptions => ({
    ...defaults,
    ...options,
    env: { ...defaults.env, ...options.env },
    config: { ...defaults.config, ...options.config },
  });
  const attempt = (args: string[], options?: GitOptions) => runGit(args, combine(options));
  const git = async (args: string[], options?: GitOptions) => succeeded(args, await attempt(args, options)).text;
  return Object.assign(git, { attempt, with: (options: GitOptions) => createGit(combine(options)) });
}

export function succeeded(args: string[], result: GitResult): GitResult {
  if (result.ok) return result;
  throw new PlangateError("git-failed", `git ${args[0]} failed: ${result.message}\nFix that, then run again.`);
}

/** The fields of an output that `-z` asked for. */
export function fields(text: string): string[] {
  return text.split("\0").slice(0, -1);
}

/** The input for an option `-z`. */
export function terminated(lines: string[]): string {
  return lines.map((line) => `${line}\0`).join("");
}

async function runGit(args: string[], options: GitOptions): Promise<GitResult> {
  const { cwd, env, config, input, signal, maxBytes, started } = options;
  const settings = Object.entries({ ...unattended, ...config }).flatMap(([key, value]) => ["-c", `${key}=${value}`]);
  const running = execa("git", [...settings, ...args], {
    cwd,
    env: { ...env, GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0", GIT_NO_REPLACE_OBJECTS: "1" },
    extendEnv: false,
    ...(input ? { input } : { stdin: "ignore" }),
    encoding: "buffer",
    stripFinalNewline: false,
    maxBuffer: { stdout: maxBytes ?? 500_000_000 },
    reject: false,
    cancelSignal: signal,
    // In a group of its own, git finishes what it began when Ctrl-C ends us. On Windows that would open a console.
    detached: process.platform !== "win32",
  });
  if (running.pid) started?.({ pid: running.pid });
  const result = await running;
  signal?.throwIfAborted();
  if (result.code === "ENOENT") {
    if (cwd && !existsSync(cwd)) throw new PlangateError("git-failed", `The folder ${cwd} is gone. Run again.`);
    throw new PlangateError(
      "not-installed",
      "git was not found on PATH. plangate needs it to see what changed, also in a folder that is no repository. Install git 2.34 or later, then run again.",
    );
  }
  const bytes = Buffer.from(result.stdout ?? []);
  const errors = Buffer.from(result.stderr ?? []).toString();
  return {
    ok: !result.failed || (maxBytes !== undefined && result.isMaxBuffer),
    bytes,
    text: bytes.toString().replace(/\n$/, ""),
    message: errors.trim() || (result.shortMessage ?? ""),
  };
}
