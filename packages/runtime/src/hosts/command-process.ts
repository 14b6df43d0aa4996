import type { ChildProcess } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { closeSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import type { WorkerRequest } from "@plangate/core";
import { limits, megabyte } from "@plangate/core/internal";
import type { Environment } from "../git/git.ts";
import { type OutputPipe, openOutputPipe } from "../process/output-pipe.ts";
import { outputTail } from "../process/output-tail.ts";
import { stopFamily } from "../process/stop-process-tree.ts";
import type { Stoppable } from "./spawn-tracked.ts";
import { doesNotStart, spawnTracked } from "./spawn-tracked.ts";

interface CommandStart {
  program: string;
  args: string[];
  env: Environment;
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
export async function startCommand(request: WorkerRequest, start: CommandStart): Promise<CommandProcess> {
  const { program, args, env } = start;
  const stdin = openInput(request.brief);
  const pipes = await Promise.all([openOutputPipe(), openOutputPipe()]);
  try {
    const outputs = pipes.map((pipe) => pipe?.writer ?? "pipe");
    const child = spawnTracked(request, program, args, { env, detached: true, stdio: [stdin, ...outputs] });
    if (child.pid === undefined) throw doesNotStart(program, (await once(child, "error"))[0]);
    return supervise(child, pipes);
  } catch (error) {
    for (const pipe of pipes) pipe?.reader.destroy();
    throw error;
  } finally {
    closeSync(stdin);
    for (const pipe of pipes) if (pipe) closeSync(pipe.writer);
  }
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

function supervise(child: ChildProcess & Stoppable, pipes: (OutputPipe | undefined)[]): CommandProcess {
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
    await child.stop();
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
