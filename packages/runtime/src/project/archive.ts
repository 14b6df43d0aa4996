import { existsSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { isPlangateError, notify, PlangateError } from "@plangate/core";
import {
  archiveTable,
  hasEnded,
  type Ledger,
  landingTable,
  message,
  messageOf,
  need,
  type Reader,
  runTable,
  sessionTable,
} from "@plangate/core/internal";
import { projectFiles } from "../documents/project-files.ts";
import { readText } from "../documents/session-folder.ts";
import { createFolder } from "../files/durable-files.ts";
import { namesIn } from "../files/read-files.ts";
import { staysInside } from "../files/stays-inside.ts";
import { documentHider } from "../git/hide-documents.ts";
import { orUndefined } from "../process/system-error.ts";
import { isUnfinished, openSessions } from "./find-session.ts";
import { type LocalProject, reportOf } from "./project.ts";

const archives = ".workflow/archives";
const manifest = `${archives}/manifest.json`;
const marker = ".archiving";

/**
 * As `archiveSession`, for the session's own runner after its last write of the documents. If it is too early, nothing
 * changes, and the result says why, as the rest of a sentence about the session.
 */
export async function archiveFolder(project: LocalProject, ledger: Ledger): Promise<string | undefined> {
  const { root } = project;
  const { records } = ledger;
  try {
    if (!records.get(archiveTable)) {
      const source = folderOf(records);
      const obstacle = await obstacleOf(project, ledger, source);
      if (obstacle) return obstacle;
      const at = Date.now();
      const folder = source === undefined ? "" : await move(root, source);
      if (folder) {
        await documentHider(project)(need(records, sessionTable).source?.path === source ? [] : [folder, manifest]);
        await markArchived(root, folder);
        await addToManifest(root, await entryOf(root, folder, ledger, at));
      }
      await ledger.commit({ type: "archived", at }, (draft) => {
        if (draft.get(archiveTable)) return;
        draft.put(archiveTable, { at, folder });
        notify(message("archived", { folder }))(draft);
      });
    }
    const folder = records.get(archiveTable)?.folder;
    if (folder) await rm(join(root, folder, marker), { force: true });
    return undefined;
  } catch (cause) {
    if (isPlangateError(cause)) throw cause;
    const problem = `Session ${ledger.session} could not be archived (${messageOf(cause)}).`;
    throw new PlangateError("state-unwritable", `${problem} Make .workflow writable, then archive it again.`, {
      cause,
    });
  }
}

/** The folder that the session was imported from or keeps its documents in, if that is an active one. */
function folderOf(records: Reader): string | undefined {
  const paths = [need(records, sessionTable).source?.path, ...(records.get(runTable)?.planPaths ?? [])];
  return paths.find((path) => path !== undefined && posix.dirname(path) === ".workflow/active");
}

async function obstacleOf(
  project: LocalProject,
  ledger: Ledger,
  folder: string | undefined,
): Promise<string | undefined> {
  const { records } = ledger;
  if (!hasEnded(records)) return "has not ended. Run it to its end, or cancel it.";
  if (folder === undefined) return undefined;
  const landing = records.get(landingTable);
  // Progress is written into an imported folder when the work reaches the user's branch.
  if (need(records, sessionTable).source && landing && landing.strategy !== "current") {
    return `has work on ${landing.branch} that has not reached your branch. Finish it first.`;
  }
  const { ledgers } = await openSessions(project);
  const user = ledgers.find((other) => isUnfinished(other) && folderOf(other.records) === folder);
  return user && `shares ${folder} with session ${user.session}. Run that to its end, or cancel it.`;
}

export function isMarked(root: string, folder: string): boolean {
  return existsSync(join(root, folder, marker));
}

/** Where the folder now lies, also if an earlier call moved it. Empty if it is gone. */
async function move(root: string, source: string): Promise<string> {
  const isThere = existsSync(join(root, source));
  const name = posix.basename(source);
  let target = `${archives}/${name}`;
  for (let copy = 2; existsSync(join(root, target)); copy++) {
    if (!isThere && isMarked(root, target)) return target;
    target = `${archives}/${name}-${String(copy).padStart(3, "0")}`;
  }
  if (!isThere) return "";

  const outside = [`${source}/${marker}`, target, manifest].find((path) => !staysInside(root, path));
  if (outside !== undefined) {
    const problem = `${outside} would lie outside ${root}.`;
    throw new PlangateError("invalid-usage", `${problem} Replace the symlink that leads out, or move it by hand.`);
  }
  await readManifest(root);
  await writeFile(join(root, source, marker), "");
  await createFolder(join(root, archives));
  await rename(join(root, source), join(root, target));
  return target;
}

/** A session file that cannot be read moves as it is. */
async function markArchived(root: string, folder: string): Promise<void> {
  const [files, path] = [projectFiles(root), `${folder}/workflow-session.json`];
  const text = (await files.read(path).catch(() => undefined)) ?? "";
  const { parseJson } = await import("@plangate/core/formats");
  const edit = orUndefined(() => parseJson(text, path, { lastKeyWins: true }).setField([], "status", "archived"));
  if (edit) await files.replace(path, text.slice(0, edit.start) + edit.text + text.slice(edit.end), text);
}

/** The manifest's entry. It leaves out the tags and lessons that other tools have a model write. */
async function entryOf(root: string, folder: string, ledger: Ledger, at: number) {
  const { goal, usage, tasks } = reportOf(ledger);
  const parents = new Set(tasks.map(({ parent }) => parent));
  const summaries = (await namesIn(join(root, folder, ".summaries"))).filter((name) => name.endsWith(".md"));
  return {
    session_id: posix.basename(folder),
    description: goal,
    archived_at: new Date(at),
    archive_path: folder,
    metrics: {
      duration_hours: Number((usage.seconds / 3600).toFixed(4)),
      tasks_completed: tasks.filter(({ id, status }) => status === "completed" && !parents.has(id)).length,
      summaries_generated: summaries.length,
    },
  };
}

async function readManifest(root: string): Promise<{ text: string | undefined; entries: unknown[] }> {
  const file = join(root, manifest);
  const { parseJson } = await import("@plangate/core/formats");
  const text = await readText(root, manifest);
  const entries = parseJson(text ?? "", file).value ?? [];
  if (Array.isArray(entries)) return { text, entries };
  throw new PlangateError("unreadable-file", "The manifest must be a JSON list. Correct it.", { file });
}

async function addToManifest(root: string, entry: { archive_path: string }): Promise<void> {
  // Another session may be archived at the same moment.
  for (;;) {
    const { text, entries } = await readManifest(root);
    if (entries.some((other) => (other as Partial<typeof entry> | null)?.archive_path === entry.archive_path)) return;
    await projectFiles(root).replace(manifest, `${JSON.stringify([...entries, entry], undefined, 2)}\n`, text);
  }
}
