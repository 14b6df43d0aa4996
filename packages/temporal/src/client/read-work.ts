import type { SessionReport } from "@plangate/core";
import {
  chooseLogs,
  commandEntries,
  type LogChoice,
  type LogContent,
  type LogEntry,
  openSecrets,
  rangesOf,
  replyEntry,
  type SessionDiff,
  safeEntry,
  sessionDiff,
} from "@plangate/runtime/ports";
import type { ClusterOptions } from "../cluster.ts";
import type { InputOf, PinnedActivities, ResultOf, SharedActivities } from "../protocol.ts";
import { openRemote } from "../remote.ts";
import type { Channel, PastActivity } from "./channel.ts";

const maskOf = async ({ repository }: ClusterOptions) => (await openSecrets(repository ?? process.cwd())).mask;

/** Made in the client's clone, from what the remote has. */
export async function readDiff(cluster: ClusterOptions, report: SessionReport, task?: string): Promise<SessionDiff> {
  const remote = openRemote(cluster);
  // Work that did not land goes when the session ends.
  const shown = report.ended ? { ...report, tasks: report.tasks.map((each) => ({ ...each, evidence: [] })) } : report;
  const ranges = rangesOf(shown, task);
  if (ranges.length > 0)
    await remote.look(
      report.session,
      ranges.map(({ to }) => to),
    );
  return sessionDiff({ git: remote.git, mask: await maskOf(cluster) }, shown, task);
}

/** Temporal's history holds what passed through the ports, so it is the log. */
export async function readLogs(cluster: ClusterOptions, channel: Channel, choice: LogChoice): Promise<LogEntry[]> {
  const past = await channel.activities(["spawn", "wait", "steer", "close", "run"]);
  const report = await channel.report();
  const { includes } = chooseLogs(report, choice);
  const workers = new Map(report.workers.map(({ id, role, task }) => [id, { worker: id, role, task }]));
  const mask = await maskOf(cluster);
  return past
    .flatMap((activity) => {
      const owner = workers.get((activity.input as { worker?: string }).worker ?? "");
      return entriesOf(activity).map((entry) => ({ ...owner, ...entry }));
    })
    .filter(includes)
    .map((entry) => safeEntry(mask, entry))
    .sort((first, second) => first.at - second.at);
}

function entriesOf({ name, at, input, end }: PastActivity): LogEntry[] {
  const ended = <Result>(entries: (result: Result) => (LogContent | LogEntry)[]) =>
    end ? entries(end.result as Result).map((entry) => ({ at: end.at, ...entry })) : [];
  switch (name) {
    case "spawn":
      return [
        { at, kind: "brief", text: (input as InputOf<"spawn">).brief },
        ...ended<Awaited<ReturnType<SharedActivities["spawn"]>>>(({ spawned }) =>
          "error" in spawned ? [replyEntry({ status: "failed", ...spawned })] : [],
        ),
      ];
    case "steer":
      return end?.result === true ? [{ at, kind: "message", text: (input as InputOf<"steer">).message }] : [];
    case "close":
      return ended<Awaited<ReturnType<PinnedActivities["close"]>>>(({ activity = [] }) =>
        activity.map((each) => ({ kind: "activity", ...each })),
      );
    case "run":
      return ended<ResultOf<"run">>((run) => commandEntries(input as InputOf<"run">, run));
    default: {
      const { message } = input as InputOf<"wait">;
      return [
        ...(message === undefined ? [] : [{ at, kind: "message" as const, text: message }]),
        ...ended<ResultOf<"wait">>((result) => [replyEntry(result)]),
      ];
    }
  }
}
