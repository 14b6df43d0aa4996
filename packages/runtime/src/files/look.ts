import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { decodeText } from "@plangate/core/checking";
import { type FileEntry, isInsideProject, type Operations } from "@plangate/core/internal";
import { readBytes } from "./read-files.ts";
import { realPathInside } from "./stays-inside.ts";

const mostText = 200_000;

/** What lies at each path in the project's own folder. A path that leads out of it, also by a link, holds nothing. */
export function look(root: string, { paths, skipText }: Parameters<Operations["look"]>[0]): Promise<FileEntry[]> {
  async function lookAt(path: string): Promise<FileEntry> {
    const real = isInsideProject(path) && realPathInside(root, join(root, path.replaceAll("\\", "/")));
    if (!real) return null;
    const stats = await stat(real).catch(() => undefined);
    if (stats?.isDirectory()) return (await readdir(real).catch(() => [])).sort();
    if (!stats?.isFile()) return null;
    if (skipText) return "";
    return decodeText(await readBytes(real, path), path).slice(0, mostText);
  }
  return Promise.all(paths.map(lookAt));
}
