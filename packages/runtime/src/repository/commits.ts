import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { parentOf, type Repository } from "@plangate/core/internal";
import { fields, type Git, succeeded, terminated } from "../git/git.ts";
import { type Entries, isBlob, isFolder } from "../git/objects.ts";
import type { Context } from "./context.ts";
import { isWithinAny } from "./paths.ts";
import { withScratch } from "./scratch.ts";
import { gitInFolder } from "./work-tree.ts";

export type Input<Operation extends keyof Repository> = Parameters<Repository[Operation]>[0];

export async function read(context: Context, { commit, paths }: Input<"read">): Promise<(string | null)[]> {
  const entries = await context.objects.entries(commit);
  const found = paths.map(context.fromProject).map((path) => ({ path, entry: entries.get(path) }));
  const ids = found.flatMap(({ entry }) => (isBlob(entry) ? entry.id : []));
  const texts = (await context.objects.texts(ids)).reverse();
  return found.map(({ path, entry }) => (isBlob(entry) ? (texts.pop() ?? "") : entry || path === "" ? "" : null));
}

export async function restore(context: Context, input: Input<"restore">): Promise<string> {
  const restored = await restoreFiles(context, { ...input, paths: input.paths.map(context.fromProject) });
  return restored === input.commit ? restored : keep(context, restored);
}

/** As `restore`, with paths from the top of the repository, for a commit that is not kept. */
export async function restoreFiles(context: Context, { commit, from, paths: chosen }: Input<"restore">) {
  if (chosen.length === 0) return commit;
  const { objects } = context;
  const pick = (entries: Entries) =>
    [...entries].filter(([path, entry]) => !isFolder(entry) && isWithinAny(path, chosen));
  const lines = [
    ...pick(await objects.entries(commit)).map(([path, { id }]) => `0 ${id}\t${path}`),
    ...pick(await objects.entries(from)).map(([path, { mode, id }]) => `${mode} ${id}\t${path}`),
  ];
  if (lines.length === 0) return commit;
  const tree = await withCommitInIndex(context, commit, async (git) => {
    await git(["update-index", "-z", "--index-info"], { input: terminated(lines) });
    return git(["write-tree"]);
  });
  if (tree === (await objects.treeOf(commit))) return commit;
  return objects.commit({ tree, parents: [commit], message: "Restore files" });
}

/** Protects a commit that only the session's state names from git's garbage collection. */
export async function keep(context: Context, commit: string): Promise<string> {
  await context.setRef(context.ref("kept", commit), commit);
  return commit;
}

/** The tree of `onto` with the changes from `base` to `commit`. */
export async function mergeTrees(
  context: Context,
  { base, commit, onto }: { base: string; commit: string; onto: string },
): Promise<string | { conflicts: string[] }> {
  if (onto === base) return context.objects.treeOf(commit);
  const [ours, theirs] = await Promise.all([onto, commit].map((side) => context.objects.differences(base, side)));
  if (areApart(...[ours, theirs].map((side = []) => side.map(({ path }) => path)))) {
    return withCommitInIndex(context, ["-i", "-m", "--aggressive", base, onto, commit], (git) => git(["write-tree"]));
  }
  return withCommitInIndex(context, onto, async (git) => {
    // Unlike `merge-tree`, this takes a base and follows renames in every git that we support.
    const args = ["merge-recursive", base, "--", onto, commit];
    const result = await git.attempt(args, { config: { "merge.directoryRenames": "false" } });
    if (result.ok) return git(["write-tree"]);
    const unmerged = fields(await git(["ls-files", "-z", "--unmerged"]));
    if (unmerged.length === 0) succeeded(args, result);
    // A file that is in a folder's way is listed under a name that ends in its commit.
    const paths = unmerged.map((line) => line.slice(line.indexOf("\t") + 1).replace(/~[0-9a-f]{40,}$/, ""));
    return { conflicts: [...new Set(paths)].map(context.toProject) };
  });
}

/** Whether no path of one side is, or lies in, a path of the other. Then there is nothing to merge or to follow. */
function areApart(ours: string[] = [], theirs: string[] = []): boolean {
  const meets = (path: string, others: Set<string>): boolean =>
    path !== "" && (others.has(path) || meets(parentOf(path), others));
  const [first, second] = [new Set(ours), new Set(theirs)];
  return !ours.some((path) => meets(path, second)) && !theirs.some((path) => meets(path, first));
}

/** The folder is empty, so git writes only the files that it has to work on. A list is `read-tree`'s arguments. */
export function withCommitInIndex<T>(
  context: Context,
  commit: string | string[],
  use: (git: Git) => Promise<T>,
): Promise<T> {
  return withScratch(async (scratch) => {
    const folder = join(scratch, "files");
    await mkdir(folder);
    const git = gitInFolder(context, folder, join(scratch, "index"));
    await git(["read-tree", commit].flat());
    return use(git);
  });
}

/** A commit with no files, for a history that has no commit to start from. */
export async function emptyCommit({ git, objects }: Context, forBranch = false): Promise<string> {
  return objects.commit({ tree: await git(["mktree"]), parents: [], message: "Initial commit", forBranch });
}
