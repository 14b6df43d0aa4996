import { didYouMean, quote } from "../base/suggest.ts";
import { checkQueue } from "./check-queue.ts";
import { diffQueues, type QueueChange } from "./diff-queues.ts";
import { sortByPriority } from "./next-feature.ts";
import { type QueueOperation, QueueOperationSchema } from "./operation.ts";
import {
  appendFeatures,
  changeFeature,
  type Feature,
  isWaiting,
  priorityStep,
  type Queue,
  queueRevision,
  waitingStatus,
} from "./queue.ts";

export type QueueEdit =
  | { status: "blocked"; reason: string }
  | { status: "confirmation_required" | "applied"; queue: Queue; changes: QueueChange[]; revision: string };

/**
 * The queue after one operation, or why it is not allowed. `revision` is that of the queue before: the edit counts as
 * `applied` only when `confirmed` names it, so a confirmation cannot outlive the queue that was shown.
 */
export function applyQueueOperation(queue: Queue, operation: QueueOperation, confirmed?: string): QueueEdit {
  const parsed = QueueOperationSchema.safeParse(operation);
  const edited = parsed.success
    ? edit(queue, parsed.data)
    : parsed.error.issues.map(({ path, message }) => `${message} (${path.join(".")}).`).join(" ");
  if (typeof edited === "string") return { status: "blocked", reason: edited };
  const [finding] = checkQueue(edited);
  if (finding) return { status: "blocked", reason: finding.message };
  const revision = queueRevision(queue);
  const status = confirmed === revision ? "applied" : "confirmation_required";
  return { status, queue: edited, changes: diffQueues(queue, edited), revision };
}

/** A string is a refusal. */
function edit(queue: Queue, operation: QueueOperation): Queue | string {
  if ("feature" in operation) {
    const longer = appendFeatures(queue, queue.defaults, [operation.feature]);
    if (operation.type === "append" || checkQueue(longer).length > 0) return longer;
    return place(longer, longer.features.at(-1) as Feature, operation);
  }
  const feature = find(queue, operation.id);
  if (typeof feature === "string") return feature;
  const { id, status } = feature;
  switch (operation.type) {
    case "move":
      return protection(feature, "moved") ?? place(queue, feature, operation);
    case "reprioritize": {
      const { features } = changeFeature(queue, id, { priority: operation.priority });
      return protection(feature, "given another priority") ?? { ...queue, features: sortByPriority(features) };
    }
    case "pause":
      return protection(feature, "paused") ?? changeFeature(queue, id, { gate: "confirm" });
    case "update": {
      const { type: _type, id: _id, ...given } = operation;
      const fields = Object.entries(given).filter(([, value]) => value !== undefined);
      if (fields.length === 0) return "Name something to change: title, summary, gate, decompose mode or dependencies.";
      const onlyWords = fields.every(([name]) => name === "title" || name === "summary");
      const refusal = onlyWords ? undefined : protection(feature, "changed beyond its title and summary");
      return refusal ?? changeFeature(queue, id, Object.fromEntries(fields));
    }
    case "requeue":
      if (isSetAside(feature)) return changeFeature(queue, id, { status: waitingStatus(feature) });
      return `${quote(id)} is ${status}. Only a deferred or blocked feature can be requeued.`;
  }
}

function find({ features }: Queue, id: string): Feature | string {
  const ids = features.map((feature) => feature.id);
  return features[ids.indexOf(id)] ?? `The queue has no feature ${quote(id)}.${didYouMean(id, ids)}`;
}

function isSetAside({ status }: Feature): boolean {
  return status === "deferred" || status === "blocked";
}

function protection(feature: Feature, action: string): string | undefined {
  if (isWaiting(feature)) return undefined;
  const advice = isSetAside(feature) ? " Requeue it first." : "";
  return `${quote(feature.id)} is ${feature.status}, so it cannot be ${action}.${advice}`;
}

/** Priority decides what runs, so a new place is a new priority. Others' change only where there is no room. */
function place(
  queue: Queue,
  feature: Feature,
  { target, position = "before" }: { target: string; position?: "before" | "after" | undefined },
): Queue | string {
  if (target === feature.id) return `${quote(target)} cannot go ${position} itself. Name another feature.`;
  const anchor = find(queue, target);
  if (typeof anchor === "string") return anchor;
  if (!isWaiting(anchor))
    return `${quote(target)} is ${anchor.status}, so nothing can be placed ${position} it. Name a feature that is still waiting.`;
  const [first, second] = position === "before" ? [feature, anchor] : [anchor, feature];
  if (checkQueue(changeFeature(queue, second.id, { dependsOn: [...second.dependsOn, first.id] })).length > 0)
    return `${quote(first.id)} depends on ${quote(second.id)}, so it cannot go first. Change its dependencies first.`;

  const sorted = sortByPriority(queue.features);
  const others = sorted.filter((each) => each !== feature);
  const index = others.indexOf(anchor) + (position === "after" ? 1 : 0);
  if (sorted[index] === feature) return queue;
  const [earlier, later] = [others.slice(0, index), others.slice(index)];
  const low = earlier.at(-1)?.priority ?? Math.min(0, anchor.priority - priorityStep);
  const room = (later[0]?.priority ?? low + 2 * priorityStep) - low;
  const moved = { ...feature, priority: low + (room >= 2 ? Math.floor(room / 2) : priorityStep) };
  let last = moved.priority;
  const pushed = later.map((each) => {
    if (!isWaiting(each) || each.priority > last) return each;
    last += 1;
    return { ...each, priority: last };
  });
  return { ...queue, features: sortByPriority([...earlier, moved, ...pushed]) };
}
