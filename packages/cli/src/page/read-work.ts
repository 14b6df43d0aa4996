import type { SessionReport } from "@plangate/core";
import { messageOf, shellWord } from "@plangate/core/internal";
import { type LogEntry, readLogs } from "@plangate/runtime";
import { diffReader, findSession, openProject } from "@plangate/runtime/internal";
import type { Invocation } from "../invocation.ts";
import type { Work } from "./subject.ts";

/** In characters, for the diffs and again for the logs. Past this a browser grows slow. */
const room = 3_000_000;

/** Each task's diff and logs, for as long as the page has room. Unfinished tasks come first. */
export async function readWork({ place, env }: Invocation, report: SessionReport) {
  const project = await openProject(place);
  const diffOf = diffReader(project, await findSession(project, report.session), env);
  const logs = new Map<string | undefined, LogEntry[]>();
  for (const entry of await readLogs({ ...place, session: report.session }))
    logs.get(entry.task)?.push(entry) ?? logs.set(entry.task, [entry]);

  const tasks = report.tasks
    .filter(({ evidence, startedAt }) => evidence.length > 0 || startedAt !== undefined)
    .sort((first, second) => Number(first.status === "completed") - Number(second.status === "completed"));
  const used = { diff: 0, logs: 0 };
  const work = new Map<string | undefined, Work>();
  for (const id of [...tasks.map((task) => task.id), undefined]) {
    const leftOut = (command: string) =>
      `The page has no room for this. See: plangate ${command} ${id === undefined ? "--full" : shellWord(id)}`;
    const diff = id === undefined ? undefined : used.diff < room ? await diffOf(id).catch(messageOf) : leftOut("diff");
    const entries = logs.get(id);
    work.set(id, { diff, logs: entries && (used.logs < room ? entries : leftOut("logs")) });
    used.diff += typeof diff === "object" ? diff.patch.length : 0;
    used.logs += JSON.stringify(entries ?? []).length;
  }
  return work;
}
