import { z } from "zod";
import { Lines, Words } from "../../base/schemas.ts";
import { type Change, defineNote, need, type Reader } from "../../kernel/records.ts";
import { runTable } from "../../kernel/tables.ts";
import { replanScopes } from "../../plan/replan-request.ts";
import { InterviewRoundSchema } from "../../planning/interview/interview-record.ts";
import { PipelineReading } from "../../queue/pipeline/pipeline.ts";
import { FeatureSchema } from "../../queue/queue.ts";
import { LogEntry, logEntry } from "../../queue/queue-store.ts";
import { defineWorkflowRecord } from "../../session/workflow-record.ts";

export const planningStages = ["configure", "discover", "decompose", "generate", "confirm"] as const;
const Stage = z.enum([...planningStages, "execute"]);
export type Stage = z.infer<typeof Stage>;

/** As `execution.worker_separation.authorization` of the configuration file has it. */
const Authorization = z.object({
  status: z.string(),
  scope: z.array(z.string()),
  granted_by: z.string().optional(),
  fallback_when_declined: z.string().optional(),
  downgrade_requires_confirmation: z.boolean().optional(),
  confirmed_by_user: z.boolean().optional(),
  reason: z.string().nullish(),
});

export const ProjectSummary = z.object({
  project: Words.describe("The project's name"),
  stack: Lines,
  constraints: Lines,
  nonGoals: Lines,
  assumptions: Lines,
  missing: Lines,
});

const MilestonesRecord = z.object({
  stage: Stage.optional(),
  rounds: z.array(InterviewRoundSchema).optional(),
  /** What a person said of subworkers in this session. */
  authorization: Authorization.optional(),
  backend: z.string().optional(),
  /** The separation that a person chose at one of this workflow's questions. */
  separation: z.string().optional(),
  /** Whether the questions on workers have been gone through. */
  staffed: z.boolean().optional(),
  /** Once it is confirmed. */
  discovery: ProjectSummary.extend({ batch: z.boolean() }).optional(),
  /** Those that were discovered, and those taken from the queue since. A plain run has one, and no queue. */
  features: z.array(FeatureSchema),
  /** Whether the discovered features are in the queue's file. */
  queued: z.boolean().optional(),
  /** By feature id: what its planner said of the architecture. */
  architecture: z.record(z.string(), z.string()),
  /** A change that a person asked for, until it is planned. One that `mayLapse` can be withdrawn at its split. */
  feedback: z
    .object({
      text: z.string(),
      features: z.array(z.string()),
      mayLapse: z.boolean().optional(),
      scope: z.enum(replanScopes).optional(),
      /** Why it changed nothing, and the run that this stops. The next one goes on without it. */
      dropped: z.object({ error: z.string(), run: z.number() }).optional(),
    })
    .optional(),
  /** The ids of milestones that were planned once, and are no longer. */
  dropped: z.array(z.string()).optional(),
  /** The milestones that a person has accepted. */
  accepted: z.array(z.string()),
  /** A digest of each feature's real test and work, once the one has passed on the other. */
  validated: z.array(z.string()).optional(),
  log: z.array(LogEntry.extend({ timestamp: z.string() })),
});

export const { read: milestonesRecord, update: updateMilestones } = defineWorkflowRecord(
  "milestones",
  MilestonesRecord,
  { features: [], architecture: {}, accepted: [], log: [] },
);

/** The project's `.pipeline/` as the session found it. `pages` are earlier cycles', by path, which this one adds to. */
export const pipelineNote = defineNote("pipeline", PipelineReading.extend({ pages: z.record(z.string(), z.string()) }));

export const pipelineAtStart = (records: Reader) => records.get(pipelineNote);

export function cycleNumber(records: Reader): number {
  return (pipelineAtStart(records)?.cycle ?? 0) + 1;
}

export function cycleId(records: Reader): string {
  return `C${cycleNumber(records)}`;
}

export function log(entry: Pick<LogEntry, "type" | "ref" | "status" | "summary">): Change {
  return (draft) => {
    const { log } = milestonesRecord(draft);
    const id = `${cycleId(draft)}-${log.length + 1}-${entry.type}`;
    const trigger = need(draft, runTable).options.yes ? "auto" : "manual";
    updateMilestones({ log: [...log, logEntry({ ...entry, id, trigger }, new Date(draft.now).toISOString())] })(draft);
  };
}
