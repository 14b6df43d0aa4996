import { PlangateError } from "../base/errors.ts";
import { quote } from "../base/suggest.ts";
import type { Commit, Store, Tables } from "./store.ts";

/** A store that lasts as long as its process. Like any other, it keeps JSON and shares no object with its callers. */
export function memoryStore(): Store {
  const sessions = new Map<string, string[]>();
  const watchers = new Set<{ session: string; listener(): void }>();
  const read = (session: string, after: number): Commit[] =>
    (sessions.get(session) ?? []).slice(after).map((text) => JSON.parse(text));

  return {
    list: async () => [...sessions.keys()].sort(),
    async load(session) {
      const commits = read(session, 0);
      return commits.length === 0 ? undefined : { number: commits.length, records: latestRecords(commits) };
    },
    async append(session, commit) {
      const commits = sessions.get(session) ?? [];
      if (!mayAppend(session, commit, commits.length)) return false;
      commits.push(JSON.stringify(commit));
      sessions.set(session, commits);
      for (const watcher of watchers) {
        if (watcher.session === session) void Promise.resolve().then(() => watchers.has(watcher) && watcher.listener());
      }
      return true;
    },
    read: async (session, after) => read(session, after),
    watch(session, listener) {
      const watcher = { session, listener };
      watchers.add(watcher);
      return () => void watchers.delete(watcher);
    },
  };
}

/** What a store's `load` gives as `records`, from a session's commits in order, or from a snapshot and those after it. */
export function latestRecords(changes: Iterable<{ records: Tables }>): Tables {
  // Maps keep an id such as `__proto__` an ordinary one.
  const tables = new Map<string, Map<string, unknown>>();
  for (const { records } of changes) {
    for (const [name, rows] of Object.entries(records)) {
      const table = tables.get(name) ?? new Map();
      tables.set(name, table);
      for (const [id, record] of Object.entries(rows)) table.set(id, record);
    }
  }
  return Object.fromEntries([...tables].map(([name, table]) => [name, Object.fromEntries(table)]));
}

/** Whether this can name a session in any store, which means that it is safe as a folder's name on any system. */
export function isSessionId(id: string): boolean {
  return (
    /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}._-]*$/u.test(id) &&
    !/\.$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(id) &&
    new TextEncoder().encode(id).length <= 255
  );
}

/**
 * For a store's `append`, given the number of the session's last commit, or 0. False if the commit's number is taken.
 * It throws for a gap, and for an id or a number that no store may keep.
 */
export function mayAppend(session: string, commit: Commit, last: number): boolean {
  checkAppend(session, commit);
  if (commit.number <= last + 1) return commit.number > last;
  const gap = `Commit ${commit.number} of ${quote(session)} would leave a gap.`;
  throw new PlangateError("state-damaged", `${gap} Load the session again.`);
}

/** Refuses what no store could keep. */
export function checkAppend(session: string, { number }: Commit): void {
  if (!isSessionId(session)) {
    const advice = 'Use a short name of letters, digits, "-" and "_".';
    throw new PlangateError("invalid-usage", `${quote(session)} cannot name a session. ${advice}`);
  }
  if (!Number.isSafeInteger(number) || number < 1) {
    throw new PlangateError("invalid-usage", `${number} is no commit number. Count from 1.`);
  }
}
