import { randomUUID } from "node:crypto";
import { constants, readFileSync, renameSync, type Stats, writeFileSync } from "node:fs";
import { access, link, mkdir, open, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PlangateError } from "@plangate/core";
import { messageOf } from "@plangate/core/internal";
import type { z } from "zod";
import { hasCode, orUndefined } from "../process/system-error.ts";

/** Creates a file, whole and durable, unless its name is taken. Of several writers, exactly one gets true. */
export function createFile(file: string, text: string): Promise<boolean> {
  return publish(file, text, async (temporary) => {
    try {
      await link(temporary, file);
      return true;
    } catch (error) {
      if (!hasCode(error, "EEXIST")) throw error;
      // NFS may repeat a request whose reply was lost, and then report our own link as another's.
      return (await stat(temporary)).nlink > 1;
    }
  });
}

/** Replaces a file in one durable step, unless `allowed`, which is asked at the last moment, says no. */
export function replaceFile(file: string, text: string, allowed = () => true): Promise<boolean> {
  return publish(file, text, async (temporary) => {
    if (!allowed()) return false;
    await rename(temporary, file);
    return true;
  });
}

/** Whether this names a file that a writer has not finished with, or left behind when it was killed. */
export function isTemporary(name: string): boolean {
  return /^\.plangate-[\da-f-]{36}\.tmp$/.test(name);
}

/** Creates a folder and its parents, durably. `mode` is not given to the parents. */
export async function createFolder(folder: string, mode?: number): Promise<void> {
  if (mode !== undefined) await createFolder(dirname(folder));
  const first = await mkdir(folder, { recursive: true, mode });
  if (first === undefined) return;
  for (let made = folder; made.length >= first.length; made = dirname(made)) await syncFolder(dirname(made));
}

/** Writes a temporary file beside `file`, for `claim` to put in its place. It gets the owner and mode of `like`. */
async function publish(
  file: string,
  content: string | Uint8Array,
  claim: (temporary: string) => boolean | Promise<boolean>,
  like?: Stats,
): Promise<boolean> {
  const temporary = join(dirname(file), `.plangate-${randomUUID()}.tmp`);
  const handle = await open(temporary, "wx", like && 0o600);
  try {
    try {
      await handle.writeFile(content);
      if (like) {
        // Only root may give a file away.
        await handle.chown(like.uid, like.gid).catch(() => {});
        await handle.chmod(like.mode);
      }
      await handle.sync();
    } finally {
      await handle.close();
    }
    const claimed = await claim(temporary);
    if (claimed) await syncFolder(dirname(file));
    return claimed;
  } finally {
    await rm(temporary, { force: true }).catch(() => {});
  }
}

async function syncFolder(folder: string): Promise<void> {
  try {
    const handle = await open(folder, "r");
    await handle.sync().finally(() => handle.close());
  } catch (error) {
    // Windows and some network file systems cannot sync a folder.
    if (!hasCode(error, "EISDIR", "EPERM", "EACCES", "EINVAL", "ENOTSUP")) throw error;
  }
}

/** Replaces a file, or the one that a link leads to, in one step and with its mode. False if it is no longer `before`. */
export async function replaceUnchanged(path: string, before: Uint8Array, after: Uint8Array): Promise<boolean> {
  try {
    const file = await realpath(path);
    // A rename would pass over a file's own permissions.
    await access(file, constants.W_OK);
    // Synchronous, so that nothing of ours runs between the last look and the rename.
    const claim = (temporary: string) => {
      const isUnchanged = orUndefined(() => readFileSync(file))?.equals(before) === true;
      if (isUnchanged) renameSync(temporary, file);
      return isUnchanged;
    };
    return await publish(file, after, claim, await stat(file));
  } catch (cause) {
    if (hasCode(cause, "ENOENT")) return false;
    throw unwritable(path, cause);
  }
}

/** Replaces a JSON file of state in one step, for a caller that cannot wait and is the file's only writer. */
export function replaceJsonSync(file: string, data: unknown, { flush }: { flush: boolean }): void {
  writeFileSync(`${file}.tmp`, JSON.stringify(data), { flush });
  renameSync(`${file}.tmp`, file);
}

/** A JSON file of state, or undefined if it is missing or damaged. */
export function readJsonSync<Data>(file: string, schema: z.ZodType<Data>): Data | undefined {
  return orUndefined(() => schema.parse(JSON.parse(readFileSync(file, "utf8"))));
}

export function unwritable(file: string, cause: unknown): PlangateError {
  const problem = `It could not be written (${messageOf(cause).split(",")[0]}).`;
  const advice = "Free some disk space or make the file and its folder writable, then run again.";
  return new PlangateError("state-unwritable", `${problem} ${advice}`, { file, cause });
}
