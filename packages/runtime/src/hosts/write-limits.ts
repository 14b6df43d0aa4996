import { readlink, realpath } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { isInsideProject, matchesPath } from "@plangate/core/internal";

/** Why a worker may not write `path`, in words for its model, or `undefined` if it may. `cwd` is a real path. */
export async function refuseWrite(path: string, cwd: string, allowed: string[]): Promise<string | undefined> {
  const target = relative(cwd, await followLinks(resolve(cwd, path))) || ".";
  if (isInsideProject(target) && allowed.some((pattern) => matchesPath(pattern, target))) return undefined;
  return (
    `You may not write ${target}. This task may write only: ${allowed.join(", ") || "nothing"}. ` +
    "Do not change the file in another way. If the task needs it, finish now and say in your reply which file and why."
  );
}

/** Where a write to `path` would land. The file need not exist, and nor need a link's target. */
async function followLinks(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if (Object(error).code !== "ENOENT" || dirname(path) === path) throw error;
  }
  const folder = await followLinks(dirname(path));
  const link = await readlink(path).catch(() => undefined);
  return link === undefined ? join(folder, basename(path)) : followLinks(resolve(folder, link));
}
