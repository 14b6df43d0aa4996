import { z } from "zod";

const Counts = z.object({ passed: z.number(), failed: z.number(), skipped: z.number() });

/** How many there are, and the first few. */
export const TestList = z.object({
  count: z.number(),
  first: z.array(z.object({ file: z.string().optional(), name: z.string(), message: z.string().optional() })),
});
export type TestList = z.infer<typeof TestList>;

/** A command's tests in counts, with the differences that matter from the commits that it was compared with. */
export const TestSummary = Counts.extend({
  /** Those that fail, and did not before. */
  failing: TestList,
  /** How many failed before, and pass. */
  fixed: z.number(),
  /** How many ran before. */
  before: z.number(),
  /** Those that ran before, are gone or skipped, and have not moved. `paths` has all their files, and `""` for none. */
  removed: TestList.extend({ paths: z.array(z.string()) }),
  /** How many failed on the task's tests alone, and pass. */
  proved: z.number(),
  /** Those that were new on the task's tests alone, and are gone or skipped. */
  vanished: TestList,
  /** Whether each test's file is known. */
  hasFiles: z.boolean(),
  /** For each file that was asked about. `expected` says that the command runs it, or files like it beside it. */
  files: z.array(Counts.extend({ path: z.string(), expected: z.boolean(), skippedBefore: z.boolean() })),
});
export type TestSummary = z.infer<typeof TestSummary>;
