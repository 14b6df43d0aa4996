import type { Plan, Task, TaskStatus } from "../plan.ts";
import { sortGraph } from "./order-tasks.ts";
import { at, buildGraph, type TaskGraph } from "./task-graph.ts";

/**
 * The tasks that really run, as a flat plan: longest remaining chain first, ties in plan order. Each depends only on
 * others in the list, and has `configures` folded into `writes`.
 *
 * A leaf takes its ancestors' dependencies and context. It takes the nearest ancestor's paths and approach if it
 * declares none. An unfinished leaf is skipped under a completed or skipped ancestor, and blocked under a blocked one.
 *
 * A parent is in the list only if it has `verify` commands: as a `check` task, under its own id, after its children.
 */
export function leafTasks(plan: Plan): Task[] {
  const family = familyOf(plan);
  const chains = remainingChains(plan.tasks, buildGraph(plan.tasks));
  return plan.tasks
    .map((task, index) => ({ task, chain: at(chains, index) }))
    .filter(({ task }) => runs(task, family.children.has(task.id)))
    .sort((first, second) => second.chain - first.chain)
    .map(({ task }) => resolve(task, family));
}

/** The ids in `leafTasks` that a task stands for: its own if it runs, and those below it. None for an unknown id. */
export function leavesOf(plan: Plan, id: string): string[] {
  return leavesBelow(id, familyOf(plan));
}

/** Whether a task has work of its own to run. */
export function runs(task: Task, isParent: boolean): boolean {
  return !isParent || task.verify.length > 0;
}

export function declaredPaths(task: Task): string[] {
  return task.configures.length === 0 ? task.writes : [...task.writes, ...task.configures];
}

interface Family {
  byId: Map<string, Task>;
  children: Map<string, Task[]>;
}

/** A plan is never changed in place, and `leavesOf` is asked about each of its tasks in turn. */
const families = new WeakMap<Task[], Family>();

function familyOf({ tasks }: Plan): Family {
  const known = families.get(tasks);
  if (known) return known;
  const children = new Map<string, Task[]>();
  for (const task of tasks) {
    if (task.parent !== undefined && !children.get(task.parent)?.push(task)) children.set(task.parent, [task]);
  }
  const family = { byId: new Map(tasks.map((task) => [task.id, task])), children };
  families.set(tasks, family);
  return family;
}

function leavesBelow(id: string, { byId, children }: Family): string[] {
  const top = byId.get(id);
  // A set visits what is added while it is iterated, and only once, so a loop of parents ends.
  const below = new Set(top ? [top] : []);
  for (const task of below) for (const child of children.get(task.id) ?? []) below.add(child);
  return [...below].filter((task) => runs(task, children.has(task.id))).map((task) => task.id);
}

function resolve(task: Task, family: Family): Task {
  const upward = new Set([task]);
  for (const { parent } of upward) upward.add((parent !== undefined && family.byId.get(parent)) || task);
  const nearestFirst = [...upward];
  const lineage = nearestFirst.toReversed();
  const inherit = <Item>(pick: (task: Task) => Item[]): Item[] => [...new Set(lineage.flatMap(pick))];

  const children = family.children.get(task.id);
  const awaited = [...inherit((each) => each.dependsOn), ...(children ?? []).map((child) => child.id)];
  const writer = children ? undefined : nearestFirst.find((each) => declaredPaths(each).length > 0);
  const approach = children ? "check" : nearestFirst.find((each) => each.approach)?.approach;
  const description = inherit((each) => (each.description ? [each.description] : [])).join("\n\n");
  const { parent: _parent, ...own } = task;
  return {
    ...own,
    ...(description && { description }),
    ...(approach && { approach }),
    status: statusOf(task, lineage),
    dependsOn: [...new Set(awaited.flatMap((id) => leavesBelow(id, family)))],
    writes: writer ? [...new Set(declaredPaths(writer))] : [],
    configures: writer?.configures ?? [],
    acceptance: inherit((each) => each.acceptance),
    focusPaths: inherit((each) => each.focusPaths),
    artifacts: [...new Map(inherit((each) => each.artifacts).map((artifact) => [artifact.path, artifact])).values()],
    techStack: inherit((each) => each.techStack),
  };
}

function statusOf(task: Task, lineage: Task[]): TaskStatus {
  const settled = lineage.findLast(({ status }) => status === "completed" || status === "skipped");
  if (settled) return settled === task ? task.status : "skipped";
  return task.status === "pending" && lineage.some(({ status }) => status === "blocked") ? "blocked" : task.status;
}

/** For each node, the most running tasks on any chain that waits for it. */
function remainingChains(tasks: Task[], graph: TaskGraph): Int32Array {
  const { offsets, targets } = graph.needs;
  const parents = new Set(graph.containers);
  const chains = new Int32Array(graph.size);
  for (const node of sortGraph(graph).sorted.reverse()) {
    const task = tasks[node];
    const chain = at(chains, node) + (task && runs(task, parents.has(node)) ? 1 : 0);
    for (const needed of targets.subarray(offsets[node], offsets[node + 1])) {
      chains[needed] = Math.max(at(chains, needed), chain);
    }
  }
  return chains;
}
