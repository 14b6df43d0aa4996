import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Commit, isPlangateError, PlangateError, type Snapshot } from "@plangate/core";
import { latestRecords, messageOf } from "@plangate/core/internal";
import { z } from "zod";
import { attempt, hasCode } from "../process/system-error.ts";

// Reading is synchronous, which for many small files is several times faster.

const format = 1;

const Fields = z.custom<Record<string, unknown>>(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
);
const FormatSchema = z.object({ format: z.int().positive() });
const SnapshotSchema = z.object({
  number: z.int().positive(),
  // `z.record` would drop the id `__proto__`.
  records: Fields.refine((tables) => Object.values(tables).every((rows) => Fields.safeParse(rows).success)),
});
const CommitSchema = SnapshotSchema.extend({ event: z.looseObject({ type: z.string(), at: z.number() }) });

export const commitFile = (folder: string, number: number) => join(folder, `${String(number).padStart(8, "0")}.json`);
export const checkpointFile = (folder: string) => join(folder, "checkpoint.json");
export const encode = (content: Commit | Snapshot) => `${JSON.stringify({ format, ...content })}\n`;
export const hasCommit = (folder: string, number: number) => existsSync(commitFile(folder, number));

export function listNames(folder: string): string[] {
  return readIfPresent(folder, () => readdirSync(folder)) ?? [];
}

export function listCommits(folder: string): number[] {
  const names = listNames(folder).filter((name) => /^\d{8}\.json$/.test(name));
  return names.map((name) => Number.parseInt(name, 10)).sort((first, second) => first - second);
}

/** The number of the last commit, having checked that none before it is missing. Its cost grows with the session. */
export function countCommits(folder: string): number {
  const listed = new Set(listCommits(folder));
  const last = [...listed].at(-1) ?? 0;
  // A listing may skip a file that was added while it was being made.
  for (let number = 1; number < last; number++) if (!listed.has(number)) requireCommit(folder, number);
  return last;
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
  let checkpoint: Snapshot | undefined;
  try {
    checkpoint = readVersioned(checkpointFile(folder), SnapshotSchema) as Snapshot | undefined;
  } catch (error) {
    if (isPlangateError(error) && error.code === "state-too-new") throw error;
  }
  if (checkpoint) requireCommit(folder, checkpoint.number);
  return checkpoint;
}

function readVersioned<Content>(file: string, schema: z.ZodType<Content>): Content | undefined {
  const text = readIfPresent(file, () => readFileSync(file, "utf8"));
  if (text === undefined) return undefined;
  const data: unknown = attempt(() => JSON.parse(text));
  const found = FormatSchema.safeParse(data).data?.format;
  if (found !== undefined && found > format) {
    const problem = `This state has format ${found}, and this version of plangate reads format ${format}.`;
    throw new PlangateError("state-too-new", `${problem} Upgrade plangate.`, { file });
  }
  const content = schema.safeParse(data);
  if (found === undefined || !content.success) throw damaged(file, "damaged");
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
