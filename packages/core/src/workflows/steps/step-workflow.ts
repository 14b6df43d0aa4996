import { z } from "zod";
import { digest } from "../../base/digest.ts";
import { PlangateError } from "../../base/errors.ts";
import { executePlan } from "../../execution/execute-plan.ts";
import { effect, stop } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Change, Reader } from "../../kernel/records.ts";
import { planTable } from "../../kernel/tables.ts";
import type { Workflow } from "../../kernel/workflow.ts";
import { message } from "../../messages/message.ts";
import { isStuck } from "../../plan/task-status.ts";
import { approvePlan } from "../../planning/approval.ts";
import { withRequests } from "../../planning/with-requests.ts";
import { notify } from "../../session/notice.ts";
import { isApproved } from "../../session/revision.ts";
import { recordOf } from "../../session/task-record.ts";
import { listIn } from "./own-list.ts";
import { planSteps } from "./plan-steps.ts";
import { showPlan } from "./show-plan.ts";
import { endPlanning, hasBegun, replanSteps, restorePlan, stepsRecord, updateSteps } from "./steps-record.ts";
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
    const { records } = session;
    const notes = stepsRecord(records);
    const steps = stepsIn(records);
    const stuck = stuckIn(records);
    switch (at) {
      case "template":
        return effect("look", () => ({ paths: [templatePath] })).map(([text]) =>
          go(
            { at: "planning" },
            updateSteps({ template: typeof text === "string" ? text : "", list: list ?? listIn(session.goal) }),
          ),
        );

      case "planning":
        // A person may have dealt with the blocked step themselves.
        if (hasBegun(records) && !notes.unanswered && stuck.length === 0) return go({ at: "execution" });
        return planSteps(session).map((changes) => go({ at: "approval" }, ...changes));

      case "approval":
        return approvePlan({ unattended: false, body: (preview) => showPlan(records, preview) }).map(
          ({ value, text = "" }) => {
            if (value === "approve") return go({ at: "execution" }, endPlanning);
            if (value === "adjust") return go({ at: "planning" }, replanSteps(text));
            return notes.replaced ? go({ at: "stopped" }, restorePlan, endPlanning, decline) : done("cancelled");
          },
        );

      case "execution":
        if (stuck.length === 0 || steps.some(({ status }) => status === "active")) {
          return executePlan().map((ending) => (ending === "unapproved" ? go({ at: "approval" }) : done(ending)));
        }
        if (notes.declined === digest(stuck)) return go({ at: "stopped" });
        return go(
          { at: "planning" },
          ...stuck.map(({ id, action, reason = "" }) =>
            notify({ ...message("step-blocked", { id, action }), more: [reason] }),
          ),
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
export function stepWorkflow({ steps }: { steps?: string[] } = {}): Workflow {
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
    requests: ["verify", "replan"],
    showsSteps: true,
    defaults: { separation: "off", strategy: "ask", stopOnBlocked: true },
    start: (session) =>
      withRequests(session, () => stepsPhase({ at: placeIn(session.records), list }), {
        takeReplan: ({ text, task, scope }) => replanSteps(task === undefined ? text : `#${task}: ${text}`, scope),
      }),
  };
}

function placeIn(records: Reader): z.infer<typeof State>["at"] {
  const { template, unanswered, replaced } = stepsRecord(records);
  if (template === undefined) return "template";
  if (unanswered || !records.get(planTable)) return "planning";
  return isApproved(records) && !replaced ? "execution" : "approval";
}

function stepsIn(records: Reader) {
  return records.get(planTable)?.plan.tasks.map((task) => ({ ...recordOf(records, task), action: task.title })) ?? [];
}

function stuckIn(records: Reader) {
  return stepsIn(records).filter(({ status }) => isStuck(status));
}

/** No replan is proposed again for these very failures. */
const decline: Change = (draft) => updateSteps({ declined: digest(stuckIn(draft)) })(draft);
