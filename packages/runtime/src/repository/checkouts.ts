import { lstat, mkdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { type CommandResult, digest, isWithin } from "@plangate/core/internal";
import { type Entries, once } from "../git/objects.ts";
import type { Context } from "./context.ts";
import { copyFiles } from "./copy-files.ts";
import { detectSetup, type Setup } from "./detect-setup.ts";
import { listRefs, writeGitFolder } from "./git-folder.ts";
import { hasBuilds, keptBuilds, ownBuildFolders } from "./kept-builds.ts";
import { isWithinAny } from "./paths.ts";
import { createScratch, emptyScratch, removeAbandonedScratch, removeScratch } from "./scratch.ts";
import { fits, type Installation, install, isSetupsWork, nothingInstalled, rewriteAgain, sweep } from "./setup.ts";
import { isStoredAs } from "./stored-copies.ts";
import { changesInSubmodules, fillSubmodules } from "./submodules.ts";
import { CopyFailed, openTemplates, type Templates } from "./templates.ts";
import { conditionsOf, foldersOf, keepWarm, takeWarm } from "./warm-checkouts.ts";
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
  /** Whom it is for, in progress reports. */
  task?: string | undefined;
}

export interface Workspaces {
  borrow(request: WorkspaceRequest, signal: AbortSignal): Promise<Workspace>;
  /** With `keep`, the idle ones that would be slow to make again stay for the session's next run. */
  dispose(options?: { keep: boolean }): Promise<void>;
}

/** Each lies in a temporary folder of its own, so that no two share a parent that holds a `node_modules`. */
interface Folder {
  top: string;
  tree: WorkTree;
  env: Record<string, string>;
  installation: Installation;
  /** The commit that it was last lent with, if a compiler may have left a build of it. */
  commit?: string | undefined;
}

/** Checkouts outside the project, in two pools that never mix. A pool grows to the most that are in use at once. */
export function openCheckouts(context: Context): Workspaces {
  const idle: Record<WorkspaceRequest["borrower"], Folder[]> = { worker: [], runner: [] };
  const all = new Set<Folder>();
  const preparing = new Set<Promise<unknown>>();
  const disposal = new AbortController();
  const templates = openTemplates(context);
  let conditions: string | undefined;
  const begin = once(async () => {
    await removeAbandonedScratch();
    conditions = await conditionsOf(context);
    const warm = await takeWarm(context, conditions);
    templates.adopt(warm.templates);
    for (const { borrower, top, ...state } of warm.folders) {
      const folder = { ...folderAt(context, top), ...state };
      all.add(folder);
      idle[borrower].push(folder);
    }
  });
  const refs = once(() => listRefs(context));

  async function borrow(request: WorkspaceRequest, signal: AbortSignal): Promise<Workspace> {
    signal.throwIfAborted();
    await begin();
    const entries = await context.objects.entries(request.commit);
    const setup = await detectSetup(context, entries);
    const pool = idle[request.borrower];
    const fitting = pool.filter(({ installation }) => installation.key === setup.key);
    const best = fitting.findLast(({ tree }) => tree.held(request.commit)) ?? fitting.at(-1);
    const [used] = pool.splice(best ? pool.indexOf(best) : -1, 1);
    const folder = used ?? (await createFolder(context));
    all.add(folder);
    try {
      const ready = await prepare(
        context,
        folder,
        { ...request, entries, setup, templates, refs: await refs() },
        signal,
      );
      return { ...ready, release: async ({ retire }) => void (retire || pool.push(folder)) };
    } catch (error) {
      all.delete(folder);
      await removeScratch(dirname(folder.top));
      // Its last user may have left it beyond cleaning.
      if (used || error instanceof CopyFailed) return borrow(request, signal);
      throw error;
    }
  }

  /** Gives the temporary folders that it kept. A failed setup is tried again by the next run. */
  async function keepIdle(conditions: string): Promise<string[]> {
    const isSound = ({ installation }: { installation: Installation }) => installation.failures.length === 0;
    const folders = (["worker", "runner"] as const)
      .flatMap((borrower) =>
        idle[borrower].map(({ top, installation, commit }) => ({ top, borrower, installation, commit })),
      )
      .filter((folder) => isSound(folder) && (folder.installation.key !== "" || folder.commit !== undefined));
    const warm = { folders, templates: new Map([...templates.all()].filter(([, template]) => isSound(template))) };
    return (await keepWarm(context, warm, conditions)) ? foldersOf(warm) : [];
  }

  return {
    borrow(request, signal) {
      const borrowing = borrow(request, AbortSignal.any([signal, disposal.signal]));
      preparing.add(borrowing);
      return borrowing.finally(() => preparing.delete(borrowing));
    },
    async dispose(options) {
      disposal.abort();
      await Promise.allSettled(preparing);
      const kept = options?.keep && conditions ? await keepIdle(conditions).catch((): string[] => []) : [];
      const folders = [...all, ...templates.all().values()].map(({ top }) => dirname(top));
      await Promise.all(folders.filter((folder) => !kept.includes(folder)).map(removeScratch));
    },
  };
}

