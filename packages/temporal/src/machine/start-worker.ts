import { randomUUID } from "node:crypto";
import { type AgentAdapter, PlangateError } from "@plangate/core";
import { quote } from "@plangate/core/internal";
import type { Exec } from "@plangate/runtime";
import { openProject } from "@plangate/runtime/ports";
import type { Worker as Poller } from "@temporalio/worker";
import { type ClusterOptions, clusterOf, requireCount, unreachable } from "../cluster.ts";
import { createCodec } from "../codec.ts";
import { openRemote } from "../remote.ts";
import { machineActivities } from "./activities.ts";
import { bundleWorkflows } from "./bundle-workflows.ts";

export interface MachineOptions extends ClusterOptions {
  /** The project's folder in a clone that nobody else works in. Its branch is kept up to date with the remote. */
  repository: string;
  /** The host of every role that names no other. */
  adapter?: AgentAdapter | undefined;
  /** Further hosts, by the names that `roles` and `host` use. */
  adapters?: Record<string, AgentAdapter> | undefined;
  /** The most workers that this machine holds at once, over all sessions. By default, 4. */
  concurrency?: number | undefined;
  /** From `bundleWorkflows`, and the same on every machine. By default, the built-in workflows are bundled now. */
  bundle?: string | undefined;
  /** The environment of setup and `verify` commands. By default, the process's own. */
  env?: Record<string, string | undefined> | undefined;
  /** Runs setup and every command on this machine, in your own sandbox. */
  exec?: Exec | undefined;
}

export interface Machine {
  /** Settles once the machine has stopped and cleaned up: after `stop`, SIGINT or SIGTERM, or a fatal error. */
  readonly stopped: Promise<void>;
  /** Closes its workers, whose turns start again on other machines. */
  stop(): Promise<void>;
}

/** Offers this machine to every session on the task queue. It rejects if the server or the remote cannot be reached. */
export async function startWorker(options: MachineOptions): Promise<Machine> {
  const { server, namespace, taskQueue } = clusterOf(options);
  const concurrency = requireCount("concurrency", options.concurrency ?? 4, 1);
  const project = await openProject({ cwd: options.repository });
  if (!project.git) {
    const problem = `${quote(project.root)} is not in a git repository.`;
    throw new PlangateError("invalid-usage", `${problem} Give each machine a clone of the project.`);
  }
  const remote = openRemote(options);
  await remote.catchUp();

  // A client alone has no need of the native code that this loads.
  const { NativeConnection, Worker } = await import("@temporalio/worker");
  const connection = await NativeConnection.connect(server).catch((error) =>
    Promise.reject(unreachable(server.address, error)),
  );
  const ownQueue = `${taskQueue}-${randomUUID()}`;
  const { shared, pinned, dispose } = machineActivities({ ...options, project, remote }, ownQueue, concurrency);
  const common = {
    ...{ connection, namespace, dataConverter: { payloadCodecs: [createCodec(options)] } },
    // A cancellation arrives in reply to a heartbeat.
    maxHeartbeatThrottleInterval: 1000,
  };
  const pollers: Poller[] = [];
  const running: Promise<void>[] = [];
  const shutDown = () => {
    for (const poller of pollers) if (poller.getState() === "RUNNING") poller.shutdown();
  };
  async function end(): Promise<void> {
    shutDown();
    await Promise.allSettled(running);
    await dispose();
    await connection.close();
    await Promise.all(running);
  }

  try {
    const workflowBundle = { code: options.bundle ?? (await bundleWorkflows()) };
    for (const own of [
      { taskQueue: ownQueue, activities: pinned, maxConcurrentActivityTaskExecutions: 2 * concurrency + 2 },
      { taskQueue, activities: shared, workflowBundle, stickyQueueScheduleToStartTimeout: 3000 },
    ]) {
      const poller = await Worker.create({ ...common, ...own });
      pollers.push(poller);
      running.push(poller.run());
    }
  } catch (error) {
    await end();
    throw error;
  }
  const stopped = Promise.race(running).then(end, end);
  return {
    stopped,
    stop() {
      shutDown();
      return stopped;
    },
  };
}
