import { type Change, isPlangateError, notify, type Queue, queueRevision } from "@plangate/core";
import { type BuiltInOperations, interruptWorker } from "@plangate/core/internal";
import { type ActivityOptions, CancellationScope, proxyActivities, sleep } from "@temporalio/workflow";
import {
  fromFailure,
  type InputOf,
  type PinnedActivities,
  type ResultOf,
  type Scope,
  type SharedActivities,
  type WorkerAnswer,
} from "../protocol.ts";

/** What the operations of one run need of it. */
interface RunPorts {
  scope: Scope;
  hostOf(role: string): string | undefined;
  /** Whether a worker's own questions go to a person. */
  mayAsk: boolean;
  record(event: string, change: Change): void;
  /** The feature queue, once the session has changed it. No machine's folder can hold it for the others. */
  kept: { queue?: Queue | undefined };
}

/** Carries core's operations out as activities, and knows which machine holds each worker. */
export class Dispatcher {
  private readonly shared: SharedActivities;
  private readonly options: ActivityOptions;
  /** By worker, from its spawn until it is closed or lost: its machine's task queue, if it reaches one. */
  private readonly machines = new Map<string, Promise<string | undefined>>();
  private inFlight = 0;

  constructor(
    private readonly lostAfter: number,
    /** Once this is true it stays so, and only the workers that are under way go on. */
    private readonly isDraining: () => boolean,
  ) {
    this.options = {
      // The machine keeps the settings' deadlines, and heartbeats show that it is still there to keep them.
      startToCloseTimeout: "365 days",
      heartbeatTimeout: lostAfter * 1000,
      cancellationType: "WAIT_CANCELLATION_COMPLETED",
      retry: { maximumInterval: lostAfter * 1000 },
    };
    this.shared = proxyActivities(this.options);
  }

  get isIdle(): boolean {
    return this.inFlight === 0 && this.machines.size === 0;
  }

  prepare(input: Parameters<SharedActivities["prepare"]>[0]): ReturnType<SharedActivities["prepare"]> {
    return this.call(() => this.shared.prepare(input));
  }

  cleanUp(session: string): Promise<void> {
    return this.call(() => this.shared.cleanUp(session));
  }

  /** One for a worker that has gone is dropped. Its turn finds out if the machine is lost. */
  async reply(reply: WorkerAnswer, session: string): Promise<void> {
    const taskQueue = await this.machines.get(reply.worker);
    if (taskQueue === undefined) return;
    const machine = proxyActivities<PinnedActivities>({ taskQueue, scheduleToCloseTimeout: this.lostAfter * 1000 });
    await this.call(() => machine.reply(reply, session)).catch(() => {});
  }

  operations(run: RunPorts): BuiltInOperations {
    const { shared } = this;
    const { scope, kept } = run;
    const forward =
      <Input, Result>(activity: (input: Input, scope: Scope) => Promise<Result>) =>
      (input: Input, signal?: AbortSignal) =>
        this.isDraining() ? held(signal) : this.call(() => activity(input, scope), signal);
    const readQueue = async (signal?: AbortSignal) => kept.queue ?? forward(shared.readQueue)({}, signal);

    return {
      // A run begins with this, so holding it could strand one that has been told to stop.
      inspect: (input, signal) => this.call(() => shared.inspect(input, scope), signal),
      openBranch: forward(shared.openBranch),
      head: forward(shared.head),
      diff: forward(shared.diff),
      read: forward(shared.read),
      restore: forward(shared.restore),
      run: forward(shared.run),
      merge: forward(shared.merge),
      look: forward(shared.look),
      readPipeline: forward(shared.readPipeline),
      // Once ordered, it is seen through. Given up, its lease would stay good for a machine that comes back late.
      publish: (input, signal) => (this.isDraining() ? held(signal) : this.call(() => shared.publish(input, scope))),
      readQueue: (_, signal?: AbortSignal) => readQueue(signal),
      async writeQueue({ queue, revision }, signal?: AbortSignal) {
        const now = await readQueue(signal);
        if (![revision, queueRevision(queue)].includes(now && queueRevision(now))) return false;
        kept.queue = queue;
        return true;
      },
      sleep: ({ seconds }, signal) => cancellable(() => sleep(seconds * 1000), signal).then(() => null),
      spawn: (input, signal) => (this.isDraining() ? held(signal) : this.spawn(run, input, signal)),
      wait: async (input, signal) =>
        (await this.atMachine(run, input.worker, ({ wait }) => wait(input, scope.session), signal)) ?? lostTurn,
      // The worker's turn finds out if the machine is lost.
      steer: async (input) => {
        const taskQueue = await this.machines.get(input.worker);
        if (taskQueue === undefined) return false;
        const machine = proxyActivities<PinnedActivities>({
          taskQueue,
          scheduleToCloseTimeout: this.lostAfter * 1000,
          retry: { maximumAttempts: 1 },
        });
        return this.call(() => machine.steer(input, scope.session)).catch(() => false);
      },
      close: (input) => this.close(run, input),
    };
  }

