import { readFile, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { nameOf, parentOf } from "@plangate/core/internal";
import { fields, type Git, terminated } from "../git/git.ts";
import type { Context } from "./context.ts";
import { byproducts, isWithinAny } from "./paths.ts";
import { withScratch } from "./scratch.ts";

export interface Change {
  path: string;
  kind: "untracked" | "modified" | "deleted";
}

/** A folder as the runner sees it. Whatever `.git` lies in the folder has no say. */
export interface WorkTree {
  /** Overwrites the tracked files. */
  reset(commit: string, signal: AbortSignal): Promise<void>;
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

  async function copyIndex(file: string): Promise<void> {
    if (!index) return;
    await writeFile(file, index.bytes);
    // Git trusts a file's times only if they are older than the index.
    await utimes(file, index.written, index.written);
  }

  function withIndex<T>(use: (git: Git, save: (commit: string) => Promise<void>) => Promise<T>): Promise<T> {
    return withScratch(async (scratch) => {
      const file = join(scratch, "index");
      await copyIndex(file);
      return use(gitInFolder(context, folder, file), async (commit) => {
        index = { commit, bytes: await readFile(file), written: Math.floor((await stat(file)).mtimeMs / 1000) };
      });
    });
  }

  async function load(git: Git, commit: string): Promise<void> {
    if (index?.commit !== commit) await git(["read-tree", "--reset", commit]);
  }

  return {
    copyIndex,
    reset: (commit, signal) =>
      withIndex(async (git, save) => {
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
        await load(git, commit);
        const tracked = await trackedChanges(git);
        await save(commit);
        return [...tracked, ...(await untrackedFiles(git, context.objectFormat, options?.ignored ?? false))];
      }),
    commit: async (parent, changes, message) =>
      changes.length === 0
        ? parent
        : withIndex(async (git, save) => {
            await load(git, parent);
            const tree = await writeTree(git, changes);
            const same = tree === (await context.objects.treeOf(parent));
            const commit = same ? parent : await context.objects.commit({ tree, parents: [parent], message });
            await save(commit);
            return commit;
          }),
  };
}

/** Brings these changes from the folder into the index, and gives its tree. */
async function writeTree(git: Git, changes: Change[]): Promise<string> {
  const update = async (options: string[], deleted: boolean) => {
    const paths = changes.filter(({ kind }) => (kind === "deleted") === deleted).map(({ path }) => path);
    if (paths.length > 0) await git(["update-index", ...options, "-z", "--stdin"], { input: terminated(paths) });
  };
  await update(["--force-remove"], true);
  await update(["--add", "--remove", "--replace"], false);
  return git(["write-tree"]);
}

async function trackedChanges(git: Git): Promise<Change[]> {
  const compare = async () => fields(await git(["diff-files", "-z", "--name-status", "--ignore-submodules=dirty"]));
  let found = await compare();
  if (found.some((field, position) => position % 2 === 0 && field === "M")) {
    // So far, a file that was only touched counts as modified.
    await git(["update-index", "-q", "--refresh"]);
    found = await compare();
  }
  return found.flatMap((path, position) =>
    position % 2 === 0 ? [] : { path, kind: found[position - 1] === "D" ? "deleted" : "modified" },
  );
}

/** A folder that holds one of these is a cache or a Python environment, whatever its name. */
const disposableMarks = ["CACHEDIR.TAG", "pyvenv.cfg"];

async function untrackedFiles(git: Git, objectFormat: string, ignored: boolean): Promise<Change[]> {
  const excluded = [...byproducts.map((name) => `--exclude=${name}`), ...(ignored ? [] : ["--exclude-standard"])];
  const entered = new Set<string>();
  for (;;) {
    const paths = fields(await git(["ls-files", "-z", "--others", ...excluded]));
    const repositories = paths.filter((path) => path.endsWith("/") && !entered.has(path));
    if (repositories.length === 0) {
      const tagged = paths.filter((path) => path.includes("/") && disposableMarks.includes(nameOf(path))).map(parentOf);
      const files = paths.filter((path) => !path.endsWith("/") && !isWithinAny(path, tagged));
      return files.map((path) => ({ path, kind: "untracked" }));
    }
    // Git looks into a folder that has its own `.git` only if the index holds something below it.
    const id = "1".repeat(objectFormat === "sha256" ? 64 : 40);
    const placeholders = repositories.map((path) => `100644 ${id}\t${path}.plangate-placeholder`);
    await git(["update-index", "-z", "--index-info"], { input: terminated(placeholders) });
    for (const path of repositories) entered.add(path);
  }
}
