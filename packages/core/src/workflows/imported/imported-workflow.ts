import { z } from "zod";
import { executePlan } from "../../execution/execute-plan.ts";
import { approvePlan } from "../../gates/approval.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Workflow } from "../../kernel/workflow.ts";
import type { Plan } from "../../plan/plan.ts";
import { proposePlan } from "../../plan/revision.ts";
import { askPlanner, revisionRequest } from "../../planning/planner.ts";

const imported = definePhase({
  name: "imported",
  state: z.object({ at: z.enum(["approval", "adjustment", "execution"]), feedback: z.string().optional() }),
  result: z.enum(["completed", "cancelled"]),
  next({ at, feedback = "" }, { go, done, session }) {
    switch (at) {
      case "approval":
        return approvePlan().map(({ value, text }) => {
          if (value === "cancel") return done("cancelled");
          return go(value === "approve" ? { at: "execution" } : { at: "adjustment", feedback: text });
        });

      case "adjustment":
        return askPlanner(session, { background: () => revisionRequest(session, feedback) }).map(({ plan }) =>
          go({ at: "approval" }, proposePlan(session, keepUnplanned(plan, session.plan))),
        );

      case "execution":
        return executePlan().map((ending) => (ending === "unapproved" ? go({ at: "approval" }) : done(ending)));
    }
  },
});

/** For a plan that the user brings: approval, then execution. A planner starts only if the person asks for a change. */
export function importedWorkflow(): Workflow {
  return { name: "imported", version: 1, start: () => imported({ at: "approval" }) };
}

/** A planner's reply has no place for some of a task's fields, so a task that keeps its id keeps them. */
function keepUnplanned(plan: Plan, old: Plan | undefined): Plan {
  const before = new Map(old?.tasks.map((task) => [task.id, task]));
  const ids = new Set(plan.tasks.map(({ id }) => id));
  const tasks = plan.tasks.map((task) => {
    const { status, parent, artifacts, techStack, meta } = before.get(task.id) ?? task;
    return { ...task, status, parent: parent && ids.has(parent) ? parent : undefined, artifacts, techStack, meta };
  });
  return { ...plan, tasks };
}
