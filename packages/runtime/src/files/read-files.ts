import { readdir, readFile, stat } from "node:fs/promises";
import { limits, megabyte, messageOf, overLimit, PlangateError } from "@plangate/core/checking";
import { hasCode } from "../process/system-error.ts";

/** Reads a file that is not ours. A pipe or a device might never end, so it is refused. `file` is its name in messages. */
export async function readBytes(path: string, file = path): Promise<Buffer> {
  const refuse = (error: unknown): never => {
    throw cannotOpen(file, error);
  };
  const stats = await stat(path).catch(refuse);
  if (stats.isFile() && stats.size <= limits.fileMegabytes * megabyte) return readFile(path).catch(refuse);
  const fault = stats.isFile() ? overLimit.fileMegabytes : "This is not a regular file. Put one in its place.";
  throw new PlangateError("unreadable-file", fault, { file });
}

/** A folder's entries, sorted. None if it is not there. */
export async function namesIn(folder: string): Promise<string[]> {
  try {
    return (await readdir(folder)).sort();
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR")) return [];
    throw cannotOpen(folder, error);
  }
}

export function cannotOpen(file: string, cause: unknown): PlangateError {
  const message = `It does not open (${messageOf(cause).split(",")[0]}). Check the path and its permissions.`;
  return new PlangateError("unreadable-file", message, { file, cause });
}
