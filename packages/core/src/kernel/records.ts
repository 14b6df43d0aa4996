import { PlangateError } from "../base/errors.ts";
import type { Language } from "../messages/languages.ts";
import type { Text } from "../messages/message.ts";
import type { Plan, TaskStatus } from "../plan/plan.ts";
import type { ConflictResolution } from "../planning/conflict.ts";
import type { ContextPackage } from "../planning/context.ts";
import type { Proposal } from "../planning/imported/proposals.ts";
import type { Design } from "../planning/planner.ts";
import type { Replan, ReplanRequest } from "../planning/replan/replan.ts";
import type { Verification } from "../planning/verification/verification.ts";
import type { HostNeeds } from "../ports/adapter.ts";
import type { Decider, Gate } from "../ports/gate-state.ts";
import type { Landing, Project } from "../ports/repository.ts";
import type { TaskListItem } from "../ports/task-list.ts";
import type { TaskListRecord } from "../runner/progress/task-list.ts";
import type { PlanRevision } from "../session/revision.ts";
import type { Evidence, TaskRecord } from "../session/task-record.ts";
import type { Spending, WorkerRecord } from "../session/worker-record.ts";
import type { Settings, SettingsInput } from "../settings/settings.ts";
import type { Head } from "./step.ts";
import type { Stop } from "./tree.ts";

/** Everything that a session stores, by table. A table with no note of an id holds one record. */
export interface Records {
  session: SessionRecord;
  identity: ProjectIdentity;
  head: Head;
  run: RunRecord;
  /** Milliseconds of work over all runs. Waiting for a person does not count. */
  time: number;
  spending: Spending;
  cancel: { by: string; at: number };
  project: Project;
  plan: PlanRevision;
  approval: { digest: string; by: Decider; at: number; commandsAllowed: boolean };
  /** `tip` is the last commit that a task landed. `base` is the branch that `finish` merges into. */
  landing: Landing & { base: string | null; tip: string; worktree?: string };
  /** The task whose turn it is to merge. */
  merging: string | null;
  /** By command digest: what a person said about a command that fails before any work. */
  baseline: "require" | "ignore";
  /** Tasks whose tests landed failing, and must pass before the session completes. */
  owing: string[];
  /** More tasks may be planned, so the last one that is finished does not end the work. */
  openEnded: boolean;
  /** The workers that belong to no task. */
  planners: string[];
  /** By task id. */
  task: TaskRecord;
  /** By task id. */
  evidence: Evidence[];
  /** By worker id. */
  worker: WorkerRecord;
  /** By question id. */
  question: Gate;
  /** By digest. */
  notice: { text: Text; run: number };
  /** The time of the latest edit, made during a worker's turn, that a person has said was theirs. */
  editsAccepted: number;
  /** What a person has asked for out of turn, until it is done. */
  request: Request | null;
  /** The requests that wait behind that one, oldest first. */
  laterRequests: Request[];
  /** The paths of the brainstorm's files, from the session's folder. */
  brainstorm: string[];
  /** What another tool had written in the session's folder: its session file, and its planning notes. */
  inherited: { session: Record<string, unknown>; notes: string };
  context: ContextPackage;
  /** The survey of the project's tests, in test-first planning. */
  testContext: Record<string, unknown>;
  conflicts: ConflictResolution;
  design: Design;
  /** The tasks that we have marked as finished in another tool's plan. */
  marked: string[];
  /** By task id: the status that we last wrote in that plan. */
  writtenStatus: TaskStatus;
  /** The plan's file as it last read, once a planner has made the session's plan differ from it. */
  filePlan: Plan;
  /** By task id. Null once the task has changed. */
  proposal: Proposal | null;
  verification: Verification;
  replans: Replan[];
  taskList: TaskListRecord;
  /** The stages of planning, as a list for the host to show until the tasks' own begins. */
  checkpoints: TaskListItem[];
  /** By step number. */
  listItem: TaskListItem;
  /** By task id: the number of its latest item. */
  stepNumber: number;
  /** By name: what a built-in workflow keeps beyond these. */
  note: unknown;
  archive: { at: number; folder: string };
}

