import type { Reader } from "../../kernel/records.ts";

/** One step of the list that mirrors the approved plan. Only its `status` and `seconds` ever change. */
export interface TaskListItem {
  /** Never given to another step of the session. A checkpoint of planning has a negative one. */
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

/** What is stored beside the items. A step that moves on leaves it as it is. */
export interface TaskListRecord {
  /** In order. Some may have been dropped since. */
  steps: number[];
  /** The highest number ever given. */
  highest: number;
  startedAt: number;
  /** When the last work was done, unless more has been added since. */
  endedAt?: number;
}

export function itemAt(records: Reader, step: number | undefined): TaskListItem | undefined {
  return step === undefined ? undefined : records.get("listItem", String(step));
}

export function isUnfinished(item: TaskListItem | undefined): item is TaskListItem {
  return item?.status === "pending" || item?.status === "in_progress";
}

/** Empty until execution starts. */
export function taskListOf(records: Reader): TaskListItem[] {
  return (records.get("taskList")?.steps ?? [])
    .map((step) => itemAt(records, step))
    .filter((item): item is TaskListItem => item !== undefined && item.status !== "dropped");
}

/** What takes the caller's list from `shown` to `items`, whoever ran the session and however many steps lie between. */
export function changesBetween(shown: TaskListItem[], items: TaskListItem[]): TaskListChange[] {
  const before = new Map(shown.map(({ step, status }) => [step, status]));
  const kept = new Set(items.map(({ step }) => step));
  const dropped = shown
    .filter(({ step, status }) => !kept.has(step) && status !== "completed")
    .map((item): TaskListChange => ({ type: "dropped", item: { ...item, status: "dropped" } }));
  const moved = items
    .filter(({ step, status }) => before.get(step) !== status)
    .map((item): TaskListChange => ({ type: before.has(item.step) ? "updated" : "added", item }));
  return [...dropped, ...moved];
}
