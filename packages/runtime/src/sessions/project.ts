import { existsSync } from "node:fs";
import { userInfo } from "node:os";
import { relative, resolve } from "node:path";
import { PlangateError, type SessionReport, type Store } from "@plangate/core";
import { type Ledger, reportSession } from "@plangate/core/internal";
import { fileStore } from "../store/file-store.ts";
import { locateProject } from "../store/locate-project.ts";
import { isOwnerAlive } from "./owner.ts";

/** Where the project and its sessions are. */
export interface ProjectOptions {
  /** The project's folder. By default, the process's own. */
  cwd?: string;
  /** By default, `plangate/` in git's common directory, or `.workflow/.state/` outside git. */
  stateDirectory?: string;
  /** Keeps sessions somewhere other than in files under the state directory. */
  store?: Store;
}

export interface Project {
  root: string;
  git: boolean;
  stateDirectory: string;
  store: Store;
  /** What tells this project from others in its store. A state directory that the user names is one project's. */
  home: string | undefined;
}

export async function openProject({ cwd = process.cwd(), stateDirectory, store }: ProjectOptions): Promise<Project> {
  const place = await locateProject(cwd, stateDirectory);
  const home = stateDirectory || store ? undefined : relative(place.stateDirectory, place.root);
  return { ...place, home, store: store ?? fileStore(place.stateDirectory) };
}

/** The folder that a session belongs to, if that is another than the project's and is still there. */
export function otherHome(project: Project, { records }: Ledger): string | undefined {
  const home = records.get("session")?.home;
  if (home === undefined || project.home === undefined || home === project.home) return undefined;
  const folder = resolve(project.stateDirectory, home);
  return existsSync(folder) ? folder : undefined;
}

/** A session's paths, documents and branch are its own folder's, so only there can it be worked on. */
export function requireHome(project: Project, ledger: Ledger): void {
  const folder = otherHome(project, ledger);
  if (folder)
    throw new PlangateError(
      "invalid-usage",
      `Session ${ledger.session} belongs to ${folder}. Work on it there (--cwd).`,
    );
}

export function reportOf({ records }: Ledger): SessionReport {
  const owner = records.get("run")?.owner;
  return reportSession(records, owner ? isOwnerAlive(owner) : false);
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
