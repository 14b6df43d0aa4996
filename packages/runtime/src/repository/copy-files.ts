import { constants } from "node:fs";
import { copyFile, mkdir, readlink, stat, symlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { isWithin, matchesPath, nameOf, parentOf } from "@plangate/core/internal";
import { fields } from "../git/git.ts";
import { type Entries, isBlob } from "../git/objects.ts";
import type { Context } from "./context.ts";
import { inUsersFolder } from "./environment.ts";
import { isByproduct, isWithinAny } from "./paths.ts";
import { remove } from "./scratch.ts";
import type { Made } from "./seal.ts";
import { walk } from "./stamps.ts";
import { includedFiles } from "./worktree-include.ts";

/**
 * Copies the user's plan and the files of `settings.copy` into a checkout, and gives their paths. Only a worker's gets
 * plangate's documents, which would fail a project's format check.
 */
export async function copyFiles(
  context: Context,
  top: string,
  entries: Entries,
  made: Made,
  borrower: "worker" | "runner",
): Promise<Set<string>> {
  const chosen = (await chosenFiles(context)).filter((path) => !entries.has(path));
  const copied = new Set(
    [...chosen, ...(await planFiles(context, borrower === "worker"))].filter((path) => !isBelowFile(path, entries)),
  );
  for (const path of copied) if (!made.has(path)) await copy(context, top, path);
  return copied;
}

/** The untracked files that `settings.copy` or `.worktreeinclude` names. A virtual environment works only where it was made. */
export async function chosenFiles(context: Context): Promise<string[]> {
  const patterns = context.options.settings.copy.map(context.fromProject).filter((path) => !isWithin(path, ".."));
  const found = await includedFiles(context);
  for (const pattern of patterns) {
    const glob = pattern.search(/[*?{]/);
    const start = glob < 0 ? pattern : parentOf(pattern.slice(0, glob));
    const skipped = isByproduct(pattern) ? [] : ["--exclude=node_modules", "--exclude=.venv"];
    const listed = await context.git(["ls-files", "-z", "--others", ...skipped, "--", `:(literal)${start || "."}`]);
    const own = context.ownPaths().filter((path) => !isWithin(start, path));
    const matches = (path: string) => !path.endsWith("/") && matchesPath(pattern, path) && !isWithinAny(path, own);
    for (const path of fields(listed)) if (matches(path)) found.push(path);
  }
  const environments = found
    .filter((path) => nameOf(path) === "pyvenv.cfg")
    .map(parentOf)
    .filter(Boolean);
  return found.filter((path) => !isWithinAny(path, environments));
}

export async function planFiles(context: Context, withDocuments: boolean): Promise<string[]> {
  const { source } = context.options;
  const isUsers = (path: string) => context.toProject(path) === source && !isWithin(source, ".workflow");
  const found: string[] = [];
  for (const path of context.planPaths().filter((each) => withDocuments || isUsers(each))) {
    const stats = await stat(join(context.top, path)).catch(() => undefined);
    if (stats?.isFile()) found.push(path);
    if (!stats?.isDirectory()) continue;
    await walk(context.top, path, (child, isFolder) => {
      if (child.endsWith("/.git")) return false;
      if (!isFolder) found.push(child);
      return true;
    });
  }
  return found;
}

/** There is no room below a file, and a copy below a symlink would land outside the checkout. */
function isBelowFile(path: string, entries: Entries): boolean {
  return path !== "" && (isBlob(entries.get(parentOf(path))) || isBelowFile(parentOf(path), entries));
}

async function copy(context: Context, to: string, path: string): Promise<void> {
  const [source, target] = [join(context.top, path), join(to, path)];
  const stats = await stat(source).catch(() => undefined);
  const written = await readlink(source).catch(() => undefined);
  // A link into the user's folder by its full path would lead out of the checkout.
  const inside = written === undefined ? undefined : inUsersFolder(context, written);
  const link = inside === undefined ? written : join(to, inside);
  await mkdir(dirname(target), { recursive: true });
  await remove(target);
  // A link to a file gives way to the file, so that no edit reaches the original. Installed programs need theirs.
  if (link !== undefined && (!stats?.isFile() || isByproduct(path))) await symlink(link, target);
  else if (stats?.isFile()) {
    // The runner replaces a plan's documents at any time, through temporary files beside them.
    await copyFile(source, target, constants.COPYFILE_FICLONE).catch((error) => {
      if (error.code !== "ENOENT") throw error;
    });
  }
}
