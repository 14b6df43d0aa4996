import { definePlan, type Plan, type TaskInput } from "../plan.ts";

/** A plan from its tasks by id, each titled after its id. */
export function planOf(tasks: Record<string, Partial<TaskInput>>): Plan {
  return definePlan({ tasks: Object.entries(tasks).map(([id, task]) => ({ id, title: id, ...task })) });
}