export type Request = { type: "verify" } | { type: "generate" } | ({ type: "replan" } & ReplanRequest);

export type Table = keyof Records;

export interface SessionRecord {
  id: string;
  goal: string;
  workflow: { name: string; version: number };
  createdAt: number;
  /** Its project's folder, from the state directory that all the folders and worktrees of a repository share. */
  home?: string | undefined;
  /** The plan file that the session was made from, relative to the project, and a digest of its last reading. */
  source?: { path: string; format: string; tag?: string; digest?: string };
}

/** What tells a session's project from the others in a store or state directory that the user chose. */
export interface ProjectIdentity {
  path: string;
  /** The state directory, from the project, if it lies inside and holds the sessions. */
  state?: string | undefined;
  repository?:
    | {
        /** The project's folder in it. */
        folder: string;
        /** Its own address, and that of the repository that it was cloned from. */
        address: string;
        origin?: string | undefined;
        head?: string | undefined;
      }
    | undefined;
}

/** One stretch of work by one runner. */
export interface RunRecord extends RunSetup {
  number: number;
  /** Null once the run has stopped. */
  owner: Owner | null;
  startedAt: number;
  endedAt?: number;
  /** Why it was stopped from outside the workflow. */
  halt?: Stop;
  /** A person has changed the session since the run stopped. */
  outdated?: boolean;
  /** Workers that would not close. Each may still be running, so it keeps its place in the pool. */
  unclosed: number;
}

export interface RunSetup {
  options: RunOptions;
  settings: Settings;
  /** The settings that were given as options, which later runs inherit. */
  given: SettingsInput;
  /** Where each setting came from. */
  sources: Record<string, string>;
  /** The plan's own files and folders, which no worker may change. */
  planPaths: string[];
  /** Whether the run has any host. Work that a worker only improves is done without one. */
  hasHost: boolean;
  /** Of the hosts that serve the run. Only backends that the run has are listed. */
  needs?: HostNeeds;
}

/** Choices that last for one run. */
export interface RunOptions {
  /** Lets policy decide the questions that have one. A policy is not a person: see `commands.allow`. */
  yes?: boolean;
  /** Stops before the first task. */
  planOnly?: boolean;
  /** Runs only these tasks, or a parent's subtasks. */
  only?: string[];
  /** Refuses to run a task that has no command to verify it. */
  requireVerified?: boolean;
}

/** Whatever identifies a runner to the ports that judge whether it is alive. */
export type Owner = Record<string, string | number>;

export interface Reader {
  get<Name extends Table>(table: Name, id?: string): Records[Name] | undefined;
  all<Name extends Table>(table: Name): Records[Name][];
}

/** Changes in the making. Records are replaced, never mutated. Users only pass changes on, so they see no records. */
export interface Draft {
  /** The time of the event, in milliseconds since the epoch. */
  readonly now: number;
  /** @internal */
  get: Reader["get"];
  /** @internal */
  all: Reader["all"];
  /** @internal */
  put<Name extends Table>(table: Name, record: Records[Name], id?: string): void;
}

/** A change to a session's records. It is made once, when the transition that carries it is taken. */
export type Change = (draft: Draft) => void;

/** The language that people are addressed in. What is stored, and what workers report to code, stays English. */
export function languageOf(reader: Reader): Language {
  return reader.get("run")?.settings.language ?? "en";
}

/** For a record that an earlier step must have stored. */
export function need<Name extends Table>(reader: Reader, table: Name, id?: string): Records[Name] {
  const record = reader.get(table, id);
  if (record === undefined) {
    throw new PlangateError("invalid-workflow", `The workflow needs the session's ${table} before there is one.`);
  }
  return record;
}
