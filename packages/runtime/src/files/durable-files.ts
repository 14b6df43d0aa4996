import { randomUUID } from "node:crypto";
import { link, mkdir, open, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { hasCode } from "../process/system-error.ts";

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

async function publish(file: string, text: string, claim: (temporary: string) => Promise<boolean>): Promise<boolean> {
  const temporary = join(dirname(file), `.plangate-${randomUUID()}.tmp`);
  const handle = await open(temporary, "wx");
  try {
    await handle
      .writeFile(text)
      .then(() => handle.sync())
      .finally(() => handle.close());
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
