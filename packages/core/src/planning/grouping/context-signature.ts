import { digest } from "../../base/digest.ts";
import { definePlan, type Task, type TaskInput } from "../../plan/plan.ts";

/**
 * Identifies what a task must read: its focus paths, artifact paths and tech stack. Order, repeats, the spelling of a
 * path and the case of a stack's name make no difference.
 */
export function contextSignature({ focusPaths, artifacts, techStack }: Partial<TaskInput>): string {
  const { tasks } = definePlan({ tasks: [{ id: "task", title: "task", focusPaths, artifacts, techStack }] });
  const task = tasks[0] as Task;
  const context = [
    task.focusPaths,
    task.artifacts.map(({ path }) => path),
    task.techStack.map((name) => name.toLowerCase()),
  ];
  return digest(context.map((items) => [...new Set(items)].sort()));
}
