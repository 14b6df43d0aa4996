import { type Change, need } from "../../kernel/records.ts";
import { languageOf, planTable } from "../../kernel/tables.ts";
import { message } from "../../messages/message.ts";
import { byId, diffDesigns, diffPlans } from "../../plan/diff-plans.ts";
import type { Finding, Rule } from "../../plan/findings.ts";
import type { Plan } from "../../plan/plan.ts";
import { leavesById } from "../../session/leaves.ts";
import { notify } from "../../session/notice.ts";
import { type Design, designTable, type Replan, replansTable } from "../../session/replans.ts";
import { isApproved, revise } from "../../session/revision.ts";
import { recordOf, taskTable } from "../../session/task-record.ts";
import { finishedWarnings, livePlan } from "./impact.ts";

interface Revised extends Pick<Replan, "reason" | "scope"> {
  /** Its statuses are ignored: a task that stays keeps its own, and a new one is pending. */
  plan: Plan;
  design?: Design | undefined;
  /** What checking the plan would not find. */
  findings?: Finding[];
  /** Changes beside those to the plan and its design. */
  more?: string[] | undefined;
  /** Whether a person has just read the changes, and need not be told them again. */
  isSeen?: boolean;
}

/** Adds a replan to the history, with the plan and design as they were, and makes the new ones the session's. */
export function recordReplan(replacement: Revised, rules: readonly Rule[]): Change {
  const { plan, reason, scope, design, findings = [], more = [], isSeen } = replacement;
  return (draft) => {
    const old = need(draft, planTable);
    const [before, oldDesign] = [livePlan(draft), draft.get(designTable)];
    const [stored, kept] = [byId(old.plan), byId(plan)];
    const language = languageOf(draft);
    const designChanges = design ? diffDesigns(oldDesign ?? noDesign, design, language) : [];
    const changes = [...diffPlans(before, plan, language), ...designChanges, ...more];
    const removed = [...stored.keys()].filter((id) => !kept.has(id));
    const replan: Replan = { at: draft.now, reason, scope, before, design: oldDesign, changes, removed };
    draft.put(replansTable, [...(draft.get(replansTable) ?? []), replan]);
    if (design) draft.put(designTable, design);

    // What was found in reading stands until it is approved, or until an edit has had the task files read again.
    const standing = old.read.filter(
      ({ code }) => !isApproved(draft) && !(scope === "edit" && code === "unreadable-file"),
    );
    const tasks = plan.tasks.map((task) => ({ ...task, status: stored.get(task.id)?.status ?? "pending" }));
    const revised = { ...plan, tasks };
    revise({ origin: "replan", plan: revised, rules, findings: [...standing, ...findings] })(draft);

    // A task with no record takes its status from its parent, which would finish a new task under a finished one.
    for (const leaf of leavesById(revised).values()) {
      const { id } = leaf;
      const was = leavesById(old.plan).get(id);
      const status = was ? recordOf(draft, was).status : "pending";
      if (recordOf(draft, leaf).status !== status) draft.put(taskTable, { id, status, attempts: 0, flags: [] }, id);
    }
    if (!isSeen) notify(message("replanned", { changes: [...changes, ...finishedWarnings(before, plan)] }))(draft);
  };
}

export const noDesign: Design = { summary: "", approach: "", decisions: [], risks: [] };
