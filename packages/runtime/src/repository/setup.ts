import { chmod, lstat, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { CommandResult } from "@plangate/core/internal";
import { isToolCache } from "@plangate/core/internal";
import { type Environment, withoutGitRedirection } from "../git/git.ts";
import { type Entries, isBlob, isFolder } from "../git/objects.ts";
import { runCommand } from "../process/run-command.ts";
import { runThroughExec } from "../process/run-through-exec.ts";
import type { Context } from "./context.ts";
import type { Setup } from "./detect-setup.ts";
import { checkoutVariables } from "./environment.ts";
import { gitFolders } from "./git-folder.ts";
import { refuseOutside } from "./outside-environment.ts";
import { relink } from "./relink.ts";
import { remove } from "./scratch.ts";
import { isSealed, type Made, madeIn, type Seal, seal, touchedFolders } from "./seal.ts";
import { stampAll, stampOf, walk } from "./stamps.ts";

/** What setup did to one checkout. */
export interface Installation {
  key: string;
  /** The untracked files and folders that it made or changed. */
  made: Made;
  seal: Seal;
  /** The tracked files that it changed, such as a lockfile, with the blob that each was before. */
  rewritten: Map<string, { id: string; file: SavedFile | undefined }>;
  failures: { folder: string; result: CommandResult }[];
}

interface SavedFile {
  bytes: Buffer;
  mode: number;
}

export const nothingInstalled: Installation = {
  key: "",
  made: new Map(),
  seal: { at: 0, stamps: new Map() },
  rewritten: new Map(),
  failures: [],
};

/** Each checkout gets files of its own: no hard links into a shared store, and no virtual environment elsewhere. */
const isolated: Environment = {
  npm_config_package_import_method: "clone-or-copy",
  pnpm_config_package_import_method: "clone-or-copy",
  UV_LINK_MODE: "copy",
  UV_VENV_CLEAR: "1",
  VIRTUAL_ENV: undefined,
  CONDA_PREFIX: undefined,
};

/** Runs a command in a checkout, with the run's environment, time limit and `exec`. */
export function runInFolder(
  { options }: Context,
  command: string,
  { top, cwd }: { top: string; cwd: string },
  env: Environment,
  signal: AbortSignal,
  onOutput?: (chunk: Buffer) => void,
) {
  const { exec, settings } = options;
  const place = {
    cwd,
    env: { ...withoutGitRedirection(options.env), PWD: cwd, ...env },
    timeoutMs: settings.timeouts.command * 1000,
    signal,
    track: options.track,
    onOutput,
  };
  if (!exec) return runCommand(command, place);
  return runThroughExec(exec, command, { ...place, checkout: top, graceSeconds: settings.timeouts.close });
}

/** A checkout that is ready for setup. */
export interface Site {
  top: string;
  env: Environment;
  entries: Entries;
  setup: Setup;
  task?: string | undefined;
}

export async function install(
  context: Context,
  { top, env, entries, setup, task }: Site,
  signal: AbortSignal,
): Promise<Installation> {
  if (setup.steps.length === 0) return nothingInstalled;
  const installation: Installation = {
    ...nothingInstalled,
    key: setup.key,
    made: new Map(),
    rewritten: new Map(),
    failures: [],
  };
  const before = await stampAll(top);
  for (const { run, folder, env: own, label } of setup.steps) {
    if (installation.failures.some((failure) => failure.folder === folder)) continue;
    const variables = { ...isolated, ...env, ...checkoutVariables(context, top, [join(top, folder)]), ...own };
    const refused = label
      ? undefined
      : refuseOutside(run, top, join(top, folder), { ...context.options.env, ...variables });
    const ended = refused ? undefined : context.options.announce?.({ run: label ?? run, task, isSetup: true });
    const result =
      refused ?? (await runInFolder(context, run, { top, cwd: join(top, folder) }, variables, signal).finally(ended));
    if (result.outcome === "passed") continue;
    const cwd = context.toProject(folder);
    const tail = result.outcome === "timed-out" ? `${result.tail}\n[Setup timed out.]` : result.tail;
    const command = { run, ...(cwd && { cwd }) };
    installation.failures.push({ folder, result: { ...result, command, outcome: "setup-failed", tail } });
  }
  await relink(context, top, entries);
  const { made, rewritten } = installation;
  const changed = new Set([...before.keys()].filter((path) => stampOf(top, path) !== before.get(path)));
  await walk(top, "", (path, isFolder, found) => {
    const isOthers = isBlob(entries.get(path)) || path === ".git/index" || path === ".git/HEAD";
    if (isOthers || (before.has(path) && !changed.has(path))) return true;
    made.set(path, isFolder ? "folder" : found.isFile() ? "file" : found.isSymbolicLink() ? "link" : "special");
    return true;
  });
  for (const path of changed) {
    const entry = entries.get(path);
    if (isBlob(entry)) rewritten.set(path, { id: entry.id, file: await save(join(top, path)) });
  }
  return { ...installation, seal: await seal(top, made) };
}

/**
 * Removes all that is neither tracked, as setup left it, nor `spared`, and says whether what setup made is still whole.
 * `git clean` would spare a nested `.git`, the inside of a submodule and additions to a folder that it keeps.
 */
export async function sweep(
  top: string,
  entries: Entries,
  { made, seal }: Installation,
  spared?: (path: string, isFolder: boolean) => boolean,
): Promise<boolean> {
  const touched = await touchedFolders(top, made, seal);
  const missing = new Set(madeIn(made, ""));
  await walk(top, "", (path, folder, found) => {
    if (made.has(path) && isSealed(top, path, folder, seal)) {
      missing.delete(path);
      if (!folder || touched?.has(path) === false) return false;
      for (const child of madeIn(made, path)) missing.add(child);
      return true;
    }
    const entry = entries.get(path);
    if (entry ? isBlob(entry) !== folder : folder && gitFolders.includes(path)) return true;
    if (!entry && !made.has(path) && !found.isSymbolicLink() && spared?.(path, folder)) return true;
    return remove(join(top, path)).then(() => false);
  });
  return [...missing].every(isToolCache);
}

/** Whether the commit leaves room for what setup did. */
export function fits({ made, rewritten }: Installation, entries: Entries): boolean {
  return (
    [...rewritten].every(([path, { id }]) => entries.get(path)?.id === id) &&
    (made.size === 0 ||
      [...entries].every(([path, entry]) => !made.has(path) || (isFolder(entry) && made.get(path) === "folder")))
  );
}

export async function rewriteAgain(top: string, { rewritten }: Installation): Promise<void> {
  for (const [path, { file }] of rewritten) {
    await remove(join(top, path));
    if (!file) continue;
    await writeFile(join(top, path), file.bytes);
    await chmod(join(top, path), file.mode);
  }
}

export async function isSetupsWork(top: string, { made, rewritten }: Installation, path: string): Promise<boolean> {
  const change = rewritten.get(path);
  if (!change) return made.has(path) && made.get(path) !== "folder";
  const now = await save(join(top, path));
  return change.file && now
    ? now.mode === change.file.mode && now.bytes.equals(change.file.bytes)
    : now === change.file;
}

async function save(path: string): Promise<SavedFile | undefined> {
  const stats = await lstat(path).catch(() => undefined);
  return stats?.isFile() ? { bytes: await readFile(path), mode: stats.mode } : undefined;
}
