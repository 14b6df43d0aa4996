import { PlangateError } from "../base/errors.ts";
import { Overlay, RecordSet } from "../kernel/record-set.ts";
import type { Commit, Store } from "../ports/store.ts";
import type { TaskListCalls } from "../ports/task-list.ts";
import { eventsOf, type RunEvent } from "./events.ts";
import { mirrorTasks } from "./progress/mirror.ts";

/** One process's view of a stored session, and its way to change it. Make one call at a time. */
export class Ledger {
  readonly records = new RecordSet();
  /** How many commits of other writers have been taken in. */
  foreign = 0;
  /** Hears the events of each commit, ours or another's, once it is applied. */
  onCommit: ((events: RunEvent[]) => void) | undefined;
  /** Fills in the `calls` of `task-list-changed`. It must not throw. */
  taskListCalls: TaskListCalls | undefined;
  private number = 0;

  constructor(
    private readonly store: Store,
    readonly session: string,
  ) {}

  static async open(store: Store, session: string): Promise<Ledger> {
    const snapshot = await store.load(session);
    if (!snapshot) {
      const known = (await store.list()).slice(-10).join(", ");
      const next = known ? `Choose one of: ${known}.` : "There are none yet: plan a goal or import a plan first.";
      throw new PlangateError("unknown-session", `There is no session ${JSON.stringify(session)}. ${next}`);
    }
    const ledger = new Ledger(store, session);
    ledger.records.apply(snapshot.records);
    ledger.number = snapshot.number;
    return ledger;
  }

  /** Calls `listener` when another writer may have committed, until the result is called. */
  watch(listener: () => void): () => void {
    return this.store.watch(this.session, listener);
  }

  /** Takes in what others have committed. */
  async refresh(): Promise<void> {
    for (const commit of await this.store.read(this.session, this.number)) {
      this.foreign += 1;
      this.apply(commit);
    }
  }

  /** Stores what `change` puts. When another writer gets in first, `change` runs again on the newer records. */
  async commit<Result>(event: Commit["event"], change: (draft: Overlay) => Result): Promise<Result> {
    for (;;) {
      const draft = new Overlay(this.records, event.at);
      const result = change(draft);
      if (draft.version === 0) return result;
      mirrorTasks(draft);
      const commit = { number: this.number + 1, event, records: draft.changes() };
      if (await this.store.append(this.session, commit)) {
        this.apply(commit);
        return result;
      }
      await this.refresh();
    }
  }

  private apply(commit: Commit): void {
    const after = new Overlay(this.records, commit.event.at);
    after.apply(commit.records);
    const events = this.onCommit ? [...eventsOf(after, this.records, this.taskListCalls)] : [];
    this.records.apply(commit.records);
    this.number = commit.number;
    this.onCommit?.(events);
  }
}
