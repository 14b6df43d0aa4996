import { z } from "zod";
import { PlangateError } from "../base/errors.ts";
import type { DegradedRecord, TaskRole } from "../evidence/separation.ts";
import { DegradedRecordSchema } from "../evidence/separation.ts";
import type { Change, Reader } from "../kernel/records.ts";
import { defineTable } from "../kernel/records.ts";
import { runTable } from "../kernel/tables.ts";
import type { Text } from "../messages/message.ts";
import { TextSchema } from "../messages/message.ts";
import type { Task, TaskStatus } from "../plan/plan.ts";
import { CommandSchema } from "../plan/plan.ts";
import { approaches, taskStatuses } from "../plan/plan-schema.ts";
import { advanceTask } from "../plan/task-status.ts";
import type { CommandPurpose, CommandResult } from "../ports/repository.ts";
import { CommandPurposeSchema, CommandResultSchema } from "../ports/repository.ts";
import { AnalysisLedger } from "./analysis-ledger.ts";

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
  "exit-code-only",
  "known-failures",
  "tests-removed",
  "checks-failing",
  "unchanged",
  "repaired",
  "followed-up",
  "undone",
  "hook-skipped",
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
  /** The tests that it removes, by name. */
  removed: z.array(z.string()).optional(),
  /** How many of the person's remarks its last writer had heard. */
  heard: z.number().optional(),
});
export type Progress = z.infer<typeof Progress>;

/** What a task needs a person to decide before it can go on. */
export const TaskRequest = z.union([
  z.object({
    kind: z.literal("baseline"),
    command: CommandSchema,
    tail: z.string(),
  }),
  z.object({
    kind: z.literal("scope"),
    paths: z.array(z.string()),
    configures: z.array(z.string()),
    reason: z.string(),
  }),
  z.object({ kind: z.literal("degraded"), cause: z.string() }),
  z.object({ kind: z.enum(["refactor", "unchanged"]), reason: z.string() }),
]);
export type TaskRequest = z.infer<typeof TaskRequest>;

export const TaskRecord = z.object({
  id: z.string(),
  status: z.enum(taskStatuses),
  /** Those that failed. */
  attempts: z.number(),
  flags: z.array(z.enum(taskFlags)),
  /** Why the last attempt ended. */
  reason: TextSchema.optional(),
  /** Where the next attempt starts. Without it, that is the very beginning. */
  resume: Progress.and(z.object({ at: z.enum(["test", "implement", "review", "land"]) })).optional(),
  request: TaskRequest.optional(),
  /** Paths that a person added to the task's `writes`, and to its `configures`. */
  widened: z.array(z.string()).optional(),
  declared: z.array(z.string()).optional(),
  /** In place of the plan's. */
  approach: z.enum(approaches).optional(),
  /** What failed on the last tip because of this task, and must pass before it completes again. */
  repair: z.object({ checks: z.array(CommandSchema), commands: z.array(CommandSchema) }).optional(),
  repairs: z.number().optional(),
  /** It had completed, and is open again for a person's remark. */
  followUp: z.boolean().optional(),
  /** The digest of its real test's command, once that has passed. */
  realTest: z.string().optional(),
  proof: TextSchema.optional(),
  /** The tests that it removed, by name. */
  removed: z.array(z.string()).optional(),
  summary: z.string().optional(),
  files: z.array(z.string()).optional(),
  /** The commit that landed, or for a blocked task the last work that was kept. */
  commit: z.string().optional(),
  startedAt: z.number().optional(),
  endedAt: z.number().optional(),
});
export type TaskRecord = z.infer<typeof TaskRecord>;

export type EvidenceDetail =
  | ({ kind: "command"; purpose: CommandPurpose; commit: string; flaky: boolean } & CommandResult)
  | {
      kind: "turn";
      role: TaskRole;
      worker: string;
      commit?: string;
      /** The commit of the branch that this work started from. */
      base?: string;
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
const EvidenceDetailSchema = z.union([
  z
    .object({ kind: z.literal("command"), purpose: CommandPurposeSchema, commit: z.string(), flaky: z.boolean() })
    .and(CommandResultSchema),
  z.object({
    kind: z.literal("turn"),
    role: z.string(),
    worker: z.string(),
    commit: z.string().optional(),
    base: z.string().optional(),
    files: z.array(z.string()),
    outcome: z.string(),
    summary: z.string(),
    breaches: z.array(z.string()),
    ledger: AnalysisLedger.optional(),
  }),
  z.object({ kind: z.literal("degraded") }).and(DegradedRecordSchema),
  z.object({ kind: z.literal("override"), by: z.string(), status: z.enum(taskStatuses) }),
]) satisfies z.ZodType<EvidenceDetail>;

/** Something that the runner saw for itself. */
export type Evidence = { at: number } & EvidenceDetail;
const EvidenceSchema = z.object({ at: z.number() }).and(EvidenceDetailSchema) satisfies z.ZodType<Evidence>;

/** Tasks whose tests landed failing, and must pass before the session completes. */
export const failingTestsTable = defineTable("owing", z.array(z.string()));
/** By task id. */
export const taskTable = defineTable("task", TaskRecord);
/** By task id. */
export const evidenceTable = defineTable("evidence", z.array(EvidenceSchema));

export function recordOf(records: Reader, task: Pick<Task, "id" | "status">): TaskRecord {
  return records.get(taskTable, task.id) ?? { id: task.id, status: task.status, attempts: 0, flags: [] };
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
    draft.put(taskTable, { ...record, ...fields, ...times }, task.id);
  };
}

export function addEvidence(task: string, ...observations: EvidenceDetail[]): Change {
  return (draft) => {
    const added = observations.map((observation) => ({ at: draft.now, ...observation }));
    draft.put(evidenceTable, [...(draft.get(evidenceTable, task) ?? []), ...added], task);
  };
}

/** The latest result of each command that ran for this purpose, on the last commit that any did. */
export function lastResults(records: Reader, task: string, purpose: CommandPurpose, commit?: string): CommandResult[] {
  const runs = (records.get(evidenceTable, task) ?? []).flatMap((entry) =>
    entry.kind === "command" && entry.purpose === purpose ? [entry] : [],
  );
  const onCommit = runs.filter((run) => run.commit === (commit ?? runs.at(-1)?.commit));
  return [...new Map(onCommit.map((run) => [JSON.stringify(run.command), run])).values()];
}

/** Spends an attempt. The next starts from `resume`: at once, or after the last when a person has made a remark. */
export function failAttempt(task: Task, reason: Text, resume?: TaskRecord["resume"], { isLast = false } = {}): Change {
  return (draft) => {
    const record = recordOf(draft, task);
    const attempts = record.attempts + 1;
    if (!isLast && attempts < (draft.get(runTable)?.settings.attempts ?? 1))
      return updateTask(task, { attempts, reason, resume })(draft);
    const kept = draft.get(evidenceTable, task.id)?.findLast((entry) => entry.kind === "turn" && entry.commit);
    const commit = kept?.kind === "turn" ? kept.commit : undefined;
    updateTask(task, { status: "blocked", attempts, reason, commit, resume })(draft);
  };
}
