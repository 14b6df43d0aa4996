import { existsSync } from "node:fs";
import { userInfo } from "node:os";
import { relative, resolve } from "node:path";
import { type Change, PlangateError, type SessionReport, type Store } from "@plangate/core";
import { type Ledger, reportSession, runTable, sessionTable } from "@plangate/core/internal";
import { once } from "../git/objects.ts";
import { isOwnerAlive } from "../process/owner.ts";
import { fileStore } from "../store/file-store.ts";
import { locateProject } from "../store/locate-project.ts";
import { identify, identityTable, otherProject, type ProjectIdentity } from "./project-identity.ts";

/** Where the project and its sessions are. */
export interface ProjectOptions {
  /** The project's folder. By default, the process's own. */
  cwd?: string | undefined;
  /** By default, `plangate/` in git's common directory, or `.workflow/.state/` outside git. */
  stateDirectory?: string | undefined;
  /** Keeps sessions somewhere other than in files under the state directory. */
  store?: Store | undefined;
}

export interface LocalProject {
  root: string;
  git: boolean;
  stateDirectory: string;
  store: Store;
  /** False for one that the user named, which may hold files of theirs too. */
  ownsStateDirectory: boolean;
  /** What tells this project from the repository's others in the usual store. Any other store needs `identity`. */
  home: string | undefined;
  identity(): Promise<ProjectIdentity>;
}

export async function openProject({
  cwd = process.cwd(),
  stateDirectory,
  store,
}: ProjectOptions): Promise<LocalProject> {
  const place = await locateProject(cwd, stateDirectory);
  return {
    ...place,
    store: store ?? fileStore(place.stateDirectory),
    ownsStateDirectory: !stateDirectory,
    home: stateDirectory || store ? undefined : relative(place.stateDirectory, place.root),
    identity: once(() => identify(place, !store)),
  };
}

/** Where a session belongs, if that is another project. In the usual store, a project whose folder is gone does not count. */
export async function otherHome(project: LocalProject, { records }: Ledger): Promise<string | undefined> {
  const home = records.get(sessionTable)?.home;
  if (home === undefined || project.home === undefined) return otherProject(await project.identity(), records);
  const folder = resolve(project.stateDirectory, home);
  return home !== project.home && existsSync(folder) ? folder : undefined;
}

/** A session's approval, paths, documents and branch are its own project's, so only there can it be worked on. */
export async function requireHome(project: LocalProject, ledger: Ledger): Promise<void> {
  const home = await otherHome(project, ledger);
  if (home)
    throw new PlangateError("invalid-usage", `Session ${ledger.session} belongs to ${home}. Work on it there (--cwd).`);
}

/** Binds a session that is new or unbound to the project. One that was bound before the first commit gains that. */
export async function bindSession(project: LocalProject): Promise<Change | undefined> {
  if (project.home !== undefined) return undefined;
  const identity = await project.identity();
  return (draft) => {
    const bound = draft.get(identityTable);
    if (!bound || (!bound.repository?.head && identity.repository?.head)) draft.put(identityTable, identity);
  };
}

/** Whether a live process is running the session. A cancelled session's runner takes a moment to stop. */
export function hasRunner({ records }: Pick<Ledger, "records">): boolean {
  const owner = records.get(runTable)?.owner;
  return owner ? isOwnerAlive(owner) : false;
}

export function reportOf(ledger: Ledger): SessionReport {
  return reportSession(ledger.records, hasRunner(ledger));
}

/** Nothing that a worker or a plan's command starts may make a decision. */
export function refuseWorker(env: Record<string, string | undefined>): void {
  if (!env.PLANGATE_WORKER) return;
  const problem = "This process belongs to a plangate worker (PLANGATE_WORKER is set), and a worker decides nothing.";
  throw new PlangateError("called-by-worker", `${problem} A person must do this from their own terminal.`);
}

/** The name to record for a decision. */
export function decider(by: string | undefined): string {
  refuseWorker(process.env);
  if (by?.trim()) return by.trim();
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no name.
    return "user";
  }
}
