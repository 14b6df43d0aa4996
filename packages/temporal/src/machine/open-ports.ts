import type { Activity, AgentAdapter, Ask } from "@plangate/core";
import type { Repository, Workers } from "@plangate/core/internal";
import type { Exec } from "@plangate/runtime";
import {
  holdAdapters,
  type LocalProject,
  maskedWorkers,
  maskPort,
  openMachine,
  openRepository,
  route,
  trackingFolder,
} from "@plangate/runtime/ports";
import type { Scope } from "../protocol.ts";
import type { Remote } from "../remote.ts";
import { sharedRepository } from "./shared-repository.ts";

/** What a machine brings to every session. */
export interface MachineSetup {
  project: LocalProject;
  remote: Remote;
  adapter?: AgentAdapter | undefined;
  adapters?: Record<string, AgentAdapter> | undefined;
  env?: Record<string, string | undefined> | undefined;
  exec?: Exec | undefined;
}

export interface Ports {
  repository: Repository;
  secrets: Parameters<typeof maskPort>[0];
  /** The port for one worker. `host` is its role's as the session now has it. */
  workers(host: string | undefined, report: (activity: Activity) => void, ask: Ask | undefined): Workers;
  dispose(): Promise<void>;
}

/** The local runner's own ports, for one session on this machine. */
export async function openPorts(setup: MachineSetup, { session, settings, planPaths }: Scope): Promise<Ports> {
  const { project, remote, env, exec } = setup;
  const routing = await route(project.root, settings, setup);
  const machine = await openMachine(project, { session, settings, planPaths: () => planPaths, env, exec });
  const repository = await openRepository(machine.repository);
  const hold = holdAdapters(routing.adapters, trackingFolder(project.stateDirectory), settings.timeouts.close);
  return {
    repository: maskPort(machine.secrets, sharedRepository(repository, remote, session)),
    secrets: machine.secrets,
    workers: (host, report, ask) =>
      maskedWorkers(machine.secrets, {
        ...{ session, settings, repository, root: project.root, ask },
        ...{ track: machine.repository.track, trackShared: hold.trackShared },
        routeOf: (role) => routing.routeOf(role, host),
        report: (_, activity) => report(activity),
      }),
    async dispose() {
      await hold.release();
      await machine.dispose();
      await repository.dispose();
      await remote.forget(session);
    },
  };
}
