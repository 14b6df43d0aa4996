import { join } from "node:path";
import { makePartPrivate, makePrivate } from "../files/private-folder.ts";
import type { Project } from "../project/project.ts";
import { openContext, type RepositoryOptions } from "../repository/context.ts";
import { unwritable } from "../store/file-store.ts";

/** The folders that a run writes in, beside the store's own. */
const parts = ["documents", "shared-data", "processes", "updates"];

/** Keeps the state from other users and from git. Call it before any is written. */
export async function protectState(project: Project, repository: RepositoryOptions): Promise<void> {
  const { stateDirectory, git } = project;
  try {
    if (project.ownsStateDirectory) return await makePrivate(stateDirectory);
    for (const part of parts) await makePartPrivate(join(stateDirectory, part));
    // Opening makes the private repository, which is empty until the first snapshot.
    if (!git) await makePrivate((await openContext(repository)).gitDirectory);
  } catch (cause) {
    throw unwritable(stateDirectory, cause);
  }
}
