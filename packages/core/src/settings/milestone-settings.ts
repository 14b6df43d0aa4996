import { z } from "zod";

const ContextSource = z
  .string()
  .regex(/^(audit|patches|deferred|debug|explore:E\d+)$/)
  .describe("audit, patches, deferred, debug, or an exploration such as explore:E001");

const ProfileName = z
  .string()
  .regex(/^(webapp|agent[-_]service|agent|service|research)$/)
  .describe("webapp, agent-service or research");

const listOf = (item: z.ZodString) => z.union([z.array(item), item.transform((text) => [text])]);

/** The settings of the `milestones` workflow and its feature queue. */
export const MilestoneSettings = z.strictObject({
  mode: z.enum(["interactive", "auto"]).default("interactive"),
  /** The least number of interview rounds: 2, 3 or 5. `minRounds` can only raise it. */
  depth: z.enum(["low", "medium", "high"]).default("medium"),
  minRounds: z.int().positive().optional(),
  /** Whether the interview ends only on the person's word. */
  explicitConfirm: z.boolean().default(true),
  automation: z.enum(["manual", "balanced", "full"]).default("balanced"),
  planningGate: z.enum(["confirm", "auto"]).default("confirm"),
  /** A preference. It never stands in for the authorization that a host needs. */
  subagents: z.boolean().default(true),
  /** With `manual`, a person accepts each milestone. */
  acceptance: z.enum(["auto", "manual"]).default("auto"),
  /** Whether `finish --pr` needs only its flag, asks before each write to the remote, or is refused. */
  remoteWrites: z.enum(["single_confirmation", "confirm_each", "never"]).default("single_confirmation"),
  fullRegression: z.boolean().default(false),
  analysisBoundaries: z.enum(["manual", "hybrid", "auto"]).default("hybrid"),
  /** Absent means the one that fits the kind of work. */
  preset: z.enum(["tdd", "implement-only", "analysis"]).optional(),
  workflowKind: z.enum(["build", "analysis"]).default("build"),
  testProfiles: z
    .strictObject({
      enabled: z.boolean().default(true),
      selection: z.enum(["auto", "manual"]).default("auto"),
      compose: z.boolean().default(true),
      profiles: listOf(ProfileName).default([]),
    })
    .prefault({}),
  decomposeMode: z.enum(["upfront", "just_in_time"]).default("upfront"),
  failurePolicy: z.enum(["skip_defer", "retry", "stop"]).default("skip_defer"),
  autoChain: z.boolean().default(true),
  defaultGate: z.enum(["auto", "confirm"]).default("auto"),
  /** Whether planning shows its checkpoints in the host's task list. */
  planTool: z.boolean().default(true),
  /** Plans several features, as a queue. */
  batch: z.boolean().default(false),
  /** What to read before the interview. Absent means the sources that `cycle.yaml` names. */
  context: listOf(ContextSource).optional(),
});
