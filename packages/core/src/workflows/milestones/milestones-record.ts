import { type Change, need, type Reader } from "../../kernel/records.ts";
import type { InterviewRound } from "../../planning/interview/interview-record.ts";
import type { ReplanScope } from "../../planning/replan/replan.ts";
import type { PipelineReading } from "../../queue/pipeline/pipeline.ts";
import type { Feature } from "../../queue/queue.ts";
import { type LogEntry, logEntry } from "../../queue/queue-store.ts";
import type { Authorization } from "./authorization.ts";
import type { Stage } from "./checkpoints.ts";
import type { Discovery } from "./discovery.ts";

export interface MilestonesRecord {
  stage?: Stage;
  rounds?: InterviewRound[];
  /** What a person said of subworkers in this session. */
  authorization?: Authorization;
  backend?: string;
  /** The separation that a person chose at one of this workflow's questions. */
  separation?: string;
  /** Whether the questions on workers have been gone through. */
  staffed?: boolean;
  /** Once it is confirmed. */
  discovery?: Omit<Discovery, "features"> & { batch: boolean };
  /** Those that were discovered, and those taken from the queue since. A plain run has one, and no queue. */
  features: Feature[];
  /** Whether the discovered features are in the queue's file. */
  queued?: boolean;
  /** By feature id: what its planner said of the architecture. */
  architecture: Record<string, string>;
  /** A change that a person asked for, until it is planned. One that `mayLapse` can be withdrawn at its split. */
  feedback?: {
    text: string;
    features: string[];
    mayLapse?: boolean;
    scope?: ReplanScope;
    /** Why it came to nothing, and the run that this stops. The next one goes on without it. */
    dropped?: { error: string; run: number };
  };
  /** The ids of milestones that were planned once, and are no longer. */
  dropped?: string[];
  /** The milestones that a person has accepted. */
  accepted: string[];
  log: ReturnType<typeof logEntry>[];
}

/** The project's `.pipeline/` as the session found it. */
export interface Start extends PipelineReading {
  /** By path: the pages of earlier cycles, which this one adds to. */
  pages: Record<string, string>;
}

const empty: MilestonesRecord = { features: [], architecture: {}, accepted: [], log: [] };

export function milestonesRecord(records: Reader): MilestonesRecord {
  return (records.get("note", "milestones") as MilestonesRecord | undefined) ?? empty;
}

export function keep(fields: Partial<MilestonesRecord>): Change {
  return (draft) => draft.put("note", { ...milestonesRecord(draft), ...fields }, "milestones");
}

export function startOf(records: Reader): Start | undefined {
  return records.get("note", "pipeline") as Start | undefined;
}

export function keepStart(start: Start): Change {
  return (draft) => draft.put("note", start, "pipeline");
}

export function cycleNumber(records: Reader): number {
  return (startOf(records)?.cycle ?? 0) + 1;
}

export function cycleId(records: Reader): string {
  return `C${cycleNumber(records)}`;
}

export function log(entry: Pick<LogEntry, "type" | "ref" | "status" | "summary">): Change {
  return (draft) => {
    const { log } = milestonesRecord(draft);
    const id = `${cycleId(draft)}-${log.length + 1}-${entry.type}`;
    const trigger = need(draft, "run").options.yes ? "auto" : "manual";
    keep({ log: [...log, logEntry({ ...entry, id, trigger }, new Date(draft.now).toISOString())] })(draft);
  };
}
