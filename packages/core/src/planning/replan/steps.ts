import { type Fields, isFields } from "../../base/parsed-file.ts";
import type { Task } from "../../plan/plan.ts";

/** Flat task files keep their steps in `implementation`, and nested ones in `flow_control`. */
export function rawSteps({ meta }: Task): unknown[] {
  const steps = meta.implementation ?? (isFields(meta.flow_control) && meta.flow_control.implementation_approach);
  return steps ? [steps].flat() : [];
}

/** A task's `meta` with these steps in place of its own, numbered and chained in their order. */
export function withSteps({ implementation: _old, ...meta }: Fields, steps: readonly unknown[]): Fields {
  const numbered = steps.map((step, index) =>
    isFields(step) ? { ...step, step: index + 1, depends_on: index > 0 ? [index] : [] } : step,
  );
  const { flow_control: flow } = meta;
  if (isFields(flow) && flow.implementation_approach) {
    return { ...meta, flow_control: { ...flow, implementation_approach: numbered } };
  }
  return steps.length > 0 ? { ...meta, implementation: numbered } : meta;
}
