import { isPlangateError } from "@plangate/core";
import { queueStore, readPipeline } from "@plangate/core/formats";
import { builtInWorkflow, digest, type Repository, type Workers } from "@plangate/core/internal";
import { loadSettings, look, maskContext, projectFiles, route } from "@plangate/runtime/ports";
import { ApplicationFailure, Context } from "@temporalio/activity";
import { type Heartbeat, type PinnedActivities, type Scope, type SharedActivities, toFailure } from "../protocol.ts";
import { HeartbeatSource } from "./heartbeat-source.ts";
import { Leases } from "./leases.ts";
import { type MachineSetup, openPorts, type Ports } from "./open-ports.ts";

interface HeldWorker {
  id: string;
  scope: Scope;
  workers: Workers;
  /** The commit that it started from. */
  commit: string | undefined;
  source: HeartbeatSource;
}

/** A machine's activities. `machine` is the task queue that it alone polls. */
export function machineActivities(setup: MachineSetup, machine: string, concurrency: number) {
  const { remote, env } = setup;
  const { root } = setup.project;
  const sessions = new Leases<Ports>((ports) => ports.dispose());
  const held = new Leases<HeldWorker>(({ id, workers }) => workers.close({ worker: id }, new AbortController().signal));

  const withPorts = <Result>(scope: Scope, work: (ports: Ports) => Promise<Result>) =>
    sessions.use(digest(scope), () => openPorts(setup, scope), work);
  const inRepository = <Input, Result>(
    pick: (repository: Repository) => (input: Input, signal: AbortSignal) => Promise<Result>,
  ) =>
    activity((input: Input, scope: Scope, signal) =>
      withPorts(scope, (ports) => pick(ports.repository)(input, signal)),
    );
  const inFolder = <Input, Result>(read: (input: Input) => Promise<Result>) =>
    activity((input: Input, _: unknown) => remote.catchUp().then(() => read(input)));
  const withWorker = <Result>(session: string, worker: string, work: (found: HeldWorker) => Promise<Result>) =>
    held.use(
      `${session}/${worker}`,
      () => Promise.reject(ApplicationFailure.nonRetryable(`This machine no longer holds worker ${worker}.`)),
      (found) => withPorts(found.scope, () => work(found)),
    );

  const shared: SharedActivities = {
    inspect: inRepository(({ inspect }) => inspect),
    openBranch: inRepository(({ openBranch }) => openBranch),
    head: inRepository(({ head }) => head),
    diff: inRepository(({ diff }) => diff),
    read: inRepository(({ read }) => read),
    restore: inRepository(({ restore }) => restore),
    run: inRepository(({ run }) => run),
    merge: inRepository(({ merge }) => merge),
    publish: inRepository(({ publish }) => publish),
    look: inFolder((input) => look(root, input)),
    readPipeline: activity(async (input, scope: Scope) => {
      await remote.catchUp();
      return withPorts(scope, async ({ secrets }) =>
        maskContext(secrets, await readPipeline(projectFiles(root), input)),
      );
    }),
    readQueue: inFolder((input) => queueStore(projectFiles(root), Date.now).readQueue(input)),
    cleanUp: activity((session) => remote.unshare(session)),

    prepare: inFolder(async ({ goal, given, workflow: { name, defaults } }) => {
      const workflow = { defaults, settingsFiles: builtInWorkflow(name)?.settingsFiles };
      const { settings, sources, warnings } = await loadSettings(root, given, { workflow, goal, env });
      const { needs, adapters, ...routing } = await route(root, settings, setup);
      return { settings, sources, needs, hasHost: adapters.length > 0, warnings: [...warnings, ...routing.warnings] };
    }),

    spawn: activity(async ({ host, mayAsk, ...spawn }, scope, signal) => {
      const { worker: id, role, task, commit } = spawn;
      const key = `${scope.session}/${id}`;
      // An earlier try may have been made here and gone unheard.
      await held.end(key);
      if (held.size >= concurrency) {
        throw ApplicationFailure.create({ message: "This machine is full.", nextRetryDelay: 1000, category: "BENIGN" });
      }
      const taking = (Context.current().info.heartbeatTimeoutMs ?? 0) / 1000;
      const source = new HeartbeatSource({ id, role, task }, { taking, answering: scope.settings.timeouts.turn });
      const hold = async ({ workers }: Ports) => ({
        ...{ id, scope, commit, source },
        workers: workers(host, (activity) => source.report(activity), mayAsk ? source.ask : undefined),
      });
      try {
        return await held.use(
          key,
          () => withPorts(scope, hold),
          async ({ workers }) => {
            await (commit === undefined ? remote.catchUp() : remote.receive(scope.session, commit));
            const spawned = await withPorts(scope, () => workers.spawn(spawn, signal));
            signal.throwIfAborted();
            return { machine, spawned };
          },
        );
      } catch (error) {
        await held.end(key);
        throw error;
      }
    }),
  };

  const pinned: PinnedActivities = {
    wait: activity(async (input, session, signal, show) => {
      const result = await withWorker(session, input.worker, ({ workers, source }) => {
        show(source.heartbeat);
        return workers.wait(input, signal);
      });
      // The workflow may have given this machine up, and then no `close` will come.
      if (signal.aborted) await held.end(`${session}/${input.worker}`);
      signal.throwIfAborted();
      return result;
    }),

    steer: activity((input, session, signal) =>
      withWorker(session, input.worker, ({ workers }) => workers.steer(input, signal)),
    ),
    reply: activity((reply, session) => withWorker(session, reply.worker, async ({ source }) => source.hear(reply))),

    close: activity(async (input, session, signal) => {
      const result = await withWorker(session, input.worker, async ({ workers, commit, source }) => {
        const closed = await workers.close(input, signal);
        if (closed.commit) await remote.share(session, closed.commit, commit);
        return { closed, warnings: source.warnings, activity: source.kept };
      });
      await held.end(`${session}/${input.worker}`);
      return result;
    }),
  };

  return { shared, pinned, dispose: () => held.endAll().then(() => sessions.endAll()) };
}

/** Adds heartbeats, cancellation and the rule for retries: git's failures get some more tries, and no other does. */
function activity<Input, Extra, Result>(
  work: (input: Input, extra: Extra, signal: AbortSignal, show: (heartbeat: Heartbeat) => void) => Promise<Result>,
) {
  return async (input: Input, extra?: Extra): Promise<Result> => {
    const context = Context.current();
    const { cancellationSignal: signal, info } = context;
    let heartbeat: Heartbeat | undefined;
    const beating = setInterval(() => context.heartbeat(heartbeat), 500);
    try {
      return await work(input, extra as Extra, signal, (shown) => {
        heartbeat = shown;
      });
    } catch (error) {
      if (signal.aborted) throw signal.reason;
      if (error instanceof ApplicationFailure) throw error;
      // The pauses between tries double from a second, and add up to less than a silent machine is given.
      const hasTime = 1000 * 2 ** info.attempt <= (info.heartbeatTimeoutMs ?? 0);
      throw toFailure(error, { retry: hasTime && isPlangateError(error) && error.code === "git-failed" });
    } finally {
      clearInterval(beating);
    }
  };
}
