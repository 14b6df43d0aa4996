import { setTimeout as delay } from "node:timers/promises";
import { type Ask, isPlangateError, PlangateError, type RunEvent, type SessionReport } from "@plangate/core";
import { hasEnded, Ledger, openGates } from "@plangate/core/internal";
import { type Run, resumeRun, verifyPlan } from "@plangate/runtime";
import { type LocalProject, locateRun } from "@plangate/runtime/internal";
import { type LaunchRequest, launch } from "../commands/launch.ts";
import type { Invocation } from "../invocation.ts";
import { eventLine } from "../views/event-line.ts";
import { english } from "../wording/en.ts";

/** What one tool call set going: a run, and after each answer from elsewhere another. */
interface BackgroundRun {
  /** A run is starting, working or stopping. */
  busy: boolean;
  /** The questions at which the last run stopped, while this waits for an answer to one. */
  waitsFor: string[];
  /** What has happened that the caller has not been told. */
  news: string[];
  /** Whether it verifies a plan that has no session, so that nothing is stored. */
  isTransient: boolean;
  report?: SessionReport;
  error?: unknown;
  stop(): Promise<void>;
}

export interface BackgroundRuns {
  get(session: string): BackgroundRun | undefined;
  /** Gives the session's id as soon as there is one. A session that this server is running is left to run. */
  start(request: LaunchRequest, begin: (request: LaunchRequest) => Run): Promise<string>;
  /** Waits until no run is left, once the invocation's signal has aborted. */
  settle(): Promise<void>;
}

const mostNews = 50;

/** Checks a few times a second. It gives false if `signal` aborts first. */
export async function pollUntil(holds: () => Promise<boolean>, signal: AbortSignal): Promise<boolean> {
  while (!(await holds())) {
    if (signal.aborted) return false;
    await delay(200, undefined, { signal }).catch(() => {});
  }
  return true;
}

export function isAnswered({ waitsFor }: BackgroundRun, { records }: Ledger): boolean {
  const open = openGates(records).map(({ id }) => id);
  return waitsFor.some((id) => !open.includes(id));
}

export function createBackgroundRuns(
  invocation: Invocation & { signal: AbortSignal },
  { store }: LocalProject,
  { ask, guard }: { ask: Ask; guard(request: LaunchRequest): Promise<void> },
): BackgroundRuns {
  const runs = new Map<string, BackgroundRun>();
  let starting: Promise<unknown> = Promise.resolve();
  let verifications = 0;

  async function runOnce(
    run: BackgroundRun,
    request: LaunchRequest,
    begin: (request: LaunchRequest) => Run,
    hear = (_: RunEvent) => {},
  ) {
    await guard(request);
    // If `yes` were left out, it would follow the project's `plan.mode`.
    const listening = (full: LaunchRequest) =>
      begin({ ...full, yes: false, ask })
        .on("event", (event) => tell(run, event))
        .on("event", hear);
    run.report = await launch({ ...invocation, signal: request.signal }, request, listening);
    return run.report;
  }

  /** A run that stops at a question holds no lock, so the person may as well go on in their terminal. */
  async function resumeOnAnswers(
    run: BackgroundRun,
    { plan, goal, tag, ...request }: LaunchRequest & { signal: AbortSignal },
  ) {
    while (run.report?.status === "waiting" && run.report.questions.length > 0) {
      const { session, questions } = run.report;
      Object.assign(run, { busy: false, waitsFor: questions.map(({ id }) => id) });
      const ledger = await Ledger.open(store, session);
      await pollUntil(() => ledger.refresh().then(() => isAnswered(run, ledger)), request.signal);
      if (request.signal.aborted || hasEnded(ledger.records)) return;
      Object.assign(run, { busy: true, waitsFor: [] });
      await runOnce(run, { ...request, session }, resumeRun);
    }
  }

  async function start(given: LaunchRequest, begin: (request: LaunchRequest) => Run): Promise<string> {
    const { session } = await locateRun(given);
    const earlier = session === undefined ? undefined : runs.get(session);
    if (session !== undefined && earlier?.busy) {
      if (begin !== verifyPlan) return session;
      throw new PlangateError("session-busy", `Session ${session} is being run. Verify it once that has stopped.`);
    }
    await earlier?.stop();

    const stopping = new AbortController();
    const request = { ...given, signal: AbortSignal.any([invocation.signal, stopping.signal]) };
    const isTransient = begin === verifyPlan && session === undefined;
    const stop = () => {
      stopping.abort();
      return done;
    };
    const run: BackgroundRun = { busy: true, waitsFor: [], news: earlier?.news ?? [], isTransient, stop };
    let first: Promise<SessionReport> | undefined;
    const started = new Promise<string>((resolve, reject) => {
      first = runOnce(run, request, begin, (event) => event.type === "run-started" && resolve(event.session));
      first.then((report) => resolve(report.session), reject);
    });
    const done: Promise<void> = Promise.resolve(first)
      .then(() => (begin === verifyPlan ? undefined : resumeOnAnswers(run, request)))
      .catch((error) => {
        // The person's own run got there first, and is followed like ours.
        if (!isPlangateError(error) || error.code !== "session-busy") run.error = error;
      })
      .finally(() => Object.assign(run, { busy: false, waitsFor: [] }));

    const id = await started;
    const name = isTransient ? `verification-${++verifications}` : id;
    runs.set(name, run);
    return name;
  }

  return {
    get: (session) => runs.get(session),
    start(request, begin) {
      // One at a time, so that two calls for one plan make one session.
      const started = starting.then(() => {
        invocation.signal.throwIfAborted();
        return start(request, begin);
      });
      starting = started.catch(() => {});
      return started;
    },
    async settle() {
      await starting;
      await Promise.all([...runs.values()].map((run) => run.stop()));
    },
  };
}

function tell({ news }: BackgroundRun, event: RunEvent): void {
  const line =
    event.type === "progress-reported" || event.type === "checked-in"
      ? event
      : eventLine(english, event, { live: true });
  if (line) news.push(typeof line === "string" ? line : line.text);
  news.splice(0, news.length - mostNews);
}
