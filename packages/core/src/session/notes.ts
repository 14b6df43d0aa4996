import { z } from "zod";
import { PlangateError } from "../base/errors.ts";
import type { Change } from "../kernel/records.ts";
import { readLive, type Session } from "../kernel/session.ts";
import { branchNote } from "./project.ts";
import { defineWorkflowRecord } from "./workflow-record.ts";

/** What a workflow stores in its session. Unlike a phase's state, it outlasts a restart. */
export interface Notes<Value> {
  read(session: Session): Value;
  /** Sets these fields, and keeps the others. */
  update(fields: Partial<Value>): Change;
}

/** Notes are plain JSON. They are stored under `name`, so keep it stable, and read as `empty` until their first update. */
export function defineNotes<Value extends object>(
  name: string,
  schema: z.ZodType<Value>,
  empty: NoInfer<Value>,
): Notes<Value> {
  const refuse = (problem: string) => new PlangateError("invalid-workflow", `The notes "${name}" ${problem}`);
  if (name === branchNote.defaultId) throw refuse("have a name that plangate uses. Choose another.");
  const { read, update } = defineWorkflowRecord(name, schema, empty);
  return {
    read: (session) => read(readLive(session)),
    update: (fields) => (draft) => {
      // Once stored, they would make the session unreadable.
      const { error } = schema.safeParse(JSON.parse(JSON.stringify({ ...read(draft), ...fields })));
      if (error) throw refuse(`would not fit their schema.\n${z.prettifyError(error)}`);
      update(fields)(draft);
    },
  };
}
