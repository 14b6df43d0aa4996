import { readFileSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";

/** A container's is often tiny, or may hold no programs. */
function isRoomy(folder: string): boolean {
  if (process.platform !== "linux") return false;
  const mount = readFileSync("/proc/mounts", "utf8")
    .split("\n")
    .findLast((line) => line.includes(` ${folder} `));
  if (!mount?.includes(" rw") || mount.includes("noexec")) return false;
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize > 2 ** 31;
}

/** Where tests make their projects: in memory if possible, since sessions write and sync many small files. */
export const temporaryRoot = isRoomy("/dev/shm") ? "/dev/shm" : tmpdir();
