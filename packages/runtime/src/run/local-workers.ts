import type { Activity, AgentAdapter, Ask, Settings, Worker, WorkerRequest, WorkerResult } from "@plangate/core";
import {
  type Closed,
  isLockfile,
  messageOf,
  namedFiles,
  type Spawn,
  type Workers,
  withReplyFormat,
} from "@plangate/core/internal";
import { z } from "zod";
import { findAgent, withAgent } from "../hosts/agent-files.ts";
import { workerError } from "../hosts/worker-error.ts";
import { orAbort, Watchdog, within } from "../process/deadlines.ts";
import { identifyProcess, isAlive, type ProcessIdentity } from "../process/identity.ts";
import { stopProcessTree } from "../process/stop-process-tree.ts";
import type { Checkout, LocalRepository } from "../repository/open-repository.ts";
import type { Route } from "./routing.ts";

export interface LocalWorkerOptions {
  routeOf(role: string): Route;
  session: string;
  root: string;
  settings: Settings;
  repository: Pick<LocalRepository, "lend">;
  /** Hears the workers' own questions. */
  ask: Ask | undefined;
  track(process: { pid: number }): void;
  trackShared(adapter: AgentAdapter, process: { pid: number }): void;
  report(spawn: Spawn, activity: Activity): void;
}

interface HeldWorker {
  adapter: AgentAdapter;
  watchdog: Watchdog;
  /** Aborted when the worker is closed, which withdraws its questions. */
  life: AbortController;
  processes: ProcessIdentity[];
  checkout?: Promise<Checkout>;
  worker?: Promise<Worker>;
  closed?: Promise<Closed>;
}

const Amount = z.number().nonnegative().optional().catch(undefined);
const Usage = z.object({ inputTokens: Amount, outputTokens: Amount, cost: Amount }).optional().catch(undefined);
const Failure = z.object({
  code: z.string(),
  message: z.string(),
  retryable: z.boolean().catch(false),
  retryAt: Amount,
});
const Result = z.discriminatedUnion("status", [
  z.object({
    status: z.literal("completed"),
    text: z.string().default(""),
    output: z.unknown().optional(),
    usage: Usage,
  }),
  z.object({ status: z.literal("failed"), error: Failure, usage: Usage }),
]);

const noAdapter = {
  code: "not-installed",
  message:
    "This session needs a worker, and the run has no host. Run it again with one (--host, or the adapter option).",
  retryable: false,
};

const routeFor = ({ routeOf }: LocalWorkerOptions, { role, fallback }: Spawn): Route =>
  (fallback && routeOf(role).fallback) || routeOf(role);

/** The brief with how to reply, which depends on the worker's host. */
export function wholeBrief(options: LocalWorkerOptions, spawn: Spawn): string {
  const { adapter } = routeFor(options, spawn);
  return withReplyFormat(spawn.brief, adapter?.capabilities?.structuredOutput ? undefined : spawn.output);
}

