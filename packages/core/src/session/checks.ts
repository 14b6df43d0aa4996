import { z } from "zod";
import { isAllowed, runsWholeSuite } from "../evidence/commands.ts";
import type { Change } from "../kernel/records.ts";
import { defineTable, need, type Reader } from "../kernel/records.ts";
import { runTable } from "../kernel/tables.ts";
import { type Command, CommandSchema } from "../plan/plan.ts";
import { commandDigest } from "./leaves.ts";
import { projectTable } from "./project.ts";

export type Check = Command & { when?: "end" | undefined };

/** By command digest: the checks that a person was shown, and allowed. */
const allowedCheckTable = defineTable("allowedCheck", z.literal(true));

/** The project's checks on the commit that the session's work started from. */
export const baseRunTable = defineTable(
  "baseRun",
  z.object({
    commit: z.string(),
    /** The last run that saw them start. */
    startedIn: z.number().optional(),
    /** False until the tasks' own commands have been tried there. */
    tried: z.boolean().optional(),
    /** By command digest. An `absent` one cannot start until a task adds what it needs. */
    checks: z.record(z.string(), z.object({ seconds: z.number(), absent: z.boolean() })),
  }),
);

/** By commit: which task landed it, on which commit, and as which in order. An undone commit and its revert are `undone`. */
export const landedTable = defineTable(
  "landed",
  z.object({
    task: z.string(),
    commit: z.string(),
    onto: z.string(),
    subject: z.string().optional(),
    number: z.number(),
    undone: z.boolean().optional(),
    isRevert: z.boolean().optional(),
    at: z.number().optional(),
  }),
);

const PlannedChecks = z.object({
  /** Beside the project's own. */
  added: z.array(CommandSchema),
  /** No check is left to the end, however slow. */
  onEachTask: z.boolean(),
});
type PlannedChecks = z.infer<typeof PlannedChecks>;
const plannedChecksTable = defineTable("plannedChecks", PlannedChecks);

/** What a workflow's planning has promised of the checks. */
export function plannedChecks(records: Reader): PlannedChecks {
  return records.get(plannedChecksTable) ?? { added: [], onEachTask: false };
}

export function planChecks(fields: Partial<PlannedChecks>): Change {
  return (draft) => draft.put(plannedChecksTable, { ...plannedChecks(draft), ...fields });
}

export function checksOf(records: Reader): Check[] {
  const own = need(records, runTable).settings.checks ?? records.get(projectTable)?.checks ?? [];
  const isNew = (added: Command) => !own.some((check) => commandDigest(check) === commandDigest(added));
  return [...own, ...plannedChecks(records).added.filter(isNew)];
}

/** Those that neither `commands.allow` nor a person has allowed. */
export function unallowedChecks(records: Reader): Check[] {
  const { allow } = need(records, runTable).settings.commands;
  return checksOf(records).filter(
    (check) => !isAllowed(check.run, allow) && !records.get(allowedCheckTable, commandDigest(check)),
  );
}

export function allowChecks(checks: Check[]): Change {
  return (draft) => {
    for (const check of checks) draft.put(allowedCheckTable, true, commandDigest(check));
  };
}

const slowSeconds = 120;

/** Those that run on each task's work. Undefined until the base run has shown which are slow. */
export function quickChecks(records: Reader): Check[] | undefined {
  const base = records.get(baseRunTable)?.checks ?? {};
  const { onEachTask } = plannedChecks(records);
  const checks = checksOf(records).filter(({ when }) => onEachTask || when !== "end");
  if (checks.some((check) => !base[commandDigest(check)])) return undefined;
  return checks.filter((check) => onEachTask || (base[commandDigest(check)]?.seconds ?? 0) <= slowSeconds);
}

/** Whether a command stands for all the project's tests, so that an old failure under it is not what it is about. */
export function isSuite(records: Reader, command: Command): boolean {
  return runsWholeSuite(command) || checksOf(records).some((check) => commandDigest(check) === commandDigest(command));
}
