import type { Tables } from "../ports/store.ts";
import type { Draft, Reader, Records, Table } from "./records.ts";

const single = "current";
const noRows: ReadonlyMap<string, unknown> = new Map();

/** A session's records in memory. */
export class RecordSet implements Reader {
  protected readonly tables = new Map<string, Map<string, unknown>>();

  get<Name extends Table>(table: Name, id = single): Records[Name] | undefined {
    return this.tables.get(table)?.get(id) as Records[Name] | undefined;
  }

  all<Name extends Table>(table: Name): Records[Name][] {
    return [...this.entries(table).values()] as Records[Name][];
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

  override get<Name extends Table>(table: Name, id = single): Records[Name] | undefined {
    const record = super.get(table, id);
    return record === undefined ? this.base.get(table, id) : record;
  }

  override entries(table: string): ReadonlyMap<string, unknown> {
    const [stored, changed] = [this.base.entries(table), super.entries(table)];
    return changed.size === 0 ? stored : new Map([...stored, ...changed]);
  }

  put<Name extends Table>(table: Name, record: Records[Name], id = single): void {
    this.set(table, id, record);
    this.version += 1;
  }

  changed(table: Table): ReadonlyMap<string, unknown> {
    return super.entries(table);
  }

  changes(): Tables {
    return Object.fromEntries([...this.tables].map(([table, rows]) => [table, Object.fromEntries(rows)]));
  }
}
