import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, statSync } from "node:fs";
import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { messageOf } from "@plangate/core/internal";
import { type OutputPipe, openOutputPipe } from "./output-pipe.ts";
import { outputTail } from "./output-tail.ts";
import { stopFamily, stopProcessTree } from "./stop-process-tree.ts";
import { orUndefined } from "./system-error.ts";
import { lacksProgram } from "./windows.ts";

export interface CommandOptions {
  cwd: string;
  /** The whole environment: nothing is inherited. */
  env: Record<string, string | undefined>;
  timeoutMs: number;
  signal?: AbortSignal;
  track?(process: { pid: number }): void;
  onOutput?(chunk: Buffer): void;
}

export interface ProcessResult {
  /** `not-found` means that the command could not start: exit code 126 or 127, or no such folder. */
  outcome: "passed" | "failed" | "not-found" | "timed-out";
  /** Null if the command never started, timed out or was killed. */
  exitCode: number | null;
  /** The last 4 kB or so of both streams, without terminal escapes. */
  tail: string;
}

/** A longer delay overflows a timer, which then fires at once. */
const longestDelayMs = 2 ** 31 - 1;
const drainMs = 250;

/**
 * Runs a command through the shell, with no input, in a process group of its own. What it leaves running is stopped
 * before this settles. An abort stops it all, and rejects with the signal's reason.
 */
export async function runCommand(command: string, options: CommandOptions): Promise<ProcessResult> {
  const { cwd, env, signal } = options;
  signal?.throwIfAborted();
  if (!orUndefined(() => statSync(cwd).isDirectory())) return notStarted(`The folder ${cwd} does not exist.`);

  const pipe = await openOutputPipe();
  const output = pipe?.writer ?? "pipe";
  let child: ChildProcess;
  try {
    // On Windows, a detached process opens a console of its own.
    const detached = process.platform !== "win32";
    child = spawn(command, { cwd, env, shell: true, detached, windowsHide: true, stdio: ["ignore", output, output] });
    if (child.pid === undefined) await once(child, "spawn");
  } catch (error) {
    pipe?.reader.destroy();
    return notStarted(`The command could not start: ${messageOf(error)}`);
  } finally {
    if (pipe) closeSync(pipe.writer);
  }

  const tail = outputTail();
  const streams = [pipe?.reader, child.stdout, child.stderr].filter((stream) => !!stream);
  for (const stream of streams)
    stream
      .on("data", tail.add)
      .on("data", options.onOutput ?? (() => {}))
      .on("error", () => {});
  const exitCode = await supervise(child, options).finally(() => drain(streams, pipe));
  signal?.throwIfAborted();
  const isMissing = lacksProgram(command, { exitCode, tail: tail.text() }, options);
  return { outcome: isMissing ? "not-found" : outcomeOf(exitCode), exitCode: exitCode ?? null, tail: tail.text() };
}

/** Resolves to the exit code, or to undefined if the command was cut short. Either way its tree has been stopped. */
async function supervise(child: ChildProcess, options: CommandOptions): Promise<number | null | undefined> {
  const { timeoutMs, signal, track } = options;
  const pid = child.pid ?? 0;
  const waiting = new AbortController();
  const stopWaiting = () => waiting.abort();
  const timer = setTimeout(stopWaiting, Math.min(timeoutMs, longestDelayMs));
  signal?.addEventListener("abort", stopWaiting);
  try {
    track?.({ pid });
    if (signal?.aborted) return undefined;
    return await once(child, "exit", { signal: waiting.signal }).then(
      () => child.exitCode,
      () => undefined,
    );
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stopWaiting);
    // Windows has no group to find once the shell has gone, and soon gives its pid to another process.
    if (process.platform !== "win32" || child.exitCode === null) await stopProcessTree(pid);
  }
}

/** Reads what is left. A stream that stays open is held by a process that left both the group and its parent. */
async function drain(streams: Readable[], pipe: OutputPipe | undefined): Promise<void> {
  const ended = () =>
    Promise.all(streams.map((stream) => finished(stream, { signal: AbortSignal.timeout(drainMs) }))).then(
      () => true,
      () => false,
    );
  if (!(await ended())) {
    await stopFamily(pipe?.holders() ?? []);
    await ended();
  }
  for (const stream of streams) stream.destroy();
}

export function outcomeOf(exitCode: number | null | undefined): ProcessResult["outcome"] {
  if (exitCode === undefined) return "timed-out";
  if (exitCode === 126 || exitCode === 127) return "not-found";
  return exitCode === 0 ? "passed" : "failed";
}

function notStarted(tail: string): ProcessResult {
  return { outcome: "not-found", exitCode: null, tail };
}