async function createFolder(context: Context): Promise<Folder> {
  const top = join(await createScratch(), basename(context.top) || "project");
  await mkdir(top);
  return folderAt(context, top);
}

function folderAt(context: Context, top: string): Folder {
  const project = `${basename(top).slice(0, 30)}-wt-${digest(top).slice(0, 8)}`.toLowerCase();
  const COMPOSE_PROJECT_NAME = project.replace(/[^a-z0-9]+/g, "-").replace(/^-/, "");
  const env = {
    ...ownBuildFolders(context, top),
    ...(context.options.settings.worktreeDockerIsolate && { COMPOSE_PROJECT_NAME }),
  };
  return { top, tree: openWorkTree(context, top), env, installation: nothingInstalled };
}

interface Preparation extends WorkspaceRequest {
  entries: Entries;
  setup: Setup;
  templates: Templates;
  refs: string;
}

async function prepare(
  context: Context,
  folder: Folder,
  { commit, borrower, needs, task, entries, setup, templates, refs }: Preparation,
  signal: AbortSignal,
): Promise<Omit<Workspace, "release">> {
  const { top, tree, env } = folder;
  const failureOf = ({ failures }: Installation) =>
    failures.find(({ folder }) => isWithin(context.prefix, folder) || needs(folder))?.result;

  if (!(await lstat(top)).isDirectory()) throw new Error(`${top} is no longer a folder`);
  await emptyScratch(dirname(top), basename(top));
  const old = folder.installation;
  const builds = folder.commit === undefined ? undefined : await keptBuilds(context, folder.commit, commit);
  const reusable =
    old.key === setup.key && !failureOf(old) && fits(old, entries) && (await sweep(top, entries, old, builds));
  const kept = reusable ? old : nothingInstalled;
  if (!reusable) await sweep(top, entries, kept);

  // One worker often follows another on the same commit. What the runner will run is always written anew.
  if (borrower === "runner" || !tree.held(commit)) await tree.reset(commit, signal);
  await writeGitFolder(context, top, commit, refs, kept.made);
  await tree.copyIndex(join(top, ".git/index"));
  await mkdir(join(top, context.prefix), { recursive: true });
  const submodules = await fillSubmodules(context, top, entries, kept.made);
  const copied = await copyFiles(context, top, entries, kept.made, borrower);
  await rewriteAgain(top, kept);
  const site = { top, env, entries, setup, task };
  const need = { ...site, pool: borrower, commit, accepts: (made: Installation) => !failureOf(made) };
  const installation = reusable ? old : await templates.provide(need, () => install(context, site, signal), signal);
  folder.installation = installation;
  folder.commit = hasBuilds(entries) ? commit : undefined;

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
        if (copied.has(path) || isWithinAny(path, plans) || isStoredAs(join(top, path), entries.get(path))) continue;
        if (wanted?.(path) || !(await isSetupsWork(top, installation, path))) changes.push(change);
      }
      for (const [path, files] of await changesInSubmodules(top, submodules)) {
        if (files.some((file) => !installation.made.has(file) && !copied.has(file)))
          changes.push({ path, kind: "inside" });
      }
      return changes;
    },
  };
}
