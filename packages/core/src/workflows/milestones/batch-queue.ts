import { PlangateError } from "../../base/errors.ts";
import { need, type Reader } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { runTable } from "../../kernel/tables.ts";
import { type Message, message } from "../../messages/message.ts";
import { isStuck } from "../../plan/task-status.ts";
import {
  appendFeatures,
  changeFeature,
  type Feature,
  newFeatureIds,
  type Queue,
  type QueueDefaults,
  queueDefaults,
} from "../../queue/queue.ts";
import { queueRows } from "../../queue/render-queue.ts";
import { recordOf } from "../../session/task-record.ts";
import { metricsOf } from "./metrics.ts";
import { isDone, milestoneOf, milestonesOf } from "./milestone.ts";
import { cycleId, milestonesRecord } from "./milestones-record.ts";

/** The defaults for a queue: its own, except where a setting was given. */
export function defaultsFor({ records, settings }: Session, queue: Queue | null): QueueDefaults {
  const { sources } = need(records, runTable);
  const entries = (Object.keys(queueDefaults) as (keyof QueueDefaults)[]).map((key) => {
    const isGiven = (sources[`milestones.${key}`] ?? "default") !== "default";
    return [key, (isGiven || !queue ? settings.milestones : queue.defaults)[key]];
  });
  return Object.fromEntries(entries);
}

/**
 * New ids, by their old ones, for features that were added while the batch was being planned and took one of its ids.
 * The batch keeps its own, since its milestones are named after them.
 */
export function renumberedFeatures(records: Reader, queue: Queue | null): Map<string, string> {
  if (!queue) return new Map();
  const { features } = milestonesRecord(records);
  const holders = queue.features.filter(({ id, title }) =>
    features.some((own) => own.id === id && own.title !== title),
  );
  const begun = holders.find(({ status }) => status !== "queued");
  if (begun) {
    const problem = `The queue got another feature ${begun.id} while this batch was being planned.`;
    throw new PlangateError("invalid-usage", `${problem} Give that one a free id in the queue's file, and run again.`);
  }
  const free = newFeatureIds({ ...queue, features: [...queue.features, ...features] }, holders.length);
  return new Map(holders.map(({ id }, index) => [id, String(free[index])]));
}

/** The queue with this session's features in it. */
export function withDiscovered(session: Session, queue: Queue | null): Queue {
  const { records } = session;
  const moves = renumberedFeatures(records, queue);
  const moved = (id: string) => moves.get(id) ?? id;
  const features = (queue?.features ?? []).map((each) => ({
    ...each,
    id: moved(each.id),
    dependsOn: each.dependsOn.map(moved),
  }));
  const added = milestonesRecord(records).features.filter(({ id }) => !features.some((each) => each.id === id));
  const defaults = defaultsFor(session, queue);
  return { ...appendFeatures(queue && { ...queue, features }, defaults, added), cycle: cycleId(records) };
}

/**
 * Each feature that this session has planned gets its milestones as they stand, and what they have used. One that it
 * has delivered waits again if it has been given more to do.
 */
export function withProgress(records: Reader, queue: Queue): Queue {
  const { log } = milestonesRecord(records);
  return queue.features.reduce((changed, { id, status }) => {
    const tasks = milestonesOf(records, id);
    if (tasks.length === 0) return changed;
    const milestones = tasks.map((task) => ({
      ...{ id: task.id, title: task.title, promptFile: milestoneOf(task).prompt },
      status: isDone(records, task) ? "done" : isStuck(recordOf(records, task).status) ? "blocked" : "planned",
    }));
    const wasDelivered = status === "done" && log.findLast(({ ref }) => ref === id)?.status === "done";
    const waits = status === "queued" || (wasDelivered && !tasks.every((task) => isDone(records, task)));
    const metrics = metricsOf(records, tasks);
    return changeFeature(changed, id, { milestones, metrics, status: waits ? "decomposed" : status });
  }, queue);
}

/** A table of all that the session would still run, which includes what the queue held before. */
export function remainingTable(queue: Queue): Message {
  const features = queue.features.filter(({ status }) => status !== "done");
  const unmet = ({ dependsOn }: Feature) => dependsOn.filter((id) => features.some((each) => each.id === id));
  const rows = queueRows({ ...queue, features: features.map((each) => ({ ...each, dependsOn: unmet(each) })) });
  return message("queue-table", { rows });
}
