import { readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, normalize, relative, resolve } from "node:path";
import type { WorkerRequest } from "@plangate/core";
import { isInsideProject, matchesPath } from "@plangate/core/internal";
import { orUndefined } from "../process/system-error.ts";

/**
 * Whether `access` lets a worker write `path`, which is relative to the worker's folder. Given that folder as `cwd`, the
 * path may also be absolute, and is judged by where its links lead.
 */
export function mayWrite(access: WorkerRequest["access"], path: string, cwd?: string): boolean {
  const target = cwd === undefined ? normalize(path) : orUndefined(() => targetOf(path, cwd));
  if (access === "read" || target === undefined) return false;
  return isInsideProject(target) && access.write.some((pattern) => matchesPath(pattern, target));
}

/** Why a worker may not write `path`, in words for its model, or `undefined` if it may. */
export async function refuseWrite(path: string, cwd: string, allowed: string[]): Promise<string | undefined> {
  const target = targetOf(path, cwd);
  if (mayWrite({ write: allowed }, target)) return undefined;
  return (
    `You may not write ${target}. This task may write only: ${allowed.join(", ") || "nothing"}. ` +
    "Do not change the file in another way. If the task needs it, finish now and say in your reply which file and why."
  );
}

const targetOf = (path: string, cwd: string) => relative(followLinks(cwd), followLinks(resolve(cwd, path))) || ".";

/** Where a write to `path` would land. The file need not exist, and nor need a link's target. */
function followLinks(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (Object(error).code !== "ENOENT" || dirname(path) === path) throw error;
  }
  const folder = followLinks(dirname(path));
  const link = orUndefined(() => readlinkSync(path));
  return link === undefined ? join(folder, basename(path)) : followLinks(resolve(folder, link));
}
