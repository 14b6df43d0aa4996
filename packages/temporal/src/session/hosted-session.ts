import {
  type Change,
  isPlangateError,
  loadLanguage,
  notify,
  type Queue,
  type Rule,
  type RunEvent,
  type SessionReport,
  type Tables,
  type Workflow,
} from "@plangate/core";
import {
  Driver,
  decide,
  documentTable,
  hasEnded,
  isClosed,
  isInsideProject,
  isOpen,
  Ledger,
  mergeSettings,
  messageOf,
  need,
  openGates,
  type RunSetup,
  reportSession,
  runTable,
  workerTable,
} from "@plangate/core/internal";
import { allHandlersFinished, condition, workflowInfo } from "@temporalio/workflow";
import type { EventPage, News, RunChoices, SessionCommand, SessionStart } from "../protocol.ts";
import { changeOf } from "./commands.ts";
import { Dispatcher } from "./dispatcher.ts";
import type { Past, RecordedStore } from "./recorded-store.ts";

/** What a session has beside its records. */
interface Memory {
  choices: RunChoices;
  /** Whether a run is to start as soon as there is none. */
  due: boolean;
  /** Those of the run under way. */
  setup?: RunSetup | undefined;
  /** Why the last run could not start. */
  fault?: { code: SessionReport["code"]; reason: string } | undefined;
  queue?: Queue | undefined;
  /** The latest events, and how many there have been. */
  events: RunEvent[];
  cursor: number;
}

/** What one Temporal run hands to the next. */
export interface Carried {
  records: Tables;
  memory: Memory;
  past?: Past;
}

const eventsKept = 1000;

/** A session within one Temporal run. It drives whenever there is cause to, and otherwise waits for a command. */
export class HostedSession {
  /** All the records, once the session has ended. */
  last: Tables = {};
  private readonly dispatcher: Dispatcher;
  private controller: AbortController | undefined;
  /** While a run is being prepared, no driver hears of decisions, and this is ahead of `ledger`. */
  private ahead: Ledger | undefined;
  private isSettled = false;

  constructor(
    private readonly start: SessionStart,
    private readonly code: { workflow: Workflow; rules: readonly Rule[] },
    private readonly store: RecordedStore,
    private readonly ledger: Ledger,
    private readonly memory: Memory,
  ) {
    this.dispatcher = new Dispatcher(start.lostAfter, () => this.isLong());
    ledger.onCommit = (events) => {
      memory.events = [...memory.events, ...events].slice(-eventsKept);
      memory.cursor += events.length;
    };
  }

  /** Resolves when the session has ended, or with what the next Temporal run goes on from. */
  async live(): Promise<Carried | undefined> {
    const { ledger, memory, dispatcher } = this;
    while (!hasEnded(ledger.records)) {
      const needsDriving = () => memory.due || memory.setup !== undefined;
      await condition(() => needsDriving() || this.isLong());
      await ledger.refresh();
      const driving = needsDriving() ? this.drive() : undefined;
      // Temporal checks a condition only when nothing else can run, so the driver has stored every result by then.
      await condition(() => (!this.controller || (this.isLong() && dispatcher.isIdle)) && allHandlersFinished());
      if (!this.controller) await driving;
      if (this.isLong() && !hasEnded(ledger.records)) {
        return { records: (await this.store.load(ledger.session))?.records ?? {}, memory, past: this.past() };
      }
    }
    await dispatcher
      .cleanUp(ledger.session)
      .catch((error) => ledger.commit({ type: "noticed", at: Date.now() }, notify(messageOf(error))));
    this.last = (await this.store.load(ledger.session))?.records ?? {};
    this.isSettled = true;
    await condition(allHandlersFinished);
    return undefined;
  }

  /** Gives the number of events that came before it. */
  async carryOut(command: SessionCommand): Promise<number> {
    const { memory, ledger } = this;
    const { cursor } = memory;
    if (command.type === "stopped") {
      memory.due = false;
      this.controller?.abort();
    } else if (command.type === "worker-answered") {
      await this.dispatcher.reply(command.reply, ledger.session);
    } else if (command.type === "resumed") {
      const { options, given } = command.choices;
      const choices = { options, given: mergeSettings(given, memory.choices.given) };
      const isRunning = this.controller?.signal.aborted === false;
      memory.due ||= !isRunning || JSON.stringify(choices) !== JSON.stringify(memory.choices);
      memory.choices = choices;
    } else {
      // The driver hears of it through the store, as it would of another process's decision.
      const event = { type: command.type, at: Date.now(), by: command.by };
      const latest = await Ledger.open(this.store, ledger.session);
      await decide(latest, event, changeOf(command));
      if (this.controller && !memory.setup) this.ahead = latest;
      memory.due ||= !this.controller;
    }
    return cursor;
  }

