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
      checkAppend(session, commit);
      const commits = sessions.get(session) ?? [];
      if (commit.number <= commits.length) return false;
      if (commit.number > commits.length + 1) {
        const gap = `Commit ${commit.number} of ${quote(session)} would leave a gap.`;
        throw new PlangateError("state-damaged", `${gap} Load the session again.`);
      }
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

/** Each record's last value. Maps keep an id such as `__proto__` an ordinary one. */
export function latestRecords(changes: Iterable<{ records: Tables }>): Tables {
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
