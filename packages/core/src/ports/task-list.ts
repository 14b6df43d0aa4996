import { z } from "zod";

/** One step of the list that mirrors the approved plan. Only its `status` and `seconds` ever change. */
export interface TaskListItem {
  /**
   * The task's id if that is an unused whole number, and otherwise one above the highest so far. It is never given to
   * another step, so a retitled or reopened task gets a new one. A checkpoint of planning has a negative one.
   */
  step: number;
  /** The id of the plan's task, or the checkpoint's name. */
  task: string;
  /** The task's title on one line, without the values of secrets. */
  action: string;
  /** `Step <step>: <action>`, or a checkpoint's action. */
  title: string;
  status: "pending" | "in_progress" | "completed" | "dropped";
  /** How long a completed step took. Absent if no run started it. */
  seconds?: number;
}
export const TaskListItemSchema = z.object({
  step: z.number(),
  task: z.string(),
  action: z.string(),
  title: z.string(),
  status: z.enum(["pending", "in_progress", "completed", "dropped"]),
  seconds: z.number().optional(),
}) satisfies z.ZodType<TaskListItem>;

export interface TaskListChange {
  /** An item may be `added` with any status but `dropped`. */
  type: "added" | "updated" | "dropped";
  item: TaskListItem;
}

export interface TaskListUpdate {
  changes: TaskListChange[];
  /** The whole list after the changes, in the plan's order, without dropped items. */
  items: TaskListItem[];
}

/** A call of one of a host's tools, for its model to make. */
export interface ToolCall {
  name: string;
  input: Record<string, unknown>;
  /** A placeholder. Where a later call's input holds it, put the id that this call returned. */
  returns?: string;
}

export type TaskListCalls = (update: TaskListUpdate) => ToolCall[];
