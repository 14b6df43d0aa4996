import { memoryStore, type SessionEvent, type Store } from "@plangate/core";
import { History } from "@plangate/core/internal";
import type { EventPage } from "../protocol.ts";

const pageLength = 100;

/** The stored events that earlier Temporal runs hold: how many, and the last of those runs. */
export type Past = Pick<EventPage, "before" | "earlierRun">;

export interface RecordedStore extends Store {
  page(after: number): Omit<EventPage, "isClosed">;
}

/** A Temporal run's store, which keeps the events of its own commits for `watchSession`. */
export function recordedStore(session: string, past: Past = { before: 0 }): RecordedStore {
  const store = memoryStore();
  const history = new History(session, past.before);
  const events: SessionEvent[] = [];
  return {
    ...store,
    async append(id, commit) {
      if (!(await store.append(id, commit))) return false;
      if (commit.event.type === "continued") history.records.apply(commit.records);
      else for (const event of history.add(commit)) events.push(event);
      return true;
    },
    page(after) {
      const start = after - past.before;
      return { ...past, events: start < 0 ? [] : events.slice(start, start + pageLength), count: history.count };
    },
  };
}
