import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, posix, resolve } from "node:path";
import { orUndefined } from "../process/system-error.ts";
import { createGit, withoutGitRedirection } from "./git.ts";
import { once } from "./objects.ts";

const note = "\n# Written by plangate\n";
/** Each names one path, with no wildcard. */
const ownExcludes = new RegExp(`${note}/(?:[^\\\\*?[\\n]|\\\\.)+\n`, "g");

export function withoutOwnExcludes(text: string): string {
  return text.replace(ownExcludes, "");
}

/**
 * Gives a function that keeps files and folders of the project out of `git status`, through `info/exclude`. That
 * changes no file of the user's, and has no effect on what they have committed.
 */
export function documentHider({
  root,
  git: inGit,
}: {
  root: string;
  git: boolean;
}): (paths: string[]) => Promise<void> {
  const git = createGit({ cwd: root, env: withoutGitRedirection(process.env) });
  const locate = once(() => git(["rev-parse", "--git-path", "info/exclude", "--show-prefix"]));
  return async (paths) => {
    if (!inGit || paths.length === 0) return;
    const [path = "", prefix = ""] = (await locate()).split("\n");
    const file = resolve(root, path);
    const text = orUndefined(() => readFileSync(file, "utf8")) ?? "";
    const entries = paths.map((each) => `${note}/${posix.join(prefix, each).replace(/[\\*?[ ]/g, "\\$&")}\n`);
    const missing = [...new Set(entries)].filter((entry) => !text.includes(entry));
    if (missing.length === 0) return;
    mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, missing.join(""));
  };
}
