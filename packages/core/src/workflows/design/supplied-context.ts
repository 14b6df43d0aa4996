import { z } from "zod";
import { jsonOf } from "../../base/data.ts";
import type { FileEntry } from "../../ports/effects.ts";
import type { ExplorerReport } from "./explore.ts";

/** In characters, for all the files together. */
const mostText = 40_000;
const mostFindings = 200;

const Strings = z
  .array(z.unknown())
  .transform((items) => items.filter((item) => typeof item === "string"))
  .catch([]);
const Context = z.object({ key_files: Strings, patterns: Strings, constraints: Strings });

/**
 * Reads `context.json` and exploration notes as one explorer's report. Each key file is a finding, and so is each line
 * of the notes that names a file. `text` is empty if nothing could be used but `session.json`, which says nothing of the project.
 */
export function readSupplied(
  files: string[],
  entries: FileEntry[],
): { report: ExplorerReport; text: string; unreadable: string[] } {
  const read = files.map((file, index) => ({ file, text: typeof entries[index] === "string" ? entries[index] : "" }));
  const context = Context.safeParse(jsonOf(read.find(({ file }) => file === "context.json")?.text)).data;
  const unreadable: string[] = context ? [] : files.filter((file) => file === "context.json");
  const usable = read.filter(({ file, text }) => text.trim() && !unreadable.includes(file));
  const { key_files: keyFiles = [], patterns, constraints } = context ?? {};

  const lines = usable.flatMap(({ file, text }) => (file.endsWith(".json") ? [] : text.split(/\r?\n/)));
  const noted = lines.flatMap((line) => {
    const fact = line.replace(/^[\s#>*-]+/, "").slice(0, 300);
    const words = fact.split(/[\s`'"*,:;|]+/).map((word) => word.replace(/^\(|(?<![.)])[.)]+$/g, ""));
    return [...new Set(words)].filter((word) => /\w[./]\w/.test(word)).map((file) => ({ file, fact }));
  });
  const unnoted = keyFiles.filter((file) => !noted.some((finding) => finding.file === file));
  const findings = [...unnoted.map((file) => ({ file, fact: "It is a key file for this goal." })), ...noted];
  const isEnough = usable.some(({ file }) => file !== "session.json");
  const share = Math.floor(mostText / usable.length);
  return {
    report: { summary: "", findings: findings.slice(0, mostFindings), patterns, constraints, changes: keyFiles },
    text: isEnough ? usable.map(({ file, text }) => `${file}:\n${text.slice(0, share).trim()}`).join("\n\n") : "",
    unreadable,
  };
}

/** Whether a design session wrote this `session.json`, and has explored. */
export function isOwnSessionFile(entry: FileEntry | undefined): boolean {
  const Own = z.object({ generator: z.literal("plangate"), exploration_stage: z.literal("complete") });
  return Own.safeParse(jsonOf(entry)).success;
}
