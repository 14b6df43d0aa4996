import { chmod, lstat, mkdir, rename, rm, rmdir } from "node:fs/promises";
import { join } from "node:path";
import { digest, isWithin, parentOf, type Refusal } from "@plangate/core/internal";
import pLimit from "p-limit";
import { isBlob } from "../git/objects.ts";
import { emptyCommit, type Input } from "./commits.ts";
import type { Context } from "./context.ts";
import { isWithinAny } from "./paths.ts";
import { openWorkTree } from "./work-tree.ts";

/** A project outside git. The folder takes the place of a branch, and its history is in the private repository. */
export interface PlainFolder {
  /** A commit of the folder as it is now. */
  head(): Promise<string>;
  /** Writes the files that differ between the two commits and no others, unless the user has changed one of them. */
  publish(input: Input<"publish">): Promise<"moved" | "diverged" | Refusal>;
}

/** The folder's last known files. Sessions share it, as they share the folder. */
const folderRef = "refs/heads/folder";
const stagingPrefix = ".plangate-landing-";

export function openPlainFolder(context: Context): PlainFolder {
  const { objects, top } = context;
  const tree = openWorkTree(context, top);
  const oneAtATime = pLimit(1);
  // In the folder, since a file can be renamed only within its file system.
  const staging = join(top, `${stagingPrefix}${digest(context.options.session).slice(0, 8)}`);

  async function changes(commit: string, options?: { ignored: boolean }) {
    const own = context.ownPaths();
    const found = await tree.changes(commit, options);
    return found.filter(({ path }) => !isWithinAny(path, own) && !path.startsWith(stagingPrefix));
  }

  async function head(): Promise<string> {
    const last = await objects.resolve(folderRef);
    const parent = last ?? (await emptyCommit(context));
    const commit = await tree.commit(parent, await changes(parent), "The folder as it was found");
    if (commit !== last) await context.setRef(folderRef, commit);
    return commit;
  }

  async function publish({ from, commit }: Input<"publish">): Promise<"moved" | "diverged" | Refusal> {
    await context.setRef(context.ref("tip"), commit);
    if (await objects.isAncestor(commit, folderRef)) return "moved";
    const paths = (await objects.differences(from, commit)).map(({ path }) => path);
    const entries = await objects.entries(commit);
    const written = paths.filter((path) => isBlob(entries.get(path)));
    await tree.extract(commit, written, staging);

    // A file that is already as it should be was written before a crash. One that matches neither commit is the user's.
    const differing = async (other: string) => (await changes(other, { ignored: true })).map(({ path }) => path);
    const notLanded = new Set(await differing(commit));
    const inTheWay = (await differing(from)).filter(
      (file) => notLanded.has(file) && paths.some((path) => isWithin(file, path) || isWithin(path, file)),
    );
    if (inTheWay.length > 0) {
      const [before, now] = [await objects.entries(from), await objects.entries(await head())];
      if (inTheWay.some((path) => isBlob(before.get(path)) || isBlob(now.get(path)))) return "diverged";
      return { refused: `These ignored files would be overwritten: ${inTheWay.join(", ")}. Move them away.` };
    }

    const due = paths.filter((path) => notLanded.has(path));
    for (const path of due) if (!isBlob(entries.get(path))) await removeFile(path);
    for (const path of due) if (isBlob(entries.get(path))) await replaceFile(path);
    await context.setRef(folderRef, commit);
    return "moved";
  }

  /** Also removes the folders that this leaves empty. */
  async function removeFile(path: string): Promise<void> {
    await rm(join(top, path), { force: true });
    for (let folder = parentOf(path); folder !== ""; folder = parentOf(folder)) {
      await rmdir(join(top, folder)).catch(() => {});
    }
  }

  /** In one step, so that a kill tears no file. Who may read and write it stays as the user set it. */
  async function replaceFile(path: string): Promise<void> {
    const [source, target] = [join(staging, path), join(top, path)];
    const [next, old] = [await lstat(source), await lstat(target).catch(() => undefined)];
    if (next.isFile() && old?.isFile()) await chmod(source, (old.mode & 0o666) | (next.mode & 0o111));
    if (old?.isDirectory()) await rmdir(target);
    await mkdir(join(top, parentOf(path)), { recursive: true });
    await rename(source, target);
  }

  return {
    head: () => oneAtATime(head),
    publish: (input) => oneAtATime(() => publish(input).finally(() => rm(staging, { recursive: true, force: true }))),
  };
}
