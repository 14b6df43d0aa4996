import { isPlangateError, messageOf, PlangateError } from "../../base/errors.ts";
import type { Overlay } from "../../kernel/record-set.ts";
import { type Change, need } from "../../kernel/records.ts";
import { type KernelEvent, step } from "../../kernel/step.ts";
import { headTable, runTable } from "../../kernel/tables.ts";
import { type Stop, waitsOf } from "../../kernel/tree.ts";
import { unitOf } from "../../kernel/workflow.ts";
import { message } from "../../messages/message.ts";
import { type Effect, type Operations, perform } from "../../ports/effects.ts";
import type { Ask } from "../../ports/question.ts";
import type { TaskListCalls } from "../../ports/task-list.ts";
import type { Closed } from "../../ports/workers.ts";
import { projectTable } from "../../session/project.ts";
import { hasEnded } from "../../session/task-report.ts";
import { interruptWorker, isOpen, workerTable } from "../../session/worker-record.ts";
import type { Ledger } from "../ledger.ts";
import { CheckIns } from "../progress/check-ins.ts";
import { timeTable } from "../report.ts";
import { steerable } from "../steerable.ts";
import { Asker } from "./asker.ts";
import { Inbox } from "./inbox.ts";
import { type Takeover, takeOver } from "./take-over.ts";

interface DriveOptions extends Takeover {
  /** With those of any features that the workflow uses. */
  operations: Operations;
  now(): number;
  ask?: Ask | undefined;
  /** Who answers through `ask`. */
  person: string;
  signal?: AbortSignal | undefined;
  /** The default adapter's, if it has one. */
  taskListCalls?: TaskListCalls | undefined;
  /** Stored with the takeover, before the first step. */
  changes?: Change[];
  /** Called once the session is ours, before the first step. */
  begin?(): Promise<void>;
  /** Called when nothing is in flight, before the session is given up to the next runner. */
  cleanUp?(): Promise<void>;
}

/**
 * Runs a session until it ends or has nothing in flight. Each step is stored before its effects start, and their
 * results come back as the next events. It holds no planning rule, and touches the world only through its ports.
 */
export class Driver {
  private readonly inbox = new Inbox((error) => this.fail(error));
  private readonly asker: Asker;
  private readonly checkIns: CheckIns;
  private readonly effects = new Map<number, { controller: AbortController; worker: string | undefined }>();
  private readonly interrupted = new Set<string>();
  private deadline: AbortController | undefined;
  /** The run's number, once it owns the session. */
  private number: number | undefined;
  private halt: Stop | undefined;
  /** How many of other writers' commits the workflow has seen. */
  private heard = 0;
  /** When the stretch of work that is not yet counted began, if there is work. */
  private workingSince: number | undefined;

  constructor(
    private readonly ledger: Ledger,
    private readonly options: DriveOptions,
  ) {
    this.asker = new Asker(options.ask, options.person, (change) => this.record("answered", change));
    this.checkIns = new CheckIns(ledger.records, unitOf(options.workflow), {
      ...options,
      announce: (event) => ledger.onCommit?.([event]),
      fail: (error) => this.fail(error),
    });
    ledger.taskListCalls = (update) => {
      try {
        return options.taskListCalls?.(update) ?? [];
      } catch (error) {
        this.fail(error);
        return [];
      }
    };
  }

  /** Rejects only if the session cannot be taken over, or if giving it up cannot be stored. */
  async run(): Promise<void> {
    const { ledger, inbox, options } = this;
    if (hasEnded(ledger.records)) return;
    await this.commit("taken-over", takeOver(options, options.changes));
    this.number = need(ledger.records, runTable).number;

    const abort = () => this.stop({ status: "cancelled", reason: message("aborted") });
    const unwatch = ledger.watch(() => inbox.post(() => ledger.refresh()));
    options.signal?.addEventListener("abort", abort);
    if (options.signal?.aborted) abort();
    try {
      await options.begin?.();
      await this.inspect();
      await this.advance({ type: "started" });
      while (!this.halt && !hasEnded(ledger.records)) {
        if (this.heard !== ledger.foreign) await this.advance({ type: "changed" });
        else if (inbox.hasPending || this.asker.update(ledger.records) || !inbox.isIdle) await inbox.handleNext();
        else if (await this.isUpToDate()) break;
      }
    } catch (error) {
      this.fail(error);
    } finally {
      unwatch();
      options.signal?.removeEventListener("abort", abort);
    }
    await this.windDown();
  }

  /** Stores a change between two steps. */
  record(event: string, change: Change): void {
    this.inbox.post(async () => {
      await this.commit(event, change);
      await this.advance({ type: "changed" });
    });
  }

  /** Stops the run as `failed`. The session stays as it was last stored, and can be resumed. */
  fail(error: unknown): void {
    const code = isPlangateError(error) ? error.code : "crashed";
    this.stop({ status: "failed", reason: message("error", { code, text: messageOf(error) }) });
  }

