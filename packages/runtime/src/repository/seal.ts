import { execFile } from "node:child_process";
import { lstatSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { parentOf } from "@plangate/core/internal";
import { fields } from "../git/git.ts";
import { orUndefined } from "../process/system-error.ts";
import { withScratch } from "./scratch.ts";
import { type Stamps, stampOf } from "./stamps.ts";

/** Untracked paths, each folder before what it holds. */
export type Made = Map<string, "folder" | "file" | "link" | "special">;

/** Tells whether files have been touched since a moment, by their times of change, which no program can set. */
export interface Seal {
  /** By the file system's clock. Later than every change before it. */
  at: number;
  /** For what that time says nothing about: folders, and files that are also linked from a package store. */
  stamps: Stamps;
}

/** Below this many paths, starting a program costs more than it saves. */
export const manyPaths = 500;

const layouts = new WeakMap<Made, Map<string, string[]>>();

/** What lies directly in a folder that was made. For `""`, all that lies in no such folder. */
export function madeIn(made: Made, folder: string): string[] {
  let layout = layouts.get(made);
  if (!layout) {
    layout = new Map([["", []]]);
    for (const [path, kind] of made) {
      (layout.get(parentOf(path)) ?? layout.get(""))?.push(path);
      if (kind === "folder") layout.set(path, []);
    }
    layouts.set(made, layout);
  }
  return layout.get(folder) ?? [];
}

export async function seal(top: string, made: Made): Promise<Seal> {
  const at = await withScratch(async (scratch) => {
    const now = (name: number) => {
      writeFileSync(join(scratch, `${name}`), "");
      return lstatSync(join(scratch, `${name}`)).ctimeMs;
    };
    for (let tries = 1, first = now(0); ; tries++) {
      const time = now(tries);
      if (time > first) return time;
      await delay(tries);
    }
  });
  const stamps: Stamps = new Map();
  made.forEach((kind, path) => {
    if (kind === "folder") stamps.set(path, folderStamp(top, path));
  });
  const linked = await search(top, made, "find", (folders) => [...folders, "-type", "f", "-links", "+1", "-print0"]);
  for (const path of linked ? [...linked, ...madeIn(made, "")] : made.keys()) {
    if (made.get(path) === "file" && (statsOf(top, path)?.nlink ?? 0) > 1) stamps.set(path, stampOf(top, path));
  }
  return { at, stamps };
}

/** Whether a file is untouched, or a folder is still the same folder. */
export function isSealed(top: string, path: string, isFolder: boolean, { at, stamps }: Seal): boolean {
  if (isFolder) return stamps.get(path) === folderStamp(top, path);
  return stamps.has(path) ? stamps.get(path) === stampOf(top, path) : (statsOf(top, path)?.ctimeMs ?? at) < at;
}

/** The folders in or below which anything may have been touched. Undefined if each has to be looked into. */
export async function touchedFolders(top: string, made: Made, { at }: Seal): Promise<Set<string> | undefined> {
  if (made.size < manyPaths) return undefined;
  const touched = await withScratch((scratch) => {
    const reference = join(scratch, "time");
    // A little earlier, as some `find`s compare whole seconds.
    const seconds = at / 1000 - (process.platform === "linux" ? 0.001 : 1);
    writeFileSync(reference, "");
    utimesSync(reference, seconds, seconds);
    return search(top, made, "find", (folders) => [...folders, "-cnewer", reference, "-print0"]);
  });
  if (!touched) return undefined;
  const folders = new Set<string>();
  for (let path of touched) for (; path !== "" && !folders.has(path); path = parentOf(path)) folders.add(path);
  return folders;
}

/**
 * The paths that one of the system's programs finds in the folders that were made, several times faster than Node could.
 * Undefined if they are few, or if it could not tell.
 */
export async function search(
  top: string,
  made: Made,
  program: "find" | "grep",
  argumentsFor: (folders: string[]) => string[],
): Promise<string[] | undefined> {
  const folders = madeIn(made, "").flatMap((path) => (made.get(path) === "folder" ? `./${path}` : []));
  if (made.size < manyPaths || folders.length === 0 || process.platform === "win32") return undefined;
  const options = { cwd: top, env: { PATH: "/usr/bin:/bin", LC_ALL: "C" }, maxBuffer: 2 ** 28 };
  return new Promise<string[] | undefined>((resolve) => {
    execFile(program, argumentsFor(folders), options, (error, output, errors) => {
      const worked = errors === "" && (!error || (program === "grep" && error.code === 1));
      resolve(worked ? fields(output).map((path) => path.slice(2)) : undefined);
    });
  }).catch(() => undefined);
}

const statsOf = (top: string, path: string) => orUndefined(() => lstatSync(`${top}/${path}`));

function folderStamp(top: string, path: string): string {
  const stats = statsOf(top, path);
  return `${stats?.mode} ${stats?.ino}`;
}
