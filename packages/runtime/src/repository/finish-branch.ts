import { join } from "node:path";
import { type Command, PlangateError } from "@plangate/core";
import { matchesPath } from "@plangate/core/internal";
import { advance, checkBranchName, isBeingRebased, locate, type Position } from "./branches.ts";
import { checkLastUpdate, updateCheckout } from "./checkout-update.ts";
import { openCheckouts } from "./checkouts.ts";
import { type Context, openContext, type RepositoryOptions } from "./context.ts";
import { readStatus } from "./inspect.ts";
import { forgetWorktree, isOwnWorktree, tidyWorktreeFolder } from "./open-branch.ts";
import { byproducts, nameOf } from "./paths.ts";
import { rebase } from "./rebase.ts";
import { runCommands } from "./run-commands.ts";
import { withScratch } from "./scratch.ts";
import { writeTree } from "./work-tree.ts";

export interface Finished {
  /** Where the base is now. */
  commit: string;
  /** Whether the commands ran again, and passed, because the files were not those that the tasks had verified. */
  verified: boolean;
  /** Why the worktree or the branch is still there, in git's words, although the base has the work. */
  kept?: string;
}

/**
 * Rebases a session's branch on `base`, moves `base` forward, and removes the worktree, the branch and the session's
 * refs. `merge-conflict`, `verify-failed` and `merge-refused` leave everything as it was. Safe to repeat.
 */
export async function finishBranch(
  options: RepositoryOptions,
  { branch, base, commands }: { branch: string; base: string; commands: Command[] },
  signal: AbortSignal,
): Promise<Finished> {
  if (!options.git) throw new PlangateError("invalid-usage", "Outside git there is no branch: the work is in place.");
  const context = await openContext(options);
  const { git, objects } = context;
  const refuse = (reason: string) =>
    new PlangateError("merge-refused", `${branch} was not merged into ${base}. ${reason}\nThen finish again.`);

  const invalid = (await checkBranchName(context, branch)) ?? (await checkBranchName(context, base));
  if (invalid || branch === base) throw refuse(invalid?.refused ?? "Choose a base other than the branch itself.");
  const unfinished = await checkLastUpdate(context);
  if (unfinished) throw refuse(unfinished.refused);
  const [source, target] = [await locate(context, branch), await locate(context, base)];
  const tip = await objects.resolve(context.ref("tip"));
  if (!target.commit && (await hasOtherBranches(context, source.ref))) throw refuse(`Create the branch ${base}.`);
  if (!source.commit) {
    if (!target.commit || (tip && !(await objects.isAncestor(tip, target.commit)))) {
      throw refuse(`There is no such branch.${tip ? ` \`git branch ${branch} ${tip}\` brings it back.` : ""}`);
    }
    await deleteRefs(context, []);
    return { commit: target.commit, verified: false };
  }
  if (await isBeingRebased(context, source.ref)) throw refuse(`Finish or abort the rebase of ${branch}.`);

  const worktree = (await isOwnWorktree(context, branch, source.folder)) ? source.folder : undefined;
  const usersFolder = worktree ? undefined : source.folder;
  if (usersFolder && target.folder) throw refuse(`Switch ${usersFolder} to another branch, or detach its HEAD.`);
  const work = worktree ? await commitRemains(context, worktree, source.commit, refuse) : source.commit;

  const commit = target.commit
    ? await rebase(context, work, target.commit, await landed(context, target.commit))
    : work;
  if (typeof commit !== "string") {
    throw new PlangateError(
      "merge-conflict",
      `${branch} conflicts with ${base} in ${commit.conflicts.join(", ")}. Merge ${base} into ${branch}, resolve that, then finish again.`,
    );
  }

  const known = commit === target.commit || (tip && (await objects.treeOf(tip)) === (await objects.treeOf(commit)));
  const verified = !known && commands.length > 0;
  if (verified) await verify(context, { commit, commands, branch, base }, signal);
  signal.throwIfAborted();

  const record = context.ref("finished", commit);
  await context.setRef(record, work);
  const refusal = await land(context, target, commit, usersFolder);
  if (refusal) {
    if (commit !== target.commit) await git(["update-ref", "-d", record]);
    throw refuse(refusal);
  }

  const kept = await cleanUp(context, { branch, commit: source.commit, work, worktree });
  return { commit, verified, ...(kept && { kept }) };
}

/** Without any, a missing base is the branch that a new repository began on, and no slip of the pen. */
async function hasOtherBranches({ git }: Context, ref: string): Promise<boolean> {
  return (await git(["for-each-ref", "--count=2", "--format=%(refname)", "refs/heads"])) !== ref;
}

/** The work that earlier calls brought into the base. Rebased commits have new ids, so only these records can tell. */
async function landed(context: Context, base: string): Promise<string[]> {
  const records = await context.git(["for-each-ref", "--format=%(refname)", context.ref("finished")]);
  const found: string[] = [];
  for (const ref of records.split("\n"))
    if (ref && (await context.objects.isAncestor(nameOf(ref), base))) found.push(ref);
  return found;
}

/** Commits what is uncommitted in the worktree, without moving its branch or touching its index. */
async function commitRemains(context: Context, worktree: string, parent: string, refuse: (reason: string) => Error) {
  const { objects, options } = context;
  const git = context.git.with({ cwd: worktree });
  const status = await readStatus(git);
  if (status.unmerged || (await git.attempt(["rev-parse", "--quiet", "--verify", "MERGE_HEAD"])).ok) {
    throw refuse(`Commit or abort the merge in ${worktree}.`);
  }
  const isLocal = (path: string) =>
    options.settings.copy.some((pattern) => matchesPath(context.fromProject(pattern), path));
  const changes = status.changes.filter(({ path, kind }) => kind !== "untracked" || !isLocal(path));
  if (changes.length === 0) return parent;
  const tree = await withScratch(async (scratch) => {
    const inIndex = git.with({
      env: { GIT_INDEX_FILE: join(scratch, "index") },
      config: { "core.splitIndex": "false" },
    });
    await inIndex(["read-tree", parent]);
    return writeTree(inIndex, changes);
  });
  if (tree === (await objects.treeOf(parent))) return parent;
  return objects.commit({ tree, parents: [parent], message: "Commit what remained in the worktree" });
}

async function verify(
  context: Context,
  { commit, commands, branch, base }: { commit: string; commands: Command[]; branch: string; base: string },
  signal: AbortSignal,
): Promise<void> {
  const checkouts = openCheckouts(context);
  const firstFailure = async () =>
    (await runCommands(context, checkouts, { commit, commands }, signal)).results.find(
      ({ outcome }) => outcome !== "passed",
    );
  try {
    const failure = (await firstFailure()) && (await firstFailure());
    if (!failure) return;
    throw new PlangateError(
      "verify-failed",
      `With ${branch} rebased on ${base}, \`${failure.command.run}\` did not pass (${failure.outcome}). Nothing was merged. Fix that on ${branch}, then finish again.\n${failure.tail}`.trim(),
    );
  } finally {
    await checkouts.dispose();
  }
}

