import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Refusal, TargetBranch } from "@plangate/core/internal";
import type { Git } from "../git/git.ts";
import { checkLastUpdate, updateCheckout } from "./checkout-update.ts";
import { emptyCommit, type Input } from "./commits.ts";
import type { Context } from "./context.ts";
import { retryWithoutCopies } from "./stored-copies.ts";
import { reconnectWorktree } from "./worktree-place.ts";

/** Where a branch or the detached HEAD is now. */
export interface Position {
  ref: string;
  /** Absent if there is no such branch, or it has no commit yet. */
  commit?: string;
  /** The folder in which it is checked out. */
  folder?: string;
  /** The folder that git has on record for it, even if that is gone. */
  registered?: string;
}

export async function locate(context: Context, branch: string | null): Promise<Position> {
  const { git, top } = context;
  if (branch === null) {
    const { commit, ref } = await readHead(git);
    return ref === "HEAD" ? { ref, commit, folder: top } : { ref: "HEAD" };
  }
  const ref = `refs/heads/${branch}`;
  const rows = await git(["for-each-ref", "--format=%(refname)%00%(objectname)%00%(HEAD)%00%(worktreepath)", ref]);
  const [name, commit, marker, path] = rows.split("\n")[0]?.split("\0") ?? [];
  if (name === ref) {
    // For a main checkout whose git directory lies elsewhere, as a submodule's does, git names that directory.
    const exists = path && (existsSync(join(path, ".git")) || path === context.commonDirectory);
    if (marker === "*") return { ref, commit, folder: top };
    if (exists) await reconnectWorktree(context, branch, path);
    return { ref, commit, folder: exists ? resolve(path) : undefined, registered: path ? resolve(path) : undefined };
  }
  return { ref, folder: (await git.attempt(["symbolic-ref", "HEAD"])).text === ref ? top : undefined };
}

async function readHead(git: Git): Promise<{ commit?: string; ref?: string }> {
  const { ok, text } = await git.attempt(["rev-parse", "HEAD", "--symbolic-full-name", "HEAD", "--"]);
  const [commit, ref] = ok ? text.split("\n") : [];
  return { commit, ref };
}

/** If the branch is gone, work goes on from the private ref. A repository with no commits gets an empty one. */
export async function head(context: Context, { branch }: TargetBranch): Promise<string> {
  const { objects } = context;
  const tip = context.ref("tip");
  const current =
    branch === null ? (await locate(context, null)).commit : await objects.resolve(`refs/heads/${branch}`);
  const found = current ?? (await objects.resolve(tip)) ?? (await objects.resolve("HEAD"));
  if (found) return found;
  const commit = await emptyCommit(context, true);
  await context.setRef(tip, commit);
  return commit;
}

export async function publish(context: Context, input: Input<"publish">): Promise<"moved" | "diverged" | Refusal> {
  await context.setRef(context.ref("tip"), input.commit);
  return (
    (await checkLastUpdate(context)) ?? advance(context, await locate(context, input.branch), input.from, input.commit)
  );
}

/** Moves a branch forward, or makes it if it is not there. No signal reaches it, so git is never stopped half-way. */
export async function advance(
  context: Context,
  position: Position,
  from: string,
  to: string,
): Promise<"moved" | "diverged" | Refusal> {
  const { ref, commit, folder } = position;
  if (commit === to) return "moved";
  if (commit && commit !== from) return (await context.objects.isAncestor(to, commit)) ? "moved" : "diverged";
  if (ref === "HEAD" && !commit) {
    return { refused: "HEAD was detached when the run began, and is on a branch now. Run `git switch --detach`." };
  }
  if (await isBeingRebased(context, ref)) return { refused: `A rebase of ${ref} is under way. Finish or abort it.` };

  const git = context.git.with({ cwd: folder ?? context.top, config: await context.objects.identity() });
  const swap = (next: string) => git.attempt(["update-ref", "-m", "plangate", ref, next, commit ?? ""]);
  if (!folder) {
    const swapped = await swap(to);
    if (swapped.ok) return "moved";
    return (await context.objects.resolve(ref)) === commit ? { refused: swapped.message } : "diverged";
  }

  // Into a branch with no commit, git merges without the care that we ask for.
  if (!commit) await swap(from);
  const now = await readHead(git);
  if (now.ref !== ref) return { refused: `${folder} has just left ${ref}.` };
  if (now.commit !== from) return "diverged";
  // The last two undo what a user's `mergeOptions` and `verifySignatures` could ask for.
  const careful = ["--ff-only", "--no-autostash", "--no-overwrite-ignore", "--no-squash", "--no-verify-signatures"];
  const update = { folder, ref, move: { from, to } };
  const refusal = await retryWithoutCopies(context, update, () =>
    updateCheckout(context, update, ["merge", "--quiet", ...careful, to]),
  );
  if (refusal && !refusal.unfinished && !commit) await git(["update-ref", "-d", ref, from]);
  return refusal ?? "moved";
}

/** A branch under rebase is checked out nowhere, yet ending the rebase would drop whatever landed on it. */
export async function isBeingRebased({ commonDirectory, gitDirectory }: Context, ref: string): Promise<boolean> {
  const worktrees = join(commonDirectory, "worktrees");
  const linked = (await readdir(worktrees).catch(() => [])).map((name) => join(worktrees, name));
  for (const directory of ref === "HEAD" ? [gitDirectory] : [commonDirectory, ...linked]) {
    for (const name of ["rebase-merge", "rebase-apply"]) {
      const rebased = await readFile(join(directory, name, "head-name"), "utf8").catch(() => "");
      if (rebased !== "" && (ref === "HEAD" || rebased.trim() === ref)) return true;
    }
  }
  return false;
}

export async function checkBranchName({ git }: Context, branch: string | null): Promise<Refusal | undefined> {
  const plain = branch && !/^-|^(HEAD|@)$|\0/.test(branch);
  if (plain && (await git.attempt(["check-ref-format", `refs/heads/${branch}`])).ok) return undefined;
  return { refused: `${JSON.stringify(branch)} is not a valid branch name. Choose one such as "api/add-rate-limit".` };
}
