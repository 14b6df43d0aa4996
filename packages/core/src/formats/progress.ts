import { decodeText, editBytes } from "../base/decode-text.ts";
import { isPlangateError } from "../base/errors.ts";
import type { Task, TaskStatus } from "../plan/plan.ts";
import { isFinished } from "../plan/task-status.ts";
import { readAnyPlan } from "./parse-plan.ts";
import type { ReadOptions, WrittenStatus } from "./plan-reading.ts";

export type TaskProgress = Pick<Task, "id" | "title" | "status"> & {
  /** Makes an unfinished task pending where the file has it as finished. */
  reopen?: boolean;
};

export interface ProgressEdits {
  /** The new content of each file that changes, and the tasks that it changes for. */
  changes: { file: string; bytes: Uint8Array; tasks: string[] }[];
  /** Tasks that are gone, have another title by now, or have no place for a status. */
  missed: string[];
}

/**
 * Records completed, skipped and reopened tasks in another tool's plan file, and changes no other byte. A file in plangate's own
 * format is left as it is. A checkbox cannot say "skipped", so it stays open.
 */
export function markProgress(
  bytes: Uint8Array,
  file: string,
  tasks: readonly TaskProgress[],
  options: ReadOptions = {},
): ProgressEdits {
  const reading = ifReadable(() => readAnyPlan(decodeText(bytes), file, options));
  if (reading && !reading.writers) return { changes: [], missed: [] };
  const { found, missed } = matchTasks(reading?.plan.tasks ?? [], tasks);
  const edits = found.flatMap(({ task, status }) => {
    if (!isNews(status, task.status)) return [];
    const write = reading?.writers?.get(task.id);
    if (!write) missed.push(task.id);
    return [write?.(status) ?? []].flat().map((edit) => ({ ...edit, id: task.id }));
  });
  if (edits.length === 0) return { changes: [], missed };
  const changed = [...new Set(edits.map(({ id }) => id))];
  return { changes: [{ file, bytes: editBytes(bytes, edits), tasks: changed }], missed };
}

/** Pairs each completed, skipped or reopened task with the one task of the file that has its id and title. */
export function matchTasks<Held extends TaskProgress>(held: readonly Held[], tasks: readonly TaskProgress[]) {
  const byId = new Map<string, Held | undefined>();
  for (const task of held) byId.set(task.id, byId.has(task.id) ? undefined : task);
  const found = new Map<string, { task: Held; status: WrittenStatus }>();
  const missed: string[] = [];
  for (const { id, title, status, reopen } of tasks) {
    const task = byId.get(id);
    const progress = status === "completed" || status === "skipped" ? status : "pending";
    if (progress === "pending" && !(reopen && task && isFinished(task.status))) continue;
    if (task?.title === title) found.set(id, { task, status: progress });
    else missed.push(id);
  }
  return { found: [...found.values()], missed };
}

/** Finished work is never marked as skipped. */
export function isNews(status: WrittenStatus, stored: TaskStatus): boolean {
  return stored !== status && !(stored === "completed" && status === "skipped");
}

/** Undefined for a file that cannot be parsed, since a person may be halfway through an edit. */
export function ifReadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (isPlangateError(error)) return undefined;
    throw error;
  }
}
