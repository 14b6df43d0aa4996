import { randomUUID } from "node:crypto";
import { constants, readFileSync, renameSync } from "node:fs";
import { access, open, realpath, rm, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { PlangateError } from "@plangate/core";
import type { TaskProgress } from "@plangate/core/formats";
import { messageOf } from "@plangate/core/internal";
import { attempt, hasCode } from "../process/system-error.ts";
import { readBytes, readSessionFiles } from "./read-plan.ts";

const maxRounds = 100;

/**
 * Records completed and skipped tasks in another tool's plan as it is now, and changes no other byte. `path` is
 * absolute, as `readPlan` gives it. `written` are the tasks for which this call changed a file. `missed` are those that
 * are gone, have another title, or lie in a file that cannot be read. Throws `state-unwritable` if a write fails.
 */
export async function writeProgress(
  { path, tag }: { path: string; tag?: string },
  tasks: readonly TaskProgress[],
): Promise<{ written: string[]; missed: string[] }> {
  const { markProgress, markSessionProgress } = await import("@plangate/core/formats");
  const isSession = (await stat(path).catch(() => undefined))?.isDirectory();
  const written = new Set<string>();
  for (let round = 0; round < maxRounds; round++) {
    const bytes = isSession ? undefined : await readBytes(path).catch(() => undefined);
    // Where nothing can be read, no task is found.
    const files = bytes ? { [path]: bytes } : await readSessionFiles(path);
    const { changes, missed } = bytes ? markProgress(bytes, path, tasks, { tag }) : markSessionProgress(files, tasks);
    let isCurrent = true;
    for (const change of changes) {
      isCurrent &&= await replaceUnchanged(resolve(path, change.file), files[change.file] as Uint8Array, change.bytes);
      if (isCurrent) for (const id of change.tasks) written.add(id);
    }
    if (isCurrent) return { written: [...written], missed };
  }
  const message = "Something keeps changing this plan, so progress was not written to it. Stop that, then run again.";
  throw new PlangateError("state-unwritable", message, { file: path });
}

/** Replaces a file, or the one that a link leads to, in one step and with its mode. False if it is no longer `before`. */
export async function replaceUnchanged(path: string, before: Uint8Array, after: Uint8Array): Promise<boolean> {
  let temporary: string | undefined;
  try {
    const file = await realpath(path);
    // A rename would pass over a file's own permissions.
    await access(file, constants.W_OK);
    const { mode, uid, gid } = await stat(file);
    temporary = join(dirname(file), `.plangate-${randomUUID()}.tmp`);
    const handle = await open(temporary, "wx", 0o600);
    try {
      await handle.writeFile(after);
      // Only root may give a file away.
      await handle.chown(uid, gid).catch(() => {});
      await handle.chmod(mode);
      await handle.sync();
    } finally {
      await handle.close();
    }
    // No await parts the last look from the rename.
    if (!attempt(() => readFileSync(file))?.equals(before)) return false;
    renameSync(temporary, file);
    return true;
  } catch (cause) {
    if (hasCode(cause, "ENOENT")) return false;
    throw unwritable(path, cause);
  } finally {
    if (temporary) await rm(temporary, { force: true }).catch(() => {});
  }
}

export function unwritable(file: string, cause: unknown): PlangateError {
  const problem = `It could not be written (${messageOf(cause).split(",")[0]}).`;
  const advice = "Free some disk space or make the file and its folder writable, then run again.";
  return new PlangateError("state-unwritable", `${problem} ${advice}`, { file, cause });
}
