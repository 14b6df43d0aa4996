import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { readJsonSync, replaceJsonSync } from "../files/durable-files.ts";
import { identifyProcess, isAlive } from "../process/identity.ts";
import { readProcesses } from "../process/process-table.ts";
import { findFamily, type KnownProcess, stopFamily } from "../process/stop-process-tree.ts";
import { orUndefined } from "../process/system-error.ts";

export interface ProcessTracker {
  /** Once this returns, a later runner can stop the process, even if this one is killed. */
  track(process: { pid: number }): void;
  /** Stops what dead runners tracked. Spares a live runner's processes, and a stranger that got the same pid. */
  stopOrphans(): Promise<void>;
  /** Stops what is still alive of ours, and forgets it. */
  dispose(): Promise<void>;
}

const known = { pid: z.int(), start: z.string() };
const TrackedSchema = z.object({
  runner: z.object({ host: z.string(), machine: z.string().optional(), ...known }),
  processes: z.array(z.object(known)),
});

const refreshMs = 1000;

/**
 * Keeps one file in `directory`, while it has something to track. On Windows it stops nothing, since it cannot tell
 * a process from a later one with the same pid.
 */
export function processTracker(directory: string): ProcessTracker {
  const file = join(directory, `${randomUUID()}.json`);
  const runner = identifyProcess(process.pid);
  let processes: KnownProcess[] = [];
  let timer: NodeJS.Timeout | undefined;

  function remember(entries: KnownProcess[]): void {
    processes = entries.map(({ pid, start }) => ({ pid, start }));
    // Once its parent has ended, nothing ties a process to ours. So descendants are noted while the tie exists.
    if (processes.length > 0) timer ??= setInterval(() => remember(findFamily(processes).members), refreshMs).unref();
    else {
      clearInterval(timer);
      timer = undefined;
    }
    // On a full disk the store stops the run, and `dispose` still knows the processes.
    orUndefined(() => {
      if (processes.length === 0) return remove(file);
      mkdirSync(directory, { recursive: true });
      // No fsync: a crash that loses the file also ends the processes.
      replaceJsonSync(file, { runner, processes }, { flush: false });
    });
  }

  return {
    track({ pid }) {
      if (identifyProcess(pid)) remember([...processes, ...readProcesses(pid)]);
    },
    async stopOrphans() {
      const names = (orUndefined(() => readdirSync(directory)) ?? []).filter((name) => name.endsWith(".json"));
      await Promise.all(names.map((name) => stopIfOrphaned(join(directory, name))));
    },
    async dispose() {
      while (processes.length > 0) {
        const stopping = processes;
        await stopFamily(stopping);
        remember(processes.filter(({ pid }) => !stopping.some((stopped) => stopped.pid === pid)));
      }
    },
  };
}

async function stopIfOrphaned(file: string): Promise<void> {
  const tracked = readJsonSync(file, TrackedSchema);
  if (!tracked || isAlive(tracked.runner)) return;
  await stopFamily(tracked.processes);
  orUndefined(() => remove(file));
}

function remove(file: string): void {
  for (const path of [`${file}.tmp`, file]) rmSync(path, { force: true });
}
