import type { z } from "zod";
import { type Change, defineNote, type Reader } from "../kernel/records.ts";

/** The record in which a workflow keeps what outlasts its phases. It reads as `empty` until it is first updated. */
export function defineWorkflowRecord<Value extends object>(
  name: string,
  schema: z.ZodType<Value>,
  empty: NoInfer<Value>,
) {
  const note = defineNote(name, schema);
  const read = (records: Reader): Value => records.get(note) ?? empty;
  return {
    read,
    /** Sets these fields, and keeps the others. */
    update(fields: Partial<Value>): Change {
      return (draft) => draft.put(note, { ...read(draft), ...fields });
    },
  };
}
