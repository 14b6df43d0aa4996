import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { basename, relative, resolve, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Change, definePlan, PlangateError, taskWorkflow, type Workflow } from "@plangate/core";
import {
  archiveTable,
  carryOver,
  coversReading,
  documentTable,
  documentWorkflow,
  findWorkflow,
  hasEnded,
  headTable,
  importedWorkflow,
  inherit,
  type Ledger,
  need,
  type PlanDocument,
  type Reading,
  readOptionsOf,
  requireSession,
  type SessionRecord,
  sessionId,
  sessionTable,
  sessionTaken,
} from "@plangate/core/internal";
import type { FolderSummary } from "../documents/session-folder.ts";
import { listBrainstorm, listFolders, readFolder, summariseFolder } from "../documents/session-folder.ts";
import { namesIn } from "../files/read-files.ts";
import { findPlan } from "../plans/find-plan.ts";
import { readDocument } from "../plans/read-document.ts";
import { readPlan } from "../plans/read-plan.ts";
import { findSession, isUnfinished, openSessions, ownSessions } from "../project/find-session.ts";
import { hasReachedUser } from "../project/keep-progress.ts";
import { type LocalProject, requireHome } from "../project/project.ts";
import type { LaunchOptions, ResumeOptions } from "./options.ts";

/** What a run is about, found without changing anything. */
export interface RunTarget {
  goal: string;
  workflow: Workflow;
  /** The session, unless it is yet to be made. */
  ledger?: Ledger;
  /** The id that another tool gave it or, with `isNamed`, the caller. */
  id?: string | undefined;
  isNamed?: boolean;
  source?: SessionRecord["source"];
  /** The user's plan as it is now. */
  reading?: Reading | undefined;
  /** What a planner is to make the plan from. */
  document?: PlanDocument | undefined;
  /** What an earlier session of the same plan has done already. */
  carried?: Change | undefined;
  /** For a session that another tool began: what it had gathered, and the files that we may now rewrite. */
  inheritance?: { change: Change; files: string[] };
}

export async function findTarget(project: LocalProject, options: LaunchOptions): Promise<RunTarget> {
  const { goal, plan, from } = options;
  if (from !== undefined)
    return documentTarget(project, await readDocument(project.root, { ...options, from }), options);
  const unplanned = await findUnplanned(project, options);
  if (unplanned) return unplanned;
  if (plan === undefined)
    return { goal: goal ?? "", workflow: options.workflow ?? options.workflows?.[0] ?? taskWorkflow() };
  const workflow = options.workflow ?? importedWorkflow();
  if (typeof plan !== "string") {
    const reading = { plan: definePlan(plan), findings: [] };
    return { goal: goal ?? (reading.plan.goal || "Plan"), workflow, reading };
  }

  const { path: absolute } = await findPlan(resolve(project.root, plan));
  const path = relative(project.root, await realpath(absolute)).replaceAll(sep, "/");
  const { ledgers, unreadable } = await openSessions(project);
  const begun = options.tag === undefined && (await findBoxSession(project, ledgers, path));
  if (begun) return targetOf(project, begun, options);
  const { path: _, format, tag, ...reading } = await readPlan(absolute, { tag: options.tag });
  const isTheirs = ({ records, session }: Ledger): boolean => {
    const { source } = need(records, sessionTable);
    if (!source)
      return path === taskWorkflow().documents?.folder(session) || path === records.get(archiveTable)?.folder;
    return source.path === path && source.tag === tag;
  };
  const earlier = await ownSessions(project, ledgers.filter(isTheirs));
  const ledger =
    earlier.find(isUnfinished) ?? earlier.slice(0, 1).find(({ records }) => coversReading(records, reading));
  if (ledger) return targetOf(project, ledger, options);
  const last = earlier[0]?.records;
  // Work that the user's checkout lacks must be done again.
  const mayCarry = last && format === "plangate" && (await hasReachedUser(project, last));
  const carried = mayCarry ? carryOver(last, reading.plan) : undefined;
  const id =
    format === "ccw" && /^WFS-[\p{L}\p{N}_-]{1,80}$/u.test(basename(absolute)) ? basename(absolute) : undefined;
  const name = goal ?? (reading.plan.goal || basename(absolute));
  // Only its id can tell that a session which cannot be read is this plan's. A new one would do its tasks again.
  for (const [session, error] of unreadable) {
    if ([id, sessionId(name), sessionId(name, Number(session.split("-").at(-1)))].includes(session)) throw error;
  }
  return { id, goal: name, source: { path, format, tag, edition: 2 }, workflow, reading, carried };
}

/** The file holds no progress, so a second session of the same text would do its work again. */
async function documentTarget(
  project: LocalProject,
  document: PlanDocument,
  options: LaunchOptions,
): Promise<RunTarget> {
  const goal = (options.goal ?? document.title).trim();
  const isTheirs = ({ records }: Ledger): boolean =>
    need(records, sessionTable).goal === goal &&
    isDeepStrictEqual(records.get(documentTable), document) &&
    (records.get(headTable)?.ending ?? "completed") === "completed";
  const [ledger] = await ownSessions(project, (await openSessions(project)).ledgers.filter(isTheirs));
  return ledger ? targetOf(project, ledger, options) : { goal, workflow: documentWorkflow(), document };
}

