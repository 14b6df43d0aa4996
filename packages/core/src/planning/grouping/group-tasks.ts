import { digest } from "../../base/digest.ts";
import { approachOf } from "../../evidence/scope.ts";
import { checkPlan } from "../../plan/graph/check-plan.ts";
import { declaredPaths, leafTasks } from "../../plan/graph/leaves.ts";
import { sortGraph } from "../../plan/graph/order-tasks.ts";
import { buildGraph, type Edges } from "../../plan/graph/task-graph.ts";
import { definePlan, type Task, type TaskInput } from "../../plan/plan.ts";
import { type Settings, SettingsSchema } from "../../settings/settings.ts";

import { mergeParts } from "./merge-parts.ts";
import { renameTasks } from "./rename-tasks.ts";
import { isOversized } from "./size.ts";

export interface TaskGroups {
  tasks: Task[];
  /** The ids of the tasks that run, as the waves of `checkPlan`: each group is safe together, after those before it. */
  groups: string[][];
}

/**
 * Merges tasks of equal context where that makes no cycle and no oversized task, and sets `meta.context_signature` and
 * `meta.execution_group`. With a cycle or a duplicate id, nothing is merged and there are no groups. `settings` say
 * which files are tests, which decides the approach of a task that declares none.
 *
 * A merged task has its first part's id, and at most 6 parts, 6 paths and 2500 `meta.estimated_lines`. Tasks stay apart
 * if they have no focus paths, have subtasks, or differ in parent, status, approach or `meta.agent`.
 */
export function groupTasks(
  inputs: readonly (Omit<TaskInput, "title"> & { title?: string })[],
  { settings = SettingsSchema.parse({}) }: { settings?: Settings | undefined } = {},
): TaskGroups {
  const given = definePlan({ tasks: inputs.map((task) => ({ ...task, title: task.title ?? String(task.id) })) }).tasks;
  const bundles = bundleTasks(given, settings);
  const names = new Map(bundles.flatMap((parts) => parts.map(({ id }) => [id, parts[0].id] as const)));
  const tasks = renameTasks(bundles.map(mergeParts), names);

  const groups = checkPlan({ goal: "", tasks }).waves;
  const groupOf = new Map<string, string>();
  for (const ids of groups.filter((group) => group.length > 1)) {
    const name = `parallel-${digest(ids).slice(0, 8)}`;
    for (const id of ids) groupOf.set(id, name);
  }
  const labelled = tasks.map((task) => ({
    ...task,
    meta: { ...task.meta, context_signature: contextSignature(task), execution_group: groupOf.get(task.id) ?? null },
  }));
  return { tasks: labelled, groups };
}

/** Nodes of the graph that will be one task, in dependency order. */
type Bundle = number[];

/** Only the latest bundles of a kind take more tasks, so that a huge plan does not compare all its pairs. */
const mostOpen = 10;

/**
 * Takes the tasks in dependency order, and adds each to the first bundle that can have it. Nothing taken so far waits
 * for the task, so a cycle could only lead from the task, through something else, into the bundle.
 */
function bundleTasks(tasks: Task[], settings: Settings): [Task, ...Task[]][] {
  const graph = buildGraph(tasks);
  const { sorted, cycles } = sortGraph(graph);
  if (cycles.length > 0 || graph.findings.some(({ code }) => code === "duplicate-id")) {
    return tasks.map((task) => [task]);
  }
  const parents = new Set(graph.containers);
  const resolved = new Map(leafTasks({ goal: "", tasks }).map((task) => [task.id, task]));
  const partsOf = (nodes: number[]) => nodes.map((node) => tasks[node]) as [Task, ...Task[]];
  const bundleOf = Array.from(sorted, (_, node): Bundle => [node]);
  const byKind = new Map<string, Bundle[]>();

  for (const node of sorted) {
    const task = tasks[node];
    const leaf = task && !parents.has(node) && resolved.get(task.id);
    if (!task || !leaf || task.focusPaths.length === 0 || task.meta.tdd_workflow === true) continue;
    const approach = approachOf(leaf, settings);
    // A task with no paths of its own may write anywhere, or where its parent says. Given paths, it would lose that.
    const scope = [declaredPaths(task).length > 0, task.writesAreHints ?? false, task.breaksChecks ?? false];
    const kind = digest([contextSignature(task), task.parent, task.status, approach, task.meta.agent, scope]);
    const others = byKind.get(kind) ?? [];

    const fitting = others.filter((bundle) => {
      const parts = partsOf([...bundle, node]);
      const writes = parts.flatMap(({ id }) => resolved.get(id)?.writes ?? []);
      return !isOversized(parts) && approachOf({ ...leaf, writes }, settings) === approach;
    });
    const [home] = withoutCycle(fitting, node, graph.needs, bundleOf);
    if (home) {
      home.push(node);
      bundleOf[node] = home;
    } else byKind.set(kind, [...others, bundleOf[node] as Bundle].slice(-mostOpen));
  }
  return bundleOf.filter(([first], node) => first === node && node < tasks.length).map(partsOf);
}

/** The candidates that the node does not wait for by way of another bundle. */
function withoutCycle(
  candidates: Bundle[],
  node: number,
  { offsets, targets }: Edges,
  bundleOf: Bundle[],
): Set<Bundle> {
  const needs = (bundle: Bundle): Bundle[] =>
    bundle
      .flatMap((member) => [...targets.subarray(offsets[member], offsets[member + 1])])
      .map((needed) => bundleOf[needed] as Bundle)
      .filter((needed) => needed !== bundle);
  const found = new Set(needs([node]).flatMap(needs));
  const open = new Set(candidates);
  for (const bundle of found) {
    open.delete(bundle);
    if (open.size === 0) break;
    for (const needed of needs(bundle)) found.add(needed);
  }
  return open;
}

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
