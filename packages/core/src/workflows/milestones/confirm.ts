import { z } from "zod";
import { paragraphs } from "../../base/markdown.ts";
import type { Job } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Change, Reader } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { type Message, message } from "../../messages/message.ts";
import type { ReplanScope } from "../../plan/replan-request.ts";
import { approvePlan, planPage } from "../../planning/approval.ts";
import { joinScopes } from "../../planning/replan/list-scope.ts";
import { queueEffect } from "../../queue/effects.ts";
import { QueueSchema } from "../../queue/queue.ts";
import { notify } from "../../session/notice.ts";
import { isApproved } from "../../session/revision.ts";
import { plannersTable, workerTable } from "../../session/worker-record.ts";
import { mayDelegate } from "./authorization.ts";
import { remainingTable, withDiscovered, withProgress } from "./batch-queue.ts";
import { enterStage } from "./checkpoints.ts";
import { decompose } from "./decompose.ts";
import { generatedFiles } from "./documents.ts";
import { isDone, milestoneOf, milestonesOf } from "./milestone.ts";
import { cycleId, log, milestonesRecord, pipelineAtStart, updateMilestones } from "./milestones-record.ts";
import { presetFor } from "./presets.ts";

const confirming = definePhase({
  name: "confirm",
  state: z.object({ features: z.array(z.string()), queue: QueueSchema.nullish() }),
  result: z.enum(["approved", "cancelled"]),
  next({ queue, ...state }, { go, done, session }) {
    const { records, settings } = session;
    const { feedback, stage, discovery, queued } = milestonesRecord(records);
    const unplanned = state.features.filter((feature) => milestonesOf(records, feature).length === 0);
    if (feedback || unplanned.length > 0) {
      return decompose(feedback?.features ?? unplanned, feedback?.text).map((ending) =>
        ending === "cancelled" ? done(ending) : go(state),
      );
    }
    if (isApproved(records) || !session.plan) return done("approved", enterStage("execute"));
    if (stage !== "confirm") return go(state, enterStage("confirm"));
    if (discovery?.batch && queue === undefined) {
      return queueEffect("readQueue", () => ({})).map((read) => go({ ...state, queue: read }));
    }

    function summary(...more: Message[]): Message {
      const whole = queue !== undefined && (queued && queue ? queue : withDiscovered(session, queue));
      return {
        ...summaryOf(session),
        more: [...(whole ? [remainingTable(withProgress(records, whole))] : []), ...more],
      };
    }
    return approvePlan({
      unattended: settings.milestones.planningGate === "auto" && unclosedPlanners(records).length === 0,
      body: (preview) => summary(planPage(preview)),
    }).map(({ value, text = "", by }) => {
      if (value === "cancel") return done("cancelled");
      if (value === "adjust") return go(state, replanMilestones(text));
      const entry = { ref: cycleId(records), summary: `Plan approved by ${"person" in by ? "a person" : "policy"}.` };
      // Nobody was shown a question that policy decided.
      const shown = "policy" in by ? [notify(summary())] : [];
      return go(state, ...shown, log({ type: "plan_confirm", status: "completed", ...entry }));
    });
  },
});

/** Gets the plan approved, after planning any of these features that it lacks, and any change that was asked for. */
export function confirm(features: string[]): Job<"approved" | "cancelled"> {
  return confirming({ features });
}

/**
 * Has the feature of one milestone planned again, or else every feature that has milestones left. A change that is
 * still to be planned is planned together with it.
 */
export function replanMilestones(
  text: string,
  milestone?: string,
  { mayLapse = false, scope }: { mayLapse?: boolean; scope?: ReplanScope | undefined } = {},
): Change {
  return (draft) => {
    const all = milestonesOf(draft);
    const left = all.filter((task) => (milestone === undefined ? !isDone(draft, task) : task.id === milestone));
    const features = (left.length > 0 ? left : all.slice(-1)).map((task) => milestoneOf(task).feature);
    const words = milestone ? `About ${milestone}: ${text}` : text;
    const { feedback } = milestonesRecord(draft);
    const earlier = feedback?.dropped ? undefined : feedback;
    updateMilestones({
      feedback: {
        text: paragraphs(earlier?.text, words),
        features: [...new Set([...(earlier?.features ?? []), ...features])],
        mayLapse: mayLapse && (!earlier || earlier.mayLapse),
        scope: earlier ? joinScopes(earlier.scope, scope) : scope,
      },
    })(draft);
  };
}

function unclosedPlanners(records: Reader): string[] {
  return (records.get(plannersTable) ?? []).filter((id) => records.get(workerTable, id)?.history.at(-1) !== "closed");
}

function summaryOf(session: Session): Message {
  const { records, settings } = session;
  const { discovery, features } = milestonesRecord(records);
  const tasks = milestonesOf(records);
  return message("milestones-summary", {
    project: discovery?.project ?? "",
    stack: discovery?.stack ?? [],
    presets: [...new Set(features.map(({ workflowKind = "build" }) => presetFor(workflowKind, settings).name))],
    milestones: tasks.length,
    testPoints: tasks.reduce((sum, task) => sum + milestoneOf(task).tests.length, 0),
    separation: settings.separation,
    files: generatedFiles(session),
    appends: pipelineAtStart(records)?.exists === true,
    isBlocked: !mayDelegate(session),
    unclosed: unclosedPlanners(records),
  });
}
