import { z } from "zod";
import { digest } from "../base/digest.ts";
import { impossibleTasks } from "../evidence/impossible-tasks.ts";
import { type Change, type Draft, defineTable, need, type Reader } from "../kernel/records.ts";
import type { Session } from "../kernel/session.ts";
import { type PlanRevision, planTable, runTable, sessionTable } from "../kernel/tables.ts";
import { byId } from "../plan/diff-plans.ts";
import { type Finding, type Rule, verdictOf } from "../plan/findings.ts";
import { checkPlan } from "../plan/graph/check-plan.ts";
import { type Plan, PlanSchema, planDigest, type Task, type TaskStatus } from "../plan/plan.ts";
import { isFinished, taskDigest } from "../plan/task-status.ts";
import { DeciderSchema } from "../ports/gate-state.ts";
import { leavesById } from "./leaves.ts";
import { landingTable, suggestBranch } from "./project.ts";
import { type Design, designTable, replansTable } from "./replans.ts";
import { remarksTable } from "./steering.ts";
import { evidenceTable, failingTestsTable, taskTable } from "./task-record.ts";

export const approvalTable = defineTable(
  "approval",
  z.object({ digest: z.string(), by: DeciderSchema, at: z.number(), commandsAllowed: z.boolean() }),
);
/** The plan's file as it last read, once a planner has made the session's plan differ from it. */
export const filePlanTable = defineTable("filePlan", PlanSchema);

/**
 * Checks a plan and makes it the session's. If it differs from the last one, that one's approval lapses. `design` is
 * shown at approval, and `branch`, such as `api/add-limit`, is the default name of the session's branch.
 */
export function proposePlan(
  session: Session,
  plan: Plan,
  { design, branch = "" }: { design?: Design | undefined; branch?: string | undefined } = {},
): Change {
  return (draft) => {
    revise({ origin: "planner", plan, rules: session.rules })(draft);
    if (design) draft.put(designTable, design);
    suggestBranch(branch)(draft);
  };
}

/** The plan's file as it last read, if a planner has changed the session's plan since it was brought. */
export function filePlanOf(records: Reader): Plan | undefined {
  return records.get(filePlanTable) ?? records.get(replansTable)?.[0]?.before;
}

type Revision =
  /** `findings` are those that checking the plan would not find. A file's statuses count until work has begun. */
  | { origin: "planner" | "replan" | "file"; plan: Plan; rules: readonly Rule[]; findings?: Finding[] }
  /** Goes back to an earlier revision as it was, with its approval. */
  | { origin: "undo"; earlier: PlanRevision };

/** The one way to replace a session's plan. */
export function revise(revision: Revision): Change {
  return (draft) => {
    const old = draft.get(planTable);
    const number = (old?.revision ?? 0) + 1;
    if (revision.origin === "undo") return draft.put(planTable, { ...revision.earlier, revision: number });

    const { origin, plan, rules, findings: read = [] } = revision;
    if (origin === "planner" && old && draft.get(sessionTable)?.source && !draft.get(filePlanTable)) {
      draft.put(filePlanTable, filePlanOf(draft) ?? old.plan);
    }
    const bound = planDigest(plan);
    const reviewed = old?.digest === bound ? old.reviewed : [];
    const settings = draft.get(runTable)?.settings;
    const impossible = settings ? impossibleTasks(plan, settings) : [];
    const findings = [...read, ...checkPlan(plan, { rules: [...rules] }).findings, ...impossible, ...reviewed];
    const checked = { read, reviewed, findings, verdict: verdictOf(findings) };
    if (old?.digest !== bound) {
      draft.put(planTable, { revision: number, plan, digest: bound, ...checked });
      if (old) carryProgress(draft, old.plan, plan);
      return;
    }
    const current = origin === "file" && !draft.get(landingTable) ? plan : old.plan;
    if (current !== old.plan || digest(findings) !== digest(old.findings))
      draft.put(planTable, { ...old, plan: current, ...checked });
  };
}

/**
 * Finished tasks and their evidence survive. An unchanged task keeps what its earlier attempts did, and a changed one
 * starts again.
 */
function carryProgress(draft: Draft, before: Plan, after: Plan): void {
  const changed = changedTasks(before, after);
  const [known, kept] = [byId(before), byId(after)];
  for (const record of draft.all(taskTable)) {
    const { id, status } = record;
    const restart = (status: TaskStatus) => draft.put(taskTable, { id, status, attempts: 0, flags: [] }, id);
    if (!changed.has(id)) {
      if (status === "active") draft.put(taskTable, { ...record, status: "pending" }, id);
    } else if (!known.has(id)) {
      // The record is that of a removed task, whose id is being used again.
      restart(leavesById(after).get(id)?.status ?? "pending");
      draft.put(evidenceTable, [], id);
      if (draft.get(remarksTable, id)) draft.put(remarksTable, [], id);
    } else if (!isFinished(status)) restart("pending");
  }
  const failing = draft.get(failingTestsTable) ?? [];
  const stillFailing = failing.filter((id) => kept.has(id));
  if (stillFailing.length < failing.length) draft.put(failingTestsTable, stillFailing);
}

/** The ids of the tasks that are added, removed or defined differently, counting what a subtask inherits. */
export function changedTasks(before: Plan, after: Plan): Set<string> {
  const definitions = (plan: Plan) => {
    const leaves = leavesById(plan);
    const digestOf = (task: Task) => [task, leaves.get(task.id)].map((each) => each && taskDigest(each)).join();
    return new Map(plan.tasks.map((task) => [task.id, digestOf(task)]));
  };
  const [old, now] = [definitions(before), definitions(after)];
  return new Set([...old.keys(), ...now.keys()].filter((id) => old.get(id) !== now.get(id)));
}

/** Replaces what an earlier verification of this plan added to its findings. */
export function addReview(reviewed: Finding[]): Change {
  return (draft) => {
    const revision = need(draft, planTable);
    const findings = [...checkedFindings(revision), ...reviewed];
    draft.put(planTable, { ...revision, reviewed, findings, verdict: verdictOf(findings) });
  };
}

/** The findings from reading the plan and checking it, users' rules included. */
export function checkedFindings({ findings, reviewed }: PlanRevision): Finding[] {
  return findings.slice(0, findings.length - reviewed.length);
}

/** Whether exactly this plan was approved, and nothing has blocked it since. */
export function isApproved(records: Reader): boolean {
  const plan = records.get(planTable);
  return plan !== undefined && plan.verdict !== "BLOCK_EXECUTION" && records.get(approvalTable)?.digest === plan.digest;
}
