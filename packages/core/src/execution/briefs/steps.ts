import { type Fields, isFields } from "../../base/parsed-file.ts";
import type { Task } from "../../plan/plan.ts";

/** The items of a value that may be a list, one item or nothing. */
export function itemsOf(value: unknown): unknown[] {
  return [value].flat().filter((item) => item !== undefined && item !== null && item !== "");
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

/** What to find out before the work, in order, from wherever the task's format keeps it. */
export function preAnalysisOf({ meta }: Task): Fields[] {
  const entries = [meta.pre_analysis, fieldsOf(meta.flow_control).pre_analysis].flatMap(itemsOf);
  return entries.map((entry) => (isFields(entry) ? entry : { action: entry }));
}

/** The steps of the work, in order. A format that gives one object in place of a list has one step. */
export function stepsOf({ meta }: Task): Fields[] {
  const places = [
    meta.implementation,
    meta.implementation_approach,
    fieldsOf(meta.flow_control).implementation_approach,
  ];
  return places.flatMap(itemsOf).map((step) => (isFields(step) ? step : { title: step }));
}

/** `red`, `green` or `refactor`, for a step of a test-first task. */
export function phaseOf({ tdd_phase }: Fields): string | undefined {
  return typeof tdd_phase === "string" ? tdd_phase.trim().toLowerCase() : undefined;
}
