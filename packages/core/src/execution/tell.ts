import { PlangateError } from "../base/errors.ts";
import { quote } from "../base/suggest.ts";
import { type Change, need, type Reader } from "../kernel/records.ts";
import { runTable } from "../kernel/tables.ts";
import type { Task } from "../plan/plan.ts";
import { isStuck } from "../plan/task-status.ts";
import { rolesOf, sessionLeaves } from "../session/leaves.ts";
import { remarksOn, remarksTable, reopenSession, uncheckedTable, undoTable } from "../session/steering.ts";
import { type Progress, recordOf, taskTable } from "../session/task-record.ts";
import { requireLeaves } from "./override.ts";

/** In characters. A remark goes whole into every later brief of its task. */
const longestRemark = 20_000;

/**
 * Adds a person's words to a task, and gives it fresh attempts. Its paths and commands stay, so the approval holds. A
 * blocked task goes on from its sound work, a completed one gets a follow-up, and a skipped one is done after all.
 */
export function remarking(id: string, words: string, by: string): Change {
  return (draft) => {
    const refuse = (problem: string) => new PlangateError("invalid-usage", problem);
    const leaves = requireLeaves(draft, id);
    const task = sessionLeaves(draft).get(id);
    const text = typeof words === "string" ? words.trim() : "";
    if (!task) throw refuse(`Task ${quote(id)} only groups others. Tell one of them: ${leaves.join(", ")}.`);
    if (!text) throw refuse(`Say in a sentence what task ${quote(id)} should do differently.`);
    if (text.length > longestRemark)
      throw refuse(`A remark has at most ${longestRemark} characters. Put the rest in a file, and name it.`);
    if (rolesOf(task, need(draft, runTable).settings).length === 0)
      throw refuse(`Task ${quote(id)} has no worker to tell. Tell a task before it, or replan.`);
    if (draft.get(undoTable)?.length)
      throw refuse("An undo is still to be carried out. Run the session to settle that, then tell the task.");
    reopenSession(draft);
    draft.put(remarksTable, [...(draft.get(remarksTable, id) ?? []), { text, by, at: draft.now }], id);

    const record = recordOf(draft, task);
    if (record.status === "completed") return followUp(task)(draft);
    const isOpened = isStuck(record.status) || record.status === "skipped";
    if (isOpened) draft.put(uncheckedTable, true);
    const request = record.request?.kind === "unchanged" ? undefined : record.request;
    const opened = isOpened && {
      status: "pending" as const,
      flags: record.followUp ? record.flags : [],
      endedAt: undefined,
    };
    draft.put(taskTable, { ...record, attempts: 0, request, ...opened }, id);
  };
}

/** Opens a completed task again. Its further work starts from the branch's tip, and lands as a commit of its own. */
export function followUp(task: Task): Change {
  return (draft) => {
    const cleared = { approach: undefined, reason: undefined, resume: undefined, endedAt: undefined };
    draft.put(
      taskTable,
      { ...recordOf(draft, task), ...cleared, status: "pending", attempts: 0, followUp: true },
      task.id,
    );
    draft.put(uncheckedTable, true);
  };
}

export function hasUnheardRemarks(records: Reader, task: Task, { heard = 0 }: Progress): boolean {
  return heard < remarksOn(records, task.id).length;
}
