import { digest } from "../base/digest.ts";
import type { Rule } from "../plan/findings.ts";
import type { Plan } from "../plan/plan.ts";
import type { Settings } from "../settings/settings.ts";
import { need, type Reader } from "./records.ts";
import type { RunOptions } from "./run-options.ts";
import { planTable, type RunRecord, runTable, sessionTable } from "./tables.ts";
import type { Workflow } from "./workflow.ts";

/** What a phase may read. */
export interface Session {
  readonly id: string;
  readonly goal: string;
  readonly settings: Settings;
  readonly options: RunOptions;
  readonly rules: readonly Rule[];
  /** The plan as it was last proposed. */
  readonly plan: Plan | undefined;
  /** @internal */
  readonly records: Reader;
  /** Absent outside a step. @internal */
  readonly workflow?: Workflow | undefined;
}

export function viewSession(records: Reader, rules: readonly Rule[] = [], workflow?: Workflow): Session {
  const { id, goal } = need(records, sessionTable);
  const { options } = need(records, runTable);
  return {
    id,
    goal,
    options,
    rules,
    records,
    workflow,
    get settings() {
      return need(records, runTable).settings;
    },
    get plan() {
      return records.get(planTable)?.plan;
    },
  };
}

const runDigests = new WeakMap<RunRecord, string>();

/** Changes whenever a field of the `Session` does. */
export function sessionDigest(records: Reader): string {
  const run = need(records, runTable);
  const known = runDigests.get(run) ?? digest([run.settings, run.options]).slice(0, 8);
  runDigests.set(run, known);
  return `${known}-${records.get(planTable)?.revision ?? 0}`;
}

const liveReads = new WeakMap<Reader, number>();

/** The records, for reading what `sessionDigest` leaves out because it changes too often: tasks and notes. */
export function readLive({ records }: Session): Reader {
  liveReads.set(records, countLiveReads(records) + 1);
  return records;
}

export function countLiveReads(records: Reader): number {
  return liveReads.get(records) ?? 0;
}
