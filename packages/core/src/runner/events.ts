import type { Overlay } from "../kernel/record-set.ts";
import { need, type Reader, type Table } from "../kernel/records.ts";
import { cancelTable, headTable, languageOf, planTable, runTable, sessionTable } from "../kernel/tables.ts";
import { codeOf, render } from "../messages/message.ts";
import type { Finding, Verdict } from "../plan/findings.ts";
import type { Plan } from "../plan/plan.ts";
import type { Activity } from "../ports/adapter.ts";
import { type Decider, type Decision, questionOf } from "../ports/gate-state.ts";
import type { Question } from "../ports/question.ts";
import type { TaskListCalls, TaskListItem, TaskListUpdate, ToolCall } from "../ports/task-list.ts";
import { questionTable } from "../session/gate.ts";
import { leavesById } from "../session/leaves.ts";
import { noticeTable } from "../session/notice.ts";
import { approvalTable } from "../session/revision.ts";
import { type Evidence, evidenceTable, taskTable } from "../session/task-record.ts";
import { reportTask, type TaskReport } from "../session/task-report.ts";
import { type WorkerRecord, workerTable } from "../session/worker-record.ts";
import { progressEvents } from "./progress/progress-events.ts";
import type { StepCounts } from "./progress/progress-text.ts";
import type { SessionReport } from "./report.ts";
import { currentPhase, reportStatus } from "./report.ts";

/** What a run announces. All but `worker-activity`, `command-*` and `checked-in` follow the commit that stored what they tell. */
export interface RunEvents {
  "run-started": { session: string; workflow: string };
  /** The session is `running` until its runner lets go of it. A runner that is killed gives no event. */
  "status-changed": Pick<SessionReport, "status" | "reason" | "code" | "ended">;
  "phase-started": { phase: string };
  "plan-proposed": { plan: Plan; verdict: Verdict; findings: Finding[] };
  "plan-approved": { by: Decider };
  "question-asked": { question: Question };
  "question-answered": { question: Question; decision: Decision };
  "worker-started": { worker: WorkerRecord };
  "worker-activity": { worker: Pick<WorkerRecord, "id" | "role" | "task">; activity: Activity };
  "worker-closed": { worker: WorkerRecord };
  /** Setup or a command is running on this machine. A result that is remembered has no such events. */
  "command-started": { command: { id: number; run: string; task: string | undefined; isSetup: boolean } };
  "command-ended": RunEvents["command-started"];
  "task-started": { task: TaskReport };
  "evidence-recorded": { task: TaskReport; evidence: Evidence };
  /** `task.reason` says why. */
  "attempt-failed": { task: TaskReport };
  "task-completed": { task: TaskReport };
  "task-blocked": { task: TaskReport };
  "task-skipped": { task: TaskReport };
  /** `calls` bring the default host's own list up to date. There are none if its adapter has no `taskListCalls`. */
  "task-list-changed": TaskListUpdate & { calls: ToolCall[] };
  /**
   * `item` was completed or skipped. A `closing` message has none if something else ended the work. It comes after
   * `task-completed` and `task-list-changed`, and before the next `task-started`.
   */
  "progress-reported": StepCounts & { text: string; item: TaskListItem | undefined; closing: boolean };
  /** `closing` marks the last table, in which every step is done. */
  "checked-in": StepCounts & { text: string; closing: boolean };
  "notice-given": { code: string | undefined; text: string };
}

export type RunEvent = { [Type in keyof RunEvents]: { type: Type } & RunEvents[Type] }[keyof RunEvents];

const taskEvents = {
  completed: "task-completed",
  blocked: "task-blocked",
  failed: "task-blocked",
  skipped: "task-skipped",
} as const;

/** Events are read off the records that changed, so they are the same whoever made the change. */
export function* eventsOf(after: Overlay, before: Reader, taskListCalls?: TaskListCalls): Generator<RunEvent> {
  const rows = <Value>(table: Table<Value>) =>
    [...after.changed(table)].map(([id, now]) => ({ id, now, was: before.get(table, id) }));
  const language = languageOf(after);
  const plan = after.get(planTable)?.plan;
  const taskOf = (id: string): TaskReport[] => {
    const task = plan && leavesById(plan).get(id);
    return task ? [reportTask(after, task)] : [];
  };

  for (const { now, was } of rows(runTable)) {
    if (now.number !== was?.number) {
      const { id, workflow } = need(after, sessionTable);
      yield { type: "run-started", session: id, workflow: workflow.name };
    }
  }
  for (const { now, was } of rows(workerTable)) {
    if (now.history.includes("started") && !was?.history.includes("started"))
      yield { type: "worker-started", worker: now };
    if (now.endedAt !== undefined && was?.endedAt === undefined) yield { type: "worker-closed", worker: now };
  }
  for (const { now, was } of rows(planTable)) {
    if (now.revision !== was?.revision)
      yield { type: "plan-proposed", plan: now.plan, verdict: now.verdict, findings: now.findings };
  }
  for (const { now, was } of rows(questionTable)) {
    const { decision } = now;
    if (decision && !was?.decision) yield { type: "question-answered", question: questionOf(now, language), decision };
  }
  for (const { now, was } of rows(approvalTable)) {
    if (now.digest !== was?.digest) yield { type: "plan-approved", by: now.by };
  }
  if (currentPhase(after) !== currentPhase(before) && after.get(headTable)?.tree)
    yield { type: "phase-started", phase: currentPhase(after) };
  for (const { id, now, was } of rows(evidenceTable)) {
    for (const task of taskOf(id)) {
      for (const evidence of now.slice(was?.length ?? 0)) yield { type: "evidence-recorded", task, evidence };
    }
  }
  for (const { id, now, was } of rows(taskTable)) {
    for (const task of taskOf(id)) {
      if (now.attempts > (was?.attempts ?? 0)) yield { type: "attempt-failed", task };
      if (now.status !== was?.status && now.status !== "pending" && now.status !== "active")
        yield { type: taskEvents[now.status], task };
    }
  }
  // A notice may tell what follows from a task's end.
  for (const { now } of rows(noticeTable))
    yield { type: "notice-given", code: codeOf(now.text), text: render(now.text, language) };
  yield* progressEvents(after, before, taskListCalls);
  for (const { id, now, was } of rows(taskTable)) {
    if (now.status !== "active" || was?.status === "active") continue;
    for (const task of taskOf(id)) yield { type: "task-started", task };
  }
  for (const { now, was } of rows(questionTable)) {
    if (!was && !now.decision) yield { type: "question-asked", question: questionOf(now, language) };
  }
  const [now, was] = [standing(after), standing(before)];
  if (now.status !== was.status || now.ended !== was.ended) yield { type: "status-changed", ...now };
}

/** A completed session still has its runner for a moment, and cannot be finished until that has gone. */
function standing(records: Reader): RunEvents["status-changed"] {
  const isHeld = records.get(runTable)?.owner && !records.get(cancelTable);
  return isHeld ? { status: "running", reason: null, code: null, ended: false } : reportStatus(records, false);
}
