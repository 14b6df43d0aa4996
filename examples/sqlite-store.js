// Sessions in one SQLite file, which any number of processes may open. It needs Node 24, for node:sqlite.
import { DatabaseSync } from "node:sqlite";
import { latestRecords, mayAppend } from "plangate";

export function sqliteStore(file) {
  // A writer waits up to ten seconds for another. SQLite's default journal syncs each commit to the disk.
  const database = new DatabaseSync(file, { timeout: 10_000 });
  database.exec(`CREATE TABLE IF NOT EXISTS commits (
    session TEXT NOT NULL, number INTEGER NOT NULL, json TEXT NOT NULL, PRIMARY KEY (session, number))`);
  const sessions = database.prepare("SELECT session FROM commits WHERE number = 1 ORDER BY session");
  const last = database.prepare("SELECT coalesce(max(number), 0) AS number FROM commits WHERE session = ?");
  const later = database.prepare("SELECT json FROM commits WHERE session = ? AND number > ? ORDER BY number");
  const insert = database.prepare("INSERT INTO commits VALUES (?, ?, ?) ON CONFLICT DO NOTHING");
  const read = async (session, after) => later.all(session, after).map(({ json }) => JSON.parse(json));

  return {
    read,
    list: async () => sessions.all().map(({ session }) => session),
    async load(session) {
      const commits = await read(session, 0);
      return commits.length === 0 ? undefined : { number: commits.length, records: latestRecords(commits) };
    },
    async append(session, commit) {
      if (!mayAppend(session, commit, last.get(session).number)) return false;
      // The primary key settles a race with another process.
      return insert.run(session, commit.number, JSON.stringify(commit)).changes === 1;
    },
    watch(_session, listener) {
      // SQLite tells nobody of a change. A listener may be called when there is none.
      const timer = setInterval(listener, 200);
      return () => clearInterval(timer);
    },
    close: () => database.close(),
  };
}
