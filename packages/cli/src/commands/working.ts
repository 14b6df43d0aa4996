import type { SessionReport } from "@plangate/core";
import { type ProjectOptions, readLogs } from "@plangate/runtime";

/** The worker that is at a task now. */
export interface Working {
  worker: string;
  role: string;
  since: number;
  /** Null while its checkout is being set up. */
  folder: string | null;
  activity: { at: number; text: string } | null;
}

export async function workingOn(place: ProjectOptions, report: SessionReport, task: string): Promise<Working | null> {
  const open = report.workers.findLast((each) => each.task === task && each.endedAt === undefined && !each.interrupted);
  if (!open) return null;
  const entries = await readLogs({ ...place, session: report.session, worker: open.id });
  const [folder, activity] = ["folder", "activity"].map((kind) => entries.findLast((entry) => entry.kind === kind));
  return {
    ...{ worker: open.id, role: open.role, since: open.startedAt },
    folder: folder?.text ?? null,
    activity: activity ? { at: activity.at, text: activity.text } : null,
  };
}
