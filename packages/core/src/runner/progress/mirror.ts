import { z } from "zod";
import { hideShapesInTitle } from "../../base/secrets/shapes.ts";
import type { Overlay } from "../../kernel/record-set.ts";
import { type Draft, defineTable, need, type Reader, type Table } from "../../kernel/records.ts";
import { planTable, runTable } from "../../kernel/tables.ts";
import type { Task, TaskStatus } from "../../plan/plan.ts";
import type { TaskListItem } from "../../ports/task-list.ts";
import { sessionLeaves } from "../../session/leaves.ts";
import { landingTable } from "../../session/project.ts";
import { approvalTable, isApproved } from "../../session/revision.ts";
import { failingTestsTable, recordOf, taskTable } from "../../session/task-record.ts";
import { hasEnded } from "../../session/task-report.ts";
import { isItemOpen, itemAt, listItemTable, taskListOf, taskListTable } from "./task-list.ts";

/** Hosts have no failed state, so a step that is stuck stays to be done. */
const listed: Record<TaskStatus, TaskListItem["status"]> = {
  pending: "pending",
  active: "in_progress",
  completed: "completed",
  failed: "pending",
  blocked: "pending",
  skipped: "dropped",
};

/** More tasks may be planned, so the last one that is finished does not end the work. */
export const openEndedTable = defineTable("openEnded", z.boolean());
/** By task id: the number of its latest item. */
const stepNumberTable = defineTable("stepNumber", z.number());

/**
 * Adds to a commit what it means for the task list, whoever makes it. A task that moves on costs one item; the whole
 * list is gone over only when the plan, its approval or the run changes, or a finished task is opened again.
 */
export function mirrorTasks(draft: Overlay): void {
  const touched = (...tables: Table<unknown>[]) => tables.some((table) => draft.changed(table).size > 0);
  const isOver = hasEnded(draft) || draft.get(runTable)?.halt?.status === "cancelled";
  const isFollowed = !isOver && isApproved(draft);
  if (!draft.get(taskListTable)) {
    if (isFollowed && draft.get(landingTable)) relist(draft);
    return;
  }

  let isStale = touched(planTable, approvalTable, runTable);
  // A plan that is new in this commit may give an old id to another task.
  for (const id of touched(planTable) ? [] : draft.changed(taskTable).keys()) {
    const [task, item] = [sessionLeaves(draft).get(id), itemOf(draft, id)];
    if (!task) continue;
    const status = statusOf(draft, task);
    if (!isItemOpen(item)) isStale ||= status !== itemOf(draft, id)?.status;
    else if (item.action === actionOf(task) && (isFollowed || status === "completed")) move(draft, item, task);
  }
  if (isFollowed && isStale) relist(draft);
  if (isOver) for (const item of taskListOf(draft).filter(isItemOpen)) put(draft, { ...item, status: "dropped" });
  if (touched(listItemTable, failingTestsTable, openEndedTable) && isApproved(draft)) noteEnd(draft);
}

function relist(draft: Draft): void {
  const old = draft.get(taskListTable);
  const leaves = sessionLeaves(draft);
  const tasks = need(draft, planTable).plan.tasks.flatMap(({ id }) => leaves.get(id) ?? []);
  const ownNumber = ({ id }: Task) => (/^(0|[1-9]\d{0,8})$/.test(id) ? Number(id) : undefined);
  let highest = tasks.reduce((most, task) => Math.max(most, ownNumber(task) ?? 0), old?.highest ?? 0);

  const planned = tasks.flatMap((task) => {
    const [item, status, action] = [itemOf(draft, task.id), statusOf(draft, task), actionOf(task)];
    const isFinished = status === "completed" || status === "dropped";
    if (item?.status === "completed" && isFinished) return item.step;
    if (item && item.status !== "completed" && item.action === action) {
      move(draft, item, task);
      return item.step;
    }
    if (status === "dropped") return [];
    const own = ownNumber(task);
    const step = own === undefined || itemAt(draft, own) ? ++highest : own;
    draft.put(stepNumberTable, step, task.id);
    move(draft, { step, task: task.id, action, title: `Step ${step}: ${action}`, status: "dropped" }, task);
    return step;
  });

  const kept = new Set(planned);
  const left = taskListOf(draft).filter(({ step }) => !kept.has(step));
  for (const item of left.filter(isItemOpen)) put(draft, { ...item, status: "dropped" });
  const steps = [...left.filter(({ status }) => status === "completed").map(({ step }) => step), ...planned];
  if (steps.join() !== old?.steps.join()) draft.put(taskListTable, { startedAt: draft.now, ...old, steps, highest });
}

function move(draft: Draft, item: TaskListItem, task: Task): void {
  const status = statusOf(draft, task);
  if (status === item.status) return;
  const { startedAt, endedAt = draft.now } = recordOf(draft, task);
  const isTimed = status === "completed" && startedAt !== undefined;
  put(draft, { ...item, status, ...(isTimed && { seconds: Math.max(0, endedAt - startedAt) / 1000 }) });
}

/** The plan is done when every task is finished, and no test that landed failing still fails. */
function noteEnd(draft: Draft): void {
  const list = need(draft, taskListTable);
  const isOpen = (step: number) => {
    const item = itemAt(draft, step);
    const task = item?.status === "dropped" ? sessionLeaves(draft).get(item.task) : undefined;
    return isItemOpen(item) || (task !== undefined && ["pending", "in_progress"].includes(statusOf(draft, task)));
  };
  const isDone =
    !draft.get(openEndedTable) && !draft.get(failingTestsTable)?.length && list.steps.findLast(isOpen) === undefined;
  if (isDone !== (list.endedAt !== undefined))
    draft.put(taskListTable, { ...list, endedAt: isDone ? draft.now : undefined });
}

const put = (draft: Draft, item: TaskListItem) => draft.put(listItemTable, item, String(item.step));
const itemOf = (records: Reader, task: string) => itemAt(records, records.get(stepNumberTable, task));
const statusOf = (records: Reader, task: Task) => listed[recordOf(records, task).status];
const actionOf = ({ title }: Task) => hideShapesInTitle(title.replace(/[\s\p{Cc}]+/gu, " ").trim());
