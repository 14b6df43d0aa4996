// What clients, the Temporal workflow and machines say to each other. All of it is plain JSON.

import type { SessionEvent } from "@plangate/core";
import {
  type Activity,
  type Answer,
  type ErrorCode,
  isPlangateError,
  PlangateError,
  type Question,
  type ReplanRequest,
  type RunEvent,
  type RunEvents,
  type RunOptions,
  type SessionReport,
  type Settings,
  type SettingsInput,
  type TaskStatus,
  type Workflow,
} from "@plangate/core";
import type { PlanDocument } from "@plangate/core/internal";
import { type BuiltInOperations, messageOf, type Reading, type RunSetup } from "@plangate/core/internal";
import { ApplicationFailure, defineQuery, defineUpdate } from "@temporalio/workflow";

export const workflowType = "plangateSession";

export interface RunChoices {
  options: RunOptions;
  given: SettingsInput;
}

/** The Temporal workflow's id is the session's. */
export interface SessionStart {
  goal: string;
  workflow: string;
  reading?: Reading | undefined;
  metadata?: Record<string, unknown> | undefined;
  document?: PlanDocument | undefined;
  choices: RunChoices;
  lostAfter: number;
  historyLength: number;
}

export type SessionCommand =
  | { type: "answered"; by: string; answer: Answer }
  | { type: "task-set"; by: string; task: string; status: TaskStatus }
  | { type: "replan-requested"; by: string; request: ReplanRequest }
  | { type: "told"; by: string; task: string; text: string }
  | { type: "undo-requested"; by: string; task: string; withDependants?: boolean | undefined }
  | { type: "cancelled"; by: string }
  | { type: "resumed"; choices: RunChoices }
  | { type: "stopped" }
  | { type: "worker-answered"; reply: WorkerAnswer };

/** The details of a turn's heartbeat. Clients read them from the server, so they cost the history nothing. */
export interface Heartbeat {
  worker: RunEvents["worker-activity"]["worker"];
  /** The latest, and how many there have been. */
  activities: Activity[];
  count: number;
  /** The worker's own questions that are open. */
  calls: { id: string; questions: Question[] }[];
}

/** Without `answers`, it says that this client's person is being asked. With none in them, that they no longer are. */
export interface WorkerAnswer {
  client: string;
  worker: string;
  call: string;
  answers?: Answer[] | undefined;
}

export interface News {
  events: RunEvent[];
  /** How many events the session has had. */
  cursor: number;
  /** The open questions that are for a run's `ask`. */
  questions: SessionReport["questions"];
  /** Present once the run has stopped. */
  outcome?: SessionReport | undefined;
}

/** Gives the number of events that came before the command. */
export const commandUpdate = defineUpdate<number, [SessionCommand]>("command");
/** For a session that has completed: the arguments of a new execution in which the command is carried out, or why not. */
export const reopenQuery = defineQuery<{ args: unknown[] } | { code: ErrorCode; refusal: string }, [SessionCommand]>(
  "reopen",
);
export const reportQuery = defineQuery<SessionReport>("report");
/** One Temporal run's part of a session's stored events. */
export interface EventPage {
  /** The first of those after the number that was asked for. */
  events: SessionEvent[];
  /** How many the session had before this Temporal run, and has with it. */
  before: number;
  count: number;
  /** The Temporal run that came before. */
  earlierRun?: string | undefined;
  /** No more will come. */
  isClosed: boolean;
}

export const eventsQuery = defineQuery<EventPage, [after: number]>("events");
export const newsQuery = defineQuery<News, [after: number]>("news");

/** What a machine needs to know of a session, which it may never have seen. */
export interface Scope {
  session: string;
  settings: Settings;
  planPaths: string[];
}

type Forwarded = Exclude<keyof BuiltInOperations, "sleep" | "writeQueue" | "spawn" | "wait" | "steer" | "close">;
export type InputOf<Name extends keyof BuiltInOperations> = Parameters<BuiltInOperations[Name]>[0];
export type ResultOf<Name extends keyof BuiltInOperations> = Awaited<ReturnType<BuiltInOperations[Name]>>;

/** Any machine can do these. */
export type SharedActivities = {
  [Name in Forwarded]: (input: InputOf<Name>, scope: Scope) => Promise<ResultOf<Name>>;
} & {
  prepare(input: {
    goal: string;
    given: SettingsInput;
    workflow: Pick<Workflow, "name" | "defaults">;
  }): Promise<Pick<RunSetup, "settings" | "sources" | "hasHost" | "needs"> & { warnings: string[] }>;
  /** `machine` is the task queue that reaches the worker. */
  spawn(
    input: InputOf<"spawn"> & { host: string | undefined; mayAsk: boolean },
    scope: Scope,
  ): Promise<{ machine: string; spawned: ResultOf<"spawn"> }>;
  cleanUp(session: string): Promise<void>;
};

/** Only the machine that holds the worker can do these. */
export interface PinnedActivities {
  wait(input: InputOf<"wait">, session: string): Promise<ResultOf<"wait">>;
  steer(input: InputOf<"steer">, session: string): Promise<boolean>;
  reply(input: WorkerAnswer, session: string): Promise<void>;
  /** `activity` is the worker's last, for the history to keep as its log. */
  close(
    input: InputOf<"close">,
    session: string,
  ): Promise<{ closed: ResultOf<"close">; warnings: string[]; activity?: { at: number; text: string }[] }>;
}

const ours = "PlangateError";

/** Temporal keeps only a failure's message, type and details. */
export function toFailure(error: unknown, { retry = false } = {}): ApplicationFailure {
  const code = isPlangateError(error) ? error.code : "crashed";
  return ApplicationFailure.create({ message: messageOf(error), type: ours, details: [code], nonRetryable: !retry });
}

/** The error that `toFailure` was given, if there is one among the causes. */
export function fromFailure(error: unknown): PlangateError | undefined {
  if (error instanceof ApplicationFailure && error.type === ours) {
    return new PlangateError(error.details?.[0] as ErrorCode, error.message);
  }
  return error instanceof Error ? fromFailure(error.cause) : undefined;
}

export function sessionEnded(session: string): PlangateError {
  return new PlangateError("session-ended", `Session ${session} has ended. Start a new one for more work.`);
}