/** Moves the base, and takes a user who is still on the branch over to it. Gives the reason if git will not. */
async function land(context: Context, base: Position, commit: string, usersFolder: string | undefined) {
  const git = context.git.with({ config: await context.objects.identity() });
  const from = base.commit ?? (await git(["rev-list", "--first-parent", "--max-parents=0", commit]));
  const moved = await advance(context, base, from, commit);
  if (moved !== "moved") return moved === "diverged" ? "It has just moved." : moved.refused;
  if (!usersFolder) return undefined;
  const name = base.ref.slice("refs/heads/".length);
  const move = { from: await git(["rev-parse", "HEAD"], { cwd: usersFolder }), to: commit };
  const args = ["switch", "--quiet", "--no-overwrite-ignore", name];
  const refusal = await updateCheckout(context, { folder: usersFolder, ref: base.ref, move }, args);
  if (!refusal) return undefined;
  await git(["update-ref", ...(base.commit ? [base.ref, base.commit] : ["-d", base.ref]), commit]);
  return refusal.refused;
}

/** Forces nothing. Gives git's reason if something has to stay. */
async function cleanUp(
  context: Context,
  { branch, commit, work, worktree }: { branch: string; commit: string; work: string; worktree: string | undefined },
): Promise<string | undefined> {
  const ref = `refs/heads/${branch}`;
  if (worktree) {
    const untracked = byproducts.flatMap((name) => [`:(glob)**/${name}`, `:(glob)**/${name}/**`]);
    const steps = [
      ["update-ref", ref, work, commit],
      ["-C", worktree, "reset", "--quiet"],
      ["-C", worktree, "clean", "--quiet", "--force", "--", ...untracked],
      ["worktree", "remove", worktree],
    ];
    for (const step of steps) {
      // Git asks `status` whether a worktree is clean, and a user's setting can hide new files from that.
      const { ok, message } = await context.git.attempt(step, { config: { "status.showUntrackedFiles": "normal" } });
      if (!ok) return message;
    }
  } else await forgetWorktree(context, branch);
  await tidyWorktreeFolder(context, branch);
  return deleteRefs(context, [`${ref} ${work}`]);
}

/** Deletes these refs, if they are still at the given commits, and the session's: all of them or none. */
async function deleteRefs(context: Context, refs: string[]): Promise<string | undefined> {
  const own = await context.git(["for-each-ref", "--format=%(refname)", context.ref()]);
  const input = [...refs, ...own.split("\n")].map((line) => line && `delete ${line}\n`).join("");
  const { ok, message } = await context.git.attempt(["update-ref", "--stdin"], { input });
  return ok ? undefined : message;
}
