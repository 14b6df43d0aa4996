import { appendFeatures, type Feature, type Queue, queueDefaults } from "./queue.ts";

/** Features F001, F002... with priorities 10, 20... and these fields. */
export function queueOf(...features: Partial<Feature>[]): Queue {
  const queue = appendFeatures(
    null,
    queueDefaults,
    features.map((_, index) => ({ title: `Feature ${index + 1}` })),
  );
  return { ...queue, features: queue.features.map((feature, index) => ({ ...feature, ...features[index] })) };
}
