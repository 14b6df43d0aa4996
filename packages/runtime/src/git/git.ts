import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Readable } from "node:stream";
import { PlangateError } from "@plangate/core";
import { messageOf } from "@plangate/core/internal";
import { type Batch, type BodyLength, openBatch } from "./batch.ts";

export type Environment = Record<string, string | undefined>;

interface GitOptions {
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

interface GitResult {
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
  /** For a command that answers requests on its standard input, which is far cheaper than a process for each. */
  batch(args: string[], bodyLength: BodyLength): Batch;
  with(options: GitOptions): Git;
}

const unattended = {
  // No hook can lie below a file. Git for Windows cannot look into the null device.
  "core.hooksPath": process.execPath,
  "core.fsmonitor": "",
  "core.useBuiltinFSMonitor": "false",
  "core.quotePath": "false",
  "submodule.recurse": "false",
  "gc.auto": "0",
  "maintenance.auto": "false",
};

/** About the longest string that Node can make. */
const longestOutput = 500_000_000;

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
  function batch(args: string[], bodyLength: BodyLength): Batch {
    const { ask, close } = openBatch(() => start(args, defaults, "pipe"), bodyLength);
    // If the process cannot answer, one for this request alone either does, or says what is wrong with it.
    const alone = async (input: string) => succeeded(args, await attempt(args, { input })).bytes;
    return { ask: (request) => ask(request).catch(() => alone(request)), close };
  }
  return Object.assign(git, { attempt, batch, with: (options: GitOptions) => createGit(combine(options)) });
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
  const { cwd, signal } = options;
  signal?.throwIfAborted();
  const { bytes, failure } = await capture(args, options).catch((error) => {
    if (error.code !== "ENOENT") return { bytes: Buffer.alloc(0), failure: messageOf(error) };
    if (cwd && !existsSync(cwd)) throw new PlangateError("git-failed", `The folder ${cwd} is gone. Run again.`);
    throw new PlangateError(
      "not-installed",
      "git was not found on PATH. plangate needs it to see what changed, also in a folder that is no repository. Install git 2.34 or later, then run again.",
    );
  });
  signal?.throwIfAborted();
  return { ok: failure === undefined, bytes, text: bytes.toString().replace(/\n$/, ""), message: failure ?? "" };
}

function start(args: string[], { cwd, env, config }: GitOptions, input: "pipe" | "ignore"): ChildProcess {
  const settings = Object.entries({ ...unattended, ...config }).flatMap(([key, value]) => ["-c", `${key}=${value}`]);
  return spawn("git", [...settings, ...args], {
    cwd,
    env: { ...env, GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0", GIT_NO_REPLACE_OBJECTS: "1" },
    stdio: [input, "pipe", "pipe"],
    // In a group of its own, git finishes what it began when Ctrl-C ends us. On Windows that would open a console.
    detached: process.platform !== "win32",
    windowsHide: true,
  });
}

/** Resolves once git has ended, also after an abort. Rejects if it could not start. */
async function capture(args: string[], options: GitOptions): Promise<{ bytes: Buffer; failure?: string }> {
  const { input, signal, maxBytes, started } = options;
  const child = start(args, options, input ? "pipe" : "ignore");
  const closed = once(child, "close");
  if (child.pid) started?.({ pid: child.pid });
  // Git may end before it has read its input, and its exit code then says why.
  child.stdin?.on("error", () => {}).end(input);
  const limit = maxBytes ?? longestOutput;
  const [output, errors] = [collect(child.stdout, limit), collect(child.stderr, longestOutput)];
  const kill = () => child.kill();
  signal?.addEventListener("abort", kill);
  const [code, killer] = await closed.finally(() => signal?.removeEventListener("abort", kill));

  const bytes = output();
  if (bytes.length > limit) {
    return maxBytes === undefined
      ? { bytes: Buffer.alloc(0), failure: `Its output is over ${limit} bytes.` }
      : { bytes: bytes.subarray(0, limit) };
  }
  if (code === 0) return { bytes };
  return { bytes, failure: errors().toString().trim() || `It ended with ${killer ?? `exit code ${code}`}.` };
}

/** Keeps what the stream gives, and closes it once that is more than the limit. */
function collect(stream: Readable | null, limit: number): () => Buffer {
  const chunks: Buffer[] = [];
  let length = 0;
  stream?.on("data", (chunk: Buffer) => {
    chunks.push(chunk);
    length += chunk.length;
    if (length > limit) stream.destroy();
  });
  return () => Buffer.concat(chunks);
}
