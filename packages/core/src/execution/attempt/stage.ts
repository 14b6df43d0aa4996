import { z } from "zod";
import { isManifest } from "../../evidence/manifests.ts";
import { approachOf } from "../../evidence/scope.ts";
import type { Job } from "../../kernel/job.ts";
import type { PhaseTools, Transition } from "../../kernel/phase.ts";
import type { Change } from "../../kernel/records.ts";
import type { Text } from "../../messages/message.ts";
import type { Task } from "../../plan/plan.ts";
import { type CommandResult, CommandResultSchema } from "../../ports/repository.ts";
import { amended, isWriter, rolesOf, workersOf } from "../../session/leaves.ts";
import {
  failAttempt,
  Progress,
  type TaskFlag,
  type TaskRecord,
  type TaskRequest,
  updateTask,
} from "../../session/task-record.ts";
import { analysisOf } from "../analysis-task.ts";
import { failureOf } from "./verify.ts";

export const AttemptState = Progress.extend({
  at: z.enum([
    "start",
    "base",
    "check",
    "unmet",
    "survey",
    "test",
    "red",
    "implement",
    "generate",
    "green",
    "compare",
    "checks",
    "proof",
    "repair",
    "review",
    "inline",
    "audit",
    "land",
  ]),
  /** What the auditor is shown: the whole change, and how tests that could not be frozen changed after they failed. */
  patch: z.string().optional(),
  inlinePatch: z.string().optional(),
  /** The run that is about to block the task. */
  failure: CommandResultSchema.optional(),
  /** Why the test worker says that no test can fail first. */
  cannotFail: z.string().optional(),
});
export type AttemptState = z.infer<typeof AttemptState>;
export type Resume = NonNullable<TaskRecord["resume"]>;

export type Attempt = ReturnType<typeof attemptAt>;
export type Next = Transition<AttemptState, null>;
/** What an attempt does in one of its states. */
export type AttemptStage = (attempt: Attempt) => Job<Next> | Next;

/** An attempt as its stages see it, with the ways in which each may go on or end it. */
export function attemptAt(planned: Task, state: AttemptState, { go, done, session }: PhaseTools<AttemptState, null>) {
  const { records, settings } = session;
  const task = amended(records, planned);
  const { at: _at, patch: _patch, inlinePatch: _inlinePatch, failure: _failure, cannotFail: _why, ...progress } = state;
  const roles = rolesOf(task, settings);
  const fail = (reason: Text, resume?: Resume) => done(null, failAttempt(task, reason, resume));
  return {
    ...{ task, state, progress, session, records, settings, roles, fail },
    approach: approachOf(task, settings),
    judges: workersOf(task, settings).filter((role) => !isWriter(role)),
    lastWriter: roles.includes("implement") ? ("implement" as const) : ("test" as const),
    onlyAnswers: progress.files.length === 0 && analysisOf(task) !== undefined,
    move: (at: AttemptState["at"], gained: Partial<AttemptState> = {}, ...changes: Change[]) =>
      go({ ...state, ...gained, at }, ...changes),
    /** Also noted in the task's record, so that a replan which stops this attempt does not waste it. */
    reach(at: Resume["at"], gained: Partial<Progress> = {}) {
      const resume = { ...progress, ...gained, at };
      return go(resume, updateTask(task, { resume }));
    },
    end: (...changes: Change[]) => done(null, ...changes),
    from: (at: Resume["at"]): Resume => ({ ...progress, at, ...(at === "test" && { work: progress.tests }) }),
    ask: (request: TaskRequest, resume?: Resume, ...changes: Change[]) =>
      done(null, updateTask(task, { status: "pending", request, resume }), ...changes),
    // With no manifest changed, a setup that fails may have been mended on the branch since.
    failRun: (failure: CommandResult, resume: Resume) =>
      fail(
        failureOf(failure),
        failure.outcome === "setup-failed" && !progress.files.some(isManifest) ? undefined : resume,
      ),
    /** The flags, with each of these set or cleared. */
    flagged: (flags: Partial<Record<TaskFlag, boolean>>): TaskFlag[] =>
      [...new Set([...progress.flags, ...(Object.keys(flags) as TaskFlag[])])].filter((flag) => flags[flag] !== false),
  };
}
