import { lstat, mkdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { type CommandResult, digest, isWithin } from "@plangate/core/internal";
import { type Entries, once } from "../git/objects.ts";
import type { Context } from "./context.ts";
import { copyFiles } from "./copy-files.ts";
import { detectSetup, type Setup } from "./detect-setup.ts";
import { listRefs, writeGitFolder } from "./git-folder.ts";
import { isWithinAny } from "./paths.ts";
import { createScratch, emptyScratch, removeAbandonedScratch, removeScratch } from "./scratch.ts";
import { fits, type Installation, install, isSetupsWork, nothingInstalled, rewriteAgain, sweep } from "./setup.ts";
import { type Change, openWorkTree, type WorkTree } from "./work-tree.ts";

/** A folder that holds one commit, for one worker or one run of commands. */
export interface Workspace {
  top: string;
  tree: WorkTree;
  /** Of the commit. */
  entries: Entries;
  env: Record<string, string>;
  setupFailure?: CommandResult;
  /** The user's own files, of which it holds copies. */
  copied: Set<string>;
  /** What its borrower changed. What setup wrote counts only where `wanted` says so. */
  changes(wanted?: (path: string) => boolean): Promise<Change[]>;
  release(options: { retire: boolean }): Promise<void>;
}

interface WorkspaceRequest {
  commit: string;
  borrower: "worker" | "runner";
  /** Whether a failed setup of this nested project matters. */
  needs(folder: string): boolean;
}

export interface Workspaces {
  borrow(request: WorkspaceRequest, signal: AbortSignal): Promise<Workspace>;
  dispose(): Promise<void>;
}

/** Each lies in a temporary folder of its own, so that no two share a parent that holds a `node_modules`. */
interface Folder {
  top: string;
  tree: WorkTree;
  env: Record<string, string>;
  installation: Installation;
}

/** Checkouts outside the project, in two pools that never mix. A pool grows to the most that are in use at once. */
export function openCheckouts(context: Context): Workspaces {
  const idle: Record<WorkspaceRequest["borrower"], Folder[]> = { worker: [], runner: [] };
  const all = new Set<Folder>();
  const preparing = new Set<Promise<unknown>>();
  const disposal = new AbortController();
  const tidy = once(removeAbandonedScratch);
  const refs = once(() => listRefs(context));

  async function borrow(request: WorkspaceRequest, signal: AbortSignal): Promise<Workspace> {
    signal.throwIfAborted();
    await tidy();
    const entries = await context.objects.entries(request.commit);
    const setup = await detectSetup(context, entries);
    const pool = idle[request.borrower];
    const best = pool.findLastIndex(({ installation }) => installation.key === setup.key);
    const [used] = pool.splice(best, 1);
    const folder = used ?? (await createFolder(context));
    all.add(folder);
    try {
      const ready = await prepare(context, folder, { ...request, entries, setup, refs: await refs() }, signal);
      return { ...ready, release: async ({ retire }) => void (retire || pool.push(folder)) };
    } catch (error) {
      all.delete(folder);
      await removeScratch(dirname(folder.top));
      // Its last user may have left it beyond cleaning.
      if (used) return borrow(request, signal);
      throw error;
    }
  }

  return {
    borrow(request, signal) {
      const borrowing = borrow(request, AbortSignal.any([signal, disposal.signal]));
      preparing.add(borrowing);
      return borrowing.finally(() => preparing.delete(borrowing));
    },
    async dispose() {
      disposal.abort();
      await Promise.allSettled(preparing);
      await Promise.all([...all].map(({ top }) => removeScratch(dirname(top))));
    },
  };
}

async function createFolder(context: Context): Promise<Folder> {
  const name = basename(context.top) || "project";
  const top = join(await createScratch(), name);
  await mkdir(top);
  const project = `${name.slice(0, 30)}-wt-${digest(top).slice(0, 8)}`.toLowerCase();
  const COMPOSE_PROJECT_NAME = project.replace(/[^a-z0-9]+/g, "-").replace(/^-/, "");
  const env = { ...(context.options.settings.worktreeDockerIsolate && { COMPOSE_PROJECT_NAME }) };
  return { top, tree: openWorkTree(context, top), env, installation: nothingInstalled };
}

async function prepare(
  context: Context,
  folder: Folder,
  {
    commit,
    borrower,
    needs,
    entries,
    setup,
    refs,
  }: WorkspaceRequest & { entries: Entries; setup: Setup; refs: string },
  signal: AbortSignal,
): Promise<Omit<Workspace, "release">> {
  const { top, tree, env } = folder;
  const failureOf = ({ failures }: Installation) =>
    failures.find(({ folder }) => isWithin(context.prefix, folder) || needs(folder))?.result;

  if (!(await lstat(top)).isDirectory()) throw new Error(`${top} is no longer a folder`);
  await emptyScratch(dirname(top), basename(top));
  const old = folder.installation;
  const reusable = old.key === setup.key && !failureOf(old) && fits(old, entries) && (await sweep(top, entries, old));
  const kept = reusable ? old : nothingInstalled;
  if (!reusable) await sweep(top, entries, kept);

  // One worker often follows another on the same commit. What the runner will run is always written anew.
  if (borrower === "runner" || !tree.held(commit)) await tree.reset(commit, signal);
  await writeGitFolder(context, top, commit, refs, kept.made);
  await tree.copyIndex(join(top, ".git/index"));
  await mkdir(join(top, context.prefix), { recursive: true });
  const copied = await copyFiles(context, top, entries, kept.made);
  await rewriteAgain(top, kept);
  const installation = reusable ? old : await install(context, { top, env, entries, setup }, signal);
  folder.installation = installation;

  const plans = context.planPaths();
  return {
    top,
    tree,
    entries,
    env,
    setupFailure: failureOf(installation),
    copied,
    async changes(wanted) {
      const changes: Change[] = [];
      for (const change of await tree.changes(commit)) {
        const { path } = change;
        if (copied.has(path) || isWithinAny(path, plans)) continue;
        if (wanted?.(path) || !(await isSetupsWork(top, installation, path))) changes.push(change);
      }
      return changes;
    },
  };
}
