import { userInfo } from "node:os";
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
}

export async function openProject({ cwd = process.cwd(), stateDirectory, store }: ProjectOptions): Promise<Project> {
  const place = await locateProject(cwd, stateDirectory);
  return { ...place, store: store ?? fileStore(place.stateDirectory) };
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