  report(): SessionReport {
    const report = reportSession((this.ahead ?? this.ledger).records, true);
    if (report.ended) return report;
    if (!this.hasStopped()) return { ...report, status: "running", reason: null, code: null };
    return this.memory.fault ? { ...report, status: "failed", ...this.memory.fault } : report;
  }

  news(after: number): News {
    const { events, cursor } = this.memory;
    const asked = openGates(this.ledger.records).flatMap(({ id, quiet }) => (quiet ? [] : id));
    return {
      events: after < cursor ? events.slice(after - cursor) : [],
      cursor,
      questions: asked.length > 0 ? this.report().questions.filter(({ id }) => asked.includes(id)) : [],
      outcome: this.hasStopped() ? this.report() : undefined,
    };
  }

  events(after: number): EventPage {
    return { ...this.store.page(after), isClosed: this.isSettled && isClosed(this.ledger.records) };
  }

  /** For the next Temporal run. */
  past(): Past {
    return { before: this.store.page(0).count, earlierRun: workflowInfo().runId };
  }

  private hasStopped(): boolean {
    if (hasEnded(this.ledger.records)) return this.isSettled;
    return !this.controller && !this.memory.due && !this.memory.setup;
  }

  private isLong(): boolean {
    const { continueAsNewSuggested, historyLength } = workflowInfo();
    return continueAsNewSuggested || historyLength >= this.start.historyLength;
  }

  private async drive(): Promise<void> {
    const { ledger, memory } = this;
    if (hasEnded(ledger.records)) return;
    this.controller = new AbortController();
    const { signal } = this.controller;
    try {
      const { setup, changes } = memory.setup
        ? { setup: memory.setup, changes: [this.continueRun()] }
        : await this.prepare();
      memory.setup = setup;
      this.ahead = undefined;
      await loadLanguage(setup.settings.language);
      const driver: Driver = new Driver(ledger, {
        ...{ ...this.code, setup, changes, signal, now: Date.now },
        // Temporal runs one execution of a session at a time, and questions are asked by clients.
        ...{ owner: { host: "temporal" }, isAlive: () => false, person: "" },
        operations: this.dispatcher.operations({
          scope: { session: ledger.session, settings: setup.settings, planPaths: setup.planPaths },
          hostOf: (role) => need(ledger.records, runTable).settings.roles[role]?.host,
          mayAsk: !setup.options.yes,
          record: (event, change) => driver.record(event, change),
          kept: memory,
        }),
      });
      await driver.run();
    } catch (error) {
      memory.fault = { code: isPlangateError(error) ? error.code : "crashed", reason: messageOf(error) };
    }
    await ledger.refresh();
    // A decision that came too late for this run starts the next.
    memory.due ||= !memory.fault && !signal.aborted && ledger.records.get(runTable)?.outdated === true;
    memory.setup = undefined;
    this.ahead = undefined;
    this.controller = undefined;
  }

  private async prepare(): Promise<{ setup: RunSetup; changes: Change[] }> {
    const { memory } = this;
    const { options, given } = memory.choices;
    const { name, defaults, documents } = this.code.workflow;
    memory.due = false;
    memory.fault = undefined;
    const request = { goal: this.start.goal, given, workflow: { name, defaults } };
    const { warnings, ...found } = await this.dispatcher.prepare(request);
    const planPaths = documents ? [...(documents.paths ?? []), documents.folder(this.ledger.session)] : [];
    const brought = this.ledger.records.get(documentTable)?.path;
    if (brought !== undefined && isInsideProject(brought)) planPaths.push(brought);
    return { setup: { ...found, options, given, planPaths }, changes: warnings.map((warning) => notify(warning)) };
  }

  /** Undoes the marks of a takeover: the run is the same one, and its open workers were only waiting to be spawned. */
  private continueRun(): Change {
    const run = need(this.ledger.records, runTable);
    const waiting = this.ledger.records.all(workerTable).filter(isOpen);
    return (draft) => {
      draft.put(runTable, run);
      for (const worker of waiting) draft.put(workerTable, worker, worker.id);
    };
  }
}
