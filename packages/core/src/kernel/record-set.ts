import { z } from "zod";
import { PlangateError } from "../base/errors.ts";
import type { Tables } from "../ports/store.ts";
import type { Draft, Reader, Table } from "./records.ts";

const noRows: ReadonlyMap<string, unknown> = new Map();
const checked = new WeakSet<object>();

/** Gives the record itself, so that fields which a later release added are kept. */
function check<Value>({ name, schema }: Table<Value>, id: string, record: unknown): Value {
  const isObject = typeof record === "object" && record !== null;
  if (isObject && checked.has(record)) return record as Value;
  const { error } = schema.safeParse(record);
  if (error) {
    const problem = `The session's record ${name}/${id} is not as plangate stores it. Restore the state from a copy.`;
    throw new PlangateError("state-damaged", `${problem}\n${z.prettifyError(error)}`);
  }
  if (isObject) checked.add(record);
  return record as Value;
}

/** A session's records in memory. */
export class RecordSet implements Reader {
  protected readonly tables = new Map<string, Map<string, unknown>>();

  get<Value>(table: Table<Value>, id = table.defaultId): Value | undefined {
    const record = this.tables.get(table.name)?.get(id);
    return record === undefined ? undefined : check(table, id, record);
  }

  all<Value>(table: Table<Value>): Value[] {
    return [...this.entries(table.name)].map(([id, record]) => check(table, id, record));
  }

  entries(table: string): ReadonlyMap<string, unknown> {
    return this.tables.get(table) ?? noRows;
  }

  apply(records: Tables): void {
    for (const [table, rows] of Object.entries(records)) {
      for (const [id, record] of Object.entries(rows)) this.set(table, id, record);
    }
  }

  protected set(table: string, id: string, record: unknown): void {
    const rows = this.tables.get(table) ?? new Map();
    this.tables.set(table, rows.set(id, record));
  }
}

/** Reads through to `base`, and keeps what is put apart from it. */
export class Overlay extends RecordSet implements Draft {
  /** How many puts there have been. */
  version = 0;

  constructor(
    private readonly base: RecordSet,
    readonly now: number,
  ) {
    super();
  }

  override get<Value>(table: Table<Value>, id = table.defaultId): Value | undefined {
    const record = super.get(table, id);
    return record === undefined ? this.base.get(table, id) : record;
  }

  override entries(table: string): ReadonlyMap<string, unknown> {
    const [stored, changed] = [this.base.entries(table), super.entries(table)];
    return changed.size === 0 ? stored : new Map([...stored, ...changed]);
  }

  put<Value>(table: Table<Value>, record: NoInfer<Value>, id = table.defaultId): void {
    this.set(table.name, id, record);
    this.version += 1;
  }

  changed<Value>(table: Table<Value>): ReadonlyMap<string, Value> {
    return super.entries(table.name) as ReadonlyMap<string, Value>;
  }

  changes(): Tables {
    return Object.fromEntries([...this.tables].map(([table, rows]) => [table, Object.fromEntries(rows)]));
  }
}
