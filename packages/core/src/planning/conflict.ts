import { z } from "zod";

export const conflictStrategies = ["refactor", "adapt", "isolate", "defer"] as const;

export const Conflict = z.object({
  area: z.string(),
  severity: z.enum(["critical", "high", "medium", "low"]),
  description: z.string(),
  strategy: z.enum(conflictStrategies),
  impact: z.string(),
});

export interface ConflictResolution {
  summary: string;
  /** `strategy` is the recommendation. `decision` is what was chosen, and is `skipped` if nothing was. */
  conflicts: (z.infer<typeof Conflict> & { decision: (typeof conflictStrategies)[number] | "skipped" })[];
  resolvedAt: number;
}
