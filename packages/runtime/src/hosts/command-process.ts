import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { closeSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { PlangateError } from "@plangate/core";
import { limits, megabyte, messageOf } from "@plangate/core/internal";
import type { Environment } from "../git/git.ts";
import { type OutputPipe, openOutputPipe } from "../process/output-pipe.ts";
import { outputTail } from "../process/output-tail.ts";
import { stopFamily, stopProcessTree } from "../process/stop-process-tree.ts";
import { startable } from "../process/windows.ts";

interface CommandStart {
  program: string;
  args: string[];
  cwd: string;
  env: Environment;
  input: string;
  track(process: { pid: number }): void;
}

export interface CommandEnd {
  /** The exit code or the signal, unless it was `stopped`, or `flooded` its standard output. */
  cause: number | NodeJS.Signals | "stopped" | "flooded";
  stdout: Buffer;
  stderrTail: string;
}

interface CommandProcess {
  /** Resolves once the program, and whatever it left running, has ended. */
  ended: Promise<CommandEnd>;
  stop(): Promise<unknown>;
}

const drainMs = 250;

/** Starts a program with no shell, in a process group of its own. Throws `not-installed` if it does not start. */
export async function startCommand({ program, args, cwd, env, input, track }: CommandStart): Promise<CommandProcess> {
  const stdin = openInput(input);
  const pipes = await Promise.all([openOutputPipe(), openOutputPipe()]);
  let child: ChildProcess;
  try {
    // On Windows, a detached process opens a console of its own.
    const detached = process.platform !== "win32";
    const outputs = pipes.map((pipe) => pipe?.writer ?? "pipe");
    child = spawn(...startable(program, args, { cwd, env, detached, windowsHide: true, stdio: [stdin, ...outputs] }));
    if (child.pid === undefined) await once(child, "spawn");
  } catch (cause) {
    for (const pipe of pipes) pipe?.reader.destroy();
    const next = "Check that it runs in a terminal, and that the interpreter on its first line is installed.";
    throw new PlangateError("not-installed", `${program} does not start: ${messageOf(cause)}. ${next}`, { cause });
  } finally {
    closeSync(stdin);
    for (const pipe of pipes) if (pipe) closeSync(pipe.writer);
  }

  const started = supervise(child, pipes);
  try {
    track({ pid: child.pid ?? 0 });
  } catch (error) {
    await started.stop();
    throw error;
  }
  return started;
}

/**
 * The text as a file that has no name. Unlike Node's pipes, it can be read late, in part, never or as `/dev/stdin`,
 * and it is whole from the start, for a program that waits only a moment for input.
 */
function openInput(text: string): number {
  const path = join(tmpdir(), `plangate-brief-${randomUUID()}`);
  try {
    writeFileSync(path, text, { flag: "wx", mode: 0o600 });
    return openSync(path, "r");
  } finally {
    rmSync(path, { force: true });
  }
}

function supervise(child: ChildProcess, pipes: (OutputPipe | undefined)[]): CommandProcess {
  let end: (cause: CommandEnd["cause"]) => void = () => {};
  const ending = new Promise<CommandEnd["cause"]>((resolve) => {
    end = resolve;
  });
  child.once("exit", (code, signal) => end(signal ?? code ?? 1));

  const chunks: Buffer[] = [];
  let room = limits.replyMegabytes * megabyte;
  const tail = outputTail();
  const stdout = (pipes[0]?.reader ?? child.stdout)?.on("data", (chunk: Buffer) => {
    room -= chunk.length;
    if (room < 0) end("flooded");
    else chunks.push(chunk);
  });
  const stderr = (pipes[1]?.reader ?? child.stderr)?.on("data", tail.add);
  const streams = [stdout, stderr].filter((stream) => !!stream);
  for (const stream of streams) stream.on("error", () => {});

  const ended = ending.then(async (cause): Promise<CommandEnd> => {
    // Windows has no group to find once the program has gone, and soon gives its pid to another process.
    if (process.platform !== "win32" || child.exitCode === null) await stopProcessTree(child.pid ?? 0);
    if (!(await drained(streams))) {
      // They are held by a process that left both the group and its parent.
      await stopFamily(pipes.flatMap((pipe) => pipe?.holders() ?? []));
      await drained(streams);
    }
    for (const stream of streams) stream.destroy();
    return { cause: room < 0 ? "flooded" : cause, stdout: Buffer.concat(chunks.splice(0)), stderrTail: tail.text() };
  });
  return {
    ended,
    stop() {
      end("stopped");
      return ended;
    },
  };
}

function drained(streams: Readable[]): Promise<boolean> {
  return Promise.all(streams.map((stream) => finished(stream, { signal: AbortSignal.timeout(drainMs) }))).then(
    () => true,
    () => false,
  );
}
