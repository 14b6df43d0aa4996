import { z } from "zod";
import type { Unit } from "../messages/en/words.ts";
import type { ReplanRequest } from "../plan/replan-request.ts";
import type { Settings, SettingsInput } from "../settings/settings.ts";
import type { SettingsFile } from "../settings/settings-files.ts";
import type { Job } from "./job.ts";
import type { PlanDocument } from "./plan-document.ts";
import type { Change } from "./records.ts";
import type { Session } from "./session.ts";

/** How a workflow ends for good. To end only the run, so that it can be resumed, use `stop`. */
export type Ending = "completed" | "cancelled" | "failed";
export const EndingSchema = z.enum(["completed", "cancelled", "failed"]) satisfies z.ZodType<Ending>;

export interface Workflow {
  /** A session is resumed only by a workflow of the same name and version. */
  name: string;
  version: number;
  /** The outermost phase, called with its first state. Like `next`, it is asked again at every step. */
  start(session: Session): Job<Ending>;
  /** Its own defaults for settings. Every source of the user's comes before them. */
  defaults?: SettingsInput;
  /** Whether its settings make a run go as with `yes`, where the caller has not said. */
  isUnattended?(settings: Settings): boolean;
  /**
   * Says that `start` finds its place from the session and its notes, at any time. The workflow then takes `replan`
   * and `verify`, and starts again after those, and after a `tell` or an `undo` on finished work.
   */
  restartable?: boolean;
  /** For a restartable workflow that replans in its own way: stores the request where `start` will find it. */
  takeReplan?(request: ReplanRequest, session: Session): Change;
  /** Whether its plans are short enough to list again after each task. */
  showsSteps?: boolean;
  /** Its own word for a task. @internal */
  unit?: Unit;
  /** Makes the plan anew, when a person asks for that. @internal */
  generate?(): Job<unknown>;
  /** By a question's kind: the option that policy takes where it is offered, even without `yes`. @internal */
  automaticAnswers?(settings: Settings): Record<string, string>;
  /** A document that a replan must keep in step with the tasks. @internal */
  planDocument?: PlanDocument;
  /** The most tasks that its planner may make. @internal */
  mostTasks?: number;
  /** Other tools' files that it takes settings from, the strongest first. @internal */
  settingsFiles?: SettingsFile[];
  /** Whether it asks which host its workers use, so that every installed one must be at hand. @internal */
  choosesHost?: boolean;
  /** Files for people to read, made from the state. */
  documents?: {
    /** Relative to the project. */
    folder(session: string): string;
    /** By their paths in `folder`. */
    render(session: Session): Record<string, string>;
    /** Any that belong elsewhere, by their paths in the project. */
    renderOutside?(session: Session): Record<string, string>;
    /** Those of them that go on from a file that was there already: its text as it was read, which may be replaced. */
    continues?(session: Session): Record<string, string>;
    /**
     * YAML files that are shared with people and other sessions, by their paths in the project. Only the values that
     * have changed since the session last wrote them are merged in, and no file is ever removed.
     */
    renderData?(session: Session): Record<string, Record<string, unknown>>;
    /** Further folders that are the plan's own: no worker may change them, and they are never uncommitted work. */
    paths?: string[];
    /** Those of the documents outside `folder` that are committed after the work. @internal */
    landing?(session: Session): string[];
    /** Whether `folder` holds the whole plan with its verification report, and is archived at the end. @internal */
    isSessionFolder?: boolean;
  };
}

/** What people are told that a workflow's tasks are. */
export function unitOf(workflow: Workflow | undefined): Unit {
  return workflow?.unit ?? (workflow?.showsSteps ? "step" : "task");
}
