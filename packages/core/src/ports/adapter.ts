import { z } from "zod";
import type { WorkerErrorCode } from "../base/errors.ts";
import type { Answer, Question } from "./question.ts";
import type { TaskListUpdate, ToolCall } from "./task-list.ts";

/**
 * One host. The three required methods are enough to run every workflow. The runner owns deadlines, the idle
 * timeout, the validation of replies and the stopping of orphans.
 */
export interface AgentAdapter {
  readonly contract: 1;
  readonly host: string;
  /** What the host enforces, reports or needs. Absent means no. */
  readonly capabilities?: Partial<Capabilities>;
  /** Starts a worker on its brief. May reject with a `PlangateError` that has a {@link WorkerErrorCode}. */
  spawn(request: WorkerRequest): Promise<Worker>;
  /** Settles when the current turn ends. An abort only stops the waiting, and rejects. */
  wait(worker: Worker, options: { signal: AbortSignal }): Promise<WorkerResult>;
  /** Stops the work. Closing twice is harmless. */
  close(worker: Worker): Promise<void>;
  /** Starts a further turn, after `wait` has settled. Without it, the runner spawns a new worker instead. */
  send?(worker: Worker, message: string): Promise<void>;
  /**
   * Gives a worker a person's words during its running turn. The model reads them before its next response, and the
   * turn still has one result. Rejects if the worker could not be given them, as when its turn has ended.
   */
  steer?(worker: Worker, message: string): Promise<void>;
  /** Puts a gate's questions to the person in the host's own shape. Used when the run has no `ask`. */
  askUserQuestion?(questions: Question[], options: { signal: AbortSignal }): Promise<Answer[] | undefined>;
  /** The calls with which the host's model would make these changes to its own task list. It only translates. */
  taskListCalls?(update: TaskListUpdate): ToolCall[];
  /** Looks at the installation, asking no model. Rejects with `not-installed` if no worker could start. */
  diagnose?(): Promise<Diagnosis>;
  /** Frees what workers share. Called when the last run that uses the adapter stops; it may be used again later. */
  dispose?(): Promise<void>;
}

export interface Capabilities {
  /** A worker with `access: "read"` cannot change files. */
  readOnly: boolean;
  /** The host's file tools refuse paths outside `access.write`. */
  pathLimits: boolean;
  /** The host is given the `output` schema, and returns the reply as data. */
  structuredOutput: boolean;
  /** A worker's own questions reach `request.ask`. */
  questions: boolean;
  /** Workers call `request.report` as they go, so a long silence means that one is stuck. */
  activity: boolean;
  /** Results carry `usage.cost`. */
  cost: boolean;
  /** False if results never carry token counts. Without that, the first turn that lacks them shows it. */
  tokens?: boolean;
  /** The host's rules allow subworkers only on a person's explicit word. The `milestones` workflow asks for it. */
  authorization: boolean;
  /** Where `milestones` lets a person have the workers run: hosts by the choice's id, with this host first. */
  backends: Record<string, string>;
}

/** What the `milestones` workflow must ask on a run's hosts. */
export type HostNeeds = Partial<Pick<Capabilities, "authorization" | "backends">>;
export const HostNeedsSchema = z.object({
  authorization: z.boolean().optional(),
  backends: z.record(z.string(), z.string()).optional(),
}) satisfies z.ZodType<HostNeeds>;

export interface Diagnosis {
  /** The program, or the server's address. */
  path?: string;
  version?: string;
  /** Whether it has credentials, which may yet be refused. Absent when the host cannot tell. */
  loggedIn?: boolean;
  warnings: string[];
}

/** A worker has one `output`, `access` and `cwd` for life. */
export interface WorkerRequest {
  /** As in events, logs and reports, such as `implement-3-9f2c41`. The end sets it apart from other sessions' workers. */
  id: string;
  session: string;
  role: string;
  /** The id of the task, in execution. */
  task?: string;
  brief: string;
  cwd: string;
  /** `write` holds files, folders and globs relative to `cwd`. A host that cannot do better may allow all of `cwd`. */
  access: "read" | { write: string[] };
  /** A draft-7 JSON Schema with an object at its root. */
  output?: Record<string, unknown>;
  model?: string;
  /** Added to the worker's environment. */
  env: Record<string, string>;
  /**
   * Puts the worker's own questions to the person, and resolves to `undefined` when nobody can answer. A `value`
   * that is no option's id is the person's own words.
   */
  ask(questions: Question[]): Promise<Answer[] | undefined>;
  report(activity: Activity): void;
  /**
   * Call this as soon as a process starts. If the runner is killed, the next run stops that process. A server that
   * serves other workers too is `shared`: track it for each of them, and it is left running until `dispose`.
   */
  track(process: { pid: number; shared?: boolean }): void;
}

export interface Activity {
  /** A `warning` is kept, and shown to the person once in a run. */
  kind: "tool" | "message" | "status" | "warning";
  /** One short line, for a person. */
  text: string;
}

/** Plain JSON. An adapter may add fields of its own. */
export interface Worker {
  /** The host's identity for this worker. Separation compares these. */
  id: string;
}

/** What one turn used. Leave out what the host does not report: unknown is not zero. */
export interface Usage {
  /** Cached tokens included. */
  inputTokens?: number;
  outputTokens?: number;
  /** In US dollars. */
  cost?: number;
}
export const UsageSchema = z.object({
  inputTokens: z.number().optional(),
  outputTokens: z.number().optional(),
  cost: z.number().optional(),
}) satisfies z.ZodType<Usage>;

export interface WorkerError {
  code: WorkerErrorCode | (string & {});
  message: string;
  /** Whether the same request may succeed if it is made again. */
  retryable: boolean;
  /** With `rate-limited`: when the limit lifts, in milliseconds since the epoch. The run waits for that. */
  retryAt?: number;
}
export const WorkerErrorSchema = z.object({
  code: z.string(),
  message: z.string(),
  retryable: z.boolean(),
  retryAt: z.number().optional(),
}) satisfies z.ZodType<WorkerError>;

export type WorkerResult =
  | { status: "completed"; text: string; output?: unknown; usage?: Usage }
  | { status: "failed"; error: WorkerError; usage?: Usage };
