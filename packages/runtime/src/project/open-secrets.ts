import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Settings } from "@plangate/core";
import { Mask, megabyte, secretsInEnvironment, secretsInFile } from "@plangate/core/internal";
import type { Environment } from "../git/git.ts";
import { openContext } from "../repository/context.ts";
import { chosenFiles } from "../repository/copy-files.ts";
import { isByproduct } from "../repository/paths.ts";
import { hasIncludeList } from "../repository/worktree-include.ts";
import type { LocalProject } from "./project.ts";

export interface Secrets {
  mask: Mask;
  /** Takes in the files that have changed. A value that they no longer hold stays masked. */
  refresh(): Promise<void>;
}

const envFile = /^\.env(?:\.(?!.*(?:example|sample|template|dist)$).+)?$/;

/** The secrets of a machine that works on a project. They include those in the files of `copy`. */
export async function projectSecrets(
  { root, git, stateDirectory }: Pick<LocalProject, "root" | "git" | "stateDirectory">,
  settings: Settings,
  env: Environment = process.env,
): Promise<Secrets> {
  if (settings.copy.length === 0 && !hasIncludeList(root)) return openSecrets(root, env);
  const options = { root, git, stateDirectory, settings, env, session: "", track() {}, planPaths: () => [] };
  const context = await openContext(options);
  return openSecrets(root, env, async () =>
    (await chosenFiles(context)).filter((path) => !isByproduct(path)).map((path) => join(context.top, path)),
  );
}

/** The secrets in the environment, in a folder's `.env` files and in any other files that are listed. */
export async function openSecrets(
  folder: string,
  env: Environment = process.env,
  otherFiles = async (): Promise<string[]> => [],
): Promise<Secrets> {
  const mask = new Mask();
  // Hosts inherit this process's variables, whatever commands are given.
  for (const variables of new Set([env, process.env])) mask.add(secretsInEnvironment(variables));
  const versions = new Map<string, string>();

  async function read(path: string): Promise<void> {
    const stats = await stat(path);
    const version = `${stats.ctimeMs} ${stats.size}`;
    if (!stats.isFile() || stats.size > megabyte || versions.get(path) === version) return;
    const text = await readFile(path, "utf8");
    if (!text.includes("\0")) mask.add(secretsInFile(basename(path), text));
    versions.set(path, version);
  }

  async function refresh(): Promise<void> {
    const names = await readdir(folder).catch(() => []);
    const own = names.filter((name) => envFile.test(name)).map((name) => join(folder, name));
    // What cannot be read cannot be copied or printed either.
    for (const path of [...own, ...(await otherFiles())]) await read(path).catch(() => {});
  }

  await refresh();
  return { mask, refresh };
}
