import { z } from "zod";
import { PlangateError } from "../../base/errors.ts";
import { executePlan } from "../../execution/execute-plan.ts";
import { readUserFile } from "../../execution/read-project.ts";
import { stop } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Change } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import type { Workflow } from "../../kernel/workflow.ts";
import { approvePlan } from "../../planning/approval.ts";
import { notify } from "../../session/notice.ts";
import { tasksOf } from "../../session/task-report.ts";
import { message } from "./message.ts";
import { listIn } from "./own-list.ts";
import { planSteps } from "./plan-steps.ts";
import { showPlan } from "./show-plan.ts";
import { endPlanning, hasBegun, isStuck, replanSteps, stepsRecord, takePlanBack, updateSteps } from "./steps-record.ts";
import { templatePath } from "./template.ts";

const State = z.object({
  at: z.enum(["template", "planning", "approval", "execution", "stopped"]),
  list: z.array(z.string()).optional(),
});

const stepsPhase = definePhase({
  name: "steps",
  state: State,
  result: z.enum(["completed", "cancelled"]),
  next({ at, list }, { go, done, session }) {
    const notes = stepsRecord(session);
    const steps = tasksOf(session);
    const stuck = steps.filter(isStuck);
    switch (at) {
      case "template":
        return readUserFile(templatePath).map((template = "") =>
          go({ at: "planning" }, updateSteps({ template, list: list ?? listIn(session.goal) })),
        );

      case "planning":
        // A person may have dealt with the blocked step themselves.
        if (hasBegun(session) && !notes.unanswered && stuck.length === 0) return go({ at: "execution" });
        return planSteps(session).map((changes) => go({ at: "approval" }, ...changes));

      case "approval":
        return approvePlan({ unattended: false, body: (preview) => showPlan(session, preview) }).map(
          ({ value, text = "" }) => {
            if (value === "approve") return go({ at: "execution" }, endPlanning(session));
            if (value === "adjust") return go({ at: "planning" }, replanSteps(session, text));
            return notes.replaced
              ? go({ at: "stopped" }, takePlanBack(session), endPlanning(session), decline(session))
              : done("cancelled");
          },
        );

      case "execution":
        if (stuck.length === 0 || steps.some(({ status }) => status === "active")) {
          return executePlan().map((ending) => (ending === "unapproved" ? go({ at: "approval" }) : done(ending)));
        }
        if (notes.declined === failuresIn(session)) return go({ at: "stopped" });
        return go(
          { at: "planning" },
          ...stuck.map(({ id, title: action }) => notify(message("step-blocked", { id, action }))),
        );

      case "stopped": {
        const stopped =
          stuck.length > 0
            ? stop("blocked", message("steps-still-blocked", { steps: stuck.map(({ id }) => id) }))
            : stop("waiting", message("steps-replan-rejected"));
        return stopped.map(() => go({ at: "execution" }));
      }
    }
  },
});

/**
 * A short plan, a person's approval, then execution, which stops for a replan when a step is blocked. `steps` are the
 * person's own, and keep their order and words. They are stored, so resuming needs no options.
 */
export function stepWorkflow({ steps }: { steps?: string[] | undefined } = {}): Workflow {
  if (
    steps !== undefined &&
    !(Array.isArray(steps) && steps.every((step) => typeof step === "string" && step.trim()))
  ) {
    throw new PlangateError(
      "invalid-usage",
      `The steps ${JSON.stringify(steps)} are not a list of actions. Give each in words.`,
    );
  }
  const list = steps?.length ? steps.map((step) => step.trim()) : undefined;
  return {
    name: "steps",
    version: 1,
    restartable: true,
    showsSteps: true,
    defaults: { separation: "off", strategy: "ask", stopOnBlocked: true, retryObstacles: false },
    start: (session) => stepsPhase({ at: placeIn(session), list }),
    takeReplan: ({ text, task, scope }, session) =>
      replanSteps(session, task === undefined ? text : `#${task}: ${text}`, scope),
  };
}

function placeIn(session: Session): z.infer<typeof State>["at"] {
  const { template, unanswered, replaced } = stepsRecord(session);
  if (template === undefined) return "template";
  if (unanswered || !session.plan) return "planning";
  return hasBegun(session) && !replaced ? "execution" : "approval";
}

/** Differs once another step is blocked, or one has been tried again. */
function failuresIn(session: Session): string {
  const stuck = tasksOf(session).filter(isStuck);
  return JSON.stringify(stuck.map(({ id, evidence }) => [id, evidence.length]));
}

/** No replan is proposed again for these very failures. */
function decline(session: Session): Change {
  return (draft) => updateSteps({ declined: failuresIn(session) })(draft);
}
