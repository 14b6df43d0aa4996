import { readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { gathered, junitReader, matchesPath, megabyte, type Note, type Sources } from "@plangate/core/internal";
import { orUndefined } from "../process/system-error.ts";
import { stampOf } from "./stamps.ts";

/** Parsing takes up to fifteen times a file's size in memory. */
const megabytes = { each: 32, all: 128 };
const unlisted = new Set([".git", ...gathered("installed"), ...gathered("caches")]);

/** The files below a folder, in order, without installed packages and caches. Follows no symlink. */
export async function listFiles(top: string): Promise<string[]> {
  const [folders, files] = [[""], [] as string[]];
  for (const folder of folders) {
    const entries = orUndefined(() => readdirSync(join(top, folder), { withFileTypes: true })) ?? [];
    // Cargo marks its build folder so, and it can be huge.
    if (folder !== "" && entries.some(({ name }) => name === ".rustc_info.json")) continue;
    for (const entry of entries.filter(({ name }) => !unlisted.has(name))) {
      if (!entry.isDirectory()) files.push(folder + entry.name);
      else if (folders.push(`${folder}${entry.name}/`) % 200 === 0) await breathe();
    }
  }
  return files.sort();
}

/** The files that a path, a folder or a glob stands for, by their paths from the project. */
export async function findReports(pattern: string, folder: string, project: string): Promise<string[]> {
  const fromProject = (path: string) => relative(project, path).replaceAll(sep, "/");
  if (orUndefined(() => statSync(resolve(folder, pattern)).isFile())) return [fromProject(resolve(folder, pattern))];
  const start = pattern.replace(/[^/]*[*?{].*/s, "");
  const glob = pattern.slice(start.length) || "**";
  const top = resolve(folder, start);
  const files = (await listFiles(top)).filter((path) => /\.xml$/i.test(path) && matchesPath(glob, path));
  return files.map((path) => fromProject(join(top, path)));
}

/** Tells later whether a report has been written since. */
export function watchReports(project: string, paths: string[]): (path: string) => boolean {
  const stamps = new Map(paths.map((path) => [path, stampOf(project, path)]));
  return (path) => stamps.get(path) !== stampOf(project, path);
}

export async function readReports(paths: string[], sources: Sources): Promise<Note[]> {
  if (paths.length === 0) return [];
  const read = junitReader(sources);
  const notes: Note[][] = [[{ started: true }]];
  let total = 0;
  for (const path of paths) {
    const file = join(sources.root, path);
    const stats = orUndefined(() => statSync(file));
    const size = (stats?.size ?? 0) / megabyte;
    total += size;
    if (size > megabytes.each) return [{ problem: `The report ${path} is over the limit of ${megabytes.each} MB.` }];
    if (total > megabytes.all) return [{ problem: `The reports are over the limit of ${megabytes.all} MB in all.` }];
    const bytes = stats?.isFile() ? await readFile(file).catch(() => undefined) : undefined;
    if (!bytes) return [{ problem: `The report ${path} cannot be read.` }];
    const tests = read(textOf(bytes), path);
    if (!tests) return [{ problem: `The report ${path} is cut off, or is not JUnit XML.` }];
    notes.push(tests);
  }
  return notes.flat();
}

function textOf(bytes: Buffer): string {
  const isLatin = /^<\?xml[^>]*(?:iso-8859-1|windows-1252)/i.test(bytes.toString("latin1", 0, 100));
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : isLatin ? "latin1" : "utf-8").decode(bytes);
}
