import { z } from "zod";
import { executeTask } from "../../execution/execute-plan.ts";
import { type Job, stop } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Session } from "../../kernel/session.ts";
import { message } from "../../messages/message.ts";
import type { Task } from "../../plan/plan.ts";
import { gate } from "../../session/gate.ts";
import { option } from "../../session/option.ts";
import { landingTable } from "../../session/project.ts";
import { proposalGate } from "../../session/proposal-gate.ts";
import { isApproved } from "../../session/revision.ts";
import { recordOf } from "../../session/task-record.ts";
import { askAuthorization, mayDelegate } from "./authorization.ts";
import { confirm, replanMilestones } from "./confirm.ts";
import { isDone, milestoneOf, milestonesOf } from "./milestone.ts";
import { log, milestonesRecord, updateMilestones } from "./milestones-record.ts";
import { validate } from "./validate.ts";

const State = z.object({
  feature: z.string(),
  at: z.enum(["next", "answered", "confirm", "execute", "validate", "later"]),
  milestone: z.string().optional(),
});
const Result = z.enum(["advanced", "completed", "stuck", "cancelled"]);

const delivering = definePhase({
  name: "deliver",
  state: State,
  result: Result,
  next({ feature, at, milestone = "" }, { go, done, session }) {
    const { records, settings, options } = session;
    const next = go({ feature, at: "next" });
    if (at === "answered")
      return mayDelegate(session) ? next : stop("blocked", message("blocked-until-authorized")).map(() => next);
    if (at === "later") return stop("waiting", message("start-later", { id: milestone })).map(() => next);
    if (options.planOnly && isApproved(records)) return stop("waiting", message("plan-only")).map(() => next);
    if (!mayDelegate(session)) {
      return askAuthorization(session).map((answer) => go({ feature, at: "answered" }, answer));
    }
    if (at === "confirm") return confirm([feature]).map((ending) => done(ending === "approved" ? "advanced" : ending));

    const { feedback, accepted } = milestonesRecord(records);
    const tasks = milestonesOf(records, feature);
    if (feedback || tasks.length === 0 || !isApproved(records)) return go({ feature, at: "confirm" });
    if (at === "validate") return validate(feature).map((ending) => done(ending));
    if (at === "execute") {
      return executeTask(milestone).map((ending) => {
        if (ending === "cancelled") return done(ending);
        if (ending === "unapproved") return next;
        const status = ending === "stuck" ? "blocked" : ending;
        const entry = log({ type: "milestone_end", ref: milestone, status, summary: `${milestone} ${status}.` });
        return done(ending === "stuck" ? ending : "advanced", entry);
      });
    }

    const isUnaccepted = (task: Task) =>
      settings.milestones.acceptance === "manual" &&
      recordOf(records, task).status === "completed" &&
      !accepted.includes(task.id);
    const task = tasks.find((each) => !isDone(records, each) || isUnaccepted(each));
    if (!task) return go({ feature, at: "validate" });
    if (isUnaccepted(task)) {
      return askAcceptance(session, task).map(({ value, text = "" }) => {
        if (value === "cancel") return done("cancelled");
        const revision = value === "adjust" ? [replanMilestones(text, task.id)] : [];
        return go({ feature, at: "next" }, updateMilestones({ accepted: [...accepted, task.id] }), ...revision);
      });
    }
    const start = go({ feature, at: "execute", milestone: task.id });
    if (settings.milestones.automation !== "manual") return start;
    return askToStart(task).map((value) =>
      value === "start"
        ? start
        : value === "later"
          ? go({ feature, at: "later", milestone: task.id })
          : done("cancelled"),
    );
  },
});

/**
 * Takes a feature one step on: it has `advanced` once it is planned, or a milestone has ended, and is `completed` once
 * its real test has passed. No worker starts without authorization.
 */
export function deliver(feature: string): Job<z.infer<typeof Result>> {
  return delivering({ feature, at: "next" });
}

/** For a milestone or a feature that waits for a person's word. */
export function askToStart({ id, title }: { id: string; title: string }): Job<"start" | "later" | "cancel"> {
  return gate({
    kind: "start",
    text: message("start-question", { id, title }),
    options: [option("start", "start", "go"), option("start", "later", "stop"), option("start", "cancel", "stop")],
  }).map(({ value }) => value);
}

function askAcceptance({ records }: Session, task: Task) {
  const { summary = "", files = [], commit } = recordOf(records, task);
  const branch = records.get(landingTable)?.branch ?? null;
  return proposalGate({
    kind: "acceptance",
    text: message("acceptance-question", { id: task.id, title: task.title }),
    body: message("acceptance", { summary, files, branch, checks: milestoneOf(task).humanQa }),
    subject: [task.id, commit],
    options: ["accept", "revise", "cancel"],
    unattended: false,
  });
}
