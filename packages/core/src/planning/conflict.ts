import { z } from "zod";
import { defineTable } from "../kernel/records.ts";
import { severities } from "../plan/findings.ts";

export const conflictStrategies = ["refactor", "adapt", "isolate", "defer"] as const;

export const Conflict = z.object({
  area: z.string(),
  severity: z.enum(severities),
  description: z.string(),
  strategy: z.enum(conflictStrategies),
  impact: z.string(),
});

export const ConflictResolution = z.object({
  summary: z.string(),
  /** `strategy` is the recommendation. `decision` is what was chosen, and is `skipped` if nothing was. */
  conflicts: z.array(Conflict.extend({ decision: z.enum([...conflictStrategies, "skipped"]) })),
  resolvedAt: z.number(),
});
export type ConflictResolution = z.infer<typeof ConflictResolution>;

export const conflictsTable = defineTable("conflicts", ConflictResolution);
