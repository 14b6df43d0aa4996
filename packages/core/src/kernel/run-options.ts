// Apart from the tables, whose declarations import the package's entry: bundling them together makes a circular chunk.
import { z } from "zod";

/** Choices that last for one run. */
export interface RunOptions {
  /** Lets policy decide the questions that have one. A policy is not a person: see `commands.allow`. */
  yes?: boolean | undefined;
  /** Stops before the first task. */
  planOnly?: boolean | undefined;
  /** Runs only these tasks, or a parent's subtasks. */
  only?: string[] | undefined;
  /** Refuses to run a task that has no command to verify it. */
  requireVerified?: boolean | undefined;
}
export const RunOptionsSchema = z.object({
  yes: z.boolean().optional(),
  planOnly: z.boolean().optional(),
  only: z.array(z.string()).optional(),
  requireVerified: z.boolean().optional(),
}) satisfies z.ZodType<RunOptions>;
