import { digest } from "../base/digest.ts";
import type { Task, TaskStatus } from "./plan.ts";

const byRunner: Record<TaskStatus, TaskStatus[]> = {
  pending: ["active"],
  active: ["active", "pending", "completed", "failed", "blocked"],
  completed: [],
  failed: [],
  blocked: [],
  skipped: [],
};

/** The runner completes only a task that it started, and reopens none. A person may set any status. */
export function advanceTask(
  status: TaskStatus,
  next: TaskStatus,
  by: "runner" | "person",
): { status: TaskStatus } | { refused: string } {
  if (!Object.hasOwn(byRunner, next)) {
    return { refused: `${JSON.stringify(next)} is not a status. Use one of: ${Object.keys(byRunner).join(", ")}.` };
  }
  if (by === "person" || byRunner[status].includes(next)) return { status: next };
  return { refused: `Only a person can move a task from ${status} to ${next}.` };
}

/** Whether a task with this status cannot go on until a person or a replan changes something. */
export function isStuck(status: TaskStatus): boolean {
  return status === "blocked" || status === "failed";
}

/** Whether a task with this status releases the tasks that depend on it. */
export function isFinished(status: TaskStatus): boolean {
  return status === "completed" || status === "skipped";
}

/** What a task asks for, without its progress. Stored digests depend on this exact form. */
export function withoutStatus(task: Task) {
  return { ...task, status: undefined };
}

/** Identifies what a task asks for. */
export function taskDigest(task: Task): string {
  return digest(withoutStatus(task));
}
