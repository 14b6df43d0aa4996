import { Console } from "node:console";
import { constants } from "node:os";
import type { CliOptions } from "./invocation.ts";
import { runCli } from "./run-cli.ts";

const stopSignals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** npm and npx pass on a signal that the terminal has sent us too, so one Ctrl-C can arrive twice. */
const echoMs = 500;

/** The command line as this process's whole job: its arguments, streams, signals and exit code. */
export async function main(
  options: Pick<CliOptions, "name" | "rules" | "exec" | "adapters" | "workflows"> & {
    args?: readonly string[] | undefined;
  } = {},
): Promise<void> {
  const { args = process.argv.slice(2), ...given } = options;
  const { stdin, stdout, stderr } = process;
  // A host module may log, and stdout is kept for the result.
  globalThis.console = new Console(stderr);

  let resultLost = false;
  stderr.on("error", () => {});
  stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    stderr.write(`The result could not be written: ${error.message}\n`);
    resultLost = true;
    process.exitCode = 1;
  });

  const stopping = new AbortController();
  let stoppedAt = 0;
  for (const signal of stopSignals) {
    process.on(signal, () => {
      if (!stopping.signal.aborted) {
        stoppedAt = performance.now();
        stopping.abort();
      } else if (performance.now() - stoppedAt > echoMs) process.exit(128 + constants.signals[signal]);
    });
  }

  const exitCode = await runCli(args, { ...given, stdin, stdout, stderr, signal: stopping.signal });
  if (!resultLost) process.exitCode = exitCode;
}
