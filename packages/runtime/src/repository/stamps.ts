import { type Dirent, lstatSync, readdirSync, realpathSync, type Stats } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { orUndefined } from "../process/system-error.ts";

/** For each path, a text that changes when the file does, even if its time of modification is put back. */
export type Stamps = Map<string, string>;

/** Visits all below `path`, and enters the folders for which `visit` says so. Follows no symlink. */
export async function walk(
  top: string,
  path: string,
  visit: (path: string, isFolder: boolean, entry: Dirent) => boolean | Promise<boolean>,
): Promise<void> {
  const folders = [path];
  // Synchronous calls cost a fraction of the others, so it only pauses now and then.
  for (const [index, folder] of folders.entries()) {
    if (index % 200 === 199) await breathe();
    for (const entry of readdirSync(join(top, folder), { withFileTypes: true })) {
      const child = folder === "" ? entry.name : `${folder}/${entry.name}`;
      const answer = visit(child, entry.isDirectory(), entry);
      if ((typeof answer === "boolean" ? answer : await answer) && entry.isDirectory()) folders.push(child);
    }
  }
}

export async function stampAll(top: string): Promise<Stamps> {
  const stamps: Stamps = new Map();
  await walk(top, "", (path) => !!stamps.set(path, stampOf(top, path)));
  return stamps;
}

export function stampOf(top: string, path: string): string {
  // Several times faster than the asynchronous call, over the files of a `node_modules`.
  const stats = orUndefined(() => lstatSync(join(top, path)));
  return stats ? describe(stats) : "missing";
}

/** Whether a file or a symlink is there, with no symlink on the way to it. */
export function isFileAt(top: string, path: string): boolean {
  const folder = join(top, dirname(path));
  return orUndefined(() => realpathSync(folder) === folder && !lstatSync(join(top, path)).isDirectory()) ?? false;
}

function describe(stats: Stats): string {
  if (stats.isDirectory()) return "folder";
  // Each new hard link from a package store changes the time of change, and nothing else.
  return [stats.mode, stats.size, stats.ino, stats.mtimeMs, stats.nlink > 1 ? "" : stats.ctimeMs].join(" ");
}
