import { z } from "zod";
import { digest } from "../base/digest.ts";
import { type Change, defineTable } from "../kernel/records.ts";
import { runTable } from "../kernel/tables.ts";
import { type Text, TextSchema } from "../messages/message.ts";
import { spendingOf } from "./worker-record.ts";

/** By digest. `workers` is how many the session had started when it was given. */
export const noticeTable = defineTable(
  "notice",
  z.object({ text: TextSchema, run: z.number(), workers: z.number().optional() }),
);

/** Tells the person something that needs no answer. The same notice is given once in a run. */
export function notify(text: Text): Change {
  return (draft) => {
    const id = digest(text).slice(0, 16);
    const run = draft.get(runTable)?.number ?? 0;
    if (draft.get(noticeTable, id)?.run !== run)
      draft.put(noticeTable, { text, run, workers: spendingOf(draft).workers }, id);
  };
}
