import { lstatSync, readdirSync, readFileSync, statSync } from "node:fs";

import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { hookInstallers } from "@plangate/core/internal";
import { fields } from "../git/git.ts";
import { withoutOwnExcludes } from "../git/hide-documents.ts";

import { orUndefined } from "../process/system-error.ts";

import type { Context } from "./context.ts";

/** What people, editors and honest workers set in passing. None of it changes what git sees in a file, or runs code. */
const harmless =
  /^(branch|remote|user|author|committer|pull|push|fetch|color|advice|gui|gc|maintenance|rerere|github|gitlens|vscode)\.|^submodule\..*\b(url|active)$|^lfs\.(repositoryformatversion|.*\.(access|locksverify))$|^(commit|tag)\.gpgsign$/;

/** Git LFS installs these whenever git reads one of its files, even for a `git status`. */
const lfsHook =
  /^#!\/bin\/sh\ncommand -v git-lfs >\/dev\/null 2>&1 \|\| \{ (echo|printf) >&2( "[^"$`]*")+; exit 2; \}\ngit lfs [\w-]+ "\$@"\n$/;

/** Notes git's configuration, `info/` and hooks. The function that it gives names what has changed since. */
export async function watchGit(context: Context, checkout: string): Promise<() => Promise<string[]>> {
  const directories = [...new Set([context.commonDirectory, context.gitDirectory, join(checkout, ".git")])];
  const before = readControlFiles(directories);
  return async () => {
    const after = readControlFiles(directories);
    const changed: string[] = [];
    for (const file of differences(before, after)) {
      // The checkout's hooks are thrown away with it, and never run for the runner or the user.
      const mayHook = file.startsWith(join(checkout, ".git")) && (await installsHooks(context, checkout));
      if (mayHook && /^.\.git.(hooks.|info.lefthook\.checksum$)/.test(file.slice(checkout.length))) continue;
      const name = file.startsWith(checkout) ? `the checkout's ${file.slice(checkout.length + 1)}` : file;
      if (!directories.some((directory) => file.startsWith(join(directory, "config")))) changed.push(name);
      else {
        const keys = differences(await parse(context, before.get(file)), await parse(context, after.get(file)));
        changed.push(
          ...keys
            .filter((key) => !harmless.test(key) && !(mayHook && key === "core.hookspath"))
            .map((key) => `${key} in ${name}`),
        );
      }
    }
    return changed;
  };
}

async function installsHooks({ prefix }: Context, checkout: string): Promise<boolean> {
  for (const folder of new Set(["", prefix])) {
    for (const [name, sign] of Object.entries(hookInstallers)) {
      const text = await readFile(join(checkout, folder, name), "utf8").catch(() => undefined);
      if (text !== undefined && sign.test(text)) return true;
    }
  }
  return false;
}

function readControlFiles(directories: string[]): Map<string, string> {
  const found = new Map<string, string>();
  function add(path: string, withMode: boolean): void {
    const text = orUndefined(() => (statSync(path).isFile() ? readFileSync(path, "utf8") : undefined));
    const mode = withMode ? orUndefined(() => lstatSync(path).mode) : "";
    const content = basename(path) === "exclude" ? withoutOwnExcludes(text ?? "") || undefined : text;
    if (content !== undefined && !lfsHook.test(content)) found.set(path, `${mode}${content}`);
  }
  for (const directory of directories) {
    for (const name of ["config", "config.worktree"]) add(join(directory, name), false);
    for (const folder of ["info", "hooks"]) {
      const names =
        orUndefined(() => readdirSync(join(directory, folder), { recursive: true, encoding: "utf8" })) ?? [];
      // `git gc` writes info/refs, and `git init` the samples.
      for (const name of names.filter((name) => !/^refs(_\w+)?$|\.sample$/.test(name))) {
        add(join(directory, folder, name), folder === "hooks");
      }
    }
  }
  return found;
}

async function parse({ git }: Context, input: string | undefined): Promise<Map<string, string>> {
  const { ok, text } = await git.attempt(["config", "--file", "-", "--list", "-z"], { input });
  const values = new Map<string, string>(ok ? [] : [["the syntax", "broken"]]);
  for (const field of fields(text)) {
    const [key = ""] = field.split("\n");
    values.set(key, `${values.get(key) ?? ""}${field}\0`);
  }
  return values;
}

function differences(before: Map<string, string>, after: Map<string, string>): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((key) => before.get(key) !== after.get(key));
}