/** The list's session, if it began with every box as a task. Today's reading may differ, or refuse the file. */
async function findBoxSession(project: LocalProject, ledgers: Ledger[], path: string): Promise<Ledger | undefined> {
  const sourceOf = ({ records }: Ledger) => need(records, sessionTable).source;
  const [latest] = await ownSessions(
    project,
    ledgers.filter((ledger) => sourceOf(ledger)?.path === path),
  );
  const source = latest && sourceOf(latest);
  if (!source || !readOptionsOf(source).everyBox) return undefined;
  if (isUnfinished(latest)) return latest;
  return coversReading(latest.records, await readPlan(path, { cwd: project.root, everyBox: true }))
    ? latest
    : undefined;
}

/** As `findTarget`, under the id that the caller chose, if any. */
export async function findStarted(project: LocalProject, options: LaunchOptions): Promise<RunTarget> {
  const { session } = options;
  const target = await findTarget(project, options);
  if (session === undefined || session === target.ledger?.session || target.inheritance) return target;
  if (target.ledger) {
    const problem = `This plan has a session already, ${target.ledger.session}.`;
    throw new PlangateError("invalid-usage", `${problem} Name that one (session), or none.`);
  }
  requireSession(session);
  const folder = target.workflow.documents?.folder(session);
  // Another tool's session, unless it is the very plan that is to run.
  const folders = [...(folder && session !== target.id ? [folder] : []), `.workflow/archives/${session}`];
  if (folders.some((each) => existsSync(resolve(project.root, each)))) throw sessionTaken(session);
  return { ...target, id: session, isNamed: true };
}

/** The folder with no tasks and no stored session that a new run means: by its id, its path, or its goal's name. */
async function findUnplanned(project: LocalProject, options: LaunchOptions): Promise<RunTarget | undefined> {
  const { root, store } = project;
  const { goal, plan, session, workflow = options.workflows?.[0] } = options;
  if (plan === undefined ? !goal?.trim() : typeof plan !== "string") return undefined;
  if (workflow && workflow.name !== "tasks") return undefined;
  const path = typeof plan === "string" ? resolve(root, plan) : undefined;
  const id = session ?? (path ? basename(path) : sessionId(goal ?? ""));
  const folder = await summariseFolder(root, id);
  if (!folder || folder.hasTasks || (path && path !== resolve(root, folder.folder))) return undefined;
  if ((await store.list()).includes(id)) return undefined;
  const isNamed = !path && session !== undefined && (await namesIn(resolve(root, folder.folder))).length > 0;
  const isMeant = isNamed || (await listBrainstorm(root, `.workflow/active/${id}`)).length > 0;
  return isMeant ? inheritFolder(project, folder, options, goal) : undefined;
}

/** `more` adds to the goal that the folder states. With neither, the goal is the folder's name in words. */
async function inheritFolder(
  { root }: LocalProject,
  { id, folder, goal: stated }: FolderSummary,
  { workflow = taskWorkflow() }: ResumeOptions,
  more?: string,
): Promise<RunTarget> {
  if (workflow.name !== "tasks") {
    const problem = `Only the workflow "tasks" takes over ${folder}.`;
    throw new PlangateError("invalid-usage", `${problem} Leave out the workflow, or start a new session.`);
  }
  const found = await readFolder(root, id);
  const files = found?.adopt.map((path) => path.slice(folder.length + 1)) ?? [];
  const goal =
    [...new Set([stated, more])].filter(Boolean).join("\n\n") || id.replace(/^WFS-/, "").replace(/[-_]+/g, " ");
  return { id, goal, workflow, inheritance: { change: inherit(found ?? {}), files } };
}

/** A stored session, or else one that another tool left in `.workflow/`. */
export async function findResumed(project: LocalProject, options: ResumeOptions): Promise<RunTarget> {
  const { root, store } = project;
  const { session } = options;
  const stored = await store.list();
  if (session === undefined ? stored.length === 0 : !stored.includes(session)) {
    const folders = (await listFolders(root)).filter(({ id }) => id === (session ?? id));
    const [folder, another] = folders;
    if (folder && another) {
      throw new PlangateError(
        "invalid-usage",
        `Several sessions could be meant. Name one (--session): ${folders.map(({ id }) => id).join(", ")}.`,
      );
    }
    if (folder?.hasTasks) return findTarget(project, { ...options, plan: folder.folder });
    if (folder) return inheritFolder(project, folder, options);
  }
  return targetOf(project, await findSession(project, session, isUnfinished), options);
}

async function targetOf(project: LocalProject, ledger: Ledger, options: ResumeOptions): Promise<RunTarget> {
  await requireHome(project, ledger);
  const { root } = project;
  const { goal, source, workflow: stored } = need(ledger.records, sessionTable);
  if (options.workflow && options.workflow.name !== stored.name) {
    const problem = `Session ${ledger.session} belongs to workflow "${stored.name}", not "${options.workflow.name}".`;
    throw new PlangateError("invalid-usage", `${problem} Resume it with its own, or give a goal to start a new one.`);
  }
  const ended = hasEnded(ledger.records);
  const workflow = options.workflow ?? findWorkflow(stored.name, options.workflows);
  if (!workflow && !ended) {
    const problem = `Session ${ledger.session} belongs to workflow "${stored.name}", which is not built in.`;
    throw new PlangateError("invalid-workflow", `${problem} Resume it from a program that passes that workflow.`);
  }
  // The session holds the whole plan, so it outlives the file.
  const readable = source && !ended && existsSync(resolve(root, source.path));
  const reading = readable ? await readPlan(source.path, { cwd: root, ...readOptionsOf(source) }) : undefined;
  return { ledger, goal, source, workflow: workflow ?? { ...importedWorkflow(), documents: undefined }, reading };
}
