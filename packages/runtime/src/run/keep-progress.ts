import { resolve } from "node:path";
import { type Change, notify } from "@plangate/core";
import { isFinished, message, messageOf, need, type Reader, reportTasks } from "@plangate/core/internal";
import { writeProgress } from "../plans/write-progress.ts";

/** Whether finished tasks are on the branch that the user works on. */
export function hasReachedUser(records: Reader): boolean {
  return records.get("landing")?.strategy !== "worktree";
}

/** Marks finished tasks in the file of another tool's plan. Gives what the person should be told, and never rejects. */
export async function keepProgress(root: string, records: Reader): Promise<Change | undefined> {
  const { source } = need(records, "session");
  if (!source || source.format === "plangate" || !hasReachedUser(records) || !records.get("approval")) return undefined;
  const { path, tag } = source;
  const finished = reportTasks(records).filter(({ status }) => isFinished(status));
  try {
    const { missed } = await writeProgress({ path: resolve(root, path), tag }, finished);
    return missed.length > 0 ? notify(message("progress-missed", { path, tasks: missed })) : undefined;
  } catch (error) {
    return notify(message("progress-failed", { path, error: messageOf(error) }));
  }
}
