import { createHash } from "node:crypto";
import { closeSync, constants, existsSync, openSync, readdirSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { type Commit, isPlangateError, PlangateError, type Snapshot } from "@plangate/core";
import { latestRecords, messageOf } from "@plangate/core/internal";
import { z } from "zod";
import { hasCode, orUndefined } from "../process/system-error.ts";

// Reading is synchronous, which for many small files is several times faster.

export const format = 1;

const Fields = z.custom<Record<string, unknown>>(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
);
const FormatSchema = z.object({ format: z.int().positive() });
const NumberSchema = z.object({ number: z.int().positive() });
const SnapshotSchema = NumberSchema.extend({
  // `z.record` would drop the id `__proto__`.
  records: Fields.refine((tables) => Object.values(tables).every((rows) => Fields.safeParse(rows).success)),
});
const CommitSchema = SnapshotSchema.extend({ event: z.looseObject({ type: z.string(), at: z.number() }) });

export const commitFile = (folder: string, number: number) => join(folder, `${String(number).padStart(8, "0")}.json`);
export const checkpointFile = (folder: string) => join(folder, "checkpoint.json");
const latestFile = (folder: string) => join(folder, "latest.json");
export const hasCommit = (folder: string, number: number) => existsSync(commitFile(folder, number));

/** One line of JSON. Its last field is the SHA-256 of all the text before that field's comma. */
export function encode(content: Commit | Snapshot | { number: number }): string {
  const body = JSON.stringify({ format, ...content }).slice(0, -1);
  return `${body}${seal(body)}\n`;
}

const seal = (body: string) => `,"checksum":"${createHash("sha256").update(body).digest("hex")}"}`;
const sealLength = seal("").length;

/** Notes that a commit exists, so that its loss shows even if none follows it. Being only a lower bound, it needs no sync. */
export function markLatest(folder: string, number: number): void {
  // Some file systems flush a file that is truncated and written again.
  const descriptor = openSync(latestFile(folder), constants.O_WRONLY | constants.O_CREAT);
  try {
    writeSync(descriptor, encode({ number }));
  } finally {
    closeSync(descriptor);
  }
}

export function listNames(folder: string): string[] {
  return readIfPresent(folder, () => readdirSync(folder)) ?? [];
}

export function listCommits(folder: string): number[] {
  const names = listNames(folder).filter((name) => /^\d{8}\.json$/.test(name));
  return names.map((name) => Number.parseInt(name, 10)).sort((first, second) => first - second);
}

/** Checks that no commit is missing. Its cost grows with the session. */
export function requireAllCommits(folder: string): void {
  const marked = readHint(latestFile(folder), NumberSchema)?.number ?? 0;
  const listed = new Set(listCommits(folder));
  const last = Math.max(marked, [...listed].at(-1) ?? 0);
  // A listing may skip a file that was added while it was being made.
  for (let number = 1; number <= last; number++) if (!listed.has(number)) requireCommit(folder, number);
}

export function requireCommit(folder: string, number: number): void {
  if (!hasCommit(folder, number)) throw damaged(commitFile(folder, number), "missing");
}

/** The commits after the given number, up to the first that is not there. */
export function* readCommits(folder: string, after: number): Generator<Commit> {
  for (let number = after + 1; ; number++) {
    const file = commitFile(folder, number);
    // Asked first, since commits appear in order: then a later one proves that this one was lost.
    const followed = hasCommit(folder, number + 1);
    const commit = readVersioned(file, CommitSchema) as Commit | undefined;
    if (!commit && followed) throw damaged(file, "missing");
    if (!commit) return;
    if (commit.number !== number) throw damaged(file, "damaged");
    yield commit;
  }
}

/** The checkpoint, if there is a sound one, brought up to date by the commits after it. */
export function readSnapshot(folder: string): Snapshot | undefined {
  const checkpoint = readCheckpoint(folder);
  let number = checkpoint?.number ?? 0;
  function* changes() {
    if (checkpoint) yield checkpoint;
    for (const commit of readCommits(folder, number)) {
      number = commit.number;
      yield commit;
    }
  }
  const records = latestRecords(changes());
  return number === 0 ? undefined : { number, records };
}

function readCheckpoint(folder: string): Snapshot | undefined {
  const checkpoint = readHint(checkpointFile(folder), SnapshotSchema) as Snapshot | undefined;
  if (checkpoint) requireCommit(folder, checkpoint.number);
  return checkpoint;
}

/** Reads a file that the commits can stand in for, so that damage to it loses nothing. */
function readHint<Content>(file: string, schema: z.ZodType<Content>): Content | undefined {
  try {
    return readVersioned(file, schema);
  } catch (error) {
    if (isPlangateError(error) && error.code === "state-too-new") throw error;
    return undefined;
  }
}

function readVersioned<Content>(file: string, schema: z.ZodType<Content>): Content | undefined {
  const text = readIfPresent(file, () => readFileSync(file, "utf8"))?.trim();
  if (text === undefined) return undefined;
  const data: unknown = orUndefined(() => JSON.parse(text));
  const found = FormatSchema.safeParse(data).data?.format;
  if (found !== undefined && found > format) {
    const problem = `This state has format ${found}, and this version of plangate reads format ${format}.`;
    const advice = "Upgrade plangate. If no newer version has used this session, the file is damaged.";
    throw new PlangateError("state-too-new", `${problem} ${advice}`, { file });
  }
  const content = schema.safeParse(data);
  const isWhole = text.endsWith(seal(text.slice(0, -sealLength)));
  if (found === undefined || !isWhole || !content.success) throw damaged(file, "damaged");
  return content.data;
}

function readIfPresent<Content>(file: string, read: () => Content): Content | undefined {
  try {
    return read();
  } catch (cause) {
    if (hasCode(cause, "ENOENT", "ENOTDIR")) return undefined;
    const message = `The stored state cannot be read (${messageOf(cause)}). Check its owner and permissions.`;
    throw new PlangateError("unreadable-file", message, { file, cause });
  }
}

function damaged(file: string, fault: "missing" | "damaged"): PlangateError {
  const advice = "Restore it from a backup, or move its folder away and import the plan again.";
  return new PlangateError("state-damaged", `This part of a session's state is ${fault}. ${advice}`, { file });
}
