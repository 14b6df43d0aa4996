import type { RunEvent, RunEvents, SessionReport } from "@plangate/core";
import type { Request } from "@plangate/core/internal";
import type { LocalProject } from "../project/project.ts";
import type { LaunchOptions, ResumeOptions, StartOptions } from "./options.ts";
import { runHandle } from "./run-handle.ts";
import { runLocally } from "./run-session.ts";
import { noteStarting } from "./starting.ts";
import { findResumed, findStarted, findTarget, type RunTarget } from "./target.ts";

/**
 * `for await` gives the run's events from its start, ends when it stops, and throws if `outcome` rejects. The run does
 * not wait for the loop, and leaving the loop does not stop it. A loop that begins late gets the last 1,000 events,
 * after an `events-missed` notice if there were more.
 */
export interface Run extends AsyncIterable<RunEvent> {
  /**
   * The session once the run has stopped, holding no lock, process or timer. It rejects with a `PlangateError` if the
   * run cannot start, or its state cannot be stored. Any other failure is the status `failed`.
   */
  readonly outcome: Promise<SessionReport>;
  /**
   * Listeners are called in order, as things happen. One that throws or rejects stops the run as `failed`. They are not
   * awaited, so an error that comes too late to stop the run becomes a process warning.
   */
  on<Type extends keyof RunEvents>(type: Type, listener: (event: RunEvents[Type]) => void): Run;
  /** Hears every event. */
  on(type: "event", listener: (event: RunEvent) => void): Run;
  off(type: keyof RunEvents | "event", listener: (event: never) => void): Run;
}

/** Starts a session from a goal, a plan or a document, and runs it until it ends or has to wait. */
export function startRun(options: StartOptions): Run {
  return launch(options, (project) => findStarted(project, options));
}

/** Goes on with a stored session, from any process. On one that has ended, it only reports. */
export function resumeRun(options: ResumeOptions = {}): Run {
  return launch(options, (project) => findResumed(project, options));
}

/**
 * Verifies a session's plan, or the given one, and runs no task. Without a host, only code's checks are made. The
 * outcome's `verification` has the result. A plan that has no session is given none.
 */
export function verifyPlan(options: Partial<Pick<StartOptions, "plan" | "tag">> & ResumeOptions = {}): Run {
  const find = options.plan === undefined ? findResumed : findTarget;
  return launch(planning(options), (project) => find(project, options), { type: "verify" });
}

/** Plans a session again from its context package, with no new survey, and runs no task. */
export function generateTasks(options: ResumeOptions = {}): Run {
  return launch(planning(options), (project) => findResumed(project, options), { type: "generate" });
}

/** A run that approves nothing. */
function planning(options: LaunchOptions): LaunchOptions {
  return { ...options, planOnly: true, yes: false, ask: () => undefined };
}

function launch(options: LaunchOptions, find: (project: LocalProject) => Promise<RunTarget>, request?: Request): Run {
  return runHandle(async (emit, listenerFailed) => {
    const settle = noteStarting(options.session);
    return runLocally(options, { find, request }, emit, listenerFailed, settle).finally(settle);
  });
}
