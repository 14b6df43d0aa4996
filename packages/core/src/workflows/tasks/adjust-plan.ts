import { paragraphs } from "../../base/markdown.ts";
import type { Job } from "../../kernel/job.ts";
import type { Change } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import type { Plan } from "../../plan/plan.ts";
import { isFinished } from "../../plan/task-status.ts";
import { askPlanner, mostGenerated, revisionRequest } from "../../planning/planner.ts";
import { livePlan } from "../../planning/replan/impact.ts";
import { recordReplan } from "../../planning/replan/record-replan.ts";
import { background, shapeProblems } from "./generate-plan.ts";

/** Has a planner change the plan as the person says. Finished tasks stay as they are, and the old plan is kept as a backup. */
export function adjustPlan(session: Session, feedback: string): Job<Change> {
  const { tasks } = livePlan(session.records);
  const before = new Map(session.plan?.tasks.map((task) => [task.id, task]));
  const finished = tasks.flatMap(({ id, status }) => (isFinished(status) ? id : []));

  function complete(plan: Plan): Plan {
    const completed = plan.tasks.map((task) => {
      const old = before.get(task.id);
      if (!old || finished.includes(task.id)) return old ?? task;
      // A planner's reply has no place for these. It was shown the steps and targets, so those are its own.
      const { implementation: _steps, tdd_workflow: _testFirst, target_files: _targets, ...meta } = old.meta;
      return { ...task, artifacts: old.artifacts, meta: { ...meta, ...task.meta } };
    });
    return { ...plan, tasks: completed };
  }

  return askPlanner(session, {
    background: () =>
      paragraphs(
        background(session),
        revisionRequest(session, feedback),
        finished.length > 0 && `These tasks are finished, and must stay as they are: ${finished.join(", ")}.`,
      ),
    mostTasks: Math.max(mostGenerated, tasks.length),
    check: (plan) => [
      ...shapeProblems(session, plan),
      ...finished.flatMap((id) => (plan.tasks.some((task) => task.id === id) ? [] : `Keep the finished task ${id}.`)),
    ],
  }).map(({ plan, design }) =>
    recordReplan({ plan: complete(plan), reason: feedback, scope: "comprehensive", design }, session.rules),
  );
}
