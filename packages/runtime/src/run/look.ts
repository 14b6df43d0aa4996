import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import { isInsideProject, type Sight } from "@plangate/core/internal";

const mostBytes = 200_000;

/** What lies at each path in the project's own folder. A path that leads out of it, also by a link, holds nothing. */
export function look(root: string, paths: string[]): Promise<Sight[]> {
  async function lookAt(path: string): Promise<Sight> {
    const real = isInsideProject(path) ? await realpath(join(root, path.replaceAll("\\", "/"))) : "";
    if (!join(real, sep).startsWith(join(root, sep))) return null;
    const stats = await stat(real);
    if (stats.isDirectory()) return (await readdir(real)).sort();
    if (!stats.isFile()) return null;
    if (stats.size > mostBytes) return "";
    const { decodeText } = await import("@plangate/core/formats");
    return readFile(real)
      .then((bytes) => decodeText(bytes, path))
      .catch(() => "");
  }
  return Promise.all(paths.map((path) => lookAt(path).catch(() => null)));
}
