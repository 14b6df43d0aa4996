import { existsSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { isPlangateError, PlangateError } from "@plangate/core";
import { decodeText } from "@plangate/core/checking";
import { type ContextPackage, contextOf, isSessionId, quote } from "@plangate/core/internal";
import { namesIn, readBytes } from "../files/read-files.ts";
import { staysInside } from "../files/stays-inside.ts";
import { orUndefined } from "../process/system-error.ts";

export interface FolderSummary {
  id: string;
  /** From the project. */
  folder: string;
  /** Empty if the folder states none. */
  goal: string;
  hasTasks: boolean;
  changedAt: number;
}

/** What another tool, or a brainstorm, left in a session's folder. */
interface FolderContent {
  goal: string;
  brainstorm: string[];
  inherited?: { session: Record<string, unknown>; notes: string };
  /** It also holds the whole package as `original`, so that writing it again loses nothing. */
  context?: ContextPackage;
  /** The files, from the project, whose content is all held above. They may be rewritten. */
  adopt: string[];
}

const home = ".workflow/active";
const [sessionFile, notesFile, contextFile] = [
  "workflow-session.json",
  "planning-notes.md",
  ".process/context-package.json",
];

const statOf = (...parts: string[]) => orUndefined(() => statSync(join(...parts)));

/** Older projects keep their sessions in `.workflow` itself. */
function findFolder(root: string, id: string): string | undefined {
  const places = [`${home}/${id}`, ...(id.startsWith("WFS-") ? [`.workflow/${id}`] : [])];
  return places.find((folder) => statOf(root, folder)?.isDirectory());
}

/** The project's session folders, the most recently changed first. A broken file does not hide its folder. */
export async function listFolders(root: string): Promise<FolderSummary[]> {
  const names = [...(await namesIn(join(root, home))), ...(await namesIn(join(root, ".workflow")))];
  const summaries: FolderSummary[] = [];
  for (const id of new Set(names)) {
    const summary = await summariseFolder(root, id);
    if (summary) summaries.push(summary);
  }
  return summaries.sort((first, second) => second.changedAt - first.changedAt);
}

export async function summariseFolder(root: string, id: string): Promise<FolderSummary | undefined> {
  const folder = isSessionId(id) ? findFolder(root, id) : undefined;
  if (folder === undefined) return undefined;
  const path = join(root, folder);
  const below = async (inner: string) =>
    (await namesIn(join(path, inner)).catch(() => [])).map((name) => join(inner, name));
  const tasks = await below(".task");
  const entries = [".", ...(await below(".")), ...tasks, ...(await below(".brainstorming"))];
  const changedAt = entries.reduce((latest, entry) => Math.max(latest, statOf(path, entry)?.mtimeMs ?? 0), 0);
  const hasTasks = tasks.some((name) => /\.json$/i.test(name));
  return { id, folder, goal: await goalOf(root, folder), hasTasks, changedAt };
}

/** Nothing if there is no such folder. Throws `unreadable-file` for a broken file, and changes none. */
export async function readFolder(root: string, id: string): Promise<FolderContent | undefined> {
  if (!isSessionId(id)) {
    const advice = `Give the name of a folder in ${home}, not a path.`;
    throw new PlangateError("invalid-usage", `${quote(id)} cannot name a session. ${advice}`);
  }
  const folder = findFolder(root, id);
  if (folder === undefined) return undefined;
  const session = await readFields(root, `${folder}/${sessionFile}`);
  const notes = await readText(root, `${folder}/${notesFile}`);
  const context = await readContext(root, `${folder}/${contextFile}`);
  const held = Object.entries({ [sessionFile]: session, [notesFile]: notes, [contextFile]: context });
  return {
    goal: await goalOf(root, folder),
    brainstorm: await listBrainstorm(root, `${home}/${id}`),
    ...((session || notes !== undefined) && { inherited: { session: session ?? {}, notes: notes ?? "" } }),
    ...(context && { context }),
    // Documents are written only in the home, so an older project's folder stays as it is.
    adopt: held.flatMap(([file, content]) =>
      content !== undefined && folder.startsWith(`${home}/`) ? [`${folder}/${file}`] : [],
    ),
  };
}

/**
 * The Markdown files of a session's brainstorm and of its roles, as paths from `folder`, which is from the project.
 * They may lie in an older project's folder of the same name. A file that is empty or links out of the project is left
 * out, and one that cannot be read throws `unreadable-file`.
 */
export async function listBrainstorm(root: string, folder: string): Promise<string[]> {
  const places = [".brainstorming", `../../${posix.basename(folder)}/.brainstorming`];
  const start = places.find((place) => statOf(root, folder, place)?.isDirectory());
  if (start === undefined) return [];
  const below = async (inner: string) =>
    (await namesIn(join(root, folder, inner)).catch(() => []))
      .filter((name) => !name.startsWith("."))
      .map((name) => `${inner}/${name}`);
  const top = await below(start);
  const files: string[] = [];
  for (const file of [...top, ...(await Promise.all(top.map(below))).flat()]) {
    const path = `${folder}/${file}`;
    if (!/\.md$/i.test(file) || !statOf(root, path)?.isFile() || !staysInside(root, path)) continue;
    if ((await readText(root, path))?.trim()) files.push(file);
  }
  return files.sort();
}

/** Nothing if the file is not there. These files come with the project, so a link must not bring in one from outside. */
export async function readText(root: string, path: string): Promise<string | undefined> {
  const file = join(root, path);
  if (!existsSync(file)) return undefined;
  if (!staysInside(root, path)) {
    throw new PlangateError("unreadable-file", "This links out of the project. Put a copy in its place.", { file });
  }
  return decodeText(await readBytes(file), file);
}

async function readFields(root: string, path: string): Promise<Record<string, unknown> | undefined> {
  const file = join(root, path);
  const text = await readText(root, path);
  if (text === undefined) return undefined;
  const { parseJson } = await import("@plangate/core/formats");
  const value = parseJson(text, file, { lastKeyWins: true }).value ?? {};
  if (typeof value === "object" && !Array.isArray(value)) return value as Record<string, unknown>;
  throw new PlangateError("unreadable-file", "This is no JSON object. Correct it.", { file });
}

async function readContext(root: string, path: string): Promise<ContextPackage | undefined> {
  const file = join(root, path);
  const advice = "delete the file and plan again, to gather context again.";
  const original = await readFields(root, path).catch((cause) => {
    if (!isPlangateError(cause)) throw cause;
    const fault = cause.message.slice(cause.message.indexOf(": ", file.length) + 2);
    throw new PlangateError("unreadable-file", `${fault} Or ${advice}`, { file, line: cause.line, cause });
  });
  if (original === undefined) return undefined;
  const context = contextOf(original);
  if (context) return Object.assign(context, { original });
  const fault = 'This context package has no "conflict_risk" of none, low, medium or high.';
  throw new PlangateError("unreadable-file", `${fault} Add one, or ${advice}`, { file });
}

async function goalOf(root: string, folder: string): Promise<string> {
  const { parseSession } = await import("@plangate/core/formats");
  const textOf = async (file: string) => (await readText(root, `${folder}/${file}`).catch(() => undefined)) ?? "";
  const files = { [sessionFile]: await textOf(sessionFile), "plan.json": await textOf("plan.json") };
  const { goal } = parseSession(files).plan;
  return goal || (/^[-* ]*GOAL\**:\**(.+)/m.exec(await textOf(notesFile))?.[1]?.trim() ?? "");
}
