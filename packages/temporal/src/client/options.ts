import {
  type Ask,
  definePlan,
  type GoalOrPlan,
  PlangateError,
  type RunOptions,
  type SettingsInput,
} from "@plangate/core";
import { labelling, requireSession, resolveSettings, sessionId } from "@plangate/core/internal";
import { openSecrets, readDocument, readPlan } from "@plangate/runtime/ports";
import { requireCount } from "../cluster.ts";
import type { RunChoices, SessionStart } from "../protocol.ts";

/** Any setting may be given here too. It then overrides `plangate.yaml`, in this run and in the session's later ones. */
export interface TemporalRunOptions extends RunOptions, SettingsInput {
  /**
   * Without it, the outcome is `waiting` at a question. A worker's own questions go to every client that has `ask`, and
   * the first answer counts. The worker goes on unanswered if no client is asking after `lostAfter`, if the person
   * takes longer than `timeouts.turn`, or if the questions are over 30,000 characters.
   */
  ask?: Ask | undefined;
  /** The person who answers through `ask`. By default, the system's name for the user. */
  by?: string | undefined;
  /** Stops the run and its workers. The outcome is `cancelled`, and the session can still be resumed. */
  signal?: AbortSignal | undefined;
}

/** The path of a `plan`, or `from`, is read once, by the client. */
export type TemporalStartOptions = TemporalRunOptions &
  GoalOrPlan & {
    /** Which of a Task Master file's lists to run. */
    tag?: string | undefined;
    /** `tasks` (the default), `steps`, `design`, `milestones`, or the name of one in the machines' bundle. */
    workflow?: string | undefined;
    /** The session's id, which is also the Temporal workflow's. By default, it is made from the goal. */
    session?: string | undefined;
    /** Your own JSON, which every report of the session gives back. No worker sees it. */
    metadata?: Record<string, unknown> | undefined;
    /** Seconds of silence after which a machine's work starts again elsewhere. By default, 30. */
    lostAfter?: number | undefined;
    /** Continues as new at this many history events, unless Temporal suggests it sooner. By default, 10,000. */
    historyLength?: number | undefined;
  };

export interface TemporalResumeOptions extends TemporalRunOptions {
  session: string;
}

/** Whatever is no other option is a setting, so that a misspelt option is reported as one. */
export function choicesOf(run: TemporalRunOptions): RunChoices {
  const { ask: _ask, by: _by, signal: _signal, yes, planOnly, only, requireVerified, ...given } = run;
  resolveSettings([{ source: "options", values: given }]);
  return { options: { yes, planOnly, only, requireVerified }, given };
}

export async function startOf(options: TemporalStartOptions, cwd: string | undefined) {
  const { goal: stated, plan, from, tag, workflow, session: named, metadata, ...rest } = options;
  const { lostAfter = 30, historyLength = 10_000, ...run } = rest;
  if (metadata !== undefined) labelling(metadata);
  const document = from === undefined ? undefined : await readDocument(cwd ?? process.cwd(), { ...options, from });
  const read = typeof plan === "string" ? await readPlan(plan, { cwd, tag }) : plan && { plan: definePlan(plan) };
  const reading = read && { plan: read.plan, findings: "findings" in read ? read.findings : [] };
  const goal = stated ?? document?.title ?? (reading && (reading.plan.goal || "Plan"));
  if (typeof goal !== "string" || !goal.trim()) {
    throw new PlangateError("invalid-usage", "A new session needs a goal. Say in a sentence what you want done.");
  }
  const start: SessionStart = {
    ...{ goal, reading, document, metadata, choices: choicesOf(run) },
    workflow: workflow ?? (document ? "document" : reading ? "imported" : "tasks"),
    lostAfter: requireCount("lostAfter", lostAfter, 3),
    historyLength: requireCount("historyLength", historyLength, 100),
  };
  if (typeof start.workflow !== "string") {
    throw new PlangateError("invalid-usage", 'The workflow runs on the machines, so give its name, such as "steps".');
  }
  const { mask } = await openSecrets(cwd ?? process.cwd());
  return { session: requireSession(named ?? sessionId(mask.title(goal))), start };
}
