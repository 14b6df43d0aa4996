import { lstatSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { nameOf, parentOf } from "@plangate/core/internal";
import { fields, type Git, terminated } from "../git/git.ts";
import { type Entries, isBlob, isFolder } from "../git/objects.ts";
import { orUndefined } from "../process/system-error.ts";
import type { Context } from "./context.ts";
import { byproducts, isWithinAny } from "./paths.ts";
import { withScratch } from "./scratch.ts";
import { isFileAt } from "./stamps.ts";

export interface Change {
  path: string;
  /** `inside` is a submodule whose files were changed. */
  kind: "untracked" | "modified" | "deleted" | "inside";
}

/** A folder as the runner sees it. Whatever `.git` lies in the folder has no say. */
export interface WorkTree {
  /** Overwrites the tracked files. */
  reset(commit: string, signal: AbortSignal): Promise<void>;
  /** Whether its tracked files were this commit's when they were last compared, and it has not been reset since. */
  held(commit: string): boolean;
  /** Writes these files of a commit into another folder. */
  extract(commit: string, paths: string[], into: string): Promise<void>;
  /** How the folder differs from the commit. Never lists byproducts, and ignored files only on request. */
  changes(commit: string, options?: { ignored: boolean }): Promise<Change[]>;
  /** A child of `parent` with these changes, or `parent` itself if they make no difference. */
  commit(parent: string, changes: Change[], message: string): Promise<string>;
  /** Writes a copy of the index for someone else's use. */
  copyIndex(file: string): Promise<void>;
}

/** Turns off every setting with which git would see less than the whole folder. */
const seeEverything = {
  "core.sparseCheckout": "false",
  "index.sparse": "false",
  "core.splitIndex": "false",
  "core.untrackedCache": "false",
  "core.ignoreStat": "false",
  "core.trustctime": "true",
  "core.checkStat": "default",
  "core.safecrlf": "false",
  ...(process.platform !== "win32" && { "core.fileMode": "true", "core.symlinks": "true" }),
};

/** Git on the project's objects and configuration, but on another folder and index. */
export function gitInFolder(context: Context, folder: string, index: string): Git {
  const env = { GIT_DIR: context.gitDirectory, GIT_WORK_TREE: folder, GIT_INDEX_FILE: index };
  return context.git.with({ cwd: folder, env, config: seeEverything });
}

/** Its index is kept in memory, out of anyone's reach, and spares git from reading unchanged files again. */
export function openWorkTree(context: Context, folder: string): WorkTree {
  let index: { commit: string; bytes: Buffer; written: number } | undefined;
  /** The tracked files that differed from the index at the last comparison. */
  let differing: Set<string> | undefined;

  async function copyIndex(file: string): Promise<void> {
    if (!index) return;
    writeFileSync(file, index.bytes);
    // Git trusts a file's times only if they are older than the index.
    utimesSync(file, index.written, index.written);
  }

  function withIndex<T>(use: (git: Git, save: (commit: string) => Promise<void>) => Promise<T>): Promise<T> {
    return withScratch(async (scratch) => {
      const file = join(scratch, "index");
      await copyIndex(file);
      return use(gitInFolder(context, folder, file), async (commit) => {
        index = { commit, bytes: readFileSync(file), written: Math.floor(statSync(file).mtimeMs / 1000) };
      });
    });
  }

  async function load(git: Git, commit: string): Promise<void> {
    if (index?.commit !== commit) await git(["read-tree", "--reset", commit]);
  }

  return {
    copyIndex,
    held: (commit) => index?.commit === commit && differing?.size === 0,
    reset: (commit, signal) =>
      withIndex(async (git, save) => {
        differing = undefined;
        await git(["read-tree", "--reset", "-u", commit], { signal });
        await save(commit);
      }),
    extract: (commit, paths, into) =>
      withIndex(async (git) => {
        await load(git, commit);
        await git(["checkout-index", "--force", `--prefix=${into}/`, "-z", "--stdin"], { input: terminated(paths) });
      }),
    changes: (commit, options) =>
      withIndex(async (git, save) => {
        if (index?.commit !== commit) {
          await load(git, commit);
          // Notes the files' times, or git would read them all again at each comparison.
          await git(["update-index", "-q", "--refresh"]);
          await save(commit);
        }
        const found = await listChanges(git, context.objectFormat, options?.ignored ?? false);
        const tracked = trackedChanges(folder, await context.objects.entries(commit), found.tracked);
        differing = new Set(tracked.map(({ path }) => path));
        return [...tracked, ...found.untracked.map((path) => ({ path, kind: "untracked" as const }))];
      }),
    commit: async (parent, changes, message) =>
      changes.length === 0
        ? parent
        : withIndex(async (git, save) => {
            await load(git, parent);
            const tree = await writeTree(git, changes, context.objectFormat);
            const same = tree === (await context.objects.treeOf(parent));
            const commit = same ? parent : await context.objects.commit({ tree, parents: [parent], message });
            await save(commit);
            for (const { path } of changes) differing?.delete(path);
            return commit;
          }),
  };
}

const noObject = (objectFormat: string) => "1".repeat(objectFormat === "sha256" ? 64 : 40);

/** Brings these changes from the folder into the index, and gives its tree. */
async function writeTree(git: Git, changes: Change[], objectFormat: string): Promise<string> {
  const update = async (options: string[], deleted: boolean) => {
    const paths = changes.filter(({ kind }) => (kind === "deleted") === deleted).map(({ path }) => path);
    if (paths.length > 0) await git(["update-index", ...options, "-z", "--stdin"], { input: terminated(paths) });
  };
  await update(["--force-remove"], true);
  await update(["--add", "--remove", "--replace"], false);
  // No commit of ours can hold a submodule's files. A version that does not exist shows the judges that they changed.
  const links = changes
    .filter(({ kind }) => kind === "inside")
    .map(({ path }) => `160000 ${noObject(objectFormat)}\t${path}`);
  if (links.length > 0) await git(["update-index", "-z", "--index-info"], { input: terminated(links) });
  return git(["write-tree"]);
}

/** Git's list takes a folder in a file's place for a modification, and looks through a symlink in a folder's place. */
function trackedChanges(folder: string, entries: Entries, listed: string[]): Change[] {
  const statsOf = (path: string) => orUndefined(() => lstatSync(join(folder, path)));
  const links: string[] = [];
  entries.forEach((entry, path) => {
    if (isFolder(entry) && statsOf(path)?.isSymbolicLink()) links.push(path);
  });
  const hidden = links.length === 0 ? [] : [...entries.keys()].filter((path) => isWithinAny(path, links));
  return [...new Set([...listed, ...hidden.filter((path) => !isFolder(entries.get(path)))])].map((path) => {
    const isThere = isBlob(entries.get(path)) ? isFileAt(folder, path) : statsOf(path) && !isWithinAny(path, links);
    return { path, kind: isThere ? "modified" : "deleted" };
  });
}

/** A folder that holds one of these is a cache or a Python environment, whatever its name. */
const disposableMarks = ["CACHEDIR.TAG", "pyvenv.cfg"];

/** The tracked files that differ from the index, and the untracked ones, from one git process as a rule. */
async function listChanges(git: Git, objectFormat: string, ignored: boolean) {
  const excluded = [...byproducts.map((name) => `--exclude=${name}`), ...(ignored ? [] : ["--exclude-standard"])];
  const entered = new Set<string>();
  let tracked: string[] | undefined;
  for (;;) {
    const rows = fields(
      await git(["ls-files", "-z", "-t", "--others", ...(tracked ? [] : ["--modified"]), ...excluded]),
    );
    const paths = rows.filter((row) => row.startsWith("?")).map((row) => row.slice(2));
    tracked ??= rows.filter((row) => !row.startsWith("?")).map((row) => row.slice(2));
    const repositories = paths.filter((path) => path.endsWith("/") && !entered.has(path));
    if (repositories.length === 0) {
      const tagged = paths.filter((path) => path.includes("/") && disposableMarks.includes(nameOf(path))).map(parentOf);
      return { tracked, untracked: paths.filter((path) => !path.endsWith("/") && !isWithinAny(path, tagged)) };
    }
    // Git looks into a folder that has its own `.git` only if the index holds something below it.
    const placeholders = repositories.map((path) => `100644 ${noObject(objectFormat)}\t${path}.plangate-placeholder`);
    await git(["update-index", "-z", "--index-info"], { input: terminated(placeholders) });
    for (const path of repositories) entered.add(path);
  }
}
