import type { Reader } from "../../kernel/records.ts";
import { planTable } from "../../kernel/tables.ts";
import type { Task } from "../../plan/plan.ts";
import { isFinished } from "../../plan/task-status.ts";
import { recordOf } from "../../session/task-record.ts";

/** What a milestone's task carries as `meta.milestone`, beyond a task's own fields. */
export interface Milestone {
  feature: string;
  /** Its file in `.pipeline/prompts/`. */
  prompt: string;
  objective: string;
  boundaries: string[];
  nonGoals: string[];
  tests: string[];
  evidence: string[];
  humanQa: string[];
  outputs: string[];
}

/** Every task of this workflow's plans has one. */
export function milestoneOf({ meta }: Task): Milestone {
  return meta.milestone as Milestone;
}

/** The session's milestones in order, or one feature's. */
export function milestonesOf(records: Reader, feature?: string): Task[] {
  const tasks = records.get(planTable)?.plan.tasks ?? [];
  return feature === undefined ? tasks : tasks.filter((task) => milestoneOf(task).feature === feature);
}

export function isDone(records: Reader, task: Task): boolean {
  return isFinished(recordOf(records, task).status);
}

/** Rates a milestone. One with nothing to run was refused when it was planned. */
export function sliceOf(task: Task): "acceptable" | "needs_evidence" {
  return milestoneOf(task).evidence.length > 0 ? "acceptable" : "needs_evidence";
}
