import { z } from "zod";
import type { ErrorCode } from "../base/errors.ts";
import { defineTable, need, type Reader } from "../kernel/records.ts";
import { cancelTable, headTable, languageOf, planTable, runTable, sessionTable } from "../kernel/tables.ts";
import { type Stop, waitsOf } from "../kernel/tree.ts";
import type { stops } from "../messages/en/stops.ts";
import type { Language } from "../messages/languages.ts";
import { codeOf, message, render, type Text } from "../messages/message.ts";
import type { Finding, Verdict } from "../plan/findings.ts";
import { currentVerification, type Verification } from "../planning/verification/verification.ts";
import { type Decider, questionOf } from "../ports/gate-state.ts";
import type { Question } from "../ports/question.ts";
import type { TaskListItem } from "../ports/task-list.ts";
import { type LandedCommit, landedCommits } from "../session/landed-commits.ts";
import { noticeTable } from "../session/notice.ts";
import { openGates } from "../session/open-gates.ts";
import { archiveTable, landingTable } from "../session/project.ts";
import { approvalTable } from "../session/revision.ts";
import { wasFinished } from "../session/steering.ts";
import { hasEnded, reportTasks, type TaskReport } from "../session/task-report.ts";
import { isOpen, spendingOf, unknownUsage, type WorkerRecord, workerTable } from "../session/worker-record.ts";
import { taskListOf } from "./progress/task-list.ts";

export type SessionStatus = "running" | "completed" | "waiting" | "blocked" | "failed" | "cancelled";

/** Why a run stopped, if no error is the cause. Later releases may add codes, and never rename one. */
export type StopCode =
  | Exclude<keyof typeof stops, "error">
  | "proposals-due"
  | "start-later"
  | "replan-dropped"
  | "blocked-until-authorized"
  | "queue-halted"
  | "queue-stuck";

/** A session as it stands, in plain JSON. */
export interface SessionReport {
  session: string;
  goal: string;
  workflow: string;
  /** The plan file that it was made from. */
  source: string | null;
  /** In milliseconds since the epoch, like every time in a report. */
  createdAt: number;
  /** The caller's own, as `startRun` was given it. */
  metadata: Record<string, unknown>;
  status: SessionStatus;
  /** Why it is neither running nor completed, and how to go on. */
  reason: string | null;
  /** A stable name for the reason. */
  code: StopCode | ErrorCode | null;
  /** Whether it is over for good. Any other session can be resumed. */
  ended: boolean;
  /** Present once `finish` has merged its branch, after which it takes no more changes. */
  finished?: true;
  /** Of its words, which is that of its latest run. Absent for English. */
  language?: Language;
  phase: string;
  /** Where finished tasks land. */
  branch: string | null;
  /** The folder in which the session has its branch checked out, relative to the project. */
  worktree: string | null;
  /** Anything but `current` means that the branch is the session's own, and is yet to be merged. */
  strategy: "worktree" | "branch" | "current" | null;
  /** Oldest first. They keep these ids here, also if `finish` gives them others. */
  landed: LandedCommit[];
  /** A total is null if any turn's part of it is unknown: not reported, still under way, or cut off. */
  usage: {
    workers: number;
    inputTokens: number | null;
    outputTokens: number | null;
    /** In US dollars. */
    cost: number | null;
    /** The sums of what is known. Limits are held against these. */
    atLeast: { tokens: number; cost: number };
    /** It leaves out the waits for a person or a host. */
    seconds: number;
  };
  tasks: TaskReport[];
  /** The mirror of the approved plan. Empty until execution starts. */
  taskList: TaskListItem[];
  questions: Question[];
  verdict: Verdict | null;
  findings: Finding[];
  /** Of the plan as it now stands. */
  verification: Verification | null;
  archived: boolean;
  /** Who approved the plan as it now stands. */
  approvedBy: Decider | null;
  workers: WorkerRecord[];
  /** Those of the latest run. */
  notices: string[];
}

/** Milliseconds of work over all runs. Waiting for a person or a host does not count. */
export const timeTable = defineTable("time", z.number());

