/** Records by table and id. */
export type Tables = Record<string, Record<string, unknown>>;

/** One atomic change to a session. All of it is plain JSON. */
export interface Commit {
  /** Counted from 1, with no gaps. Commit 1 creates the session. */
  number: number;
  /** What happened, for the audit trail. Recovery never reads it. */
  event: { type: string; at: number; [detail: string]: unknown };
  /** The records that changed, each whole. Records are never removed. */
  records: Tables;
}

/** A session as of one commit: every record's latest value. */
export interface Snapshot {
  number: number;
  records: Tables;
}

/**
 * Where sessions are kept. Any number of processes may use one store at once, and each sees a commit as soon as its
 * `append` has resolved. What comes back is a fresh copy of the JSON that went in, with its keys in the same order.
 */
export interface Store {
  /** The ids of all sessions. */
  list(): Promise<string[]>;
  /** Undefined for an unknown session. `latestRecords` makes the records. */
  load(session: string): Promise<Snapshot | undefined>;
  /**
   * Resolves to true once the commit is durable. Resolves to false, having changed nothing, when its number is
   * taken: of several writers that offer the same number, exactly one wins. `mayAppend` decides the rest.
   */
  append(session: string, commit: Commit): Promise<boolean>;
  /** All the commits after the given number, in order, and none for an unknown session. No commit is ever dropped. */
  read(session: string, after: number): Promise<Commit[]>;
  /** Calls `listener` soon after anyone appends, and perhaps at other times too, until the result is called. */
  watch(session: string, listener: () => void): () => void;
}
