import { z } from "zod";
import { PlangateError } from "../base/errors.ts";
import { type Change, defineTable, need, type Reader } from "../kernel/records.ts";
import { cancelTable, headTable, runTable, sessionTable } from "../kernel/tables.ts";
import { codeOf } from "../messages/message.ts";
import { noticeTable } from "./notice.ts";
import { archiveTable } from "./project.ts";

/** What a person has said about a task with `tell`. */
export interface Remark {
  text: string;
  by: string;
  at: number;
}

/** By task id, oldest first. */
export const remarksTable = defineTable<Remark[]>(
  "remarks",
  z.array(z.object({ text: z.string(), by: z.string(), at: z.number() })),
);

export function remarksOn(records: Reader, task: string): string[] {
  return records.get(remarksTable, task)?.map(({ text }) => text) ?? [];
}

/** The tasks that people want taken out, oldest first. `accepted` says that their dependants may go too. */
export const undoTable = defineTable(
  "undo",
  z.array(z.object({ task: z.string(), by: z.string(), accepted: z.boolean() })),
);

/** Whether a person has changed finished work since the end checks last passed. */
export const uncheckedTable = defineTable("unchecked", z.boolean());

/** Whether the session has completed before. */
export const reopenedTable = defineTable("reopened", z.boolean());

/** The run in which a replan is being settled beside running tasks. */
export const replanningTable = defineTable("replanning", z.number().nullable());

/** While a person's change is being settled, running attempts go on, but no task starts or lands. */
export function isPaused(records: Reader): boolean {
  return records.get(replanningTable) === need(records, runTable).number || isUndoing(records);
}

export function isUndoing(records: Reader): boolean {
  return (records.get(undoTable)?.length ?? 0) > 0;
}

/** Whether `finish` has merged the session's work. */
export function wasFinished(records: Reader): boolean {
  return records.all(noticeTable).some(({ text }) => codeOf(text) === "finished");
}

/** Opens a completed session to more work. One that is finished, cancelled or failed is refused. */
export const reopenSession: Change = (draft) => {
  const head = draft.get(headTable);
  const ending = draft.get(cancelTable) ? "cancelled" : head?.ending;
  if (!ending) return;
  if (!head || ending !== "completed" || wasFinished(draft)) {
    const state = ending === "completed" ? "is finished and merged" : "has ended";
    throw new PlangateError(
      "session-ended",
      `Session ${need(draft, sessionTable).id} ${state}. Start a new one for more work.`,
    );
  }
  draft.put(headTable, { counter: head.counter });
  draft.put(reopenedTable, true);
  // The archive stays as it is, and the documents are written anew.
  if (draft.get(archiveTable)) draft.put(archiveTable, null);
};
