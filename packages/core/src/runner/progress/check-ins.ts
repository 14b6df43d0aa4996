import { need, type Reader } from "../../kernel/records.ts";
import { languageOf, runTable } from "../../kernel/tables.ts";
import type { Unit } from "../../messages/en/words.ts";
import type { Operations } from "../../ports/effects.ts";
import { isApproved } from "../../session/revision.ts";
import type { RunEvent } from "../events.ts";
import { progressText } from "./progress-text.ts";
import { taskListOf, taskListTable } from "./task-list.ts";

interface Ports {
  operations: Pick<Operations, "sleep">;
  now(): number;
  announce(event: RunEvent): void;
  fail(error: unknown): void;
}

/** Shows the list once an interval while its steps are worked on. A run never waits for this timer. */
export class CheckIns {
  private timer: AbortController | undefined;
  /** Whether the last table that was shown had work left, so that a closing one must follow. */
  private needsClosing = false;

  constructor(
    private readonly records: Reader,
    private readonly unit: Unit,
    private readonly ports: Ports,
  ) {}

  /** Call after each step. `working` says whether any effect is in flight. */
  update(working: boolean): void {
    const list = this.records.get(taskListTable);
    const { workFeedbackActive, workFeedbackIntervalMinutes } = need(this.records, runTable).settings;
    if (!list || !workFeedbackActive) return;
    const isDone = list.endedAt !== undefined;
    if (isDone && this.needsClosing) this.show(true);
    if (isDone || !working || !isApproved(this.records)) this.stop();
    else if (!this.timer) this.wait(60 * Math.min(60, Math.max(1, workFeedbackIntervalMinutes)));
  }

  stop(): void {
    this.timer?.abort();
    this.timer = undefined;
  }

  private wait(seconds: number): void {
    this.timer = new AbortController();
    const { signal } = this.timer;
    this.ports.operations
      .sleep({ seconds }, signal)
      .then(() => {
        if (!signal.aborted) this.show(false);
        if (!signal.aborted) this.wait(seconds);
      })
      .catch((error) => signal.aborted || this.ports.fail(error));
  }

  private show(closing: boolean): void {
    const items = taskListOf(this.records);
    if (!closing && !items.some(({ status }) => status === "in_progress")) return;
    this.needsClosing = !closing;
    const { counts, checkIn } = progressText(items, languageOf(this.records));
    const text = checkIn(need(this.records, taskListTable).startedAt, this.ports.now(), this.unit);
    this.ports.announce({ type: "checked-in", text, closing, ...counts });
  }
}