  private async spawn(run: RunPorts, input: InputOf<"spawn">, signal: AbortSignal): Promise<ResultOf<"spawn">> {
    const placing = this.call(
      () => this.shared.spawn({ ...input, host: run.hostOf(input.role), mayAsk: run.mayAsk }, run.scope),
      signal,
    );
    const machine = placing.then((placed) => placed.machine).catch(() => undefined);
    this.machines.set(input.worker, machine);
    return (await placing).spawned;
  }

  private async close(run: RunPorts, input: InputOf<"close">): Promise<ResultOf<"close">> {
    try {
      const result = await this.atMachine(run, input.worker, ({ close }) => close(input, run.scope.session));
      for (const warning of result?.warnings ?? []) run.record("noticed", notify(warning));
      return result?.closed ?? {};
    } finally {
      this.machines.delete(input.worker);
    }
  }

  /**
   * Gives nothing if the machine is lost. The worker is then recorded as interrupted, which reaches the driver before
   * this result does, so core drops the result and spawns anew.
   */
  private async atMachine<Result>(
    run: RunPorts,
    worker: string,
    use: (machine: PinnedActivities) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result | undefined> {
    const taskQueue = await this.machines.get(worker);
    if (taskQueue === undefined) return undefined;
    const machine = proxyActivities<PinnedActivities>({
      ...this.options,
      taskQueue,
      scheduleToStartTimeout: this.lostAfter * 1000,
      // A turn is never repeated, and closing its worker ends it sooner than a cancellation would.
      ...(signal && { retry: { maximumAttempts: 1 }, cancellationType: "TRY_CANCEL" }),
    });
    try {
      return await this.call(() => use(machine), signal);
    } catch (error) {
      if (signal?.aborted || isPlangateError(error)) throw error;
      this.machines.delete(worker);
      run.record("machine-lost", interruptWorker(worker, {}));
      return undefined;
    }
  }

  private async call<Result>(activity: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    this.inFlight += 1;
    try {
      return await cancellable(activity, signal);
    } catch (error) {
      throw fromFailure(error) ?? error;
    } finally {
      this.inFlight -= 1;
    }
  }
}

const lostTurn: ResultOf<"wait"> = {
  status: "failed",
  error: { code: "crashed", message: "The worker's machine was lost.", retryable: true },
};

/** For an effect that the next Temporal run will start instead. */
function held(signal: AbortSignal | undefined): Promise<never> {
  return new Promise((_, reject) => signal?.addEventListener("abort", () => reject(signal.reason)));
}

async function cancellable<Result>(work: () => Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  signal?.throwIfAborted();
  const scope = new CancellationScope();
  const cancel = () => scope.cancel();
  signal?.addEventListener("abort", cancel);
  try {
    return await scope.run(work);
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}
