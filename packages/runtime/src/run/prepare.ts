import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { basename, join, relative, resolve, sep } from "node:path";
import { type Change, definePlan, PlangateError, taskWorkflow, type Workflow } from "@plangate/core";
import {
  adoptReading,
  createSession,
  hasEnded,
  importedWorkflow,
  isInsideProject,
  type Ledger,
  mergeSettings,
  need,
  type Reading,
  type RunSetup,
  readingDigest,
  type SessionRecord,
} from "@plangate/core/internal";
import { readPlan } from "../plans/read-plan.ts";
import { findSession, isUnfinished, openSessions } from "../sessions/find-session.ts";
import type { Project } from "../sessions/project.ts";
import { loadSettings } from "../settings/load-settings.ts";
import { type ResumeOptions, type StartOptions, splitOptions } from "./options.ts";

/** What a run is about, found without changing anything. */
export interface Subject {
  /** The session, unless it is yet to be made. */
  ledger: Ledger | undefined;
  goal: string;
  source: SessionRecord["source"];
  workflow: Workflow;
  /** The user's plan as it is now. */
  reading: Reading | undefined;
}

export async function findSubject(project: Project, options: StartOptions): Promise<Subject> {
  const { goal, plan } = options;
  if (plan === undefined) {
    return {
      ledger: undefined,
      goal: goal ?? "",
      source: undefined,
      workflow: options.workflow ?? taskWorkflow(),
      reading: undefined,
    };
  }
  const workflow = options.workflow ?? importedWorkflow();
  if (typeof plan !== "string") {
    const reading = { plan: definePlan(plan), findings: [] };
    return { ledger: undefined, goal: goal ?? (reading.plan.goal || "Plan"), source: undefined, workflow, reading };
  }

  const { path: absolute, ...reading } = await readPlan(plan, { cwd: project.root });
  const path = relative(project.root, await realpath(absolute)).replaceAll(sep, "/");
  const { ledgers } = await openSessions(project);
  const ledger = ledgers.find((candidate) => {
    const { records, session } = candidate;
    if (path === taskWorkflow().documents?.folder(session)) return true;
    const { source } = need(records, "session");
    const isDone = records.get("head")?.ending === "completed" && source?.digest === readingDigest(reading);
    return source?.path === path && (isDone || isUnfinished(candidate));
  });
  if (ledger) return subjectOf(project, ledger, options);
  return { ledger, goal: goal ?? (reading.plan.goal || basename(absolute)), source: { path }, workflow, reading };
}

export async function findResumed(project: Project, options: ResumeOptions): Promise<Subject> {
  return subjectOf(project, await findSession(project, options.session, isUnfinished), options);
}

async function subjectOf({ root }: Project, ledger: Ledger, options: ResumeOptions): Promise<Subject> {
  const { goal, source, workflow: stored } = need(ledger.records, "session");
  const ended = hasEnded(ledger.records);
  const workflow = options.workflow ?? [taskWorkflow(), importedWorkflow()].find(({ name }) => name === stored.name);
  if (!workflow && !ended) {
    const problem = `Session ${ledger.session} belongs to workflow "${stored.name}", which is not built in.`;
    throw new PlangateError("invalid-workflow", `${problem} Resume it from a program that passes that workflow.`);
  }
  // The session holds the whole plan, so it outlives the file.
  const readable = source && !ended && existsSync(resolve(root, source.path));
  const reading = readable ? await readPlan(source.path, { cwd: root }) : undefined;
  return { ledger, goal, source, workflow: workflow ?? importedWorkflow(), reading };
}

export async function setUp(
  { root }: Project,
  subject: Subject,
  options: StartOptions,
): Promise<{ setup: RunSetup; warnings: string[] }> {
  const split = splitOptions(options);
  const given = mergeSettings(split.settings, subject.ledger?.records.get("run")?.given ?? {});
  const { settings, sources, warnings } = await loadSettings(root, given);
  const hasHost = options.adapter !== undefined || Object.keys(options.adapters ?? {}).length > 0;
  const planPaths = subject.source && isInsideProject(subject.source.path) ? [subject.source.path] : [];
  return { setup: { options: split.run, settings, given, sources, planPaths, hasHost }, warnings };
}

/** The session that a run is about, made now if it is new, and the changes that the run starts with. */
export async function openSubject(
  { root, store }: Project,
  { ledger, goal, source, workflow, reading }: Subject,
  { rules = [] }: StartOptions,
): Promise<{ ledger: Ledger; changes: Change[] }> {
  const changes = reading ? [adoptReading(reading, rules)] : [];
  if (ledger) return { ledger, changes };
  const folders = (id: string) => [workflow.documents?.folder(id) ?? [], `.workflow/archives/${id}`].flat();
  const isTaken = (id: string) => folders(id).some((folder) => existsSync(join(root, folder)));
  return {
    ledger: await createSession(store, { goal, source, workflow, createdAt: Date.now(), isTaken }, ...changes),
    changes: [],
  };
}
