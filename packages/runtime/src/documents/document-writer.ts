import { createHash } from "node:crypto";
import { lstatSync, readdirSync, readFileSync, realpathSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import { isPlangateError, PlangateError } from "@plangate/core";
import { documentEssence, messageOf } from "@plangate/core/internal";
import pLimit from "p-limit";
import { z } from "zod";
import { createFolder, isTemporary, readJsonSync, replaceFile } from "../files/durable-files.ts";
import { staysInside } from "../files/stays-inside.ts";
import { hasCode, orUndefined } from "../process/system-error.ts";
import type { ProjectLocation } from "../store/locate-project.ts";

interface DocumentWriter {
  /**
   * Makes these files, by path from the root, the whole set of documents. `edited` names those that were left alone
   * because a person changed or made them. A file that already holds the wanted text counts as ours, and so
   * does one that holds the text which `replaceable` gives for it.
   */
  write(files: Record<string, string>, replaceable?: Record<string, string>): Promise<{ edited: string[] }>;
  /** Those of these paths that hold something that the writer may not replace. */
  foreign(paths: string[]): Promise<string[]>;
  /**
   * Makes files that exist already ours, as they are now or as `texts` says they were read. The next write replaces
   * each, or removes it if it is not listed. A later edit is a person's again.
   */
  adopt(paths: string[], texts?: Record<string, string>): Promise<void>;
}

/** For each path, the fingerprints of the texts that we may have left there. */
type Memory = Map<string, string[]>;

const MemorySchema = z.object({ format: z.literal(1), files: z.array(z.tuple([z.string(), z.array(z.string())])) });

/** Several writers may share a memory file. */
const oneAtATime = pLimit(1);

/** Writes documents without ever losing a person's edit. Only one process at a time may use a `memoryFile`. */
export function documentWriter(place: { root: string; memoryFile: string }): DocumentWriter {
  const memoryFile = resolve(place.memoryFile);
  const serially = <Result>(work: (root: string) => Result | Promise<Result>): Promise<Result> =>
    oneAtATime(() => work(realpathSync.native(place.root))).catch((cause) => {
      if (isPlangateError(cause)) throw cause;
      const problem = `The plan's documents could not be written (${messageOf(cause)}).`;
      const advice = "Free some disk space or make the folder writable, then run again.";
      throw new PlangateError("state-unwritable", `${problem} ${advice}`, { cause });
    });
  return {
    write: (files, replaceable = {}) => serially((root) => writeDocuments(root, memoryFile, files, replaceable)),
    foreign: (paths) =>
      serially((root) => {
        const memory = readMemory(memoryFile);
        return paths.filter((path) => !mayReplace(inspect(join(root, path)), memory.get(posix.normalize(path)) ?? []));
      }),
    adopt: (paths, texts = {}) =>
      serially((root) => {
        requireInside(root, paths);
        const before = readMemory(memoryFile);
        const after = new Map(before);
        for (const path of paths) {
          const found = Object.hasOwn(texts, path) ? fingerprint(path, texts[path] ?? "") : inspect(join(root, path));
          if (found !== "absent" && found !== "other") after.set(posix.normalize(path), [found]);
        }
        return saveMemory(memoryFile, after, before);
      }),
  };
}

function requireInside(root: string, paths: string[]): void {
  const outside = paths.find((path) => !staysInside(root, path));
  if (outside === undefined) return;
  const problem = `The document ${JSON.stringify(outside)} would lie outside ${root}.`;
  throw new PlangateError("invalid-usage", `${problem} Use a path inside it, with no symlink that leads out.`);
}

async function writeDocuments(
  root: string,
  memoryFile: string,
  files: Record<string, string>,
  replaceable: Record<string, string>,
) {
  requireInside(root, Object.keys(files));
  const wanted = new Map(Object.entries(files).map(([path, text]) => [posix.normalize(path), text]));
  const before = readMemory(memoryFile);

  // Each new text is remembered before it is written, so that after a crash both versions are known to be ours.
  const during = new Map(before);
  for (const [path, text] of wanted)
    during.set(path, [...new Set([...(before.get(path) ?? []), fingerprint(path, text)])]);
  await saveMemory(memoryFile, during, before);

  const after: Memory = new Map();
  const edited: string[] = [];
  const unlisted = [...before.keys()].filter((path) => !wanted.has(path) && staysInside(root, path));
  const paths = [...unlisted, ...wanted.keys()];
  for (const folder of new Set(paths.map((path) => dirname(join(root, path))))) removeTemporaries(folder);
  for (const path of paths) {
    const text = wanted.get(path);
    const earlier =
      text !== undefined && Object.hasOwn(replaceable, path) ? [fingerprint(path, replaceable[path] ?? "")] : [];
    // Writing the same text again would only undo a formatter's work.
    const last = before.get(path) ?? [];
    const isCurrent =
      text !== undefined && `${last}` === fingerprint(path, text) && isAmong(inspect(join(root, path)), last);
    if (!isCurrent && !(await update(root, path, text, [...(during.get(path) ?? []), ...earlier]))) {
      edited.push(path);
      const written = before.get(path);
      if (written) after.set(path, written);
    } else if (text !== undefined) after.set(path, [fingerprint(path, text)]);
  }
  await saveMemory(memoryFile, after, during);
  return { edited };
}

/** Gives a file its text, or removes it if it has none. False, with nothing changed, if what lies there is not ours. */
async function update(root: string, path: string, text: string | undefined, ours: string[]): Promise<boolean> {
  const file = join(root, path);
  const found = inspect(file);
  if (!mayReplace(found, ours)) return false;
  if (text === undefined) {
    rmSync(file, { force: true });
    // Only an empty folder lets itself be removed.
    for (let folder = dirname(file); folder !== root; folder = dirname(folder)) orUndefined(() => rmdirSync(folder));
    return true;
  }
  if (found === fingerprint(path, text)) return true;
  await createFolder(dirname(file));
  return replaceFile(file, text, () => inspect(file) === found);
}

function mayReplace(found: string, ours: string[]): boolean {
  return found === "absent" || isAmong(found, ours);
}

function isAmong(found: string, fingerprints: string[]): boolean {
  return fingerprints.some((each) => each.split(" ").some((part) => found.split(" ").includes(part)));
}

/** A file's fingerprint, `absent`, or `other` for what we never write, such as a folder or a link. */
function inspect(file: string): string {
  try {
    return lstatSync(file).isFile() ? fingerprint(file, readFileSync(file, "utf8")) : "other";
  } catch (error) {
    return hasCode(error, "ENOENT") ? "absent" : "other";
  }
}

/** A hash of the text, and one of what it says however it is formatted. Either identifies it. */
function fingerprint(path: string, text: string): string {
  const forms = [text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"), documentEssence(path, text)];
  return forms.map((form) => createHash("sha256").update(form).digest("base64url")).join(" ");
}

/** Clears what a killed writer left in the project. A recent file may be a live writer's. */
function removeTemporaries(folder: string): void {
  for (const name of orUndefined(() => readdirSync(folder).filter(isTemporary)) ?? []) {
    const file = join(folder, name);
    orUndefined(() => Date.now() - lstatSync(file).mtimeMs > 60_000 && rmSync(file));
  }
}

/** If the file is missing or damaged, every document that differs counts as a person's, so nothing is lost. */
function readMemory(file: string): Memory {
  return new Map(readJsonSync(file, MemorySchema)?.files);
}

async function saveMemory(file: string, memory: Memory, stored: Memory): Promise<void> {
  if (memory.size === stored.size && [...memory].every(([path, ours]) => `${ours}` === `${stored.get(path)}`)) return;
  await createFolder(dirname(file));
  await replaceFile(file, `${JSON.stringify({ format: 1, files: [...memory] })}\n`);
}

export function sessionWriter({ root, stateDirectory }: ProjectLocation, session: string): DocumentWriter {
  return documentWriter({ root, memoryFile: join(stateDirectory, "documents", `${session}.json`) });
}
