import { setTimeout as delay } from "node:timers/promises";
import { chooseLogs, type LogChoice } from "../project/choose-logs.ts";
import { findSession } from "../project/find-session.ts";
import { hasRunner, openProject, reportOf } from "../project/project.ts";
import type { LogEntry } from "../store/log-entry.ts";
import { logReader } from "../store/log-files.ts";
import type { SessionOptions } from "./sessions.ts";

export interface LogOptions extends SessionOptions, LogChoice {}

const pollMs = 200;

/** What a session's workers were told and did, and what its commands printed, oldest first. It only reads. */
export async function readLogs(options: LogOptions = {}): Promise<LogEntry[]> {
  return (await openLogs(options)).readNew();
}

/** As `readLogs`, and then each new entry, from any process. It ends when the session has no runner, or on `signal`. */
export async function* followLogs(
  options: LogOptions & { signal?: AbortSignal | undefined } = {},
): AsyncGenerator<LogEntry> {
  const { signal } = options;
  const { ledger, readNew } = await openLogs(options);
  while (!signal?.aborted) {
    // Asked first, so that a runner's last entries are read after it has gone.
    const isRunning = hasRunner(ledger);
    yield* readNew();
    if (!isRunning) return;
    await delay(pollMs, null, { signal }).catch(() => {});
    await ledger.refresh();
  }
}

async function openLogs(options: LogOptions) {
  const project = await openProject(options);
  const ledger = await findSession(project, options.session);
  const { tasks, includes } = chooseLogs(reportOf(ledger), options);
  const read = logReader(project.stateDirectory, ledger.session, tasks);
  return { ledger, readNew: () => read().filter(includes) };
}
