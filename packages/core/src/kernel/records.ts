import type { z } from "zod";
import { PlangateError } from "../base/errors.ts";

/** A kind of record that a session stores. */
export interface Table<Value> {
  /** Stored, so it never changes. */
  name: string;
  /** The id of the record that is meant when none is given. */
  defaultId: string;
  /** Checked when a record is first read. It must take whatever an earlier release stored. */
  schema: z.ZodType<Value>;
}

export function defineTable<Value>(name: string, schema: z.ZodType<Value>): Table<Value> {
  return { name, defaultId: "current", schema };
}

/** One record of a workflow's own. */
export function defineNote<Value>(name: string, schema: z.ZodType<Value>): Table<Value> {
  return { name: "note", defaultId: name, schema };
}

export interface Reader {
  get<Value>(table: Table<Value>, id?: string): Value | undefined;
  all<Value>(table: Table<Value>): Value[];
}

/** Changes in the making. Records are replaced, never mutated. Users only pass changes on, so they see no records. */
export interface Draft {
  /** The time of the event, in milliseconds since the epoch. */
  readonly now: number;
  /** @internal */
  get: Reader["get"];
  /** @internal */
  all: Reader["all"];
  /** @internal */
  put<Value>(table: Table<Value>, record: NoInfer<Value>, id?: string): void;
}

/** A change to a session's records. It is made once, when the transition that carries it is taken. */
export type Change = (draft: Draft) => void;

/** For a record that an earlier step must have stored. */
export function need<Value>(reader: Reader, table: Table<Value>, id?: string): Value {
  const record = reader.get(table, id);
  if (record === undefined) {
    throw new PlangateError("invalid-workflow", `The workflow needs the session's ${table.name} before there is one.`);
  }
  return record;
}
