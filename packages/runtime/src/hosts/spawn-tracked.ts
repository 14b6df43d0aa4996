import { type ChildProcess, type ChildProcessWithoutNullStreams, type SpawnOptions, spawn } from "node:child_process";
import { PlangateError, type WorkerRequest } from "@plangate/core";
import { messageOf } from "@plangate/core/internal";
import { withoutGitRedirection } from "../git/git.ts";
import { stopChild, stopProcessTree } from "../process/stop-process-tree.ts";
import { startable } from "../process/windows.ts";

export interface Stoppable {
  /** Ends the process and its descendants: SIGTERM, then SIGKILL after two seconds. May be called again. */
  stop(): Promise<void>;
}

/**
 * Node's `spawn` for a worker: in its folder, with its variables added to `options.env`, and tracked. With `detached`,
 * whatever the program leaves in the background is stopped as it ends. It starts npm's `.cmd` files on Windows too.
 */
export function spawnTracked(
  request: Pick<WorkerRequest, "cwd" | "env" | "track">,
  program: string,
  args: string[],
  options?: Pick<SpawnOptions, "env" | "detached">,
): ChildProcessWithoutNullStreams & Stoppable;
export function spawnTracked(
  request: Pick<WorkerRequest, "cwd" | "env" | "track">,
  program: string,
  args: string[],
  options: Pick<SpawnOptions, "env" | "detached" | "stdio">,
): ChildProcess & Stoppable;
export function spawnTracked(
  { cwd, env: added, track }: Pick<WorkerRequest, "cwd" | "env" | "track">,
  program: string,
  args: string[],
  options: SpawnOptions = {},
): ChildProcess & Stoppable {
  // On Windows, a detached process opens a console of its own, and has no group to find once it has gone.
  const detached = options.detached === true && process.platform !== "win32";
  // Some programs believe PWD rather than ask for their folder.
  const env = { ...withoutGitRedirection(options.env ?? process.env), PWD: cwd, ...added };
  let child: ChildProcess;
  try {
    child = spawn(...startable(program, args, { stdio: options.stdio, cwd, env, detached, windowsHide: true }));
  } catch (cause) {
    throw doesNotStart(program, cause);
  }

  let stopping: Promise<void> | undefined;
  const stop = () => (stopping ??= detached ? stopProcessTree(child.pid ?? 0) : stopChild(child));
  if (detached) child.once("exit", stop);
  try {
    if (child.pid !== undefined) track({ pid: child.pid });
  } catch (error) {
    void stop();
    throw error;
  }
  return Object.assign(child, { stop });
}

export function doesNotStart(program: string, cause: unknown): PlangateError {
  const next = "Check that it runs in a terminal, and that the interpreter on its first line is installed.";
  return new PlangateError("not-installed", `${program} does not start: ${messageOf(cause)}. ${next}`, { cause });
}
