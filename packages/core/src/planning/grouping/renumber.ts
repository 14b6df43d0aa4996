import { PlangateError } from "../../base/errors.ts";
import { orderTasks, sortGraph } from "../../plan/graph/order-tasks.ts";
import { buildGraph } from "../../plan/graph/task-graph.ts";
import type { Task } from "../../plan/plan.ts";
import { renameTasks } from "./rename-tasks.ts";

/**
 * The tasks as `IMPL-1`, `IMPL-2`... in dependency order, each parent followed by its `IMPL-N.1`, `IMPL-N.2`... Throws
 * `invalid-plan` if they have no order, since a link to an unknown task could come to name the wrong one.
 */
export function renumber(tasks: readonly Task[]): Task[] {
  const { findings } = orderTasks(tasks);
  if (findings) throw new PlangateError("invalid-plan", findings.map(({ message }) => message).join("\n"));

  const children = new Map<string | undefined, Task[]>();
  for (const task of orderSiblings(tasks)) {
    if (!children.get(task.parent)?.push(task)) children.set(task.parent, [task]);
  }
  const names = new Map<string, string>();
  const number = (parent: string | undefined, prefix: string): Task[] =>
    (children.get(parent) ?? []).flatMap((task, index) => {
      const id = `${prefix}${index + 1}`;
      names.set(task.id, id);
      return [task, ...number(task.id, `${id}.`)];
    });
  return renameTasks(number(undefined, "IMPL-"), names);
}

/** Puts each task after the siblings that it, or anything below it, waits for. Two parents may wait for each other. */
function orderSiblings(tasks: readonly Task[]): Task[] {
  const parents = new Map(tasks.map(({ id, parent }) => [id, parent]));
  const lineage = (id: string | undefined): string[] => (id === undefined ? [] : [...lineage(parents.get(id)), id]);
  const links = new Map(tasks.map(({ id }) => [id, { id, dependsOn: [] as string[] }]));
  for (const task of tasks) {
    const own = lineage(task.id);
    for (const other of task.dependsOn.map(lineage)) {
      const fork = own.findIndex((id, depth) => id !== other[depth]);
      links.get(own[fork] as string)?.dependsOn.push(other[fork] as string);
    }
  }
  return Array.from(sortGraph(buildGraph([...links.values()])).sorted, (node) => tasks[node] as Task);
}
