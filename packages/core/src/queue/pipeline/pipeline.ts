import { z } from "zod";
import { type Decisions, decisionKeys } from "./decisions.ts";

/** What earlier cycles, and people, have left in `.pipeline/`. */
export const PipelineReading = z.object({
  exists: z.boolean(),
  /** The highest cycle number so far, or 0. */
  cycle: z.number(),
  /** The last cycle's file, unless `archives/` has that cycle. */
  unarchived: z.object({ number: z.number(), text: z.string() }).optional(),
  /** The keys of `cycle.yaml` that tell how the last cycle went. */
  leftovers: z.array(z.string()),
  /** Whether `config.yaml` has the group `pipeline`. */
  isNamed: z.boolean(),
  /** What the last cycle decided. One that it left at the built-in default is absent. */
  previous: z.partialRecord(z.enum(decisionKeys), z.union([z.string(), z.boolean()])) as z.ZodType<Partial<Decisions>>,
  /** From the project's `config.yaml`. An unknown status is `unknown`. */
  authorization: z
    .object({
      status: z.string(),
      scope: z.array(z.string()),
      granted_by: z.string().optional(),
      confirmed_by_user: z.boolean().optional(),
    })
    .optional(),
  backend: z.string().optional(),
  /** The names of the Markdown files in `prompts/`, in order. */
  prompts: z.array(z.string()),
  architecture: z.string().optional(),
  /** An empty source has no files. Long texts are cut short. */
  context: z.array(z.object({ source: z.string(), files: z.array(z.object({ path: z.string(), text: z.string() })) })),
});
export type PipelineReading = z.infer<typeof PipelineReading>;
