import { join } from "node:path";
import type { Settings } from "@plangate/core";
import { makePartPrivate, makePrivate } from "../files/private-folder.ts";
import type { Exec } from "../process/run-through-exec.ts";
import { projectSecrets, type Secrets } from "../project/open-secrets.ts";
import type { LocalProject } from "../project/project.ts";
import { openContext } from "../repository/context.ts";
import type { RepositoryOptions } from "../repository/open-repository.ts";
import { sessionUnwritable } from "../store/file-store.ts";
import { processTracker } from "../store/process-tracker.ts";

export interface LocalMachine {
  repository: RepositoryOptions;
  secrets: Secrets;
  /** Stops whatever was started and is still alive. */
  dispose(): Promise<void>;
}

/** What work on a session needs of this machine. It first stops the processes that killed runners left behind. */
export async function openMachine(
  project: LocalProject,
  work: {
    session: string;
    settings: Settings;
    planPaths(): string[];
    source?: string | undefined;
    env?: Record<string, string | undefined> | undefined;
    exec?: Exec | undefined;
  },
): Promise<LocalMachine> {
  const { root, git, stateDirectory } = project;
  const { session, settings, planPaths, source, exec } = work;
  const tracker = processTracker(trackingFolder(stateDirectory));
  // If our caller runs under `node --test`, this variable would make a project's own `node --test` pass unrun.
  const { NODE_TEST_CONTEXT: _context, ...inherited } = work.env ?? process.env;
  const env = { ...inherited, PLANGATE_WORKER: session };
  const track: RepositoryOptions["track"] = (child) => tracker.track(child);
  const repository = { root, git, stateDirectory, session, settings, env, exec, track, planPaths, source };
  await protectState(project, repository);
  await tracker.stopOrphans();
  return { repository, secrets: await projectSecrets(project, settings, work.env), dispose: () => tracker.dispose() };
}

/** For a session that has ended, which no later run will take up. */
export function stopOrphans({ stateDirectory }: LocalProject): Promise<unknown> {
  return processTracker(trackingFolder(stateDirectory)).stopOrphans();
}

export function trackingFolder(stateDirectory: string): string {
  return join(stateDirectory, "processes");
}

/** The folders that a run writes in, beside the store's own. */
const parts = ["documents", "shared-data", "processes", "updates", "checkouts"];

/** Keeps the state from other users and from git. Call it before any is written. */
async function protectState(project: LocalProject, repository: RepositoryOptions): Promise<void> {
  const { stateDirectory, git } = project;
  try {
    if (project.ownsStateDirectory) return await makePrivate(stateDirectory);
    for (const part of parts) await makePartPrivate(join(stateDirectory, part));
    // Opening makes the private repository, which is empty until the first snapshot.
    if (!git) await makePrivate((await openContext(repository)).gitDirectory);
  } catch (cause) {
    throw sessionUnwritable(stateDirectory, cause);
  }
}
