import { z } from "zod";
import { AnalysisLedger } from "../../session/analysis-ledger.ts";

const summary = z.string().describe("A few plain sentences");
const Written = z.object({
  outcome: z.enum(["done", "blocked"]),
  summary,
  needs: z
    .array(z.string())
    .optional()
    .describe(
      "With blocked: the paths that you must be allowed to change, whether outside your own or test configuration",
    ),
});

export const replySchemas = {
  test: Written.extend({
    cannotFail: z
      .string()
      .optional()
      .describe("With done, only if asked for tests that fail: why no honest test can fail before the work"),
  }),
  implement: Written.extend({
    wrongTest: z.string().optional().describe("With blocked: which test is wrong, and why"),
  }),
  audit: z.object({
    outcome: z.enum(["sufficient", "insufficient"]),
    summary,
    fault: z.enum(["tests", "implementation"]).optional().describe("With insufficient: which must be done again"),
  }),
};

/** The implementer's reply, where the task is an analysis. */
export const AnalysisReply = Written.extend({ ledger: AnalysisLedger.optional().describe("Required with done") });

/** The reply of any role in execution. */
export const Reply = z.object({
  outcome: z.enum(["done", "blocked", "sufficient", "insufficient"]),
  summary: z.string(),
  needs: z.array(z.string()).optional(),
  wrongTest: z.string().optional(),
  cannotFail: z.string().optional(),
  ledger: AnalysisLedger.optional(),
  fault: z.enum(["tests", "implementation"]).optional(),
});
export type Reply = z.infer<typeof Reply>;
