import { resolve } from "node:path";
import { type Change, notify } from "@plangate/core";
import { isFinished, message, messageOf, need, type Reader, reportTasks } from "@plangate/core/internal";
import { writeProgress } from "../plans/write-progress.ts";
import { createGit, withoutGitRedirection } from "../repository/git.ts";
import type { Project } from "../sessions/project.ts";

/** Whether the project's own checkout has all the work that has landed. */
export async function hasReachedUser({ root, git }: Project, records: Reader): Promise<boolean> {
  const landing = records.get("landing");
  if (!landing || !git) return true;
  if (landing.strategy === "worktree") return false;
  const inRoot = createGit({ cwd: root, env: withoutGitRedirection(process.env) });
  return (await inRoot.attempt(["merge-base", "--is-ancestor", landing.tip, "HEAD"])).ok;
}

/**
 * Marks finished tasks in the file of another tool's plan, each once, so that a person can open one again. Gives what
 * to store of that, and never rejects.
 */
export async function keepProgress(project: Project, records: Reader): Promise<Change | undefined> {
  const { source } = need(records, "session");
  if (!source || source.format === "plangate" || !records.get("approval")) return undefined;
  const { path, tag } = source;
  const marked = new Set(records.get("marked"));
  const due = reportTasks(records).filter(({ id, status }) => isFinished(status) && !marked.has(id));
  try {
    if (due.length === 0 || !(await hasReachedUser(project, records))) return undefined;
    const { missed } = await writeProgress({ path: resolve(project.root, path), tag }, due);
    return (draft) => {
      const written = due.map(({ id }) => id).filter((id) => !missed.includes(id));
      if (written.length > 0) draft.put("marked", [...new Set([...(draft.get("marked") ?? []), ...written])]);
      if (missed.length > 0) notify(message("progress-missed", { path, tasks: missed }))(draft);
    };
  } catch (error) {
    return notify(message("progress-failed", { path, error: messageOf(error) }));
  }
}
