import type { Reader } from "../kernel/records.ts";
import { landedTable } from "./checks.ts";
import { taskTable } from "./task-record.ts";

/** A commit that the session put on its branch. A task that was repaired or followed up has several. */
export interface LandedCommit {
  task: string;
  commit: string;
  /** Its parent. */
  onto: string;
  at: number;
  /** An undo adds a `revert` for each commit, which is then `undone`. */
  state: "landed" | "undone" | "revert";
}

/** Oldest first. */
export function landedCommits(records: Reader): LandedCommit[] {
  // Older sessions have only each task's own record of its commit.
  const unlisted = records
    .all(taskTable)
    .flatMap(({ id, status, flags, commit, files = [], endedAt = 0 }) =>
      status === "completed" &&
      !flags.includes("overridden") &&
      files.length > 0 &&
      commit &&
      !records.get(landedTable, commit)
        ? { task: id, commit, onto: `${commit}^`, at: endedAt, state: "landed" as const }
        : [],
    )
    .sort((first, second) => first.at - second.at);
  const listed = records
    .all(landedTable)
    .toSorted((first, second) => first.number - second.number)
    .map(
      ({ task, commit, onto, at = 0, undone, isRevert }): LandedCommit => ({
        task,
        commit,
        onto,
        at,
        state: isRevert ? "revert" : undone ? "undone" : "landed",
      }),
    );
  return [...unlisted, ...listed];
}
