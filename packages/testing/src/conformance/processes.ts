import { findFamily, identifyProcess, type ProcessIdentity, readProcesses } from "@plangate/runtime/process";

export type Tracked = ProcessIdentity & { shared: boolean };

/** The pids of those that still run, and of their descendants. */
export function familyOf(roots: Pick<ProcessIdentity, "pid" | "start">[]): number[] {
  return findFamily(roots).members.map(({ pid }) => pid);
}

/** Follows what this process starts from now on, and what an adapter tracks. */
export function watchProcesses() {
  const children = () => readProcesses().filter(({ parent }) => parent === process.pid);
  const earlier = new Set(children().map(({ pid }) => pid));
  const tracked: ProcessIdentity[] = [];
  const seen = new Map<number, Pick<ProcessIdentity, "pid" | "start">>();

  return {
    track({ pid, shared = false }: { pid: number; shared?: boolean }): Tracked[] {
      const identity = identifyProcess(pid);
      if (!identity) return [];
      tracked.push(identity);
      return [{ ...identity, shared }];
    },
    /** What runs now, of the tracked processes and their descendants. */
    tracked: () => familyOf(tracked),
    /** What runs now. A process that one call has seen is still found after it loses its parent. */
    running(): number[] {
      const started = children().filter(({ pid }) => !earlier.has(pid));
      const { members } = findFamily([...tracked, ...seen.values(), ...started]);
      for (const member of members) seen.set(member.pid, member);
      return members.map(({ pid }) => pid);
    },
  };
}
