import type { Session } from "../session/session.ts";
import type { SettingsInput } from "../settings/settings.ts";
import type { Job } from "./job.ts";

/** How a workflow ends for good. To end only the run, so that it can be resumed, use `stop`. */
export type Ending = "completed" | "cancelled" | "failed";

export interface Workflow {
  /** A session is resumed only by a workflow of the same name and version. */
  name: string;
  version: number;
  /** The outermost phase, called with its first state. Like `next`, it is asked again at every step. */
  start(session: Session): Job<Ending>;
  /** Its own defaults for settings. Every source of the user's comes before them. */
  defaults?: SettingsInput;
  /** Files for people to read, made from the state. */
  documents?: {
    /** Relative to the project. */
    folder(session: string): string;
    /** By their paths in `folder`. */
    render(session: Session): Record<string, string>;
    /** Any that belong elsewhere, by their paths in the project. */
    renderOutside?(session: Session): Record<string, string>;
  };
}
