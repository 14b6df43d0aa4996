import { PlangateError, type SessionReport } from "@plangate/core";
import { quote } from "@plangate/core/internal";
import type { LogEntry } from "../store/log-entry.ts";
import { requireTasks } from "./session-diff.ts";

/** Without either, the whole session's. */
export interface LogChoice {
  /** A parent stands for its subtasks too. */
  task?: string | undefined;
  /** A worker's id. */
  worker?: string | undefined;
}

/** The tasks whose logs hold the choice, and a test for each entry. Throws if the session has no such task or worker. */
export function chooseLogs(report: SessionReport, { task, worker }: LogChoice) {
  const found = report.workers.find(({ id }) => worker === id);
  if (worker !== undefined && !found) {
    const known = report.workers.slice(-20).map(({ id }) => id);
    const next = known.length > 0 ? `Its workers include: ${known.join(", ")}.` : "It has had none yet.";
    throw new PlangateError("invalid-usage", `The session has no worker ${quote(worker)}. ${next}`);
  }
  const tasks = task === undefined ? found && [found.task] : requireTasks(report, task);
  const includes = (entry: LogEntry): boolean =>
    // With a store of the caller's own, an earlier session may have had the same id.
    entry.at >= report.createdAt &&
    (tasks?.some((id) => id === entry.task) ?? true) &&
    (!found || entry.worker === found.id || entry.kind === "dropped");
  return { tasks, includes };
}
