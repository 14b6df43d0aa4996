import { type ChildProcess, execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { type ProcessEntry, readProcesses } from "./process-table.ts";
import { orUndefined } from "./system-error.ts";

export type KnownProcess = Pick<ProcessEntry, "pid" | "start">;

const graceMs = 2000;

/**
 * Stops a process, the group that it leads or led, and its descendants, also those in sessions of their own:
 * SIGTERM, then SIGKILL for what is left after two seconds. Never signals this process or its group as a whole.
 */
export async function stopProcessTree(pid: number): Promise<void> {
  if (!Number.isInteger(pid) || pid <= 1 || pid === process.pid) return;
  if (process.platform !== "win32") return stopFamily(readProcesses(pid), [pid]);
  await new Promise((resolve) =>
    execFile("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true }, resolve),
  );
}

/** Stops a child's tree, unless the child never started or has ended: its pid may be another's by then. */
export async function stopChild(child: ChildProcess | undefined): Promise<void> {
  if (child?.pid !== undefined && child.exitCode === null && child.signalCode === null)
    await stopProcessTree(child.pid);
}

/** Stops all that {@link findFamily} finds. Gives up on a process that outlasts SIGKILL, as another user's does. */
export async function stopFamily(roots: KnownProcess[], groups: number[] = []): Promise<void> {
  let family = findFamily(roots, groups);
  for (const signal of ["SIGTERM", "SIGKILL"]) {
    const deadline = performance.now() + graceMs;
    for (let round = 0; family.members.length > 0 && performance.now() < deadline; round++) {
      // Many programs take a second SIGTERM as an order to skip their cleanup.
      if (round === 0 || signal === "SIGKILL") signalFamily(family, signal);
      await sleep(Math.min(5 * 2 ** round, 100));
      family = findFamily(family.members, family.groups);
    }
  }
}

interface Family {
  members: ProcessEntry[];
  /** The groups that belong to the family as a whole. */
  groups: number[];
}

/** Those of `roots` that still run and the members of `groups`, with all their descendants and the groups they lead. */
export function findFamily(roots: KnownProcess[], groups: number[] = []): Family {
  const table = readProcesses();
  const ownGroup = table.find(({ pid }) => pid === process.pid)?.group;
  const others = table.filter(({ pid, zombie }) => pid > 1 && pid !== process.pid && !zombie);
  const inGroup = (entry: ProcessEntry, group: number) => entry.group === group && group !== ownGroup;
  const starts = new Map(roots.map(({ pid, start }) => [pid, start]));
  const found = new Set(
    others.filter((entry) => starts.get(entry.pid) === entry.start || groups.some((group) => inGroup(entry, group))),
  );
  // A set's iterator also visits what is added on the way.
  for (const { pid } of found) {
    for (const entry of others) if (entry.parent === pid || inGroup(entry, pid)) found.add(entry);
  }
  const members = [...found];
  const candidates = new Set([...groups, ...members.map(({ pid }) => pid)]);
  return { members, groups: [...candidates].filter((group) => members.some((entry) => inGroup(entry, group))) };
}

function signalFamily({ members, groups }: Family, signal: string): void {
  // A signal to a group also reaches a child that was forked after the table was read.
  const targets = new Set(members.map(({ pid, group }) => (groups.includes(group) ? -group : pid)));
  for (const target of targets) orUndefined(() => process.kill(target, signal));
}
