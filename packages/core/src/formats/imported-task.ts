import type { Task, TaskInput } from "../plan/plan.ts";
import { parsePlanInput } from "../plan/plan-schema.ts";

/** Checks a task that a reader has put together, and leaves out its empty fields. */
export function importedTask(input: TaskInput, fail: (problem: string) => Error): Task {
  const filled = Object.entries(input).filter(([, value]) => value !== undefined && value !== "");
  const result = parsePlanInput({ tasks: [Object.fromEntries(filled)] });
  if ("problem" in result) throw fail(result.problem);
  return result.plan.tasks[0] as Task;
}

/** A parent's criteria reach every task below it, and no single one of those should be failed for the whole. */
export function criteriaOfParent(id: string, criteria: string[]): string[] {
  return criteria.map((criterion) => `Once all parts of ${id} are done: ${criterion}`);
}
