import { bullets, markdownLines, markdownPage, markdownText } from "../../base/markdown.ts";
import type { Replan } from "../../session/replans.ts";
import type { SessionView, TaskEntry } from "./session-view.ts";
import { entriesOf } from "./task-entries.ts";

type Files = Record<string, string>;

/** Each replan with its backup's path in the session's folder. A later replan never changes an earlier one's path. */
export function backupsOf({ replans = [] }: SessionView): { replan: Replan; time: string; folder: string }[] {
  const used = new Map<string, number>();
  return replans.map((replan) => {
    const time = new Date(replan.at).toISOString();
    const name = time.slice(0, 19).replaceAll(":", "-");
    const copy = (used.get(name) ?? 0) + 1;
    used.set(name, copy);
    return { replan, time, folder: `.process/backup/replan-${name}${copy > 1 ? `-${copy}` : ""}` };
  });
}

/** A stored replan is never changed in place, so its backup is rendered once for each layout. */
const rendered = new WeakMap<Replan, { key: string; files: Files }>();

/** `render` gives the documents that a replan may change. */
export function renderBackups(session: SessionView, render: (earlier: SessionView) => Files): Files {
  const { id, shape, tdd, cliExecute, codeIndex } = session;
  const backups = backupsOf(session).flatMap(({ replan, time, folder }, index) => {
    const key = JSON.stringify([id, folder, shape, tdd, cliExecute, codeIndex]);
    const known = rendered.get(replan);
    const files =
      known?.key === key
        ? known.files
        : { ...render(viewBefore(session, replan, index)), "MANIFEST.md": renderManifest(replan, time) };
    rendered.set(replan, { key, files });
    return Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]);
  });
  return Object.fromEntries(backups);
}

/** Leaves out all that came later, so that a backup stays the same while the session goes on. */
function viewBefore(session: SessionView, { at, before, design }: Replan, index: number): SessionView {
  const completed = new Set(before.tasks.filter(({ status }) => status === "completed").map(({ id }) => id));
  const ofCompleted = <Value>(byId: Record<string, Value> = {}) =>
    Object.fromEntries(Object.entries(byId).filter(([id]) => completed.has(id)));
  const startedAt = session.startedAt !== undefined && session.startedAt <= at ? session.startedAt : undefined;
  return {
    ...session,
    ...{ plan: before, design, replans: session.replans?.slice(0, index), verification: undefined, backup: index + 1 },
    ...{ status: startedAt === undefined ? "planning" : "paused", startedAt, resumedAt: undefined },
    ...{ summaries: ofCompleted(session.summaries), times: ofCompleted(session.times) },
  };
}

function renderManifest({ reason, scope, changes }: Replan, time: string): string {
  return markdownPage("Replan Backup", {
    Replan: [bullets([`Time: ${time}`, `Scope: ${markdownText(scope)}`])],
    Reason: [markdownLines(reason)],
    "Changes Made Afterwards": [bullets(changes.map(markdownText))],
    "How to Restore": [
      "Copy the files in `.task` here over those in the session's `.task`, and no others, then run the session. It takes them in as an edit of the plan, and removes the tasks that were added since. Finished tasks and their work stay.",
      "A session that runs a plan file of yours reads no `.task` folder of ours. Replan it, or cancel it and run the file again.",
    ],
  });
}

export function renderReplanHistory(session: SessionView): string {
  const items = backupsOf(session).map(({ replan: { scope, reason, changes }, time, folder }) => {
    const details = [...changes.map(markdownText), `[Backup](./${folder}/MANIFEST.md)`];
    return `${time} (${markdownText(scope)}): ${markdownText(reason)}\n${bullets(details)}`;
  });
  return bullets(items);
}

/** The tasks that replans removed, each with its file in the last backup that has it. */
export function obsoleteEntries(session: SessionView): TaskEntry[] {
  const obsolete = new Map<string, TaskEntry>();
  for (const { replan, folder } of backupsOf(session)) {
    if (replan.removed.length === 0) continue;
    for (const entry of entriesOf(replan.before)) {
      if (replan.removed.includes(entry.task.id))
        obsolete.set(entry.task.id, { ...entry, file: `${folder}/${entry.file}` });
    }
  }
  for (const { id } of session.plan?.tasks ?? []) obsolete.delete(id);
  return [...obsolete.values()];
}
