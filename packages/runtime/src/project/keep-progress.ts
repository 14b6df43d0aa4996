import { resolve } from "node:path";
import { type Change, notify, type SessionReport, type TaskReport, type TaskStatus } from "@plangate/core";
import {
  approvalTable,
  defineTable,
  isFinished,
  type Ledger,
  landingTable,
  markedTable,
  message,
  messageOf,
  need,
  type Reader,
  readOptionsOf,
  reportTasks,
  sessionTable,
  taskStatuses,
} from "@plangate/core/internal";
import { z } from "zod";
import { createGit, withoutGitRedirection } from "../git/git.ts";
import { writeProgress } from "../plans/write-progress.ts";
import { type LocalProject, reportOf } from "./project.ts";

/** By task id: the status that we last wrote in that plan. */
const writtenStatusTable = defineTable("writtenStatus", z.enum(taskStatuses));

/** Whether the project's own checkout has all the work that has landed, or the commit it was `merged` as. */
export async function hasReachedUser({ root, git }: LocalProject, records: Reader, merged?: string): Promise<boolean> {
  const landing = records.get(landingTable);
  if (!landing || !git) return true;
  if (landing.strategy === "worktree" && !merged) return false;
  const inRoot = createGit({ cwd: root, env: withoutGitRedirection(process.env) });
  return (await inRoot.attempt(["merge-base", "--is-ancestor", merged ?? landing.tip, "HEAD"])).ok;
}

/**
 * Writes in another tool's plan what the session did or a person set, each change once, so that a person's later edit
 * of the file stands. Gives what to store of that, and never rejects.
 */
export async function writeBackProgress(
  project: LocalProject,
  records: Reader,
  merged?: string,
): Promise<Change | undefined> {
  const { source } = need(records, sessionTable);
  if (!source || source.format === "plangate") return undefined;
  const { path } = source;
  const news = unwrittenProgress(records);
  try {
    const mayFinish = news.length > 0 && records.get(approvalTable) && (await hasReachedUser(project, records, merged));
    const due = news.filter(({ reopen }) => reopen || mayFinish);
    if (due.length === 0) return undefined;
    const { missed } = await writeProgress({ path: resolve(project.root, path), ...readOptionsOf(source) }, due);
    return (draft) => {
      const written = due.filter(({ id }) => !missed.includes(id));
      const marked = new Set(draft.get(markedTable));
      for (const { id, status, reopen } of written) {
        draft.put(writtenStatusTable, status, id);
        if (reopen) marked.delete(id);
        else marked.add(id);
      }
      if (written.length > 0) draft.put(markedTable, [...marked]);
      if (missed.length > 0) notify(message("progress-missed", { path, tasks: missed }))(draft);
    };
  } catch (error) {
    return notify(message("progress-failed", { path, error: messageOf(error) }));
  }
}

/** As `writeBackProgress`, for a caller that is not the session's runner. Gives the session afterwards. */
export async function storeProgress(project: LocalProject, ledger: Ledger, merged?: string): Promise<SessionReport> {
  const marked = await writeBackProgress(project, ledger.records, merged);
  if (marked) await ledger.commit({ type: "marked", at: Date.now() }, marked);
  return reportOf(ledger);
}

/** A parent counts once any task below it does. A status that only follows from the file itself never counts. */
function unwrittenProgress(records: Reader) {
  const tasks = reportTasks(records);
  const parents = new Map(tasks.map(({ id, parent }) => [id, parent]));
  function withParents(some: TaskReport[]): Set<string> {
    const ids = new Set(some.map(({ id }) => id));
    for (const id of ids) ids.add(parents.get(id) ?? id);
    return ids;
  }
  const [finished, reopened] = [withParents(tasks.filter(wasFinishedHere)), withParents(tasks.filter(wasReopened))];
  const undone = withParents(tasks.filter(({ flags }) => flags.includes("undone")));
  const marked = new Set(records.get(markedTable));
  return tasks.flatMap(({ id, title, status: now }) => {
    const reopen = !isFinished(now) || undone.has(id);
    const status: TaskStatus = reopen ? "pending" : now;
    const written = records.get(writtenStatusTable, id) ?? (marked.has(id) ? "completed" : undefined);
    const isOurs = (reopen ? reopened : finished).has(id) || undone.has(id);
    return isOurs && status !== written ? [{ id, title, status, reopen }] : [];
  });
}

function wasFinishedHere({ status, startedAt, evidence }: TaskReport): boolean {
  return isFinished(status) && (startedAt !== undefined || evidence.some(({ kind }) => kind === "override"));
}

/** By a person, or for a repair of work that had landed. */
function wasReopened({ status, evidence, summary }: TaskReport): boolean {
  return !isFinished(status) && (summary !== undefined || evidence.some(({ kind }) => kind === "override"));
}
