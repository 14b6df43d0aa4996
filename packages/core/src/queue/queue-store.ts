import { z } from "zod";
import { hideShapesInTitle } from "../base/secrets/shapes.ts";
import { describeChanges, type QueueChange } from "./diff-queues.ts";
import type { Queue } from "./queue.ts";

export const queuePath = ".pipeline/feature-queue.yaml";
export const logPath = ".pipeline/log.yaml";

/** A line of the log. An id is entered once, so give each event its own. */
export const LogEntry = z.object({
  id: z.string(),
  type: z.string(),
  ref: z.string(),
  status: z.string(),
  summary: z.string(),
  trigger: z.string(),
});
export type LogEntry = z.infer<typeof LogEntry>;

/** The queue's file. A file that cannot be read, or a queue that fails `checkQueue`, throws and changes nothing. */
export interface QueueStore {
  readQueue(input: Record<string, never>): Promise<Queue | null>;
  /**
   * False, with nothing written, unless the file's `queueRevision` is `revision` (null for no file). Repeating it is
   * harmless: a file that already holds `queue` gives true.
   */
  writeQueue(input: { queue: Queue; revision: string | null; log?: LogEntry }): Promise<boolean>;
}

const longestSummary = 500;

/** An item of the log's `entries`, with its summary on one line and without secrets. `timestamp` is ISO 8601. */
export function logEntry(entry: LogEntry, timestamp: string): LogEntry & { timestamp: string } {
  const { id, type, ref, status, trigger } = entry;
  const line = [...hideShapesInTitle(entry.summary.replace(/[\s\p{Cc}]+/gu, " ").trim())];
  const summary = line.slice(0, longestSummary).join("") + (line.length > longestSummary ? "…" : "");
  return { id, type, ref, status, timestamp, summary, trigger };
}

/** The entry for a person's edit, which `time` and the revision before it tell from any other. */
export function editEntry(edit: { changes: QueueChange[]; revision: string }, time: number): LogEntry {
  return {
    id: `QUEUE-${time}-${edit.revision.slice(0, 8)}`,
    type: "feature_queue_update",
    ref: queuePath,
    status: "completed",
    summary: describeChanges(edit.changes),
    trigger: "user",
  };
}
