import { z } from "zod";
import { PlangateError } from "../../errors.ts";
import { recordOf } from "../../execution/task-record.ts";
import { isStuck } from "../../execution/task-status.ts";
import { effect, type Job, stop } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import { message } from "../../messages/message.ts";
import { endFeature, nextFeature, startFeature } from "../../queue/next-feature.ts";
import {
  appendFeatures,
  changeFeature,
  type Feature,
  isWaiting,
  type Queue,
  QueueState,
  queueDefaults,
  queueRevision,
} from "../../queue/queue.ts";
import type { Change, Reader } from "../../session/records.ts";
import type { Session } from "../../session/session.ts";
import { askToStart, deliver } from "./deliver.ts";
import { metricsOf } from "./metrics.ts";
import { isDone, milestoneOf, milestonesOf } from "./milestone.ts";
import { cycleId, keep, log, milestonesRecord } from "./milestones-record.ts";

const State = z.object({
  at: z.enum(["add", "pick", "deliver", "end", "later", "halted"]),
  /** As it was just read. People edit the file at any time, so every decision reads it anew. */
  queue: QueueState.nullish(),
  feature: z.string().optional(),
  succeeded: z.boolean().optional(),
  retries: z.number().optional(),
  /** The feature that a person has said may start. */
  allowed: z.string().optional(),
});
type State = z.infer<typeof State>;

const noQueue: Queue = { current: null, defaults: queueDefaults, features: [] };

const working = definePhase({
  name: "queue",
  state: State,
  result: z.enum(["completed", "cancelled"]),
  next({ queue: read, ...state }, { go, done, session }) {
    const { records, options } = session;
    const { at, feature: id = "", succeeded = false, retries = 0, allowed } = state;
    const pick = go({ at: "pick" });
    if (at === "later") return stop("waiting", message("start-later", { id })).map(() => pick);
    if (at === "halted") return stop("blocked", message("queue-halted", { id })).map(() => pick);
    if (at === "deliver") {
      return deliver(id).map((ending) =>
        ending === "cancelled" ? done(ending) : go({ ...state, at: "end", succeeded: ending === "completed" }),
      );
    }
    if (read === undefined) return effect("readQueue", () => ({})).map((queue) => go({ ...state, queue }));

    const [queue, revision] = [read ?? noQueue, queueRevision(read)];
    const write = (changed: Queue, then: State, ...changes: Change[]) =>
      effect("writeQueue", () => ({ queue: withProgress(records, changed), revision })).map((isWritten) =>
        isWritten ? go(then, ...changes) : go(state),
      );

    if (at === "add") return write(withDiscovered(session, queue), { at: "pick" }, keep({ queued: true }));
    if (at === "end") {
      const ended = endFeature(queue, id, succeeded, retries);
      const status = ended.features.find((feature) => feature.id === id)?.status ?? "done";
      const entry = log({ type: "feature_end", ref: id, status, summary: `${id} is ${status}.` });
      if (status === "active") return go({ at: "deliver", feature: id, retries: retries + 1 }, reopen(id));
      return write(ended, { at: status === "blocked" ? "halted" : "pick", feature: id }, entry);
    }

    if (options.planOnly) return stop("waiting", message("plan-only")).map(() => pick);
    if (!read) return go({ at: "add" });
    const next = nextFeature(queue);
    if ("finished" in next) return done("completed");
    if ("stuck" in next) return stop("blocked", message("queue-stuck", next)).map(() => pick);

    const { feature } = next;
    const follows = milestonesRecord(records).log.some(({ type }) => type === "feature_end");
    const isGated = feature.gate === "confirm" || (follows && !queue.defaults.autoChain);
    if (isGated && isWaiting(feature) && allowed !== feature.id) {
      return askToStart(feature).map((value) => {
        if (value === "cancel") return done("cancelled");
        return go(value === "start" ? { at: "pick", allowed: feature.id } : { at: "later", feature: feature.id });
      });
    }
    const entry = log({ type: "feature_start", ref: feature.id, status: "active", summary: feature.title });
    const started = startFeature(queue, feature.id);
    return write(started, { at: "deliver", feature: feature.id }, take(feature), reopen(feature.id), entry);
  },
});

/** Adds the discovered features to the queue's file, and delivers whatever it holds, one feature at a time. */
export function workQueue(records: Reader): Job<"completed" | "cancelled"> {
  return working({ at: milestonesRecord(records).queued ? "pick" : "add" });
}

function withDiscovered({ records, settings }: Session, queue: Queue): Queue {
  const added = milestonesRecord(records).features.filter(({ id, title }) => {
    const holder = queue.features.find((feature) => feature.id === id);
    if (!holder || holder.title === title) return !holder;
    const problem = `The queue got another feature ${id} while this batch was being planned.`;
    throw new PlangateError("invalid-usage", `${problem} Give that one a free id in the queue's file, and run again.`);
  });
  return { ...appendFeatures(queue, settings.milestones, added), cycle: cycleId(records) };
}

/** Each feature that this session has planned gets its milestones as they stand, and what they have used. */
function withProgress(records: Reader, queue: Queue): Queue {
  return queue.features.reduce((changed, { id, status }) => {
    const tasks = milestonesOf(records, id);
    if (tasks.length === 0) return changed;
    const milestones = tasks.map((task) => ({
      ...{ id: task.id, title: task.title, promptFile: milestoneOf(task).prompt },
      status: isDone(records, task) ? "done" : isStuck(recordOf(records, task).status) ? "blocked" : "planned",
    }));
    const metrics = metricsOf(records, tasks);
    return changeFeature(changed, id, { milestones, metrics, status: status === "queued" ? "decomposed" : status });
  }, queue);
}

/** The queue's word on a feature replaces the session's. */
function take(feature: Feature): Change {
  return (draft) => {
    const features = new Map([...milestonesRecord(draft).features, feature].map((each) => [each.id, each]));
    keep({ features: [...features.values()] })(draft);
  };
}

/** A retry or a requeued feature gives its stuck milestone new attempts. The reason stays, for the next worker. */
function reopen(feature: string): Change {
  return (draft) => {
    for (const task of milestonesOf(draft, feature)) {
      const record = recordOf(draft, task);
      if (isStuck(record.status)) draft.put("task", { ...record, status: "pending", attempts: 0 }, task.id);
    }
  };
}
