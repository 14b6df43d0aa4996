import { z } from "zod";
import { defineTable, type Reader } from "../../kernel/records.ts";
import { type TaskListChange, type TaskListItem, TaskListItemSchema } from "../../ports/task-list.ts";

/** What is stored beside the items. A step that moves on leaves it as it is. */
const TaskListRecord = z.object({
  /** In order. Some may have been dropped since. */
  steps: z.array(z.number()),
  /** The highest number ever given. */
  highest: z.number(),
  startedAt: z.number(),
  /** When the last work was done, unless more has been added since. */
  endedAt: z.number().optional(),
});

export const taskListTable = defineTable("taskList", TaskListRecord);
/** The stages of planning, as a list for the host to show until the tasks' own begins. */
export const checkpointsTable = defineTable("checkpoints", z.array(TaskListItemSchema));
/** By step number. */
export const listItemTable = defineTable("listItem", TaskListItemSchema);

export function itemAt(records: Reader, step: number | undefined): TaskListItem | undefined {
  return step === undefined ? undefined : records.get(listItemTable, String(step));
}

export function isItemOpen(item: TaskListItem | undefined): item is TaskListItem {
  return item?.status === "pending" || item?.status === "in_progress";
}

/** Empty until execution starts. */
export function taskListOf(records: Reader): TaskListItem[] {
  return (records.get(taskListTable)?.steps ?? [])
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
