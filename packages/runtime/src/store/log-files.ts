// A session's logs lie beside its commits, in files of JSON lines that no load reads. Each task has one series of
// files for its activity and one for the rest, so a talkative worker crowds out no brief and no other task.
import { appendFileSync, closeSync, fstatSync, mkdirSync, openSync, readSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { PlangateError } from "@plangate/core";
import { digest, messageOf } from "@plangate/core/internal";
import { z } from "zod";
import { hasCode, orUndefined } from "../process/system-error.ts";
import type { LogEntry } from "./log-entry.ts";
import { listNames } from "./session-files.ts";

/** A series keeps its last two files. */
const fileBytes = { activity: 125_000, turns: 1_000_000 };

/** `order` tells apart entries of the same millisecond. */
const Line = z.looseObject({ at: z.number(), order: z.number(), kind: z.string(), text: z.string() });

export const sessionFolder = (stateDirectory: string, session: string) => resolve(stateDirectory, "sessions", session);

const keyOf = (task: string | undefined) => (task === undefined ? "session" : digest(task).slice(0, 16));

function listFiles(folder: string): { name: string; series: string; number: number }[] {
  return listNames(folder).flatMap((name) => {
    const [, series, number] = /^(\w+-\w+)\.(\d+)\.jsonl$/.exec(name) ?? [];
    return series ? { name, series, number: Number(number) } : [];
  });
}

/** For the session's one runner. A log that cannot be written never stops the work. */
export function logWriter(stateDirectory: string, session: string): (entry: LogEntry) => void {
  const folder = join(sessionFolder(stateDirectory, session), "logs");
  const fileOf = (series: string, number: number) => join(folder, `${series}.${number}.jsonl`);
  let latest: Map<string, number> | undefined;
  let order = 0;

  function write(entry: LogEntry): void {
    if (!latest) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      const files = listFiles(folder).sort((first, second) => first.number - second.number);
      latest = new Map(files.map(({ series, number }) => [series, number]));
    }
    const part = entry.kind === "activity" ? "activity" : "turns";
    const series = `${keyOf(entry.task)}-${part}`;
    // The first line break ends a line that a killed runner left half written.
    const line = `\n${JSON.stringify({ ...entry, order: order++ })}\n`;
    let number = latest.get(series) ?? 0;
    if ((statSync(fileOf(series, number), { throwIfNoEntry: false })?.size ?? 0) >= fileBytes[part]) {
      latest.set(series, ++number);
      rmSync(fileOf(series, number - 2), { force: true });
    }
    appendFileSync(fileOf(series, number), line, { mode: 0o600 });
  }
  return (entry) => void orUndefined(() => write(entry));
}

/** Each call gives the entries that are new since the last, oldest first. `tasks` are all by default. */
export function logReader(stateDirectory: string, session: string, tasks?: (string | undefined)[]): () => LogEntry[] {
  const folder = join(sessionFolder(stateDirectory, session), "logs");
  const keys = tasks && new Set(tasks.map(keyOf));
  const offsets = new Map<string, number>();

  return () => {
    const files = listFiles(folder).filter(({ series }) => keys?.has(series.split("-")[0] ?? "") ?? true);
    const found = files
      .sort((first, second) => first.number - second.number)
      .flatMap(({ name, series, number }) => {
        const offset = offsets.get(name) ?? 0;
        const bytes = readLines(join(folder, name), offset);
        if (bytes.length === 0) return [];
        offsets.set(name, offset + bytes.length);
        const lines = bytes.toString().split("\n");
        const entries = lines.flatMap((line) => (line && orUndefined(() => Line.parse(JSON.parse(line)))) || []);
        const [first] = entries;
        if (!first || offset > 0 || number === 0 || offsets.has(`${series}.${number - 1}.jsonl`)) return entries;
        const what = first.kind === "activity" ? "activity was" : "entries were";
        const text = `Earlier ${what} dropped to keep the log small.`;
        return [{ at: first.at, order: first.order, kind: "dropped", task: first.task, text }, ...entries];
      });
    return found
      .sort((first, second) => first.at - second.at || first.order - second.order)
      .map(({ order: _order, ...entry }) => entry as unknown as LogEntry);
  };
}

/** The whole lines from `offset` on. */
function readLines(file: string, offset: number): Buffer {
  let descriptor: number;
  try {
    descriptor = openSync(file, "r");
  } catch (cause) {
    // The runner has just dropped it.
    if (hasCode(cause, "ENOENT")) return Buffer.alloc(0);
    throw new PlangateError("unreadable-file", `The log cannot be read (${messageOf(cause)}).`, { file, cause });
  }
  try {
    const bytes = Buffer.alloc(Math.max(0, fstatSync(descriptor).size - offset));
    readSync(descriptor, bytes, 0, bytes.length, offset);
    return bytes.subarray(0, bytes.lastIndexOf("\n") + 1);
  } finally {
    closeSync(descriptor);
  }
}
