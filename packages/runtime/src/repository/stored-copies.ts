// Git takes a file for modified if today's attributes would store it otherwise than it was committed, as with CRLF under
// a later `text`. Its bytes tell the truth.
import { createHash } from "node:crypto";
import { lstatSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isSameDocument, type Refusal } from "@plangate/core/internal";
import { fields } from "../git/git.ts";
import { isBlob } from "../git/objects.ts";
import { orUndefined } from "../process/system-error.ts";
import type { Context } from "./context.ts";
import { isFileAt } from "./stamps.ts";

/** Whether a regular file has exactly the bytes and the mode of this entry. */
export function isStoredAs(file: string, entry: { mode: string; id: string } | undefined): boolean {
  const stats = orUndefined(() => lstatSync(file));
  if (!entry || !stats?.isFile()) return false;
  if (process.platform !== "win32" && entry.mode !== (stats.mode & 0o100 ? "100755" : "100644")) return false;
  const hash = createHash(entry.id.length === 64 ? "sha256" : "sha1").update(`blob ${stats.size}\0`);
  return orUndefined(() => hash.update(readFileSync(file)).digest("hex")) === entry.id;
}

/**
 * If git refuses an update, tries again without the files in its way that hold nothing of the user's: those that only
 * seem modified, and the documents that the update itself brings. They are put back if git still refuses.
 */
export async function retryWithoutCopies(
  context: Context,
  { folder, move }: { folder: string; move: { from: string; to: string } },
  update: () => Promise<Refusal | undefined>,
): Promise<Refusal | undefined> {
  const refusal = await update();
  if (!refusal || refusal.unfinished) return refusal;
  const { objects } = context;
  const [before, after] = [await objects.entries(move.from), await objects.entries(move.to)];
  const modified = fields(await context.git(["ls-files", "-z", "--modified"], { cwd: folder }));
  const copies = modified.filter(
    (path) => before.get(path)?.id !== after.get(path)?.id && isStoredAs(join(folder, path), before.get(path)),
  );
  for (const path of context.options.landedDocuments?.map(context.fromProject) ?? []) {
    const entry = after.get(path);
    if (before.get(path)?.id === entry?.id || !isBlob(entry) || !isFileAt(folder, path)) continue;
    const [text = ""] = await objects.texts([entry.id]);
    if (isSameDocument(path, text, readFileSync(join(folder, path), "utf8"))) copies.push(path);
  }
  if (copies.length === 0) return refusal;

  const saved = copies
    .map((path) => join(folder, path))
    .map((file) => ({ file, bytes: readFileSync(file), mode: lstatSync(file).mode }));
  for (const { file } of saved) rmSync(file);
  try {
    return await update();
  } finally {
    const landed = (await context.git.attempt(["rev-parse", "HEAD"], { cwd: folder })).text === move.to;
    if (!landed)
      for (const { file, bytes, mode } of saved) orUndefined(() => writeFileSync(file, bytes, { mode, flag: "wx" }));
  }
}
