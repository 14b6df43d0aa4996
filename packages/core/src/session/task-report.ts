import type { Reader } from "../kernel/records.ts";
import type { Session } from "../kernel/session.ts";
import { readLive } from "../kernel/session.ts";
import { cancelTable, headTable, languageOf, planTable } from "../kernel/tables.ts";
import { render } from "../messages/message.ts";
import { leavesOf } from "../plan/graph/leaves.ts";
import type { Task, TaskStatus } from "../plan/plan.ts";
import { isFinished, isStuck } from "../plan/task-status.ts";
import type { AnalysisLedger } from "./analysis-ledger.ts";
import { leavesById } from "./leaves.ts";
import type { Remark } from "./steering.ts";
import { remarksTable } from "./steering.ts";
import type { Evidence, TaskFlag } from "./task-record.ts";
import { evidenceTable, recordOf, taskTable } from "./task-record.ts";

export interface TaskReport extends Task {
  /** Those that failed. */
  attempts: number;
  flags: TaskFlag[];
  /** Why the last attempt failed. */
  reason?: string;
  summary?: string;
  /** What the runner's runs showed, in one line. */
  proof?: string;
  /** The tests that it removed, by name. */
  removed?: string[];
  /** What people have said about it with `tell`. */
  remarks?: Remark[];
  files: string[];
  /** The commit that landed, or for a blocked task the work that was kept. */
  commit?: string;
  /** The plan's `commit`. */
  commitMessage?: string;
  evidence: Evidence[];
  startedAt?: number;
  endedAt?: number;
}

export function hasEnded(records: Reader): boolean {
  return records.get(cancelTable) !== undefined || records.get(headTable)?.ending !== undefined;
}

/** For a planner, so in English. */
export function whyBlocked(records: Reader, task: Pick<Task, "id" | "status">): string | undefined {
  const { status, reason } = recordOf(records, task);
  return isStuck(status) && reason ? render(reason) : undefined;
}

/** The plan's tasks as they stand, each with its status and proof, as in a session's report. */
export function tasksOf(session: Session): TaskReport[] {
  return reportTasks(readLive(session));
}

/** In the plan's order. A parent's status follows from its subtasks'. */
export function reportTasks(records: Reader): TaskReport[] {
  const plan = records.get(planTable)?.plan;
  if (!plan) return [];
  const leaves = leavesById(plan);
  const statusOf = (id: string): TaskStatus => (records.get(taskTable, id) ?? leaves.get(id))?.status ?? "pending";
  return plan.tasks.map((task) => {
    const report = reportTask(records, leaves.get(task.id) ? { ...task, status: statusOf(task.id) } : task);
    if (leaves.has(task.id)) return report;
    const statuses = leavesOf(plan, task.id).map(statusOf);
    const rolled = (["active", "blocked", "failed", "pending", "completed"] as const).find((status) =>
      statuses.includes(status),
    );
    return { ...report, status: rolled ?? (isFinished(task.status) ? task.status : "skipped") };
  });
}

export function reportTask(records: Reader, task: Task): TaskReport {
  const {
    status,
    attempts,
    flags,
    reason,
    summary,
    proof,
    removed,
    files = [],
    commit,
    startedAt,
    endedAt,
  } = recordOf(records, task);
  return {
    ...task,
    ...(task.commit && { commitMessage: task.commit }),
    status: status === "active" && hasEnded(records) ? "pending" : status,
    ...{
      attempts,
      flags,
      reason: reason && render(reason, languageOf(records)),
      summary,
      proof: proof && render(proof, languageOf(records)),
      removed,
      files,
      commit,
      startedAt,
      endedAt,
    },
    ...(records.get(remarksTable, task.id) && { remarks: records.get(remarksTable, task.id) }),
    evidence: records.get(evidenceTable, task.id) ?? [],
  };
}

/** The task's latest ledger, with what its worker and then the audit said. */
export function latestLedger(
  records: Reader,
  task: string,
): { ledger: AnalysisLedger; isFinished: boolean; audit: string | undefined } | undefined {
  const turns = (records.get(evidenceTable, task) ?? []).filter((entry) => entry.kind === "turn");
  const index = turns.findLastIndex(({ ledger }) => ledger);
  const { ledger, outcome } = turns[index] ?? {};
  const audit = turns.slice(index + 1).findLast(({ role }) => role === "audit")?.outcome;
  return ledger && { ledger, isFinished: outcome === "done", audit };
}
