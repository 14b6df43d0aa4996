import { execFile } from "node:child_process";
import { lstatSync, mkdtempSync, readdirSync, realpathSync, rmdirSync, unlinkSync, writeFileSync } from "node:fs";
import { chmod, lstat, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { z } from "zod";
import { once } from "../git/objects.ts";
import { identifyProcess, isAlive } from "../process/identity.ts";
import { orUndefined } from "../process/system-error.ts";

export const OwnerSchema = z.object({
  host: z.string(),
  machine: z.string().optional(),
  pid: z.int(),
  start: z.string(),
});
const thisProcess = once(async () => identifyProcess(process.pid));

const NoteSchema = z.union([OwnerSchema, z.object({ keeper: z.string(), until: z.number() })]);

const namePrefix = "plangate-git-";
const ownerFile = ".owner.json";

/** A new private folder in the temporary directory, which says whose it is. */
export async function createScratch(): Promise<string> {
  const folder = mkdtempSync(join(realpathSync.native(tmpdir()), namePrefix));
  await claimScratch(folder);
  return folder;
}

/** Makes a folder this process's, to be removed once that has died. */
export async function claimScratch(folder: string): Promise<void> {
  writeFileSync(join(folder, ownerFile), JSON.stringify((await thisProcess()) ?? null));
}

/** Lets a folder outlive this process, until a time. */
export function keepScratch(folder: string, keeper: string, until: number): Promise<void> {
  return writeFile(join(folder, ownerFile), JSON.stringify({ keeper, until }));
}

export async function keptScratch(directory: string, keeper: string): Promise<string[]> {
  return (await listScratch(directory)).flatMap(({ folder, note }) =>
    "keeper" in note && note.keeper === keeper ? folder : [],
  );
}

/** Throws if a cleaner has been at the folder, since the files that it took would pass for a worker's deletions. */
export async function requireScratch(folder: string): Promise<void> {
  await lstat(join(folder, ownerFile));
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
  const names = readdirSync(folder).filter((name) => name !== ownerFile && name !== spared);
  for (const name of names) await remove(join(folder, name));
}

/** Never fails. The owner's note goes last, so what cannot be removed now is left to a later runner. */
export async function removeScratch(folder: string): Promise<void> {
  await emptyScratch(folder)
    .then(() => remove(join(folder, ownerFile)))
    .then(() => rmdirSync(folder))
    .catch(() => {});
}

/** Removes the folders of runners that were killed, and those that have been kept long enough. */
export async function removeAbandonedScratch(): Promise<void> {
  for (const { folder, note } of await listScratch(tmpdir())) {
    if ("until" in note ? note.until < Date.now() : !isAlive(note)) await removeScratch(folder);
  }
}

/** This user's folders. */
async function listScratch(directory: string) {
  const found: { folder: string; note: z.infer<typeof NoteSchema> }[] = [];
  for (const name of await readdir(directory).catch(() => [])) {
    const folder = join(directory, name);
    const stats = name.startsWith(namePrefix) ? await lstat(folder).catch(() => undefined) : undefined;
    if (!stats?.isDirectory() || stats.uid !== (process.getuid?.() ?? stats.uid)) continue;
    const text = await readFile(join(folder, ownerFile), "utf8").catch(() => "");
    const note = orUndefined(() => NoteSchema.parse(JSON.parse(text)));
    if (note) found.push({ folder, note });
  }
  return found;
}

/** Removes a file or a tree, also one with read-only folders in it. */
export async function remove(path: string): Promise<void> {
  // Node's `rm` is the last resort. On a `node_modules` it takes seconds, and hundreds of megabytes.
  if (orUndefined(() => removeFew(path, 200) >= 0)) return;
  if (process.platform !== "win32") await promisify(execFile)("/bin/rm", ["-rf", "--", path]).catch(() => {});
  const options = { recursive: true, force: true };
  await rm(path, options).catch(() => unlock(path).then(() => rm(path, { ...options, maxRetries: 3 })));
}

/** Gives how many more it may remove, or less than 0 if it gave up. */
function removeFew(path: string, most: number): number {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  let left = most - 1;
  if (stats?.isDirectory()) {
    for (const name of readdirSync(path)) if (left >= 0) left = removeFew(join(path, name), left);
    if (left >= 0) rmdirSync(path);
  } else if (stats) unlinkSync(path);
  return left;
}

async function unlock(path: string): Promise<void> {
  if (!(await lstat(path).catch(() => undefined))?.isDirectory()) return;
  await chmod(path, 0o700);
  for (const name of await readdir(path)) await unlock(join(path, name));
}
