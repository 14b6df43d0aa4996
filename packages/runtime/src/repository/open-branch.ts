import { existsSync } from "node:fs";
import { appendFile, mkdir, readdir, readFile, rm, rmdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Refusal } from "@plangate/core/internal";
import { isWithin } from "@plangate/core/internal";
import { checkBranchName, locate } from "./branches.ts";
import { checkLastUpdate, type Update, updateCheckout } from "./checkout-update.ts";
import { emptyCommit, type Input } from "./commits.ts";
import type { Context } from "./context.ts";
import { findFilterFiles } from "./filter-files.ts";
import { chooseWorktreeFolder, isOccupied, nameWorktree, worktreeFolderOf } from "./worktree-place.ts";

export async function openBranch(
  context: Context,
  { strategy, branch, from }: Input<"openBranch">,
): Promise<{ worktree?: string } | Refusal> {
  if (strategy === "current") return {};
  const invalid = await checkBranchName(context, branch);
  if (invalid || branch === null) return invalid ?? {};
  const unfinished = await checkLastUpdate(context);
  if (unfinished) return unfinished;
  const { ref, commit, folder, registered } = await locate(context, branch);
  async function update(checkout: Omit<Update, "ref">, args: string[]): Promise<Refusal | undefined> {
    const refusal = await updateCheckout(context, { ...checkout, ref }, args);
    // Git makes the branch first, and leaves it when it then fails.
    return refusal && (await context.objects.resolve(ref)) === from ? { ...refusal, unfinished: true } : refusal;
  }

  if (strategy === "branch") {
    if (commit && folder === context.top) return {};
    const target = commit ? [branch] : ["--no-track", "--create", branch, from];
    const move = { from: (await context.objects.resolve("HEAD")) ?? (await emptyCommit(context)), to: commit ?? from };
    const args = ["switch", "--quiet", "--no-overwrite-ignore", ...target];
    return (await update({ folder: context.top, move }, args)) ?? {};
  }

  const existing = worktreeFolderOf(context, branch, folder);
  const parent = existing ?? (await chooseWorktreeFolder(context, branch));
  const path = join(parent, branch);
  const worktree = nameWorktree(context, path);
  const filterFiles = await findFilterFiles(context);
  if (!existing) {
    // Git would make the branch before it finds this out.
    if (isOccupied(path))
      return { refused: `${worktree} is already there. Move it away, or choose another branch name.` };
    for (const old of new Set([path, registered])) await forgetWorktree(context, branch, old);
    const target = commit ? [path, branch] : ["--no-track", "-b", branch, path, from];
    const refusal = await update({ folder: path }, [
      ...filterFiles.gitOptions,
      "worktree",
      "add",
      "--quiet",
      ...target,
    ]);
    if (refusal) return refusal;
  }
  await filterFiles.linkInto(path);
  await hideWorktree(context, parent, branch);
  return { worktree };
}

/** Drops git's record of our worktree if its folder was deleted. `worktree prune` would also drop the user's. */
export async function forgetWorktree(context: Context, branch: string, path: string | undefined): Promise<void> {
  if (!path || !worktreeFolderOf(context, branch, path)) return;
  await rmdir(path).catch(() => {});
  if (!existsSync(path)) await context.git.attempt(["worktree", "remove", path]);
}

const ignoreHeader = "# The worktrees of plangate\n/.gitignore\n";

/** With an ignore file of our own that also ignores itself, unless the user keeps one there. */
async function hideWorktree(context: Context, folder: string, branch: string): Promise<void> {
  const path = context.fromProject(folder);
  if (isWithin(path, "..") || isWithin(context.prefix, path)) return;
  const file = join(folder, ".gitignore");
  const text = await readFile(file, "utf8").catch(() => "");
  if ((text !== "" && !text.startsWith(ignoreHeader)) || text.includes(`\n/${branch}/\n`)) return;
  await mkdir(folder, { recursive: true });
  await appendFile(file, `${text === "" ? ignoreHeader : ""}/${branch}/\n`);
}

/** After a worktree is removed: the empty folders above it, and our ignore file once nothing else is left. */
export async function tidyWorktreeFolder(context: Context, folder: string, branch: string): Promise<void> {
  for (let path = join(folder, branch); path !== folder; path = dirname(path)) await rmdir(path).catch(() => {});
  if (context.options.settings.worktreePath.startsWith("~")) await rmdir(folder).catch(() => {});
  const text = await readFile(join(folder, ".gitignore"), "utf8").catch(() => "");
  if (text.startsWith(ignoreHeader) && (await readdir(folder)).length === 1) await rm(folder, { recursive: true });
}
