import { z } from "zod";
import { paragraphs } from "../../base/markdown.ts";
import { type Job, stop } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import { need } from "../../kernel/records.ts";
import { languageOf, planTable, runTable } from "../../kernel/tables.ts";
import { message, render } from "../../messages/message.ts";
import { planDigest, TaskSchema } from "../../plan/plan.ts";
import { realTestOf } from "../../plan/real-test.ts";
import { allowed } from "../../planning/replan/judge-proposal.ts";
import { option } from "../../session/option.ts";
import { proposalGate } from "../../session/proposal-gate.ts";
import { proposePlan } from "../../session/revision.ts";
import { requireReply } from "../../workers/ask-worker.ts";
import { runWorker } from "../../workers/run-worker.ts";
import { enterStage } from "./checkpoints.ts";
import { askBoundaries } from "./configure.ts";
import { isDone, milestoneOf, milestonesOf, sliceOf } from "./milestone.ts";
import { cycleId, log, milestonesRecord, updateMilestones } from "./milestones-record.ts";
import { type Split, splitAssignment } from "./split.ts";
import { withSplit } from "./with-split.ts";

const State = z.object({
  features: z.array(z.string()),
  /** How many of them have been split. */
  count: z.number(),
  feedback: z.string().optional(),
  /** The plan to be. Nothing is generated from it until the person has confirmed it. */
  tasks: z.array(TaskSchema).optional(),
  architecture: z.record(z.string(), z.string()),
});

const decomposing = definePhase({
  name: "decompose",
  state: State,
  result: z.enum(["generated", "kept", "cancelled"]),
  next(state, { go, done, session }) {
    const { goal, records } = session;
    const { features, count, feedback, architecture, tasks = milestonesOf(records) } = state;
    const record = milestonesRecord(records);
    if (record.stage !== "decompose") return go(state, enterStage("decompose"));

    const asked = record.feedback;
    const { mayLapse, scope = "comprehensive" } = asked ?? {};
    const run = need(records, runTable).number;
    const withdrawn = done("kept", updateMilestones({ feedback: undefined }));
    const drop = (error: string) =>
      go(state, updateMilestones({ feedback: asked && { ...asked, dropped: { error, run } } }));
    if (asked?.dropped) {
      const { error, run: droppedIn } = asked.dropped;
      return droppedIn === run ? stop("blocked", message("replan-dropped", { error })).map(() => withdrawn) : withdrawn;
    }

    const feature = record.features.find(({ id }) => id === features[count]);
    if (feature) {
      const isAnalysis = (feature.workflowKind ?? session.settings.milestones.workflowKind) === "analysis";
      const boundaries = isAnalysis && askBoundaries(session);
      if (boundaries) return boundaries.map((answer) => go(state, answer));
      const assignment = splitAssignment(session, feature, tasks, feedback);
      const take = (split: Split) =>
        go({
          ...state,
          count: count + 1,
          tasks: withSplit(session, tasks, feature, split, feedback),
          architecture: allowed({ scope }).design
            ? { ...architecture, [feature.id]: split.architecture }
            : architecture,
        });
      if (!mayLapse) return requireReply(assignment).map(take);
      return runWorker(assignment).map((outcome) =>
        "reply" in outcome ? take(outcome.reply) : drop(outcome.error.message),
      );
    }
    const isSame =
      planDigest({ goal, tasks }) === records.get(planTable)?.digest &&
      Object.entries(architecture).every(([id, text]) => text === record.architecture[id]);
    if (mayLapse && isSame) return drop(render(message("replan-same"), languageOf(records)));

    const planned = tasks.filter((task) => features.includes(milestoneOf(task).feature) && !isDone(records, task));
    const milestones = planned.map((task) => ({
      ...{ id: task.id, title: task.title, objective: milestoneOf(task).objective },
      ...{
        commands: [...task.verify, realTestOf(task)?.command ?? []].flat().map(({ run }) => run),
        slice: sliceOf(task),
      },
    }));
    return proposalGate({
      kind: "split",
      text: message("split-question"),
      body: message("split", { milestones }),
      options: ["confirm", "adjust", "cancel"],
      cancelLabel: mayLapse ? option("replan", "cancel", "stop").label : undefined,
      unattended: true,
    }).map(({ value, text }) => {
      if (value === "cancel") return mayLapse ? withdrawn : done("cancelled");
      if (value === "adjust") {
        const adjusted = asked && { ...asked, text: paragraphs(asked.text, text) };
        return go({ ...state, count: 0, feedback: text }, updateMilestones({ feedback: adjusted }));
      }
      const known = new Set([...(record.dropped ?? []), ...milestonesOf(records).map(({ id }) => id)]);
      const dropped = [...known].filter((id) => !tasks.some((task) => task.id === id));
      const summary = `Generated ${planned.map(({ id }) => id).join(", ")}.`;
      return done(
        "generated",
        enterStage("generate"),
        proposePlan(session, { goal, tasks }),
        updateMilestones({ architecture: { ...record.architecture, ...architecture }, feedback: undefined, dropped }),
        log({ type: "plan_generate", ref: cycleId(records), status: "completed", summary }),
      );
    });
  },
});

/** Splits each of these features, has the person confirm the split, and only then makes it the session's plan. */
export function decompose(features: string[], feedback?: string): Job<"generated" | "kept" | "cancelled"> {
  return decomposing({ features, count: 0, feedback, architecture: {} });
}
