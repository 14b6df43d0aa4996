import { lstat } from "node:fs/promises";
import { join } from "node:path";
import { type Change, type Finding, PlangateError, type Rule, type Workflow } from "@plangate/core";
import {
  adoptTaskFileEdits,
  hasEnded,
  isTaskFile,
  type Ledger,
  planTable,
  runTable,
  viewSession,
} from "@plangate/core/internal";
import { cannotOpen, namesIn, readBytes } from "../files/read-files.ts";
import type { ProjectLocation } from "../store/locate-project.ts";
import { sessionWriter } from "./document-writer.ts";

interface Edits {
  /** To be stored with the takeover. */
  changes: Change[];
  /** Call it once they are stored. It lets the writer replace the files, unless they have been edited again. */
  taken(): Promise<void>;
}

const noEdits: Edits = { changes: [], taken: async () => {} };

/**
 * Reads the task files that a person has changed or added, as a replan. It writes nothing, and throws for an edit that
 * cannot be taken in. Taking the same edits in twice changes nothing, so a run may be killed before `taken`.
 */
export async function takeEdits(
  project: ProjectLocation,
  { records, session }: Ledger,
  { documents }: Workflow,
  rules: readonly Rule[] = [],
): Promise<Edits> {
  if (!documents || !records.get(planTable) || !records.get(runTable) || hasEnded(records)) return noEdits;
  const folder = documents.folder(session);
  const writer = sessionWriter(project, session);
  const present = (await namesIn(join(project.root, folder, ".task")))
    .map((name) => `.task/${name}`)
    .filter(isTaskFile);
  const foreign = await writer.foreign(present.map((path) => `${folder}/${path}`));
  if (foreign.length === 0) return noEdits;

  const rendered = Object.entries(documents.render(viewSession(records))).filter(([path]) => isTaskFile(path));
  const written = new Map(rendered);
  const files = await Promise.all(foreign.map((path) => readTaskFile(project.root, folder, path)));
  const edits = files.filter(({ name, text }) => text !== written.get(name));
  const taken = () => writer.adopt(foreign, Object.fromEntries(files.map(({ path, text }) => [path, text])));
  if (edits.length === 0) return { changes: [], taken };

  // The parsers take a while to load, and most runs have no edit.
  const { parseSession } = await import("@plangate/core/formats");
  const before = parseSession(Object.fromEntries(rendered));
  const changed = Object.fromEntries(edits.map(({ name, bytes }) => [name, bytes]));
  const after = parseSession({ ...Object.fromEntries(rendered), ...changed });
  const unreadable = after.findings.find(({ code }) => code === "unreadable-file");
  if (unreadable) throw unreadableFile(unreadable, folder);

  const readings = { written: before.plan, edited: after.plan, editedOnly: parseSession(changed).plan };
  return { changes: adoptTaskFileEdits(records, edits, readings, rules), taken };
}

async function readTaskFile(root: string, folder: string, path: string) {
  const refuse = (error: unknown): never => {
    throw cannotOpen(path, error);
  };
  const stats = await lstat(join(root, path)).catch(refuse);
  if (!stats.isFile()) {
    throw new PlangateError("unreadable-file", "This is not a regular file. Put one in its place.", { file: path });
  }
  const bytes = await readBytes(join(root, path), path);
  return { path, name: path.slice(folder.length + 1), bytes, text: bytes.toString(), changedAt: stats.ctimeMs };
}

/** A finding's message opens with its file and any line, as the error's did. */
function unreadableFile({ message: text, file = "" }: Finding, folder: string): PlangateError {
  const [, line, fault = text] = /^(?::(\d+))?: (.*)$/s.exec(text.slice(file.length)) ?? [];
  return new PlangateError("unreadable-file", fault, {
    file: `${folder}/${file}`,
    line: line ? Number(line) : undefined,
  });
}
