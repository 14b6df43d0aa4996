import { randomUUID } from "node:crypto";
import { realpathSync, statSync } from "node:fs";
import { type AgentAdapter, PlangateError, type Worker, type WorkerRequest, type WorkerResult } from "@plangate/core";
import { orAbort } from "../process/deadlines.ts";
import type { ProcessIdentity } from "../process/identity.ts";
import { identifyProcess, isAlive } from "../process/identity.ts";
import { stopProcessTree } from "../process/stop-process-tree.ts";
import { orUndefined } from "../process/system-error.ts";
import { workerError } from "./worker-error.ts";

/** One worker on its host. */
export interface OpenWorker {
  /** The host's own id for it. By default, a random one. */
  id?: string;
  /** The result of the latest turn, as often as it is asked for. A rejection becomes a failed result. */
  wait(): Promise<WorkerResult>;
  /** Starts a further turn. Never called during one. */
  send?(message: string): void;
  /** Adds a message to the running turn. */
  steer?(message: string): Promise<void>;
  /** Stops the work, and is called once. Without it, the turn must end when the signal given to `open` aborts. */
  close?(): Promise<void>;
}

export interface AdapterDefinition
  extends Pick<AgentAdapter, "host" | "capabilities" | "askUserQuestion" | "taskListCalls" | "diagnose"> {
  /** The optional methods that every open worker has. The runner must know them before it starts one. */
  offers?: ("send" | "steer")[] | undefined;
  /** Starts a turn on `request.brief`. `request.cwd` is a real path, and `closed` aborts as the worker is closed. */
  open(request: WorkerRequest, closed: AbortSignal): OpenWorker | Promise<OpenWorker>;
  /** Ends what workers share. To have the workers closed before that, and not after, call `closeWorkers`. */
  dispose?: ((closeWorkers: () => Promise<unknown>) => Promise<void>) | undefined;
}

interface Entry {
  worker: OpenWorker;
  inTurn: boolean;
  stop(): Promise<void>;
  closing?: Promise<void>;
}

/**
 * Makes an adapter from a function that opens one worker. It keeps the open workers, ends a wait on an abort, and on
 * `close` stops whatever the worker tracked and did not share.
 */
export function defineAdapter({ offers = [], open, dispose, ...rest }: AdapterDefinition): AgentAdapter {
  const entries = new Map<string, Entry>();
  const misuse = (id: string, fault: string) =>
    new PlangateError("invalid-usage", `The ${rest.host} worker "${id}" ${fault}.`);

  function find({ id }: Worker): Entry {
    const entry = entries.get(id);
    if (!entry) throw misuse(id, "is not open. Spawn a new one");
    return entry;
  }

  function ready(worker: Worker, method: "send" | "steer"): Entry {
    const entry = find(worker);
    if (entry.closing) throw misuse(worker.id, "is closed. Spawn a new one");
    if (!entry.worker[method]) throw misuse(worker.id, `has no \`${method}\`, although its adapter offers that`);
    return entry;
  }

  function followTurn(entry: Entry): void {
    entry.inTurn = true;
    void resultOf(entry.worker).then(() => {
      entry.inTurn = false;
    });
  }

  async function spawn(request: WorkerRequest): Promise<Worker> {
    const cwd = orUndefined(() => statSync(request.cwd).isDirectory() && realpathSync.native(request.cwd));
    if (!cwd) throw new PlangateError("invalid-usage", `The worker's folder ${request.cwd} does not exist.`);
    const life = new AbortController();
    const processes: ProcessIdentity[] = [];
    let worker: OpenWorker | undefined;

    const track: WorkerRequest["track"] = (child) => {
      const identity = !child.shared && identifyProcess(child.pid);
      if (identity) processes.push(identity);
      request.track(child);
    };

    async function stop(): Promise<void> {
      life.abort(new PlangateError("crashed", `The ${rest.host} worker was closed before it replied.`));
      try {
        await worker?.close?.();
      } finally {
        await Promise.all(processes.filter(isAlive).map(({ pid }) => stopProcessTree(pid)));
      }
      if (worker && !worker.close) await resultOf(worker);
    }

    try {
      worker = await open({ ...request, cwd, track }, life.signal);
    } catch (error) {
      await stop();
      throw error;
    }
    const id = worker.id ?? randomUUID();
    const entry = { worker, inTurn: true, stop };
    entries.set(id, entry);
    followTurn(entry);
    return { id };
  }

  async function send(worker: Worker, message: string): Promise<void> {
    const entry = ready(worker, "send");
    // A host would fold the message into the running turn, and give one result for both.
    if (entry.inTurn) throw misuse(worker.id, "is in a turn. Wait for it before sending more");
    entry.worker.send?.(message);
    followTurn(entry);
  }

  async function close({ id }: Worker): Promise<void> {
    const entry = entries.get(id);
    if (!entry) return;
    entry.closing ??= entry.stop();
    await entry.closing;
    entries.delete(id);
  }

  return {
    ...rest,
    contract: 1,
    spawn,
    wait: async (worker, { signal }) => orAbort(resultOf(find(worker).worker), signal),
    close,
    ...(offers.includes("send") && { send }),
    ...(offers.includes("steer") && { steer: async (worker, text) => ready(worker, "steer").worker.steer?.(text) }),
    async dispose() {
      let closed: Promise<unknown> | undefined;
      const closeWorkers = () => (closed ??= Promise.allSettled([...entries.keys()].map((id) => close({ id }))));
      try {
        await dispose?.(closeWorkers);
      } finally {
        await closeWorkers();
      }
    },
  };
}

async function resultOf(worker: OpenWorker): Promise<WorkerResult> {
  try {
    return await worker.wait();
  } catch (error) {
    return { status: "failed", error: workerError(error) };
  }
}