/** `alive` says whether the run's owner, if it has one, is still there. */
export function reportSession(records: Reader, alive: boolean): SessionReport {
  const { id, goal, workflow, source, createdAt, metadata = {} } = need(records, sessionTable);
  const [plan, approval, landing] = [records.get(planTable), records.get(approvalTable), records.get(landingTable)];
  const { workers, inputTokens, outputTokens, cost, unpricedTurns } = spendingOf(records);
  const language = languageOf(records);
  const run = records.get(runTable)?.number ?? 0;
  // The next runner records what became of a dead one's workers, but an ended session has no next runner.
  const isCutOff = !alive && Boolean(records.get(runTable)?.owner);
  const workerReports = records.all(workerTable).map((worker): WorkerRecord => {
    const unreported = unknownUsage(worker);
    return {
      ...worker,
      ...(unreported.length > 0 && { unreported }),
      ...(isCutOff && isOpen(worker) && { interrupted: true }),
    };
  });
  const unknown = new Set(workerReports.flatMap(({ unreported = [] }) => unreported));
  return {
    session: id,
    goal,
    workflow: workflow.name,
    source: source?.path ?? null,
    createdAt,
    metadata,
    ...reportStatus(records, alive),
    ...(wasFinished(records) && { finished: true }),
    ...(language !== "en" && { language }),
    phase: currentPhase(records),
    branch: landing?.branch ?? null,
    worktree: landing?.worktree ?? null,
    strategy: landing?.strategy ?? null,
    landed: landedCommits(records),
    usage: {
      workers,
      inputTokens: unknown.has("inputTokens") ? null : inputTokens,
      outputTokens: unknown.has("outputTokens") ? null : outputTokens,
      cost: unknown.has("cost") || unpricedTurns > 0 ? null : cost,
      atLeast: { tokens: inputTokens + outputTokens, cost },
      seconds: (records.get(timeTable) ?? 0) / 1000,
    },
    tasks: reportTasks(records),
    taskList: taskListOf(records),
    questions: openGates(records).map((gate) => questionOf(gate, language)),
    verdict: plan?.verdict ?? null,
    findings: plan?.findings ?? [],
    verification: currentVerification(records) ?? null,
    archived: Boolean(records.get(archiveTable)),
    approvedBy: approval && approval.digest === plan?.digest ? approval.by : null,
    workers: workerReports,
    notices: records.all(noticeTable).flatMap((notice) => (notice.run === run ? [render(notice.text, language)] : [])),
  };
}

export function reportStatus(
  records: Reader,
  alive: boolean,
): Pick<SessionReport, "status" | "reason" | "code" | "ended"> {
  const { status, reason } = statusAndReason(records, alive);
  return {
    status,
    reason: reason ? render(reason, languageOf(records)) : null,
    code: ((reason && codeOf(reason)) || null) as SessionReport["code"],
    ended: hasEnded(records),
  };
}

function statusAndReason(records: Reader, alive: boolean): { status: SessionStatus; reason?: Text } {
  const [head, run, cancel] = [records.get(headTable), records.get(runTable), records.get(cancelTable)];
  if (head?.ending) return { status: head.ending };
  if (cancel) return { status: "cancelled", reason: message("cancelled", { by: cancel.by }) };
  if (run?.owner) return alive ? { status: "running" } : { status: "waiting", reason: message("interrupted") };

  const stops: Stop[] = run?.outdated ? [] : [...(run?.halt ? [run.halt] : []), ...waitsOf(head?.tree, "stop")];
  const grave = stops.find(({ status }) => status !== "waiting");
  if (grave) return grave;
  const [gate] = openGates(records);
  if (gate)
    return { status: "waiting", reason: message("question-open", { text: render(gate.text, languageOf(records)) }) };
  return stops[0] ?? { status: "waiting", reason: message("ready-to-resume") };
}

/** The state of the outermost phase if it has a field `at`, or else its name. */
export function currentPhase(records: Reader): string {
  const head = records.get(headTable);
  let node = head?.tree;
  // A person's request runs beside the workflow, and is what they are waiting for.
  while (node?.kind === "group" && node.members[0]?.[0] === "main")
    node = node.members.findLast(([, member]) => member.kind !== "stop")?.[1];
  if (node?.kind !== "phase") return head?.ending ? "done" : "start";
  const at = (node.state as { at?: unknown } | null)?.at;
  return typeof at === "string" ? at : node.name;
}

/** The latest run's notices that nothing has overtaken: no worker has started since, and no person has decided anything. */
export function freshNotices(records: Reader): string[] {
  const run = records.get(runTable);
  if (!run || run.outdated) return [];
  const { workers } = spendingOf(records);
  return records
    .all(noticeTable)
    .flatMap((notice) =>
      notice.run === run.number && notice.workers === workers ? render(notice.text, languageOf(records)) : [],
    );
}
