import type { Rule } from "../plan/findings.ts";
import type { Plan } from "../plan/plan.ts";
import type { Settings } from "../settings/settings.ts";
import { need, type Reader, type RunOptions } from "./records.ts";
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
  const { id, goal } = need(records, "session");
  const { options } = need(records, "run");
  return {
    id,
    goal,
    options,
    rules,
    records,
    workflow,
    get settings() {
      return need(records, "run").settings;
    },
    get plan() {
      return records.get("plan")?.plan;
    },
  };
}
