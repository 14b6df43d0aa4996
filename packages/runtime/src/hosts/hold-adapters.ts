import type { AgentAdapter } from "@plangate/core";
import { within } from "../process/deadlines.ts";
import { type ProcessTracker, processTracker } from "../store/process-tracker.ts";

interface Hold {
  /** Tracks a server that outlives this run for as long as another run uses its adapter. */
  trackShared(adapter: AgentAdapter, process: { pid: number }): void;
  /** It never rejects, and a second call does nothing. */
  release(): Promise<void>;
}

const holds = new WeakMap<AgentAdapter, { runs: number; trackers: Map<string, ProcessTracker> }>();

/** Runs may share an adapter, so only the last to let go of one disposes of it, and stops what it leaves. */
export function holdAdapters(adapters: AgentAdapter[], directory: string, closeSeconds: number): Hold {
  const held = new Map(
    adapters.map((adapter) => [
      adapter,
      holds.get(adapter) ?? { runs: 0, trackers: new Map<string, ProcessTracker>() },
    ]),
  );
  for (const [adapter, hold] of held) {
    hold.runs += 1;
    holds.set(adapter, hold);
  }

  return {
    trackShared(adapter, process) {
      const trackers = held.get(adapter)?.trackers;
      const tracker = trackers?.get(directory) ?? processTracker(directory);
      trackers?.set(directory, tracker);
      tracker.track(process);
    },
    async release() {
      const last = [...held].filter(([, hold]) => --hold.runs === 0);
      held.clear();
      const dispose = async ([adapter, { trackers }]: (typeof last)[number]) => {
        holds.delete(adapter);
        await within(closeSeconds, (async () => adapter.dispose?.())()).catch(() => {});
        for (const tracker of trackers.values()) await tracker.dispose();
      };
      await Promise.allSettled(last.map(dispose));
    },
  };
}
