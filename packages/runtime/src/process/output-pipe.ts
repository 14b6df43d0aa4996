import { execFile } from "node:child_process";
import { constants, openSync, readdirSync, readlinkSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { findProcesses, type ProcessEntry } from "./process-table.ts";
import { orUndefined } from "./system-error.ts";

export interface OutputPipe {
  reader: Socket;
  /** The descriptor to give to a child. The caller closes it. */
  writer: number;
  /** The other processes that have the pipe open. */
  holders(): ProcessEntry[];
}

/**
 * A real pipe for a child's output on Linux, if one can be made. Node's own "pipes" are sockets, with which a script's
 * `> /dev/stderr` fails there, and whose holders cannot be found.
 */
export async function openOutputPipe(): Promise<OutputPipe | undefined> {
  if (process.platform !== "linux") return undefined;
  const folder = await mkdtemp(join(tmpdir(), "plangate-output-")).catch(() => undefined);
  if (folder === undefined) return undefined;
  try {
    const path = join(folder, "pipe");
    await promisify(execFile)("mkfifo", [path]);
    const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const writer = openSync(path, constants.O_WRONLY);
    const link = `${readlinkSync(`/proc/self/fd/${fd}`)} (deleted)`;
    return { reader: new Socket({ fd, writable: false }), writer, holders: () => holdersOf(link) };
  } catch {
    return undefined;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function holdersOf(link: string): ProcessEntry[] {
  const holds = (pid: number) =>
    orUndefined(() => readdirSync(`/proc/${pid}/fd`))?.some(
      (fd) => orUndefined(() => readlinkSync(`/proc/${pid}/fd/${fd}`)) === link,
    );
  return findProcesses((pid) => pid !== process.pid && holds(pid));
}
