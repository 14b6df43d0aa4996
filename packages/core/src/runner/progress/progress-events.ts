import type { Overlay } from "../../kernel/record-set.ts";
import { need, type Reader } from "../../kernel/records.ts";
import { languageOf } from "../../kernel/tables.ts";
import type { TaskListCalls, TaskListChange, TaskListItem } from "../../ports/task-list.ts";
import { taskTable } from "../../session/task-record.ts";
import type { RunEvent } from "../events.ts";
import { progressText } from "./progress-text.ts";
import {
  changesBetween,
  checkpointsTable,
  isItemOpen,
  itemAt,
  listItemTable,
  taskListOf,
  taskListTable,
} from "./task-list.ts";

/** What one commit did to the task list, and then a message for each step that it finished. */
export function* progressEvents(after: Overlay, before: Reader, callsFor?: TaskListCalls): Generator<RunEvent> {
  if (after.changed(checkpointsTable).size > 0) {
    const items = need(after, checkpointsTable);
    const changes = changesBetween(before.get(checkpointsTable) ?? [], items);
    if (changes.length > 0)
      yield { type: "task-list-changed", changes, items, calls: callsFor?.({ changes, items }) ?? [] };
  }
  if (after.changed(listItemTable).size + after.changed(taskListTable).size === 0) return;
  const items = taskListOf(after);
  const changeOf = (item: TaskListItem): TaskListChange => {
    const isNew = (itemAt(before, item.step)?.status ?? "dropped") === "dropped";
    return { type: item.status === "dropped" ? "dropped" : isNew ? "added" : "updated", item };
  };
  // A commit's records come back from a store in any order, so the list supplies it.
  const changed = after.changed(listItemTable);
  const dropped = ([...changed.values()] as TaskListItem[]).filter(({ status }) => status === "dropped");
  const live = items.filter(({ step }) => changed.has(String(step)));
  const isClosed = (item: TaskListItem) => item.status === "completed" && isItemOpen(itemAt(before, item.step));
  const changes = [...dropped, ...live.filter(isClosed), ...live.filter((item) => !isClosed(item))].map(changeOf);
  if (changes.length > 0)
    yield { type: "task-list-changed", changes, items, calls: callsFor?.({ changes, items }) ?? [] };

  const isSkipped = ({ task }: TaskListItem) => after.get(taskTable, task)?.status === "skipped";
  const finished = [...dropped.filter(isSkipped), ...live.filter(isClosed)];
  const { startedAt, endedAt } = need(after, taskListTable);
  const closes = endedAt !== undefined && before.get(taskListTable)?.endedAt === undefined;
  if (finished.length === 0 && !closes) return;

  const text = progressText(items, languageOf(after));
  const last = closes ? finished.pop() : undefined;
  const report = { type: "progress-reported", ...text.counts } as const;
  for (const item of finished) yield { ...report, item, closing: false, text: text.finished(item) };
  if (closes) yield { ...report, item: last, closing: true, text: text.closing((endedAt - startedAt) / 1000) };
}
