import { appendFile, mkdir, readdir, readFile, realpath, rm, rmdir } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import type { Refusal } from "@plangate/core/internal";
import { isWithin } from "@plangate/core/internal";
import { checkBranchName, locate } from "./branches.ts";
import { checkLastUpdate, type Update, updateCheckout } from "./checkout-update.ts";
import { emptyCommit, type Input } from "./commits.ts";
import type { Context } from "./context.ts";

export async function openBranch(
  context: Context,
  { strategy, branch, from }: Input<"openBranch">,
): Promise<{ worktree?: string } | Refusal> {
  if (strategy === "current") return {};
  const invalid = await checkBranchName(context, branch);
  if (invalid || branch === null) return invalid ?? {};
  const unfinished = await checkLastUpdate(context);
  if (unfinished) return unfinished;
  const { ref, commit, folder } = await locate(context, branch);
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

  const path = worktreeOf(context, branch);
  const worktree = context.toProject(context.fromProject(path));
  if (!(await isOwnWorktree(context, branch, folder))) {
    // Git would make the branch before it finds this out.
    if (
      await readdir(path).then(
        (names) => names.length > 0,
        (error) => error.code !== "ENOENT",
      )
    ) {
      return { refused: `${worktree} is already there. Move it away, or choose another branch name.` };
    }
    await forgetWorktree(context, branch);
    const target = commit ? [path, branch] : ["--no-track", "-b", branch, path, from];
    const refusal = await update({ folder: path }, ["worktree", "add", "--quiet", ...target]);
    if (refusal) return refusal;
  }
  await hideWorktree(context, branch);
  return { worktree };
}

function worktreeOf({ top, prefix, options }: Context, branch: string): string {
  return resolve(top, prefix, options.settings.worktreePath, branch);
}

export async function isOwnWorktree(context: Context, branch: string, folder: string | undefined): Promise<boolean> {
  return folder !== undefined && folder === (await realpath(worktreeOf(context, branch)).catch(() => undefined));
}

/** Drops git's record of our worktree if its folder was deleted. `worktree prune` would also drop the user's. */
export async function forgetWorktree(context: Context, branch: string): Promise<void> {
  const path = worktreeOf(context, branch);
  await rmdir(path).catch(() => {});
  if (!(await realpath(path).catch(() => undefined))) await context.git.attempt(["worktree", "remove", path]);
}

const ignoreHeader = "# The worktrees of plangate\n/.gitignore\n";

/** With an ignore file of our own that also ignores itself, unless the user keeps one there. */
async function hideWorktree(context: Context, branch: string): Promise<void> {
  const folder = worktreeOf(context, "");
  const path = context.fromProject(folder);
  if (isWithin(path, "..") || isWithin(context.prefix, path)) return;
  const file = join(folder, ".gitignore");
  const text = await readFile(file, "utf8").catch(() => "");
  if ((text !== "" && !text.startsWith(ignoreHeader)) || text.includes(`\n/${branch}/\n`)) return;
  await mkdir(folder, { recursive: true });
  await appendFile(file, `${text === "" ? ignoreHeader : ""}/${branch}/\n`);
}

/** After a worktree is removed: the empty folders above it, and our ignore file once nothing else is left. */
export async function tidyWorktreeFolder(context: Context, branch: string): Promise<void> {
  const folder = worktreeOf(context, "");
  for (let path = worktreeOf(context, branch); path !== folder; path = dirname(path)) await rmdir(path).catch(() => {});
  const text = await readFile(join(folder, ".gitignore"), "utf8").catch(() => "");
  if (text.startsWith(ignoreHeader) && (await readdir(folder)).length === 1) await rm(folder, { recursive: true });
}
