import { changeFeature, type Feature, isWaiting, type Queue } from "./queue.ts";

export type NextFeature = { feature: Feature } | { finished: true } | { stuck: { id: string; why: string }[] };

/** Under `retry`, how often a failed feature is tried again before it is blocked. */
const maxFeatureRetries = 2;

/**
 * An active feature comes first. Then, among those whose dependencies are all done, the lowest priority number, and
 * among equals the first in the list. The queue is finished only when every feature is done.
 */
export function nextFeature(queue: Queue): NextFeature {
  const active = queue.features.filter(({ status }) => status === "active");
  const feature = active.find(({ id }) => id === queue.current) ?? active[0] ?? readyFeatures(queue)[0];
  if (feature) return { feature };
  const waitsFor = blockers(queue);
  const stuck = queue.features
    .filter(({ status }) => status !== "done")
    .map((each) => ({ id: each.id, why: isWaiting(each) ? `waits for ${waitsFor(each).join(", ")}` : each.status }));
  return stuck.length > 0 ? { stuck } : { finished: true };
}

/** In the order that they would start. Two or more could run side by side. */
export function readyFeatures(queue: Queue): Feature[] {
  const waitsFor = blockers(queue);
  return sortByPriority(queue.features.filter((feature) => isWaiting(feature) && waitsFor(feature).length === 0));
}

export function sortByPriority(features: readonly Feature[]): Feature[] {
  return [...features].sort((first, second) => first.priority - second.priority);
}

/** Gives a feature's dependencies that are not done yet. */
export function blockers({ features }: Queue): (feature: Feature) => string[] {
  const done = new Set(features.filter(({ status }) => status === "done").map(({ id }) => id));
  return ({ dependsOn }) => dependsOn.filter((id) => !done.has(id));
}

/** The features that are left, as they would run if each succeeded. */
export function runOrder(queue: Queue): Feature[] {
  const order: Feature[] = [];
  for (let left = queue, next = nextFeature(left); "feature" in next; next = nextFeature(left)) {
    order.push(next.feature);
    left = endFeature(left, next.feature.id, true);
  }
  return order;
}

/** The queue with this feature `active` and `current`. */
export function startFeature(queue: Queue, id: string): Queue {
  return { ...changeFeature(queue, id, { status: "active" }), current: id };
}

/**
 * Success is `done`. A failure is `deferred` under `skip_defer`, stays `active` under `retry` while retries are left,
 * and is otherwise `blocked`, at which the caller should stop.
 */
export function endFeature(queue: Queue, id: string, succeeded: boolean, retriesSoFar = 0): Queue {
  const policy = queue.features.find((each) => each.id === id)?.failurePolicy ?? queue.defaults.failurePolicy;
  if (!succeeded && policy === "retry" && retriesSoFar < maxFeatureRetries) return startFeature(queue, id);
  const status = succeeded ? "done" : policy === "skip_defer" ? "deferred" : "blocked";
  return { ...changeFeature(queue, id, { status }), current: queue.current === id ? null : queue.current };
}
