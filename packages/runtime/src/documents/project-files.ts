import { stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PlangateError } from "@plangate/core";
import { decodeText } from "@plangate/core/checking";
import type { ProjectFiles } from "@plangate/core/formats";
import { createFile, createFolder, replaceUnchanged, unwritable } from "../files/durable-files.ts";
import { cannotOpen, namesIn, readBytes } from "../files/read-files.ts";
import { staysInside } from "../files/stays-inside.ts";
import { hasCode } from "../process/system-error.ts";

/**
 * The files under `root`. A path that leads out of it, also by a link, holds nothing and cannot be written. A file that
 * is replaced keeps its mode, encoding, byte-order mark and line ends.
 */
export function projectFiles(root: string): ProjectFiles {
  const isInside = (path: string) => staysInside(root, path);

  async function load(path: string): Promise<{ bytes: Uint8Array; text: string } | undefined> {
    if (!isInside(path)) return undefined;
    const stats = await stat(join(root, path)).catch((error) => {
      if (!hasCode(error, "ENOENT", "ENOTDIR")) throw cannotOpen(path, error);
    });
    if (!stats || stats.isDirectory()) return undefined;
    const bytes = await readBytes(join(root, path));
    return { bytes, text: decodeText(bytes, path) };
  }

  return {
    read: async (path) => (await load(path))?.text,
    list: async (folder) => (isInside(folder) ? namesIn(join(root, folder)) : []),
    async replace(path, text, expected) {
      if (!isInside(path)) {
        const problem = `It would lie outside ${root}. Use a path inside it, with no symlink that leads out.`;
        throw new PlangateError("invalid-usage", problem, { file: path });
      }
      const file = join(root, path);
      const found = await load(path);
      if (found?.text !== expected) return false;
      if (!found) return create(file, text).catch((cause) => Promise.reject(unwritable(path, cause)));

      const { editBytes } = await import("@plangate/core/formats");
      const edited = editBytes(found.bytes, [{ start: 0, end: found.text.length, text }]);
      return replaceUnchanged(file, found.bytes, edited);
    },
  };
}

async function create(file: string, text: string): Promise<boolean> {
  await createFolder(dirname(file));
  if (await createFile(file, text)) return true;
  if ((await stat(file)).isDirectory()) throw new Error("a folder is in its place");
  return false;
}
