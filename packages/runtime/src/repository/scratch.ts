import { chmod, lstat, mkdtemp, readdir, readFile, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import { once } from "../git/objects.ts";
import { identifyProcess, isAlive } from "../process/identity.ts";

export const OwnerSchema = z.object({ host: z.string(), pid: z.int(), start: z.string() });
export const thisProcess = once(async () => identifyProcess(process.pid));

const namePrefix = "plangate-git-";
const ownerFile = ".owner.json";

/** A new private folder in the temporary directory, which says whose it is. */
export async function createScratch(): Promise<string> {
  const folder = await mkdtemp(join(await realpath(tmpdir()), namePrefix));
  await writeFile(join(folder, ownerFile), JSON.stringify((await thisProcess()) ?? null));
  return folder;
}

export async function withScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = await createScratch();
  try {
    return await use(folder);
  } finally {
    await removeScratch(folder);
  }
}

/** Removes all but `spared` and the owner's note. */
export async function emptyScratch(folder: string, spared?: string): Promise<void> {
  const names = (await readdir(folder)).filter((name) => name !== ownerFile && name !== spared);
  for (const name of names) await remove(join(folder, name));
}

/** Never fails. The owner's note goes last, so what cannot be removed now is left to a later runner. */
export async function removeScratch(folder: string): Promise<void> {
  await emptyScratch(folder)
    .then(() => remove(folder))
    .catch(() => {});
}

/** Removes the folders of runners that were killed. */
export async function removeAbandonedScratch(): Promise<void> {
  const names = await readdir(tmpdir()).catch(() => []);
  for (const name of names.filter((name) => name.startsWith(namePrefix))) {
    const folder = join(tmpdir(), name);
    if (await isAbandoned(folder).catch(() => false)) await removeScratch(folder);
  }
}

async function isAbandoned(folder: string): Promise<boolean> {
  const stats = await lstat(folder);
  if (!stats.isDirectory() || stats.uid !== (process.getuid?.() ?? stats.uid)) return false;
  return !isAlive(OwnerSchema.parse(JSON.parse(await readFile(join(folder, ownerFile), "utf8"))));
}

/** Removes a file or a tree, also one with read-only folders in it. */
export async function remove(path: string): Promise<void> {
  const options = { recursive: true, force: true };
  await rm(path, options).catch(() => unlock(path).then(() => rm(path, { ...options, maxRetries: 3 })));
}

async function unlock(path: string): Promise<void> {
  if (!(await lstat(path).catch(() => undefined))?.isDirectory()) return;
  await chmod(path, 0o700);
  for (const name of await readdir(path)) await unlock(join(path, name));
}