  private stop(halt: Stop): void {
    this.halt ??= halt;
    this.checkIns.stop();
    this.inbox.wake();
  }

  private async isUpToDate(): Promise<boolean> {
    await this.ledger.refresh();
    return this.heard === this.ledger.foreign && this.inbox.isIdle;
  }

  private async inspect(): Promise<void> {
    const project = await this.options.operations.inspect({}, new AbortController().signal);
    if (JSON.stringify(project) === JSON.stringify(this.ledger.records.get(projectTable))) return;
    await this.commit("inspected", (draft) => draft.put(projectTable, project));
  }

  private async advance(event: KernelEvent, name: string = event.type): Promise<void> {
    const { ledger, effects, options } = this;
    if (this.halt || (event.type === "result" && !effects.has(event.effect))) return;
    const started = await this.commit(name, (draft) =>
      step(steerable(options.workflow), draft, event, {
        rules: options.rules,
        disturbed: this.heard !== ledger.foreign,
      }),
    );
    this.heard = ledger.foreign;
    if (event.type === "result") effects.delete(event.effect);

    const inFlight = waitsOf(ledger.records.get(headTable)?.tree, "effect");
    const waits = new Map(inFlight.map(({ id, worker }) => [id, worker]));
    for (const id of effects.keys()) if (!waits.has(id)) this.abandon(id);
    const isWorking = inFlight.some(({ type }) => type !== "sleep");
    this.keepTime(isWorking);
    this.checkIns.update(isWorking && !this.halt && !hasEnded(ledger.records));
    for (const effect of this.halt || hasEnded(ledger.records) ? [] : started) this.start(effect, waits.get(effect.id));
  }

  private start(effect: Effect, worker: string | undefined): void {
    const controller = new AbortController();
    this.effects.set(effect.id, { controller, worker });
    this.inbox.expect(
      perform(this.options.operations, effect, controller.signal),
      (value) => this.advance({ type: "result", effect: effect.id, value }, `${effect.type}-finished`),
      (error) => controller.signal.aborted || this.fail(error),
    );
  }

  private abandon(id: number): void {
    const { controller, worker } = this.effects.get(id) ?? {};
    this.effects.delete(id);
    controller?.abort();
    if (worker !== undefined) this.interrupt(worker);
  }

  private interrupt(worker: string): void {
    if (this.interrupted.has(worker)) return;
    this.interrupted.add(worker);
    const record = (closed: Closed) => this.commit("worker-interrupted", interruptWorker(worker, closed));
    const closing = this.options.operations.close({ worker }, new AbortController().signal);
    this.inbox.expect(closing, record);
  }

  private keepTime(working: boolean): void {
    const { now, operations, setup } = this.options;
    this.workingSince = working ? (this.workingSince ?? now()) : undefined;
    this.deadline?.abort();
    const limit = setup.settings.limits.time;
    if (!limit || this.workingSince === undefined) return;

    const expire = () => this.stop({ status: "waiting", reason: message("time-limit", { limit }) });
    const seconds = limit - ((this.ledger.records.get(timeTable) ?? 0) + now() - this.workingSince) / 1000;
    this.deadline = new AbortController();
    if (seconds > 0) operations.sleep({ seconds }, this.deadline.signal).then(expire, () => {});
    else expire();
  }

  private async commit<Result>(event: string, change: (draft: Overlay) => Result): Promise<Result> {
    const at = this.options.now();
    const since = this.workingSince;
    let counted = false;
    const result = await this.ledger.commit({ type: event, at }, (draft) => {
      if (this.number !== undefined && need(draft, runTable).number !== this.number) {
        throw new PlangateError("session-busy", `Another runner has taken session ${this.ledger.session} over.`);
      }
      const value = change(draft);
      counted = draft.version > 0 && since !== undefined && at > since;
      if (counted) draft.put(timeTable, (draft.get(timeTable) ?? 0) + at - (since ?? at));
      return value;
    });
    if (counted) this.workingSince = at;
    return result;
  }

  private async windDown(): Promise<void> {
    this.asker.abort();
    this.checkIns.stop();
    this.deadline?.abort();
    for (const id of this.effects.keys()) this.abandon(id);
    for (const { id } of this.ledger.records.all(workerTable).filter(isOpen)) this.interrupt(id);
    while (!this.inbox.isIdle) await this.inbox.handleNext();
    await this.options.cleanUp?.().catch((error) => this.fail(error));
    await this.commit("released", (draft) => {
      // A decision that came too late for this run is there for the next.
      const outdated = !this.halt && this.heard !== this.ledger.foreign;
      draft.put(runTable, { ...need(draft, runTable), owner: null, endedAt: draft.now, halt: this.halt, outdated });
    });
  }
}
