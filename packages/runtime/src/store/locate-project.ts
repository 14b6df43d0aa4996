import { realpath, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { PlangateError } from "@plangate/core";
import { createGit, succeeded, withoutGitRedirection } from "../git/git.ts";

export interface ProjectLocation {
  /** The real path of the folder that was asked about, also when that is a subfolder of a repository. */
  root: string;
  stateDirectory: string;
  git: boolean;
}

/** Finds where a project's state lives, and creates nothing. A relative `stateDirectory` starts from `cwd`. */
export async function locateProject(cwd: string, stateDirectory?: string): Promise<ProjectLocation> {
  const found = await stat(cwd).catch(() => undefined);
  if (!found?.isDirectory()) {
    const problem = `There is no folder ${JSON.stringify(resolve(cwd))}.`;
    throw new PlangateError("invalid-usage", `${problem} Give the project's folder as the working directory (--cwd).`);
  }
  const root = await realpath(cwd);
  const common = await commonDirectory(root);
  const usual = common === undefined ? join(root, ".workflow", ".state") : join(common, "plangate");
  return { root, stateDirectory: stateDirectory ? resolve(root, stateDirectory) : usual, git: common !== undefined };
}

async function commonDirectory(root: string): Promise<string | undefined> {
  const git = createGit({ cwd: root, env: { ...withoutGitRedirection(process.env), LC_ALL: "C" } });
  const args = ["rev-parse", "--is-inside-work-tree", "--git-common-dir"];
  const result = await git.attempt(args);
  // Any other failure is a repository that git refuses. Its sessions must not seem to have vanished.
  if (!result.ok && result.message.includes("not a git repository (or any")) return undefined;
  const [inside, ...path] = succeeded(args, result).text.split("\n");
  if (inside !== "true") {
    const problem = `${JSON.stringify(root)} is a bare repository, or lies in git's own folder.`;
    throw new PlangateError("invalid-usage", `${problem} Run plangate in a checkout.`);
  }
  return realpath(resolve(root, path.join("\n")));
}
