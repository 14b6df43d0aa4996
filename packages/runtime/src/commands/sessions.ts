import {
  type Answer,
  type Change,
  isPlangateError,
  PlangateError,
  type ReplanRequest,
  type SessionReport,
  type TaskStatus,
} from "@plangate/core";
import {
  answerGate,
  archiveTable,
  builtInWorkflow,
  cancellation,
  decide,
  extending,
  hasEnded,
  type Ledger,
  messageOf,
  overrideTask,
  questionTable,
  remarking,
  requesting,
  undoing,
} from "@plangate/core/internal";
import { archiveFolder, isMarked } from "../project/archive.ts";
import { findSession, isUnfinished, openSessions } from "../project/find-session.ts";
import {
  decider,
  hasRunner,
  openProject,
  otherHome,
  type ProjectOptions,
  refuseWorker,
  reportOf,
  requireHome,
} from "../project/project.ts";

export interface SessionOptions extends ProjectOptions {
  /** May be left out when only one session can be meant. */
  session?: string | undefined;
}

export interface DecisionOptions extends SessionOptions {
  /** The person who decided. By default, the system's name for the user. */
  by?: string | undefined;
}

export type SessionSummary = Pick<
  SessionReport,
  "session" | "goal" | "metadata" | "status" | "reason" | "code" | "ended" | "archived"
>;

/** A session as it stands, with or without a runner. By default, the one last worked on. It only reads. */
export async function readSession(options: SessionOptions = {}): Promise<SessionReport> {
  return reportOf(await findSession(await openProject(options), options.session));
}

/** The sessions, most recently worked on first. One that cannot be read is listed last, as `failed`, with why. */
export async function listSessions(options: ProjectOptions = {}): Promise<SessionSummary[]> {
  const { ledgers, unreadable } = await openSessions(await openProject(options));
  const readable = ledgers.map(reportOf).map(({ session, goal, metadata, status, reason, code, ended, archived }) => ({
    session,
    goal,
    metadata,
    status,
    reason,
    code,
    ended,
    archived,
  }));
  const failed = [...unreadable].map(([session, error]): SessionSummary => {
    const code = isPlangateError(error) ? error.code : "state-damaged";
    return {
      session,
      goal: "",
      metadata: {},
      status: "failed",
      reason: messageOf(error),
      code,
      ended: false,
      archived: false,
    };
  });
  return [...readable, ...failed];
}

/**
 * Records a person's answer to an open question, or throws and changes nothing. A running session goes on from it at
 * once; a waiting one when it is resumed.
 */
export function answer(options: DecisionOptions & Answer): Promise<SessionReport> {
  const { question, value, text } = options;
  const hasAsked = (ledger: Ledger) =>
    isUnfinished(ledger) && ledger.records.get(questionTable, question) !== undefined;
  return record("answered", options, hasAsked, (by) => answerGate({ question, value, text }, by));
}

/**
 * Sets a task's status on a person's word, and records it as that, in another tool's plan file too. Any attempt at the
 * task stops.
 */
export async function setTaskStatus(
  options: DecisionOptions & { task: string; status: TaskStatus },
): Promise<SessionReport> {
  const report = await record("task-set", options, isUnfinished, (by) =>
    overrideTask(options.task, options.status, by),
  );
  if (report.source === null) return report;
  const { storeProgress } = await import("../project/keep-progress.ts");
  const project = await openProject(options);
  const ledger = await findSession(project, report.session);
  return (await otherHome(project, ledger)) ? report : storeProgress(project, ledger);
}

/**
 * Asks for a change to a session's plan, also a completed one's. A running session takes it up at once, and any other
 * when it is resumed. A planner proposes the change, and a `replan` question shows it before any worker is stopped.
 * It waits for any earlier request. In `steps` the question is an `approval`, and in `milestones` a `split`.
 */
export function requestReplan(options: DecisionOptions & ReplanRequest): Promise<SessionReport> {
  const { text, task, scope } = options;
  return record("replan-requested", options, isUnfinished, () =>
    requesting({ type: "replan", text, task, scope }, builtInWorkflow),
  );
}

/** Adds to what a session is to do, as `plan --session ID TEXT` does. */
export async function extendSession(options: DecisionOptions & { text: string }): Promise<SessionReport> {
  const { session, status, tasks } = await readSession(options);
  if (status === "running" && tasks.length === 0)
    throw new PlangateError("invalid-usage", `Session ${session} is making its plan. Add to it once it has one.`);
  return record("extended", options, isUnfinished, () => extending(options.text, builtInWorkflow));
}

/**
 * Adds a person's words to a task, with no new approval. A running worker hears them at once where its host allows, and
 * otherwise at its next turn. A blocked task gets fresh attempts from its sound work, and a completed one a follow-up,
 * also in a completed session. A session that is not running takes them up when it is resumed.
 */
export function tellTask(options: DecisionOptions & { task: string; text: string }): Promise<SessionReport> {
  return record("told", options, isUnfinished, (by) => remarking(options.task, options.text, by));
}

/**
 * Asks for a landed task to be taken out by reverts, after which the end checks run again. If other tasks depend on it,
 * an `undo` question names them first, unless `withDependants` is set. A running session does it at once, and any other
 * when it is resumed.
 */
export function undoTask(
  options: DecisionOptions & { task: string; withDependants?: boolean | undefined },
): Promise<SessionReport> {
  return record("undo-requested", options, isUnfinished, (by) => undoing(options.task, by, options.withDependants));
}

/** Ends a session for good, and stops its runner if it has one. Work that has landed stays. */
export async function cancelSession(options: DecisionOptions = {}): Promise<SessionReport> {
  const report = await record("cancelled", options, isUnfinished, cancellation);
  const { noteEnding } = await import("./note-ending.ts");
  const { stopOrphans } = await import("../run/machine.ts");
  const project = await openProject(options);
  await stopOrphans(project);
  const { dropWarm } = await import("../repository/warm-checkouts.ts");
  await dropWarm({ ...project, session: report.session });
  await noteEnding(project, report.session);
  return report;
}

async function record(
  type: string,
  options: DecisionOptions,
  fits: (ledger: Ledger) => boolean,
  change: (by: string) => Change,
): Promise<SessionReport> {
  const by = decider(options.by);
  const ledger = await findSession(await openProject(options), options.session, fits);
  await decide(ledger, { type, at: Date.now(), by }, change(by));
  return reportOf(ledger);
}

/**
 * Moves an ended session's folder to `.workflow/archives/` and lists it in the manifest there. The session can still be
 * read and finished. Calling it again completes an archiving that was cut off, and otherwise changes nothing.
 */
export async function archiveSession(options: SessionOptions = {}): Promise<SessionReport> {
  refuseWorker(process.env);
  const project = await openProject(options);
  const isDue = ({ records }: Ledger) => {
    const folder = records.get(archiveTable)?.folder;
    return hasEnded(records) && (folder === undefined || (folder !== "" && isMarked(project.root, folder)));
  };
  const ledger = await findSession(project, options.session, isDue);
  await requireHome(project, ledger);
  const obstacle = hasRunner(ledger) ? "is still running. Wait until it stops." : await archiveFolder(project, ledger);
  if (obstacle) throw new PlangateError("session-unfinished", `Session ${ledger.session} ${obstacle}`);
  return reportOf(ledger);
}
