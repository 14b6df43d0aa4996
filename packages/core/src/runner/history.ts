import { PlangateError } from "../base/errors.ts";
import { Overlay, RecordSet } from "../kernel/record-set.ts";
import type { Reader } from "../kernel/records.ts";
import { cancelTable, headTable } from "../kernel/tables.ts";
import type { Commit } from "../ports/store.ts";
import { wasFinished } from "../session/steering.ts";
import { eventsOf, type RunEvent } from "./events.ts";

/** An event that a session's stored commits hold. Every reader gives it the same `number`. */
export type SessionEvent = Exclude<
  RunEvent,
  { type: "worker-activity" | "command-started" | "command-ended" | "checked-in" }
> & {
  session: string;
  /** When it was stored, in milliseconds since the epoch. */
  at: number;
  /** Counted from 1, with no gaps, over all the session's runs. */
  number: number;
};

export interface WatchOptions {
  session: string;
  /** The `number` of the last event that you have. By default, 0. */
  after?: number | undefined;
  /** Ends the loop, with no error. */
  signal?: AbortSignal | undefined;
}

/**
 * Numbers the events of a session's commits, given in order. Readers keep these numbers, so a commit that is already
 * stored must give the same events in every later release.
 */
export class History {
  readonly records = new RecordSet();

  constructor(
    private readonly session: string,
    public count = 0,
  ) {}

  add({ event: { at }, records }: Commit): SessionEvent[] {
    const after = new Overlay(this.records, at);
    after.apply(records);
    const events = [...eventsOf(after, this.records)];
    this.records.apply(records);
    return events.map((event) => ({ ...event, session: this.session, at, number: ++this.count }) as SessionEvent);
  }
}

/** Whether nothing can open the session again. One that has only completed can still be changed. */
export function isClosed(records: Reader): boolean {
  const ending = records.get(cancelTable) ? "cancelled" : records.get(headTable)?.ending;
  return ending === "completed" ? wasFinished(records) : ending !== undefined;
}

/** A reader that is ahead of the session's `count` has another session's number, and would miss events unawares. */
export function checkAfter(after: number, count: number): void {
  if (Number.isSafeInteger(after) && after >= 0 && after <= count) return;
  const problem = `"after" is ${JSON.stringify(after)}, and the session has had ${count} events.`;
  throw new PlangateError("invalid-usage", `${problem} Give the number of the last one that you have, or 0.`);
}
