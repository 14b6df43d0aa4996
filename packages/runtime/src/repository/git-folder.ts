import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { orUndefined } from "../process/system-error.ts";
import type { Context } from "./context.ts";
import type { Made } from "./seal.ts";

export const gitFolders = [
  "",
  "/hooks",
  "/info",
  "/objects",
  "/objects/info",
  "/refs",
  "/refs/heads",
  "/refs/tags",
].map((folder) => `.git${folder}`);

/**
 * Makes a checkout a throwaway repository that borrows the user's objects, so that git works in it and nothing done
 * there reaches the user's refs, configuration or stash. A file that setup changed stays as it is.
 */
export async function writeGitFolder(context: Context, top: string, commit: string, refs: string, made: Made) {
  const { commonDirectory, objectFormat } = context;
  const users = (path: string) => orUndefined(() => readFileSync(join(commonDirectory, path), "utf8"));
  const identity = await context.objects.identity();
  const config = [
    "[core]",
    `repositoryformatversion = ${objectFormat === "sha1" ? 0 : 1}`,
    `filemode = ${process.platform !== "win32"}`,
    "bare = false",
    "logallrefupdates = true",
    "[user]",
    `name = ${JSON.stringify(identity["user.name"])}`,
    `email = ${JSON.stringify(identity["user.email"])}`,
    "[commit]",
    "gpgsign = false",
    ...(objectFormat === "sha1" ? [] : ["[extensions]", `objectformat = ${objectFormat}`]),
  ];
  const files = {
    HEAD: `${commit}\n`,
    config: `${config.join("\n")}\n`,
    "packed-refs": refs && `${refs}\n`,
    "objects/info/alternates": `${join(commonDirectory, "objects")}\n`,
    "info/exclude": users("info/exclude") ?? "",
    shallow: users("shallow"),
  };
  for (const folder of gitFolders) mkdirSync(join(top, folder), { recursive: true });
  for (const [path, text] of Object.entries(files)) {
    if (text !== undefined && !made.has(`.git/${path}`)) writeFileSync(join(top, ".git", path), text);
  }
}

/** The user's branches and tags as a `packed-refs` file, since builds take versions from `git describe`. */
export function listRefs({ git }: Context): Promise<string> {
  return git(["for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/tags", "refs/remotes"]);
}
