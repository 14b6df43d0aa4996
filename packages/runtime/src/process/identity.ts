import { readProcesses } from "./process-table.ts";
import { hasCode } from "./system-error.ts";
import { isThisMachine, type Machine, thisMachine } from "./this-machine.ts";

export interface ProcessIdentity extends Machine {
  pid: number;
  /** Tells this process from a later one with the same pid, also across reboots. `unknown` on Windows. */
  start: string;
}

const unknown = "unknown";

/** Undefined if no such process runs. A zombie does not run. */
export function identifyProcess(pid: number): ProcessIdentity | undefined {
  if (!Number.isInteger(pid) || pid <= 0) return undefined;
  const [entry] = readProcesses(pid);
  if (entry ? entry.zombie : !exists(pid)) return undefined;
  return { ...thisMachine(), pid, start: entry?.start ?? unknown };
}

/** False only if the process is known to have ended, so one on another host counts as alive. */
export function isAlive({ pid, start, ...machine }: ProcessIdentity): boolean {
  if (!isThisMachine(machine)) return true;
  const current = identifyProcess(pid);
  return current !== undefined && (current.start === start || current.start === unknown || start === unknown);
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, "EPERM");
  }
}
