import { existsSync, readdirSync, readFileSync } from "node:fs";
import { chmod, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PlangateError } from "@plangate/core";
import { hasCode, orUndefined } from "../process/system-error.ts";
import { createFile, createFolder } from "./durable-files.ts";

const ignoreAll = "*\n";

/**
 * Makes a folder of state, or takes the one that is there, so that only its owner can enter it and git ignores all that
 * it holds. State has commands' output in it, and a clone that got it would inherit its approvals.
 */
export async function makePrivate(folder: string): Promise<void> {
  await createFolder(folder, 0o700);
  await chmod(folder, (await stat(folder)).mode & 0o700).catch((error) => {
    // The folder is another user's, or its file system has no permissions.
    if (!hasCode(error, "EPERM", "ENOTSUP")) throw error;
  });
  const ignore = join(folder, ".gitignore");
  if (!existsSync(ignore)) await createFile(ignore, ignoreAll);
}

/**
 * As `makePrivate`, for a folder of JSON files in a state directory that may be the user's own. That one is private
 * only if it is made here, and a folder of theirs that happens to have this name is refused.
 */
export async function makePartPrivate(folder: string): Promise<void> {
  const isOurs = orUndefined(() => readFileSync(join(folder, ".gitignore"), "utf8")) === ignoreAll;
  const theirs = isOurs ? undefined : otherFileIn(folder);
  if (theirs) {
    const problem = `plangate would keep its state in ${folder}, which holds ${theirs}.`;
    throw new PlangateError("invalid-usage", `${problem} Choose another state directory (--state-dir).`);
  }
  await createFolder(dirname(folder), 0o700);
  await makePrivate(folder);
}

function otherFileIn(folder: string): string | undefined {
  for (const entry of orUndefined(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
    if (/^\.|\.json(l|\.tmp)?$|^pack-[\da-f]+\./.test(entry.name)) continue;
    const path = join(folder, entry.name);
    const found = entry.isDirectory() ? otherFileIn(path) : path;
    if (found) return found;
  }
  return undefined;
}
