import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { gathered } from "@plangate/core/internal";
import { fields, terminated } from "../git/git.ts";
import type { Context } from "./context.ts";
import { isWithinAny } from "./paths.ts";

/** The ignored files that `.worktreeinclude` names, in the syntax of `.gitignore`. Installed packages are left to setup. */
export async function includedFiles(context: Context): Promise<string[]> {
  const list = join(context.top, ".worktreeinclude");
  if (!existsSync(list)) return [];
  const skipped = gathered("installed").map((name) => `:(exclude,glob)**/${name}/**`);
  const listed = await context.git([
    "ls-files",
    "-z",
    "--others",
    "--ignored",
    `--exclude-from=${list}`,
    "--",
    ...skipped,
  ]);
  const named = fields(listed).filter((path) => !path.endsWith("/") && !isWithinAny(path, context.ownPaths()));
  if (named.length === 0) return [];
  return fields((await context.git.attempt(["check-ignore", "-z", "--stdin"], { input: terminated(named) })).text);
}

/** Whether this folder or one above it has such a list, which is cheaper to learn than where the repository starts. */
export function hasIncludeList(folder: string): boolean {
  return (
    existsSync(join(folder, ".worktreeinclude")) || (dirname(folder) !== folder && hasIncludeList(dirname(folder)))
  );
}
