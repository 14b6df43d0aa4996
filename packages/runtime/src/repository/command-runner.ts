import type { Command } from "@plangate/core";
import { type RawResult, type RawRun, type Run, type RunRequest, runAndCompare } from "@plangate/core/internal";
import { orAbort } from "../process/deadlines.ts";
import type { Workspaces } from "./checkouts.ts";
import type { Context } from "./context.ts";
import { type RunObserver, runCommands } from "./run-commands.ts";

interface Remembered {
  result: RawResult;
  written: string[];
}

/** A command that lacks its runner ends well within this. */
const startedAfterMs = 3000;
const mostRememberedTests = 500_000;

export interface CommandRunner {
  run(request: RunRequest, signal: AbortSignal): Promise<Run>;
  dispose(): Promise<void>;
}

/**
 * Runs commands, and remembers their results by tree, so that none runs twice on one unless it failed. They are kept in
 * memory only, since they hold output that is not masked yet.
 */
export function commandRunner(context: Context, workspaces: Workspaces): CommandRunner {
  /** Least recently used first. An entry gives undefined if its run was cut short. */
  const memory = new Map<string, Promise<Remembered | undefined>>();
  const sizes = new Map<string, number>();
  const disposal = new AbortController();
  const background = new Set<Promise<unknown>>();

  function recall(key: string): Promise<Remembered | undefined> | undefined {
    const entry = memory.get(key);
    if (entry && memory.delete(key)) memory.set(key, entry);
    return entry;
  }

  function makeRoom(key: string, { results }: RawResult): void {
    sizes.set(key, 100 + (results && "tests" in results ? results.tests.length : 0));
    let total = [...sizes.values()].reduce((sum, size) => sum + size);
    for (const old of memory.keys()) {
      if (total <= mostRememberedTests) break;
      total -= sizes.get(old) ?? 0;
      if (sizes.delete(old)) memory.delete(old);
    }
  }

  async function once(request: RunRequest & RunObserver, round: number, signal: AbortSignal): Promise<RawRun> {
    const { commit, commands, keep = [], watch = [], fresh } = request;
    const tree = await context.objects.treeOf(commit);
    const keyOf = ({ run, cwd = ".", report, prints }: Command) =>
      JSON.stringify([tree, round, run, cwd, report, prints]);
    const known: (Remembered | undefined)[] = [];
    for (const command of keep.length + watch.length > 0 ? [] : commands) {
      const entry = recall(keyOf(command));
      const found = entry && (await orAbort(entry, signal));
      known.push(fresh && found?.result.outcome !== "passed" ? undefined : found);
    }
    // A command without tests may build what a later one needs.
    const lastUnknown = commands.findLastIndex((_command, index) => !known[index]);
    const isDue = (_command: Command, index: number) =>
      !known[index] || (index < lastUnknown && !known[index].result.results);
    const due = commands.filter(isDue);
    const written = known.flatMap((entry) => entry?.written ?? []);
    const merged = (ran: RawResult[]) =>
      commands.map(
        (command, index) => ({ ...(isDue(command, index) ? ran.shift() : known[index]?.result), command }) as RawResult,
      );
    if (due.length === 0 && commands.length > 0) return { results: merged([]), written, commit };

    const settlers = due.map((command) => {
      let settle: (entry: Remembered | undefined) => void = () => {};
      memory.set(
        keyOf(command),
        new Promise((resolve) => {
          settle = resolve;
        }),
      );
      return settle;
    });
    const onResult: RunObserver["onResult"] = (result, written) => {
      settlers.shift()?.({ result, written });
      makeRoom(keyOf(result.command), result);
      request.onResult?.(result, written);
    };
    const run = await runCommands(context, workspaces, { ...request, commands: due, onResult }, signal).finally(() => {
      for (const settle of settlers) settle(undefined);
    });
    if (run.results[0]?.outcome === "setup-failed") return run;
    return { ...run, results: merged([...run.results]), written: [...new Set([...written, ...run.written])].sort() };
  }

  /** Gives the results so far once a command has been running for a while, and lets the run go on. */
  function start(request: RunRequest): Promise<RawRun> {
    const results: RawResult[] = [];
    let timer: NodeJS.Timeout | undefined;
    const trial = new AbortController();
    const signal = AbortSignal.any([disposal.signal, trial.signal]);
    return new Promise<RawRun>((resolve, reject) => {
      const onStart: RunObserver["onStart"] = (probe) => {
        if (timer && request.isTrial) return;
        clearTimeout(timer);
        timer = setTimeout(() => {
          const ended = [...results];
          Promise.all(request.commands.slice(ended.length + 1).map(probe)).then(
            (missing) =>
              resolve({
                results: [...ended, ...missing.filter((result) => !!result)],
                written: [],
                commit: request.commit,
              }),
            reject,
          );
        }, startedAfterMs);
      };
      const running = once({ ...request, onStart, onResult: (result) => results.push(result) }, 0, signal);
      background.add(running.then(resolve, reject).finally(() => clearTimeout(timer)));
    }).finally(() => request.isTrial && trial.abort());
  }

  return {
    run: (request, signal) =>
      runAndCompare(request, (each, round) =>
        each.startOnly ? orAbort(start(each), signal) : once(each, round, signal),
      ),
    async dispose() {
      disposal.abort();
      await Promise.all(background);
    },
  };
}
