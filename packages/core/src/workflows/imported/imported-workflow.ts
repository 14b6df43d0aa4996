import { z } from "zod";
import { sessionFolder } from "../../base/session-id.ts";
import { executePlan } from "../../execution/execute-plan.ts";
import { renderReports } from "../../formats/workflow-session/documents.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Reader } from "../../kernel/records.ts";
import type { Workflow } from "../../kernel/workflow.ts";
import { byId } from "../../plan/diff-plans.ts";
import type { Plan } from "../../plan/plan.ts";
import { approvePlan } from "../../planning/approval.ts";
import { lackingTasks, proposeMissing } from "../../planning/imported/proposals.ts";
import { disputedStatuses, settleStatuses } from "../../planning/imported/settle-statuses.ts";
import { askPlanner, revisionRequest } from "../../planning/planner.ts";
import { isApproved, proposePlan } from "../../session/revision.ts";

const imported = definePhase({
  name: "imported",
  state: z.object({
    at: z.enum(["statuses", "proposal", "approval", "adjustment", "execution"]),
    feedback: z.string().optional(),
  }),
  result: z.enum(["completed", "cancelled"]),
  next({ at, feedback = "" }, { go, done, session }) {
    switch (at) {
      case "statuses":
        return settleStatuses(null).map(() => go({ at: "proposal" }));

      case "proposal":
        return proposeMissing(null).map(() => go({ at: "approval" }));

      case "approval":
        // The file may have changed while the question was open.
        if (needsPreparing(session.records)) return go({ at: "statuses" });
        return approvePlan().map(({ value, text }) => {
          if (value === "cancel") return done("cancelled");
          return go(value === "approve" ? { at: "execution" } : { at: "adjustment", feedback: text });
        });

      case "adjustment":
        return askPlanner(session, { background: () => revisionRequest(session, feedback) }).map(({ plan, design }) =>
          go({ at: "approval" }, proposePlan(session, keepUnplanned(plan, session.plan), { design })),
        );

      case "execution":
        return executePlan().map((ending) => (ending === "unapproved" ? go({ at: "approval" }) : done(ending)));
    }
  },
});

/**
 * For a plan that the user brings: approval, then execution. A planner starts only to fill in what another tool's plan
 * lacks, or if the person asks for a change.
 */
export function importedWorkflow(): Workflow {
  return {
    name: "imported",
    version: 1,
    restartable: true,
    start: (session) => imported({ at: isApproved(session.records) ? "execution" : "approval" }),
    documents: { folder: sessionFolder, render: renderReports },
  };
}

function needsPreparing(records: Reader): boolean {
  return disputedStatuses(records).length > 0 || lackingTasks(records).length > 0;
}

/** A planner's reply has no place for some of a task's fields, so a task that keeps its id keeps them. */
function keepUnplanned(plan: Plan, old: Plan | undefined): Plan {
  const before = new Map(old?.tasks.map((task) => [task.id, task]));
  const ids = byId(plan);
  const tasks = plan.tasks.map((task) => {
    const { status, parent, artifacts, techStack, meta, writesAreHints } = before.get(task.id) ?? task;
    return {
      ...task,
      status,
      parent: parent && ids.has(parent) ? parent : undefined,
      artifacts,
      techStack,
      meta,
      writesAreHints,
    };
  });
  return { ...plan, tasks };
}
