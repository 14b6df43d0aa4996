import { matchesPath } from "../base/paths.ts";
import type { Breach } from "../evidence/judge-changes.ts";
import { approachOf, writablePaths } from "../evidence/scope.ts";
import type { Session } from "../kernel/session.ts";
import type { Task } from "../plan/plan.ts";
import { amended, sessionLeaves } from "../session/leaves.ts";
import { taskTable } from "../session/task-record.ts";

/** The task as its workers are held to it. Guessed paths bound nothing, though every other rule still holds. */
export function asEnforced({ settings }: Session, task: Task): Task {
  if (!task.writesAreHints || task.writes.length === 0) return task;
  return { ...task, approach: approachOf(task, settings), writes: [...task.writes, "**"] };
}

/** Those of the files that a task's guessed paths did not foresee. */
export function beyondHints(task: Task, files: string[]): string[] {
  return task.writesAreHints ? files.filter((file) => !isWritable(task, file)) : [];
}

/** A task may go beyond its hints, but not into the files of a task that runs beside it. */
export function trespasses({ records }: Session, task: Task, files: string[]): Breach[] {
  const beyond = beyondHints(task, files);
  if (beyond.length === 0) return [];
  const running = [...sessionLeaves(records).values()].filter(
    ({ id }) => id !== task.id && records.get(taskTable, id)?.status === "active",
  );
  return beyond.flatMap((path) => {
    const owner = running.find((other) => isWritable(amended(records, other), path));
    const advice = "Leave it as it was, or reply `blocked` and list it in `needs`.";
    return owner
      ? { code: "out-of-scope", path, message: `${path} belongs to task ${owner.id}, which is running. ${advice}` }
      : [];
  });
}

function isWritable(task: Task, file: string): boolean {
  return writablePaths(task).some((pattern) => matchesPath(pattern, file));
}
