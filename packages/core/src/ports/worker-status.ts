import { z } from "zod";

export type WorkerStatus = "requested" | "started" | "completed" | "failed" | "blocked" | "closed" | "close_failed";
export const WorkerStatusSchema = z.enum([
  "requested",
  "started",
  "completed",
  "failed",
  "blocked",
  "closed",
  "close_failed",
]) satisfies z.ZodType<WorkerStatus>;

const release: WorkerStatus[] = ["closed", "close_failed"];

const following: Record<WorkerStatus, WorkerStatus[]> = {
  // A worker whose spawn fails never starts.
  requested: ["started", "failed"],
  started: ["completed", "failed", "blocked"],
  completed: release,
  failed: release,
  blocked: release,
  closed: [],
  close_failed: [],
};

/** A worker's history with one more status, or the reason why that status cannot come next. A new worker has `[]`. */
export function advanceWorker(
  history: readonly WorkerStatus[],
  next: WorkerStatus,
): { history: WorkerStatus[] } | { refused: string } {
  const advanced = [...history, next];
  let last = "new";
  let expected: WorkerStatus[] = ["requested"];
  for (const status of advanced) {
    if (!expected.includes(status)) {
      const hint = expected.length > 0 ? `Expected ${expected.join(" or ")}.` : "Request a new worker.";
      return { refused: `A worker cannot go from ${last} to ${status}. ${hint}` };
    }
    last = status;
    expected = following[status];
  }
  return { history: advanced };
}
