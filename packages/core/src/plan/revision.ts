import { digest } from "../digest.ts";
import { checkPlan } from "../graph/check-plan.ts";
import { type Change, need, type Reader } from "../session/records.ts";
import type { Session } from "../session/session.ts";
import { type Finding, type Rule, type Verdict, verdictOf } from "./findings.ts";
import { type Plan, planDigest, type Task } from "./plan.ts";

export interface PlanRevision {
  /** Counted from 1. */
  revision: number;
  plan: Plan;
  digest: string;
  /** What was found in reading the plan's files, which checking the plan again would not find. */
  read: Finding[];
  /** What verification found beyond those and the plan's check. */
  reviewed: Finding[];
  /** All of them. */
  findings: Finding[];
  verdict: Verdict;
}

/** Checks a plan and makes it the session's. If it differs from the last one, that one's approval lapses. */
export function proposePlan(session: Session, plan: Plan): Change {
  return revisePlan(plan, session.rules, []);
}

export function revisePlan(plan: Plan, rules: readonly Rule[], read: Finding[]): Change {
  return (draft) => {
    const old = draft.get("plan");
    const bound = planDigest(plan);
    const reviewed = old?.digest === bound ? old.reviewed : [];
    const findings = [...read, ...checkPlan(plan, { rules: [...rules] }).findings, ...reviewed];
    const checked = { read, reviewed, findings, verdict: verdictOf(findings) };
    if (old?.digest === bound) {
      if (digest(findings) !== digest(old.findings)) draft.put("plan", { ...old, ...checked });
      return;
    }
    draft.put("plan", { revision: (old?.revision ?? 0) + 1, plan, digest: bound, ...checked });

    // Finished tasks and their evidence survive. Work under way was for the old plan, so it starts again.
    const definitions = (tasks: Task[]) => new Map(tasks.map((task) => [task.id, digest({ ...task, status: null })]));
    const [before, after] = [definitions(old?.plan.tasks ?? []), definitions(plan.tasks)];
    for (const { id, status, attempts } of draft.all("task")) {
      const changed = before.get(id) !== after.get(id);
      if (status === "completed" || status === "skipped" || (!changed && status !== "active" && status !== "pending"))
        continue;
      draft.put("task", { id, status: "pending", attempts: changed ? 0 : attempts, flags: [] }, id);
    }
  };
}

/** Replaces what an earlier verification of this plan added to its findings. */
export function addReview(reviewed: Finding[]): Change {
  return (draft) => {
    const revision = need(draft, "plan");
    const findings = [...checkedFindings(revision), ...reviewed];
    draft.put("plan", { ...revision, reviewed, findings, verdict: verdictOf(findings) });
  };
}

/** The findings from reading the plan and checking it, users' rules included. */
export function checkedFindings({ findings, reviewed }: PlanRevision): Finding[] {
  return findings.slice(0, findings.length - reviewed.length);
}

/** Whether exactly this plan was approved, and nothing has blocked it since. */
export function isApproved(records: Reader): boolean {
  const plan = records.get("plan");
  return plan !== undefined && plan.verdict !== "BLOCK_EXECUTION" && records.get("approval")?.digest === plan.digest;
}
