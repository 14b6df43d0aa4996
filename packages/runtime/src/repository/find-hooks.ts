import { accessSync, constants, realpathSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, posix, resolve } from "node:path";
import { type HookName, isWithin, nameOf, parentOf } from "@plangate/core/internal";
import { fields } from "../git/git.ts";
import { type Entries, isBlob } from "../git/objects.ts";
import { orUndefined } from "../process/system-error.ts";
import type { Context } from "./context.ts";
import { inUsersFolder } from "./environment.ts";

export type Hook =
  /** Committed: a program, or a script for Husky. Its path is from the top of the repository. */
  | { kind: "committed" | "husky"; path: string }
  /** Installed in this clone or for this user. `path` is the committed file that it links to, if any. */
  | { kind: "installed"; file: string; path?: string };

export interface Hooks {
  byName: Map<HookName, Hook>;
  /** Whether a file is part of the hooks: in their folder, a script that they name, or the rules of their tools. */
  holds(path: string): boolean;
}

const names: HookName[] = ["pre-commit", "commit-msg"];
const rules =
  /^(?:\.?(?:commitlint|lint-?staged)(?:rc|\.config)(?:\.\w+)?|\.pre-commit-config\.ya?ml|\.?lefthook\.\w+|\.gitlint|\.overcommit\.yml)$/;
const script = /\.(?:ba)?sh$|^(?:scripts?|tools|\.[^/]+)\//;

const configuredPaths = new WeakMap<Context, Promise<string | undefined>>();

/** The user's own `core.hooksPath`. The last value that git has is the one with which we turn hooks off. */
function configuredHooksPath(context: Context): Promise<string | undefined> {
  const path =
    configuredPaths.get(context) ??
    context.git
      .attempt(["config", "-z", "--type=path", "--get-all", "core.hooksPath"])
      .then(({ text }) => fields(text).at(-2));
  configuredPaths.set(context, path);
  return path;
}

export async function hooksFolder(context: Context): Promise<string> {
  return resolve(context.top, (await configuredHooksPath(context)) ?? join(context.commonDirectory, "hooks"));
}

/** The hooks that `git commit` would have run at `from`, and Husky's even if this clone has not installed them. */
export async function findHooks(context: Context, from: string, commit: string): Promise<Hooks | undefined> {
  if (!context.options.git || context.options.settings.hooks === false) return undefined;
  const { objects } = context;
  const [folder, entries] = [await hooksFolder(context), await objects.entries(from)];
  const inRepository = inUsersFolder(context, folder);
  const huskyFolder = inRepository
    ?.match(/^(.+)\/_$|^(.*\.husky)$/)
    ?.slice(1)
    .find(Boolean);
  const guesses = (await configuredHooksPath(context)) === undefined ? [".husky", context.fromProject(".husky")] : [];
  const huskyFolders = context.options.env.HUSKY === "0" ? [] : huskyFolder ? [huskyFolder] : guesses;

  async function own(name: string): Promise<Hook | undefined> {
    const committed = `${inRepository}/${name}`;
    const mode = inRepository === undefined ? undefined : entries.get(committed)?.mode;
    if (mode)
      return mode === "100644" && process.platform !== "win32" ? undefined : { kind: "committed", path: committed };
    const file = join(folder, name);
    if (!orUndefined(() => accessSync(file, constants.X_OK) ?? statSync(file).isFile())) return undefined;
    const path = inUsersFolder(context, realpathSync.native(file));
    if (path === undefined || entries.has(path)) return { kind: "installed", file, path };
    // The session's own work can be in the user's folder.
    return (await objects.entries(commit)).has(path) ? undefined : { kind: "installed", file };
  }

  const byName = new Map<HookName, Hook>();
  for (const name of names) {
    const path = huskyFolders.map((each) => `${each}/${name}`).find((each) => isBlob(entries.get(each)));
    const hook = (huskyFolder ? undefined : await own(name)) ?? (path && { kind: "husky" as const, path });
    if (hook) byName.set(name, hook);
  }
  if (byName.size === 0) return undefined;
  const places = (await Promise.all([...byName.values()].map((hook) => placesOf(context, entries, hook)))).flat();
  return { byName, holds: (path) => rules.test(nameOf(path)) || places.some((place) => isWithin(path, place)) };
}

async function placesOf(context: Context, entries: Entries, hook: Hook): Promise<string[]> {
  const entry = entries.get(hook.path ?? "");
  const [text = ""] = isBlob(entry) ? await context.objects.texts([entry.id]) : [await readHook(hook)];
  const folder = parentOf(hook.path ?? "");
  // A link's text is its target.
  if (entry?.mode === "120000") return [folder, posix.join(folder, text)].filter(Boolean);
  const words = text.split(/[\s"'`;&|<>=()]+/).map((word) => word.replace(/^\.?\//, ""));
  const named = words.filter((word) => script.test(word) && isBlob(entries.get(word)));
  return [(hook.kind !== "installed" && folder) || hook.path || "", ...named].filter(Boolean);
}

async function readHook(hook: Hook): Promise<string> {
  return hook.kind === "installed" ? readFile(hook.file, "utf8").catch(() => "") : "";
}
