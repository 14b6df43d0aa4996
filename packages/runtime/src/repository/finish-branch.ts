import { type Command, PlangateError } from "@plangate/core";
import { cannotStart, describeResult, nameOf, passes, ranNoTest, runsWholeSuite } from "@plangate/core/internal";
import { advance, checkBranchName, isBeingRebased, locate, type Position } from "./branches.ts";
import { checkLastUpdate, updateCheckout } from "./checkout-update.ts";
import { openCheckouts } from "./checkouts.ts";
import { commandRunner } from "./command-runner.ts";
import { restore } from "./commits.ts";
import { type Context, openContext, type RepositoryOptions } from "./context.ts";
import { forgetWorktree, tidyWorktreeFolder } from "./open-branch.ts";
import { acceptedCommit, messagesBetween, squash } from "./own-commits.ts";
import { rebase } from "./rebase.ts";
import { removeWorktree } from "./remove-worktree.ts";
import { worktreeFolderOf } from "./worktree-place.ts";

export interface Finishing {
  branch: string;
  base: string;
  commands: Command[];
  checks?: Command[];
  squash?: boolean | undefined;
  /** Names a squash. */
  goal?: string;
  /** Of a squash or a merge commit, in place of ours. */
  message?: string | undefined;
}

export interface Finished {
  /** Where the base is now. */
  commit: string;
  /** Whether the commands ran again, and passed, because the files were not those that the tasks had verified. */
  verified: boolean;
  /** Whether the base had all of the branch already, and so is where it was. */
  unmoved?: true;
  /** Why the worktree or the branch is still there, although the base has the work. */
  kept?: string;
}

/**
 * Rebases a session's branch on `base`, moves `base` forward, and removes the worktree, the branch and the session's
 * refs. It commits nothing that is uncommitted, and keeps a worktree that holds the only copy of a file.
 * `merge-conflict`, `verify-failed` and `merge-refused` leave everything as it was. Safe to repeat.
 */
