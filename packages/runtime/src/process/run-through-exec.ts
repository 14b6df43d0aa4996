import { PlangateError } from "@plangate/core";
import { messageOf, quote } from "@plangate/core/internal";
import { z } from "zod";
import { orAbort, sleep, within } from "./deadlines.ts";
import { outputTail } from "./output-tail.ts";
import type { CommandOptions, ProcessResult } from "./run-command.ts";
import { outcomeOf } from "./run-command.ts";

/** One command for `exec` to run. */
export interface ExecRequest {
  /** A line for the shell. */
  run: string;
  cwd: string;
  /** The throwaway checkout that holds `cwd`. The command must find it at this path, and be able to write in it. */
  checkout: string;
  /** The whole environment. Tests are heard by name only if the command gets what plangate added to it. */
  env: Record<string, string>;
  /** Aborts when the command's time is up, or the run stops. Stop all that the command started, and then settle. */
  signal: AbortSignal;
}

export interface ExecResult {
  /** Null if a signal killed it. */
  exitCode: number | null;
  /** All of both streams, in which some runners name their tests. */
  output: string;
}

/** Runs setup and commands in your own sandbox. Throw only if the sandbox itself fails: the run then stops. */
export type Exec = (request: ExecRequest) => Promise<ExecResult> | ExecResult;

const Result = z.object({ exitCode: z.int().nullable(), output: z.string() });

/** `runCommand`, by way of the caller's `exec`. Once told to stop, that has `graceSeconds` to settle. */
export async function runThroughExec(
  exec: Exec,
  run: string,
  options: CommandOptions & { checkout: string; graceSeconds: number },
): Promise<ProcessResult> {
  const { cwd, checkout, timeoutMs, graceSeconds, onOutput } = options;
  options.signal?.throwIfAborted();
  const env = Object.fromEntries(
    Object.entries(options.env).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])),
  );
  const [stopping, timer] = [new AbortController(), new AbortController()];
  const { signal } = stopping;
  const stop = () => stopping.abort(options.signal?.reason);
  options.signal?.addEventListener("abort", stop);
  sleep(timeoutMs / 1000, timer.signal).then(stop, () => {});

  const running = (async () => exec({ run, cwd, checkout, env, signal }))();
  let wasStopped = false;
  const given: unknown = await orAbort(running, signal)
    .catch((cause) => {
      if (!signal.aborted) throw execFailed(run, messageOf(cause), cause);
      wasStopped = true;
      return within(graceSeconds, running).catch(() => undefined);
    })
    .finally(() => {
      timer.abort();
      options.signal?.removeEventListener("abort", stop);
    });
  options.signal?.throwIfAborted();

  const result = Result.safeParse(given).data;
  if (!result && !wasStopped) throw execFailed(run, "It must give { exitCode, output }: a number or null, and text.");
  const [output, tail] = [Buffer.from(result?.output ?? ""), outputTail()];
  tail.add(output);
  onOutput?.(output);
  const exitCode = wasStopped ? undefined : result?.exitCode;
  return { outcome: outcomeOf(exitCode), exitCode: exitCode ?? null, tail: tail.text() };
}

function execFailed(run: string, problem: string, cause?: unknown): PlangateError {
  const advice = "Mend that, and run again. No attempt was spent.";
  return new PlangateError("exec-failed", `\`exec\` could not run ${quote(run)}: ${problem}\n${advice}`, { cause });
}
