import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { orUndefined } from "./system-error.ts";

export interface ProcessEntry {
  pid: number;
  parent: number;
  group: number;
  /** Differs between two processes that had the same pid. */
  start: string;
  zombie: boolean;
}

/** All processes that we can see, or only the given one. Empty on Windows. */
export function readProcesses(pid?: number): ProcessEntry[] {
  if (process.platform === "win32") return [];
  return process.platform === "linux" ? readFromProc(pid) : readFromPs(pid);
}

/** The processes that pass a test of their files in `/proc`, and so none where there is no such folder. */
export function findProcesses(test: (pid: number) => boolean | undefined): ProcessEntry[] {
  return listProcPids().flatMap((pid) => (test(pid) ? readProcesses(pid) : []));
}

function listProcPids(): number[] {
  return (orUndefined(() => readdirSync("/proc")) ?? []).map(Number).filter(Number.isInteger);
}

/** The processes that started with this variable, which outlasts a parent and a group. Only Linux tells. */
export function readMarkedProcesses(name: string, value: string): ProcessEntry[] {
  if (process.platform !== "linux") return [];
  const variablesOf = (pid: number) => orUndefined(() => readFileSync(`/proc/${pid}/environ`, "utf8").split("\0"));
  return findProcesses((pid) => variablesOf(pid)?.includes(`${name}=${value}`));
}

function readFromProc(only?: number): ProcessEntry[] {
  // Start times count from the boot, so they repeat after a reboot.
  const boot = orUndefined(() => readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim()) ?? "";
  return (only === undefined ? listProcPids() : [only]).flatMap((pid) => {
    const stat = orUndefined(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
    if (!stat) return [];
    // The fields follow the program's name, which may itself hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    const [state, parent, group] = fields;
    const zombie = state === "Z" || state === "X";
    return [{ pid, parent: Number(parent), group: Number(group), start: `${boot}:${fields[19]}`, zombie }];
  });
}

export function readFromPs(only?: number): ProcessEntry[] {
  const columns = ["pid=", "ppid=", "pgid=", "stat=", "lstart="].flatMap((column) => ["-o", column]);
  const { stdout } = spawnSync("ps", [...(only === undefined ? ["-A"] : ["-p", String(only)]), ...columns], {
    encoding: "utf8",
    // Every reader must spell a start time alike, whatever its language and time zone.
    env: { PATH: "/bin:/usr/bin", LC_ALL: "C", TZ: "UTC" },
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  return (stdout ?? "").split("\n").flatMap((line) => {
    const [pid, parent, group, state, ...start] = line.trim().split(/\s+/);
    if (state === undefined) return [];
    const zombie = state.startsWith("Z");
    return [{ pid: Number(pid), parent: Number(parent), group: Number(group), start: start.join(" "), zombie }];
  });
}