/** Workers on adapters, with what every host needs and none should write again: folders, deadlines and cleanup. */
export function localWorkers(options: LocalWorkerOptions): Workers {
  const { settings, repository } = options;
  const held = new Map<string, HeldWorker>();

  function requestFor(
    spawn: Spawn,
    { adapter, watchdog, life, processes }: HeldWorker,
    checkout: Checkout | undefined,
  ): WorkerRequest {
    const { worker: id, role, task, brief, access, output } = spawn;
    const route = routeFor(options, spawn);
    const model = (spawn.complexity && route.models?.[spawn.complexity]) ?? route.model;
    return {
      ...{ id, session: options.session, role, task, brief, access, output, model },
      cwd: checkout?.cwd ?? options.root,
      env: { ...checkout?.env, PLANGATE_WORKER: id },
      ask: (questions) =>
        watchdog.pauseFor(async () => options.ask?.(questions, { signal: life.signal })).catch(() => undefined),
      report(activity) {
        if (activity.kind !== "warning") watchdog.feed();
        options.report(spawn, activity);
      },
      track({ pid, shared }) {
        if (shared) return options.trackShared(adapter, { pid });
        const identity = identifyProcess(pid);
        if (identity) processes.push(identity);
        options.track({ pid });
      },
    };
  }

  async function closeHeld({ adapter, life, worker, checkout, processes }: HeldWorker): Promise<Closed> {
    life.abort();
    // A spawn that is still under way is closed when it ends, however late that is.
    const closing = worker?.then(
      (started) => adapter.close(started),
      () => {},
    );
    const error = await within(settings.timeouts.close, closing).then(() => undefined, messageOf);
    if (error !== undefined) await Promise.all(processes.filter(isAlive).map(({ pid }) => stopProcessTree(pid)));
    const folder = await checkout?.catch(() => undefined);
    return { error, commit: await folder?.collect({ retire: error !== undefined }) };
  }

  return {
    async spawn(spawn, signal) {
      const { adapter, agent } = routeFor(options, spawn);
      if (!adapter) return { error: noAdapter };
      const { turn, idle } = settings.timeouts;
      const watchdog = new Watchdog({ turn, idle, expectsActivity: adapter.capabilities?.activity === true });
      const entry: HeldWorker = { adapter, watchdog, life: new AbortController(), processes: [] };
      held.set(spawn.worker, entry);
      // Only a host that keeps a reader from writing may work in the user's own folder.
      if (spawn.commit !== undefined || !adapter.capabilities?.readOnly) {
        // A lockfile is writable with its manifest, and a project that ignores one does not want it.
        const writes = spawn.access === "read" ? [] : spawn.access.write;
        const named = namedFiles({ writes }).filter((path) => !isLockfile(path));
        entry.checkout = repository.lend({ commit: spawn.commit, name: spawn.worker, named }, signal);
      }
      const checkout = await entry.checkout;
      const asked = wholeBrief(options, spawn);
      const brief = withAgent(asked, (spawn.agent && (await findAgent(options.root, spawn.agent))) || agent);
      const request = requestFor({ ...spawn, brief }, entry, checkout);
      signal.throwIfAborted();
      try {
        const worker = (async () => adapter.spawn(request))();
        entry.worker = worker;
        const { id } = await watchdog.watch(signal, (stop) => orAbort(worker, stop));
        return { host: adapter.host, identity: typeof id === "string" ? id : "", canSend: adapter.send !== undefined };
      } catch (error) {
        return { error: workerError(error) };
      }
    },

    async wait({ worker: id, message }, signal): Promise<WorkerResult> {
      try {
        const entry = held.get(id);
        const worker = await entry?.worker;
        if (!entry || !worker) throw new Error(`Worker ${id} is not running.`);
        const { adapter } = entry;
        const result = await entry.watchdog.watch(signal, async (stop) => {
          if (message !== undefined) await orAbort(adapter.send?.(worker, message), stop);
          return orAbort(adapter.wait(worker, { signal: stop }), stop);
        });
        const parsed = Result.safeParse(result);
        if (parsed.success) return parsed.data;
        throw new Error(
          `The ${adapter.host} adapter gave a result that breaks its contract.\n${z.prettifyError(parsed.error)}`,
        );
      } catch (error) {
        return { status: "failed", error: workerError(error) };
      }
    },

    async steer({ worker: id, message }, signal) {
      const entry = held.get(id);
      try {
        const worker = await entry?.worker;
        if (!worker || !entry?.adapter.steer) return false;
        await orAbort(entry.adapter.steer(worker, message), signal);
        return true;
      } catch {
        // The worker hears it at its next turn.
        return false;
      }
    },

    async close({ worker }) {
      const entry = held.get(worker);
      if (!entry) return {};
      // The first call has reported any error already.
      if (entry.closed) return entry.closed.catch(() => ({}));
      entry.closed = closeHeld(entry);
      return entry.closed;
    },
  };
}
