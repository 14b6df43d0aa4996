import { join } from "node:path";
import type { Settings } from "@plangate/core";
import { projectSecrets, type Secrets } from "../project/open-secrets.ts";
import type { Project } from "../project/project.ts";
import type { RepositoryOptions } from "../repository/open-repository.ts";
import { processTracker } from "../store/process-tracker.ts";
import { protectState } from "./protect-state.ts";

export interface Machine {
  repository: RepositoryOptions;
  secrets: Secrets;
  /** Stops whatever was started and is still alive. */
  dispose(): Promise<void>;
}

/** What work on a session needs of this machine. It first stops the processes that killed runners left behind. */
export async function openMachine(
  project: Project,
  work: {
    session: string;
    settings: Settings;
    planPaths(): string[];
    env?: Record<string, string | undefined> | undefined;
  },
): Promise<Machine> {
  const { root, git, stateDirectory } = project;
  const { session, settings, planPaths } = work;
  const tracker = processTracker(trackingFolder(stateDirectory));
  // If our caller runs under `node --test`, this variable would make a project's own `node --test` pass unrun.
  const { NODE_TEST_CONTEXT: _context, ...inherited } = work.env ?? process.env;
  const env = { ...inherited, PLANGATE_WORKER: session };
  const track: RepositoryOptions["track"] = (child) => tracker.track(child);
  const repository = { root, git, stateDirectory, session, settings, env, track, planPaths };
  await protectState(project, repository);
  await tracker.stopOrphans();
  return { repository, secrets: await projectSecrets(project, settings, work.env), dispose: () => tracker.dispose() };
}

/** For a session that has ended, which no later run will take up. */
export function stopOrphans({ stateDirectory }: Project): Promise<unknown> {
  return processTracker(trackingFolder(stateDirectory)).stopOrphans();
}

export function trackingFolder(stateDirectory: string): string {
  return join(stateDirectory, "processes");
}
