import type { Session } from "../session/session.ts";
import type { Job } from "./job.ts";

/** How a workflow ends for good. To end only the run, so that it can be resumed, use `stop`. */
export type Ending = "completed" | "cancelled" | "failed";

export interface Workflow {
  /** A session is resumed only by a workflow of the same name and version. */
  name: string;
  version: number;
  /** The outermost phase, called with its first state. Like `next`, it is asked again at every step. */
  start(session: Session): Job<Ending>;
  /** Files for people to read, made from the state. Paths are relative to `folder`, which is to the project. */
  documents?: { folder(session: string): string; render(session: Session): Record<string, string> };
}
