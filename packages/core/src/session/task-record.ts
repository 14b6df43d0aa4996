import { z } from "zod";
import { PlangateError } from "../base/errors.ts";
import type { DegradedRecord, ExecutionRole } from "../evidence/separation.ts";
import type { Change, Reader } from "../kernel/records.ts";
import type { Text } from "../messages/message.ts";
import type { Command, Task, TaskStatus } from "../plan/plan.ts";
import { advanceTask } from "../plan/task-status.ts";
import type { CommandPurpose, CommandResult } from "../ports/repository.ts";
import type { AnalysisLedger } from "./analysis-ledger.ts";

const taskFlags = [
  "unverified",
  "overridden",
  "flaky",
  "degraded",
  "no-failing-run",
  "tests-not-frozen",
  "tests-failing",
  "beyond-hints",
  "audit-insufficient",
] as const;

/** What a reader should know about a task's evidence. */
export type TaskFlag = (typeof taskFlags)[number];

/** How far a task has come. It outlives an attempt, so that the next one keeps what was sound. */
export const Progress = z.object({
  /** The commit that the task started from. */
  base: z.string(),
  /** That, with the test worker's accepted changes. */
  tests: z.string(),
  /** That, with the implementer's. */
  work: z.string(),
  /** The workers whose changes or judgement are in use. */
  contributors: z.array(z.string()),
  /** The digests of the commands that failed before any work. */
  broken: z.array(z.string()),
  /** The files that the commands wrote before any work. */
  byproducts: z.array(z.string()),
  /** The files that the task changes. Until its review, all that any accepted turn changed. */
  files: z.array(z.string()),
  summary: z.string(),
  flags: z.array(z.enum(taskFlags)),
});
export type Progress = z.infer<typeof Progress>;

export interface TaskRecord {
  id: string;
  status: TaskStatus;
  /** Those that failed. */
  attempts: number;
  flags: TaskFlag[];
  /** Why the last attempt ended. */
  reason?: Text;
  /** Where the next attempt starts. Without it, that is the very beginning. */
  resume?: Progress & { at: "test" | "implement" | "review" | "land" };
  request?: TaskRequest;
  /** Paths that a person added to the task's `writes`, and to its `configures`. */
  widened?: string[];
  declared?: string[];
  summary?: string;
  files?: string[];
  /** The commit that landed, or for a blocked task the last work that was kept. */
  commit?: string;
  startedAt?: number;
  endedAt?: number;
}

/** What a task needs a person to decide before it can go on. */
export type TaskRequest =
  | { kind: "baseline"; command: Command; tail: string }
  | { kind: "scope"; paths: string[]; configures: string[]; reason: string }
  | { kind: "degraded"; cause: string };

/** Something that the runner saw for itself. */
export type Evidence = { at: number } & EvidenceDetail;

export type EvidenceDetail =
  | ({ kind: "command"; purpose: CommandPurpose; commit: string; flaky: boolean } & CommandResult)
  | {
      kind: "turn";
      role: ExecutionRole;
      worker: string;
      commit?: string;
      files: string[];
      /** The worker's own word, which proves nothing. */
      outcome: string;
      summary: string;
      breaches: string[];
      /** Of an analysis, unless the turn was refused. */
      ledger?: AnalysisLedger;
    }
  | ({ kind: "degraded" } & DegradedRecord)
  | { kind: "override"; by: string; status: TaskStatus };

export function recordOf(records: Reader, task: Pick<Task, "id" | "status">): TaskRecord {
  return records.get("task", task.id) ?? { id: task.id, status: task.status, attempts: 0, flags: [] };
}

export function updateTask(task: Task, fields: Partial<TaskRecord>): Change {
  return (draft) => {
    const record = recordOf(draft, task);
    if (fields.status && fields.status !== record.status) {
      const moved = advanceTask(record.status, fields.status, "runner");
      if ("refused" in moved) throw new PlangateError("invalid-workflow", `Task ${task.id}: ${moved.refused}`);
    }
    const ended = fields.status === "completed" || fields.status === "blocked";
    const times = { startedAt: record.startedAt ?? draft.now, endedAt: ended ? draft.now : undefined };
    draft.put("task", { ...record, ...fields, ...times }, task.id);
  };
}

export function addEvidence(task: string, ...observations: EvidenceDetail[]): Change {
  return (draft) => {
    const added = observations.map((observation) => ({ at: draft.now, ...observation }));
    draft.put("evidence", [...(draft.get("evidence", task) ?? []), ...added], task);
  };
}

/** Spends an attempt. The pool starts the next from `resume`, unless that was the last. */
export function failAttempt(task: Task, reason: Text, resume?: TaskRecord["resume"]): Change {
  return (draft) => {
    const record = recordOf(draft, task);
    const attempts = record.attempts + 1;
    if (attempts < (draft.get("run")?.settings.attempts ?? 1))
      return updateTask(task, { attempts, reason, resume })(draft);
    const kept = draft.get("evidence", task.id)?.findLast((entry) => entry.kind === "turn" && entry.commit);
    const commit = kept?.kind === "turn" ? kept.commit : undefined;
    updateTask(task, { status: "blocked", attempts, reason, commit, resume: undefined })(draft);
  };
}
