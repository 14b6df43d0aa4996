import type { Plan, Task } from "../../plan/plan.ts";
import type { ConflictResolution } from "../../planning/conflict.ts";
import type { Verification } from "../../planning/verification/verification.ts";
import type { Design, Replan } from "../../session/replans.ts";

/** What a session's documents are made from. Times are in milliseconds since the epoch. */
export interface SessionView {
  id: string;
  goal: string;
  createdAt: number;
  status: "planning" | "active" | "paused" | "completed";
  /** When execution first started, and when it was last resumed. */
  startedAt?: number;
  resumedAt?: number;
  /** With each task's status as it is now. */
  plan?: Plan;
  design?: Design;
  /** The context package. Its field `original` may hold the package of another tool that it was read from. */
  context?: object;
  testContext?: object;
  conflicts?: ConflictResolution;
  /** The paths of the brainstorm's files, from the session's folder. */
  brainstorm?: readonly string[];
  /** Of the plan as it is now. */
  verification?: Verification;
  replans?: readonly Replan[];
  /** In a backup: the number of the replan that it comes before, counted from 1. */
  backup?: number;
  /** Another tool's session file and planning notes. */
  inherited?: { session: Record<string, unknown>; notes: string };
  /** What finished tasks did, by id. */
  summaries: Record<string, { summary: string; files: string[] }>;
  /** When each task was started, and when it reached the status that it has, by id. */
  times?: Record<string, { startedAt?: number; endedAt?: number }>;
  /** As the settings of these names. */
  shape?: "flat" | "nested";
  tdd?: boolean;
  cliExecute?: boolean;
  codeIndex?: boolean;
}

/** A task, and where its documents lie in the session's folder. */
export interface TaskEntry {
  task: Task;
  file: string;
  summaryFile?: string;
  isParent: boolean;
}

export function json(data: unknown): string {
  return `${JSON.stringify(data, undefined, 2)}\n`;
}

export function dateOf(time: number | undefined): Date | undefined {
  return time === undefined ? undefined : new Date(time);
}
