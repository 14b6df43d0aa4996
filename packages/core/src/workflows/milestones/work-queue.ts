import { z } from "zod";
import { type Job, stop } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Change, Reader } from "../../kernel/records.ts";
import { message } from "../../messages/message.ts";
import { isStuck } from "../../plan/task-status.ts";
import { queueEffect } from "../../queue/effects.ts";
import { endFeature, nextFeature, startFeature } from "../../queue/next-feature.ts";
import { type Feature, isWaiting, type Queue, QueueSchema, queueDefaults, queueRevision } from "../../queue/queue.ts";
import { openEndedTable } from "../../runner/progress/mirror.ts";
import { notify } from "../../session/notice.ts";
import { recordOf, taskTable } from "../../session/task-record.ts";
import { renumberedFeatures, withDiscovered, withProgress } from "./batch-queue.ts";
import { askToStart, deliver } from "./deliver.ts";
import { isDone, milestonesOf } from "./milestone.ts";
import { log, milestonesRecord, updateMilestones } from "./milestones-record.ts";

const State = z.object({
  at: z.enum(["add", "pick", "deliver", "progress", "end", "later", "halted"]),
  /** As it was just read. People edit the file at any time, so every decision reads it anew. */
  queue: QueueSchema.nullish(),
  feature: z.string().optional(),
  succeeded: z.boolean().optional(),
  retries: z.number().optional(),
  /** The feature that a person has said may start. */
  allowed: z.string().optional(),
});
type State = z.infer<typeof State>;

const noQueue: Queue = { current: null, defaults: queueDefaults, features: [] };

const working = definePhase({
  name: "work-queue",
  state: State,
  result: z.enum(["completed", "cancelled"]),
  next({ queue: read, ...state }, { go, done, session }) {
    const { records, options } = session;
    const { at, feature: id = "", succeeded = false, retries = 0, allowed } = state;
    const pick = go({ at: "pick" });
    if (at === "later") return stop("waiting", message("start-later", { id })).map(() => pick);
    if (at === "halted") return stop("blocked", message("queue-halted", { id })).map(() => pick);
    if (at === "deliver") {
      return deliver(id).map((ending) => {
        if (ending === "cancelled") return done(ending);
        return go({ ...state, at: ending === "advanced" ? "progress" : "end", succeeded: ending === "completed" });
      });
    }
    if (read === undefined) return queueEffect("readQueue", () => ({})).map((queue) => go({ ...state, queue }));

    const [queue, revision] = [read ?? noQueue, queueRevision(read)];
    const write = (changed: Queue, then: State, ...changes: Change[]) =>
      queueEffect("writeQueue", () => ({ queue: withProgress(records, changed), revision })).map((isWritten) =>
        isWritten ? go(then, ...changes) : go(state),
      );

    if (at === "add") {
      const moves = [...renumberedFeatures(records, read)].map(([from, to]) =>
        notify(message("queue-renumbered", { from, to })),
      );
      return write(
        withDiscovered(session, read),
        { at: "pick" },
        updateMilestones({ queued: true }),
        leaveOpen(true),
        ...moves,
      );
    }
    if (at === "progress") return read ? write(read, { ...state, at: "deliver" }) : go({ ...state, at: "deliver" });
    if (at === "end") {
      const ended = endFeature(queue, id, succeeded, retries);
      const status = ended.features.find((feature) => feature.id === id)?.status ?? "done";
      const entry = log({ type: "feature_end", ref: id, status, summary: `${id} is ${status}.` });
      if (status === "active") return go({ at: "deliver", feature: id, retries: retries + 1 }, reopen(id));
      return write(ended, { at: status === "blocked" ? "halted" : "pick", feature: id }, entry);
    }

    if (options.planOnly) return stop("waiting", message("plan-only")).map(() => pick);
    if (!read) return go({ at: "add" });
    const current = withProgress(records, read);
    if (queueRevision(current) !== revision) return write(current, state);
    // A follow-up or a replan may have given a feature that is done more work.
    const isReopened = (each: Feature) =>
      each.status === "done" && milestonesOf(records, each.id).some((task) => !isDone(records, task));
    const reopened = queue.features.find(isReopened);
    if (reopened) return write(startFeature(queue, reopened.id), { at: "deliver", feature: reopened.id });

    const next = nextFeature(queue);
    if ("finished" in next) return done("completed", leaveOpen(false));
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

/** Replaces the session's copy of a feature with the queue's. */
function take(feature: Feature): Change {
  return (draft) => {
    const features = new Map([...milestonesRecord(draft).features, feature].map((each) => [each.id, each]));
    updateMilestones({ features: [...features.values()] })(draft);
  };
}

/** A retry or a requeued feature gives its stuck milestone new attempts. The reason stays, for the next worker. */
function reopen(feature: string): Change {
  return (draft) => {
    for (const task of milestonesOf(draft, feature)) {
      const record = recordOf(draft, task);
      if (isStuck(record.status)) draft.put(taskTable, { ...record, status: "pending", attempts: 0 }, task.id);
    }
  };
}

function leaveOpen(isOpen: boolean): Change {
  return (draft) => draft.put(openEndedTable, isOpen);
}
