import type { WorkerError, WorkerRequest, WorkerResult } from "./adapter.ts";

/** Workers, as core sees them: by an id of its own. A worker's failure is a result; anything thrown stops the run. */
export interface Workers {
  spawn(input: Spawn, signal: AbortSignal): Promise<Spawned | { error: WorkerError }>;
  /** Sends `message`, if there is one, and waits for the turn to end. */
  wait(input: { worker: string; message?: string }, signal: AbortSignal): Promise<WorkerResult>;
  /** Gives a worker words during its turn. False if its host cannot, or the turn is over. */
  steer(input: { worker: string; message: string }, signal: AbortSignal): Promise<boolean>;
  /** Ends the worker, even one that is still being spawned or never was. It always settles. */
  close(input: { worker: string }, signal: AbortSignal): Promise<Closed>;
}

export type TaskComplexity = "simple" | "standard" | "complex";

export interface Spawn extends Pick<WorkerRequest, "role" | "task" | "brief" | "access" | "output"> {
  worker: string;
  /** The name of an agent file that the task asks for. It comes before the role's. */
  agent?: string | undefined;
  /** Which of `models` it gets. */
  complexity?: TaskComplexity | undefined;
  /** Its role's own host is busy, so it runs on the role's fallback. */
  fallback?: boolean | undefined;
  /** The worker gets a checkout of this commit. Without one, it reads the project's own folder, or a copy of that. */
  commit?: string;
}

export interface Spawned {
  host: string;
  identity: string;
  canSend: boolean;
}

export interface Closed {
  /** Why the host could not close it. */
  error?: string;
  /** A snapshot of its checkout, if it had one. */
  commit?: string;
}
