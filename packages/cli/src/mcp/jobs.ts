import { setTimeout as delay } from "node:timers/promises";
import { type Ask, isPlangateError, PlangateError, type RunEvent, type SessionReport } from "@plangate/core";
import { hasEnded, Ledger, openGates } from "@plangate/core/internal";
import { type Run, resumeRun, verifyPlan } from "@plangate/runtime";
import { locateRun, type Project } from "@plangate/runtime/internal";
import { launch, type Request } from "../commands/launch.ts";
import type { Invocation } from "../invocation.ts";
import { eventLine } from "../views/event-line.ts";

/** What one tool call set going: a run, and after each answer from elsewhere another. */
interface Job {
  /** A run is starting, working or stopping. */
  busy: boolean;
  /** The questions at which the last run stopped, while the job waits for an answer to one. */
  waitsFor: string[];
  /** What has happened that the caller has not been told. */
  news: string[];
  /** Of a verification that has no session, so that nothing is stored. */
  passing: boolean;
  report?: SessionReport;
  error?: unknown;
  stop(): Promise<void>;
}

export interface Jobs {
  get(session: string): Job | undefined;
  /** Gives the session's id as soon as there is one. A session that this server is running is left to run. */
  start(request: Request, begin: (request: Request) => Run): Promise<string>;
  /** Waits until no job is left, once the invocation's signal has aborted. */
  settle(): Promise<void>;
}

const mostNews = 50;

/** Checks a few times a second. It gives false if `signal` aborts first. */
export async function until(holds: () => Promise<boolean>, signal: AbortSignal): Promise<boolean> {
  while (!(await holds())) {
    if (signal.aborted) return false;
    await delay(200, undefined, { signal }).catch(() => {});
  }
  return true;
}

export function isAnswered({ waitsFor }: Job, { records }: Ledger): boolean {
  const open = openGates(records).map(({ id }) => id);
  return waitsFor.some((id) => !open.includes(id));
}

export function createJobs(
  invocation: Invocation & { signal: AbortSignal },
  { store }: Project,
  { ask, guard }: { ask: Ask; guard(request: Request): Promise<void> },
): Jobs {
  const jobs = new Map<string, Job>();
  let starting: Promise<unknown> = Promise.resolve();
  let verifications = 0;

  async function runOnce(job: Job, request: Request, begin: (request: Request) => Run, hear = (_: RunEvent) => {}) {
    await guard(request);
    // Left unsaid, `yes` would follow the project's `plan.mode`.
    const listening = (full: Request) =>
      begin({ ...full, yes: false, ask })
        .on("event", (event) => tell(job, event))
        .on("event", hear);
    job.report = await launch({ ...invocation, signal: request.signal }, request, listening);
    return job.report;
  }

  /** A run that stops at a question holds no lock, so the person may as well go on in their terminal. */
  async function resumeOnAnswers(job: Job, { plan, goal, tag, ...request }: Request & { signal: AbortSignal }) {
    while (job.report?.status === "waiting" && job.report.questions.length > 0) {
      const { session, questions } = job.report;
      Object.assign(job, { busy: false, waitsFor: questions.map(({ id }) => id) });
      const ledger = await Ledger.open(store, session);
      await until(() => ledger.refresh().then(() => isAnswered(job, ledger)), request.signal);
      if (request.signal.aborted || hasEnded(ledger.records)) return;
      Object.assign(job, { busy: true, waitsFor: [] });
      await runOnce(job, { ...request, session }, resumeRun);
    }
  }

  async function start(given: Request, begin: (request: Request) => Run): Promise<string> {
    const { session } = await locateRun(given);
    const earlier = session === undefined ? undefined : jobs.get(session);
    if (session !== undefined && earlier?.busy) {
      if (begin !== verifyPlan) return session;
      throw new PlangateError("session-busy", `Session ${session} is being run. Verify it once that has stopped.`);
    }
    await earlier?.stop();

    const stopping = new AbortController();
    const request = { ...given, signal: AbortSignal.any([invocation.signal, stopping.signal]) };
    const passing = begin === verifyPlan && session === undefined;
    const stop = () => {
      stopping.abort();
      return done;
    };
    const job: Job = { busy: true, waitsFor: [], news: earlier?.news ?? [], passing, stop };
    let first: Promise<SessionReport> | undefined;
    const started = new Promise<string>((resolve, reject) => {
      first = runOnce(job, request, begin, (event) => event.type === "run-started" && resolve(event.session));
      first.then((report) => resolve(report.session), reject);
    });
    const done: Promise<void> = Promise.resolve(first)
      .then(() => (begin === verifyPlan ? undefined : resumeOnAnswers(job, request)))
      .catch((error) => {
        // The person's own run got there first, and is followed like ours.
        if (!isPlangateError(error) || error.code !== "session-busy") job.error = error;
      })
      .finally(() => Object.assign(job, { busy: false, waitsFor: [] }));

    const id = await started;
    const name = passing ? `verification-${++verifications}` : id;
    jobs.set(name, job);
    return name;
  }

  return {
    get: (session) => jobs.get(session),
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
      await Promise.all([...jobs.values()].map((job) => job.stop()));
    },
  };
}

function tell({ news }: Job, event: RunEvent): void {
  const line =
    event.type === "progress-reported" || event.type === "checked-in" ? event : eventLine(event, { live: true });
  if (line) news.push(typeof line === "string" ? line : line.text);
  news.splice(0, news.length - mostNews);
}
