import { createHash } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { deserialize, serialize } from "node:v8";
import { digest } from "@plangate/core/internal";
import { z } from "zod";
import { readJsonSync, replaceJsonSync } from "../files/durable-files.ts";
import type { Context, RepositoryOptions } from "./context.ts";
import { chosenFiles } from "./copy-files.ts";
import { claimScratch, createScratch, keepScratch, keptScratch, removeScratch } from "./scratch.ts";
import type { Installation } from "./setup.ts";
import { stampOf } from "./stamps.ts";
import type { Template } from "./templates.ts";

/** What one run of a session leaves to the next. It is checked again like any checkout that has been idle. */
export interface Warm {
  folders: { top: string; borrower: "worker" | "runner"; installation: Installation; commit: string | undefined }[];
  templates: Map<string, Template>;
}

type Session = Pick<RepositoryOptions, "stateDirectory" | "session">;

/** The record lies in the temporary directory, where workers may write. This note of its hash is in the state. */
const NoteSchema = z.object({ record: z.string(), hash: z.string(), conditions: z.string(), keeper: z.string() });
const noteFile = ({ stateDirectory, session }: Session) =>
  resolve(stateDirectory, "checkouts", `${digest(session)}.json`);
const hashOf = (bytes: Buffer) => createHash("sha256").update(bytes).digest("hex");

/** Changes with the shape of `Warm`, so that another release's record is not used. */
const format = 1;
const keptForMs = 3 * 24 * 3600 * 1000;

export const foldersOf = ({ folders, templates }: Warm): string[] =>
  [...folders, ...templates.values()].map(({ top }) => dirname(top));

/** What setup depends on beside the commit, as far as can be seen. A person may change it between runs. */
export async function conditionsOf(context: Context): Promise<string> {
  const { settings, env } = context.options;
  const files = (await chosenFiles(context)).map((path) => [path, stampOf(context.top, path)]);
  const node = [process.version, env.PATH ?? "", env.NODE_ENV ?? ""];
  return digest([format, context.top, context.prefix, node, settings.worktreeDockerIsolate, files]);
}

/** Says whether they were kept. */
export async function keepWarm(context: Context, warm: Warm, conditions: string): Promise<boolean> {
  if (foldersOf(warm).length === 0 || !isApart(realpathSync(tmpdir()), context.top)) return false;
  const [file, bytes] = [noteFile(context.options), serialize(warm)];
  const record = join(await createScratch(), "record");
  const keeper = digest(record);
  await writeFile(record, bytes);
  await mkdir(dirname(file), { recursive: true });
  replaceJsonSync(file, { record, hash: hashOf(bytes), conditions, keeper }, { flush: false });
  for (const folder of [dirname(record), ...foldersOf(warm)]) await keepScratch(folder, keeper, Date.now() + keptForMs);
  return true;
}

/** Takes over what the last run kept, if it was made under the same conditions. The rest is removed. */
export async function takeWarm(context: Context, conditions: string): Promise<Warm> {
  const warm: Warm = { folders: [], templates: new Map() };
  const note = readJsonSync(noteFile(context.options), NoteSchema);
  if (!note) return warm;
  const bytes = await readFile(note.record).catch(() => undefined);
  if (bytes && hashOf(bytes) === note.hash && note.conditions === conditions) {
    const { folders, templates }: Warm = deserialize(bytes);
    const there = await keptScratch(realpathSync(tmpdir()), note.keeper);
    warm.folders = folders.filter(({ top }) => there.includes(dirname(top)));
    warm.templates = new Map([...templates].filter(([, { top }]) => there.includes(dirname(top))));
    await Promise.all(foldersOf(warm).map(claimScratch));
  }
  await dropWarm(context.options);
  return warm;
}

/** Removes the checkouts that are kept for a session. */
export async function dropWarm(session: Session): Promise<void> {
  const note = readJsonSync(noteFile(session), NoteSchema);
  if (!note) return;
  await Promise.all((await keptScratch(dirname(dirname(note.record)), note.keeper)).map(removeScratch));
  await rm(noteFile(session), { force: true });
}

/** Nothing is left inside the project, or where a checkout would find another folder's packages. */
function isApart(folder: string, project: string): boolean {
  if (folder === project || existsSync(join(folder, "node_modules"))) return false;
  return dirname(folder) === folder || isApart(dirname(folder), project);
}
