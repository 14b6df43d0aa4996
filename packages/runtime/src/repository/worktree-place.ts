import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { mkdir, realpath } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { digest } from "@plangate/core/internal";
import { orUndefined } from "../process/system-error.ts";
import type { Context } from "./context.ts";

/** For a user whose home cannot be written to. Sessions of release 0.1.0 have their worktrees here too. */
export const folderInProject = ".worktrees";

const real = (path: string) => orUndefined(() => realpathSync.native(path)) ?? path;
const inProject = ({ top, prefix }: Context, path: string) => resolve(top, prefix, path);

/** A `worktreePath` in the home is shared by all projects, so each has a folder of its own in it. */
function sharedFolder({ options: { settings, env } }: Context): string | undefined {
  if (!/^~([\\/]|$)/.test(settings.worktreePath)) return undefined;
  return join(env.HOME || homedir(), settings.worktreePath.slice(1));
}

export function isOccupied(path: string): boolean {
  return existsSync(path) && orUndefined(() => readdirSync(path).length) !== 0;
}

/** The folder below which a new worktree of this branch goes. */
export async function chooseWorktreeFolder(context: Context, branch: string): Promise<string> {
  const shared = sharedFolder(context);
  if (!shared) return inProject(context, context.options.settings.worktreePath);
  // The path can be pasted into a shell.
  const name = basename(context.top).replace(/[^\p{L}\p{N}._-]+/gu, "-");
  // An earlier clone at this path may have left a worktree of the same name.
  for (let copy = 0; ; copy += 1) {
    const folder = join(shared, `${name}-${digest([context.commonDirectory, copy]).slice(0, 8)}`);
    if (isOccupied(join(folder, branch))) continue;
    return mkdir(folder, { recursive: true, mode: 0o700 }).then(
      () => realpath(folder),
      () => inProject(context, folderInProject),
    );
  }
}

/** The folder that was chosen for the worktree at `path`. Undefined if that is one of the user's own. */
export function worktreeFolderOf(context: Context, branch: string, path: string | undefined): string | undefined {
  if (!path) return undefined;
  const shared = sharedFolder(context);
  const folder = resolve(path, ...branch.split("/").map(() => ".."));
  const places = shared
    ? [inProject(context, folderInProject), ...(dirname(folder) === real(shared) ? [folder] : [])]
    : [inProject(context, context.options.settings.worktreePath)];
  return places.find((place) => real(join(real(place), branch)) === resolve(path));
}

/** From the project, unless it is on another drive. */
export function nameWorktree(context: Context, path: string): string {
  return relative(inProject(context, ""), path).replaceAll(sep, "/");
}

/** A project that was moved or renamed has left its worktree pointing at the old place. */
export async function reconnectWorktree(context: Context, branch: string, path: string): Promise<void> {
  const target = orUndefined(() => /^gitdir: (.*)/.exec(readFileSync(join(path, ".git"), "utf8"))?.[1]);
  if (!target || existsSync(resolve(path, target)) || !worktreeFolderOf(context, branch, path)) return;
  await context.git.attempt(["worktree", "repair"]);
}
