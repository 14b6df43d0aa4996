import { lstat, readFile, realpath } from "node:fs/promises";
import { join } from "node:path";
import type { Context } from "./context.ts";
import { readStatus } from "./inspect.ts";
import { isStoredAs } from "./stored-copies.ts";
import { openWorkTree } from "./work-tree.ts";
import { isOccupied, nameWorktree } from "./worktree-place.ts";

const mostNamed = 10;

/** Removes a worktree whose branch is at `commit`, unless that would lose something. Gives the reason if it stays. */
export async function removeWorktree(context: Context, worktree: string, commit: string): Promise<string | undefined> {
  const git = context.git.with({ cwd: worktree });
  // Only the status knows what is staged, and only our own index sees what git ignores or is told to overlook.
  const { changes } = await readStatus(git, worktree);
  const entries = await context.objects.entries(commit);
  let seemsModified = false;
  const unsaved = new Set(changes.filter(({ kind }) => kind !== "untracked").map(({ path }) => path));
  for (const { path, kind } of await openWorkTree(context, worktree).changes(commit, { ignored: true })) {
    if (isStoredAs(join(worktree, path), entries.get(path))) seemsModified = true;
    else if (kind !== "deleted" && !(await isCopy(join(worktree, path), join(context.top, path)))) unsaved.add(path);
  }
  if (unsaved.size > 0) {
    const paths = [...unsaved].sort((first, second) => first.split("/").length - second.split("/").length);
    const more = paths.length > mostNamed ? ` and ${paths.length - mostNamed} more` : "";
    const folder = nameWorktree(context, worktree);
    return `${folder} holds files or edits that are not committed and exist only there: ${paths.slice(0, mostNamed).join(", ")}${more}. Commit, move or delete them, then finish again.`;
  }
  await git.attempt(["clean", "--quiet", "--force", "-d"]);
  // Git asks `status` whether a worktree is clean, and a user's setting can hide new files from that.
  const config = { "status.showUntrackedFiles": "normal" };
  // Force would also remove a submodule that the user has checked out there, with any commits made in it.
  const hasSubmodule = [...entries].some(([path, { mode }]) => mode === "160000" && isOccupied(join(worktree, path)));
  const force = seemsModified && !hasSubmodule ? ["--force"] : [];
  const { ok, message } = await context.git.attempt(["worktree", "remove", ...force, worktree], { config });
  return ok ? undefined : message;
}

/** Whether `file` is a link to `original` or has its bytes. An original that links to the file proves nothing. */
async function isCopy(file: string, original: string): Promise<boolean> {
  try {
    const [stats, source] = [await lstat(file), await realpath(original)];
    if (stats.isSymbolicLink()) return (await realpath(file)) === source;
    if (source === file || stats.size !== (await lstat(source)).size) return false;
    return (await readFile(file)).equals(await readFile(source));
  } catch {
    return false;
  }
}