export async function finishBranch(
  options: RepositoryOptions,
  finishing: Finishing,
  signal: AbortSignal,
): Promise<Finished> {
  if (!options.git)
    throw new PlangateError("invalid-usage", "Outside git there is no branch: the work is in the folder.");
  const { branch, base } = finishing;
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

  const worktree = worktreeFolderOf(context, branch, source.folder) ? source.folder : undefined;
  const usersFolder = worktree ? undefined : source.folder;
  if (usersFolder && target.folder) throw refuse(`Switch ${usersFolder} to another branch, or detach its HEAD.`);
  const isMerging = worktree && (await git.attempt(["-C", worktree, "rev-parse", "-q", "--verify", "MERGE_HEAD"])).ok;
  if (isMerging) throw refuse(`Commit or abort the merge in ${worktree}.`);
  const work = source.commit;

  const accepted = (made: string | { refused: string }) => {
    if (typeof made === "string") return made;
    throw new PlangateError("merge-refused", `${branch} was not merged into ${base}. ${refusedMessage(made)}`);
  };
  async function join(onto: string): Promise<string> {
    const mergeCommit = async (tree: string) => {
      const message = finishing.message ?? `Merge branch '${branch}' into ${base}`;
      const made = { tree, parents: [onto, work] as [string, string], message };
      if (finishing.squash) return objects.commit(made);
      const [sibling] = await messagesBetween(context, onto, work);
      const hooks = { from: onto, branch, messageOnly: true };
      return accepted(await acceptedCommit(context, { ...made, hooks, sibling }, signal));
    };
    const joined = await rebase(context, work, onto, await landed(context, onto), mergeCommit);
    if (typeof joined === "string") return joined;
    throw new PlangateError(
      "merge-conflict",
      `${branch} conflicts with ${base} in ${joined.conflicts.join(", ")}. Merge ${base} into ${branch}, resolve that, then finish again.`,
    );
  }
  let commit = target.commit ? await join(target.commit) : work;
  if (finishing.squash) {
    const onto = target.commit ?? (await rootOf(context, work));
    commit = accepted(await squash(context, { ...finishing, commit, source: work, onto }, signal));
  }
  const verified = await verifyChanged(context, { ...finishing, commit, target: target.commit }, signal);

  signal.throwIfAborted();

  const record = context.ref("finished", commit);
  await context.setRef(record, work);
  const refusal = await land(context, target, commit, usersFolder);
  if (refusal) {
    if (commit !== target.commit) await git(["update-ref", "-d", record]);
    throw refuse(refusal);
  }

  const kept = await cleanUp(context, { branch, work, worktree, registered: source.registered });
  return { commit, verified, ...(commit === target.commit && { unmoved: true }), ...(kept && { kept }) };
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

export function refusedMessage({ refused }: { refused: string }): string {
  return `${refused}\nFinish again with a message that it accepts (--message).`;
}

function rootOf({ git }: Context, commit: string): Promise<string> {
  return git(["rev-list", "--first-parent", "--max-parents=0", commit]);
}

/**
 * What works on both the session's tip and its base must work on the commit that joins them. Says whether commands
 * ran, which they need not on files that the tasks verified.
 */
export async function verifyChanged(
  context: Context,
  work: Finishing & { commit: string; target: string | undefined; isPush?: boolean },
  signal: AbortSignal,
): Promise<boolean> {
  const { objects } = context;
  const { target, commands, checks = [], branch, base } = work;
  const last = await objects.resolve(context.ref("tip"));
  const known =
    work.commit === target || (last && (await objects.treeOf(last)) === (await objects.treeOf(work.commit)));
  if (known || commands.length + checks.length === 0) return false;
  const paths = context.options.landedDocuments ?? [];
  const withoutDocuments = async (commit: string) =>
    target && paths.length > 0 ? restore(context, { commit, from: target, paths }) : commit;
  const [commit, tip] = [await withoutDocuments(work.commit), last && (await withoutDocuments(last))];
  const checkouts = openCheckouts(context);
  const runner = commandRunner(context, checkouts);
  const since = [tip, target].filter((each) => each !== undefined);
  try {
    // A command that singles tests out is not excused by their failing on the base.
    const own = await runner.run(
      { commit, commands, since: commands.every(runsWholeSuite) ? since : since.slice(0, tip ? 1 : 0) },
      signal,
    );
    const ofChecks =
      checks.length > 0 ? (await runner.run({ commit, commands: checks, since, asChecks: true }, signal)).results : [];
    const failure =
      own.results.find((result) => !passes(result) || (ranNoTest(result) && result.tests?.before)) ??
      ofChecks.find(
        (result) => !passes(result) || cannotStart(result) || (ranNoTest(result) && result.tests?.removed.count),
      );
    if (!failure) return true;
    const { line, detail } = describeResult({ ...failure, known: false });
    const [where, what] = work.isPush ? [`On ${branch}`, "pushed"] : [`With ${branch} rebased on ${base}`, "merged"];
    throw new PlangateError(
      "verify-failed",
      `${where}, a command did not pass. Nothing was ${what}. Fix that on ${branch}, then finish again.\n${line}\n${detail}`.trim(),
    );
  } finally {
    await runner.dispose();
    await checkouts.dispose({ keep: true });
  }
}

/** Moves the base, and takes a user who is still on the branch over to it. Gives the reason if git will not. */
async function land(context: Context, base: Position, commit: string, usersFolder: string | undefined) {
  const git = context.git.with({ config: await context.objects.identity() });
  const from = base.commit ?? (await rootOf(context, commit));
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

/** Gives the reason if something has to stay. */
async function cleanUp(
  context: Context,
  { branch, work, worktree, registered }: { branch: string; work: string; worktree?: string; registered?: string },
): Promise<string | undefined> {
  const parent = worktreeFolderOf(context, branch, registered);
  const kept = worktree && (await removeWorktree(context, worktree, work));
  if (kept) return kept;
  if (!worktree) await forgetWorktree(context, branch, registered);
  if (parent) await tidyWorktreeFolder(context, parent, branch);
  return deleteRefs(context, [`refs/heads/${branch} ${work}`]);
}

/** Deletes these refs, if they are still at the given commits, and the session's: all of them or none. */
async function deleteRefs(context: Context, refs: string[]): Promise<string | undefined> {
  const own = await context.git(["for-each-ref", "--format=%(refname)", context.ref()]);
  const input = [...refs, ...own.split("\n")].map((line) => line && `delete ${line}\n`).join("");
  const { ok, message } = await context.git.attempt(["update-ref", "--stdin"], { input });
  return ok ? undefined : message;
}
