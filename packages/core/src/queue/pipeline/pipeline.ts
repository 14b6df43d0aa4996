import type { Decisions } from "./decisions.ts";

/** What earlier cycles, and people, have left in `.pipeline/`. */
export interface PipelineReading {
  exists: boolean;
  /** The highest cycle number so far, or 0. */
  cycle: number;
  /** The last cycle's file, unless `archives/` has that cycle. */
  unarchived?: { number: number; text: string };
  /** The keys of `cycle.yaml` that tell how the last cycle went. */
  leftovers: string[];
  /** Whether `config.yaml` has the group `pipeline`. */
  isNamed: boolean;
  /** What the last cycle decided. One that it left at the built-in default is absent. */
  previous: Partial<Decisions>;
  /** From the project's `config.yaml`. An unknown status is `unknown`. */
  authorization?: { status: string; scope: string[]; granted_by?: string; confirmed_by_user?: boolean };
  backend?: string;
  /** The names of the Markdown files in `prompts/`, in order. */
  prompts: string[];
  architecture?: string;
  /** An empty source has no files. Long texts are cut short. */
  context: { source: string; files: { path: string; text: string }[] }[];
}
