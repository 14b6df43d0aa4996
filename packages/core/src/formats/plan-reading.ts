import type { TextEdit } from "../base/decode-text.ts";
import type { Finding } from "../plan/findings.ts";
import type { Plan } from "../plan/plan.ts";

/** What the reader of every format gives. */
export interface PlanReading {
  format: string;
  plan: Plan;
  /** From reading only. `checkPlan` finds the rest. */
  findings: Finding[];
  /** Which of a Task Master file's tags was read. */
  tag?: string;
}

export interface ReadOptions {
  /** Which of a Task Master file's lists to read. */
  tag?: string | undefined;
  /** The list that Task Master itself works on, which is read if there is no `tag`. @internal */
  currentTag?: string | undefined;
  /** Takes each box of a list for a task, as a session that began with that reading must go on doing. @internal */
  everyBox?: boolean | undefined;
}

export type WrittenStatus = "completed" | "skipped" | "pending";

/** The edits that record progress in a task's status. None if its place has no way to say so. */
export type StatusWriter = (status: WrittenStatus) => TextEdit | TextEdit[] | undefined;

/** A reading that knows where the file keeps each task's status, by id. */
export interface WritableReading extends PlanReading {
  writers?: Map<string, StatusWriter>;
}
