import { loadLanguage, type SessionEvent, type WatchOptions } from "@plangate/core";
import { checkAfter, History, isClosed, RecordSet, runTable } from "@plangate/core/internal";
import { findSession } from "../project/find-session.ts";
import { hasRunner, openProject, type ProjectOptions } from "../project/project.ts";
import { untilStarted } from "../run/starting.ts";

/** A runner that is killed commits nothing, so the store does not tell of it. */
const lookAgainMs = 2000;

/**
 * A session's events, stored ones first and then each new one, whichever process causes it. It only reads. It lasts
 * through stops and later runs, and ends once the session is finished, cancelled or failed for good, or on `signal`.
 * The session must exist, or this process must be starting it. `task-list-changed` has no `calls` here.
 */
export async function* watchSession(options: ProjectOptions & WatchOptions): AsyncGenerator<SessionEvent> {
  const { after = 0, signal } = options;
  await untilStarted(options.session);
  const project = await openProject(options);
  const { session } = await findSession(project, options.session);
  const history = new History(session);
  let wake = () => {};
  const onChange = () => wake();
  const unwatch = project.store.watch(session, onChange);
  const timer = setInterval(onChange, lookAgainMs);
  signal?.addEventListener("abort", onChange);
  try {
    for (let last = 0; !signal?.aborted; ) {
      // Both come before the reading, so that nothing stored during it is missed.
      const changed = new Promise<void>((resolve) => {
        wake = resolve;
      });
      const isOver = isClosed(history.records) && !hasRunner(history);
      for (const commit of await project.store.read(session, last)) {
        last = commit.number;
        const changes = new RecordSet();
        changes.apply(commit.records);
        await loadLanguage(changes.get(runTable)?.settings.language ?? "en");
        for (const event of history.add(commit)) {
          if (event.number <= after) continue;
          checkAfter(after, history.count);
          if (signal?.aborted) return;
          yield event;
        }
      }
      checkAfter(after, history.count);
      if (isOver) return;
      if (!isClosed(history.records) || hasRunner(history)) await changed;
    }
  } finally {
    unwatch();
    clearInterval(timer);
    signal?.removeEventListener("abort", onChange);
  }
}
