import { z } from "zod";
import { gate } from "../../gates/gate.ts";
import type { Job } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import { message } from "../../messages/message.ts";
import { option } from "../../messages/option.ts";
import type { Task } from "../../plan/plan.ts";
import { proposePlan } from "../../plan/revision.ts";
import { requireReply } from "../../workers/ask-worker.ts";
import { enter } from "./checkpoints.ts";
import { isDone, milestoneOf, milestonesOf, sliceOf } from "./milestone.ts";
import { cycleId, keep, log, milestonesRecord } from "./milestones-record.ts";
import { splitAssignment } from "./split.ts";
import { withSplit } from "./with-split.ts";

const State = z.object({
  features: z.array(z.string()),
  /** How many of them have been split. */
  count: z.number(),
  feedback: z.string().optional(),
  /** The plan to be. Nothing is generated from it until the person has confirmed it. */
  tasks: z.array(z.custom<Task>()).optional(),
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
    if (record.stage !== "decompose") return go(state, enter("decompose"));

    const feature = record.features.find(({ id }) => id === features[count]);
    if (feature) {
      return requireReply(splitAssignment(session, feature, tasks, feedback)).map((split) =>
        go({
          ...state,
          count: count + 1,
          tasks: withSplit(session, tasks, feature, split),
          architecture: { ...architecture, [feature.id]: split.architecture },
        }),
      );
    }

    const planned = tasks.filter((task) => features.includes(milestoneOf(task).feature) && !isDone(records, task));
    const milestones = planned.map((task) => ({
      ...{ id: task.id, title: task.title, objective: milestoneOf(task).objective },
      ...{ commands: task.verify.map(({ run }) => run), slice: sliceOf(task) },
    }));
    const mayLapse = record.feedback?.mayLapse;
    return gate({
      kind: "split",
      text: message("split-question"),
      body: message("split", { milestones }),
      options: [
        option("split", "confirm"),
        { ...option("split", "adjust"), needsText: true },
        option(mayLapse ? "replan" : "split", "cancel"),
      ],
      yes: "confirm",
    }).map(({ value, text }) => {
      if (value === "cancel") return mayLapse ? done("kept", keep({ feedback: undefined })) : done("cancelled");
      if (value === "adjust") return go({ ...state, count: 0, feedback: text });
      const known = new Set([...(record.dropped ?? []), ...milestonesOf(records).map(({ id }) => id)]);
      const dropped = [...known].filter((id) => !tasks.some((task) => task.id === id));
      const summary = `Generated ${planned.map(({ id }) => id).join(", ")}.`;
      return done(
        "generated",
        enter("generate"),
        proposePlan(session, { goal, tasks }),
        keep({ architecture: { ...record.architecture, ...architecture }, feedback: undefined, dropped }),
        log({ type: "plan_generate", ref: cycleId(records), status: "completed", summary }),
      );
    });
  },
});

/** Splits each of these features, has the person confirm the split, and only then makes it the session's plan. */
export function decompose(features: string[], feedback?: string): Job<"generated" | "kept" | "cancelled"> {
  return decomposing({ features, count: 0, feedback, architecture: {} });
}
