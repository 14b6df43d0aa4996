import type { Finding, TaskReport, WorkerRecord } from "@plangate/core";
import { buildGraph, runs, sortGraph } from "@plangate/core/internal";
import type { Subject } from "./subject.ts";

/** A task with its place in the plan. */
export interface Entry {
  /** Its position, which names it in the page: an id may be any text, and may be repeated. */
  index: number;
  task: TaskReport;
  subtasks: Entry[];
  parent?: Entry;
  /** It comes after all that it waits for, except where a cycle forbids that. */
  order: number;
  isCritical: boolean;
  cycle?: Finding;
  /** The numbers of its collisions. */
  collisions: number[];
  workers: WorkerRecord[];
  isDrawn: boolean;
  isListed: boolean;
}

export interface Outline {
  entries: Entry[];
  byId: Map<string, Entry>;
  /** The longest chain of tasks, each waiting for the one before. Empty if there is a cycle, or no task waits. */
  criticalPath: Entry[];
  /** How many on it have work of their own, as most parents do not. */
  criticalLength: number;
  /** Numbered from 1. */
  collisions: Map<Finding, number>;
}

/** Past these, layout and the browser grow slow, and a page keeps the tasks that most need a look. */
const most = { drawn: 250, listed: 2000 };

export function outlineOf({ tasks, findings, session }: Subject): Outline {
  const entries = tasks.map(
    (task, index): Entry => ({
      ...{ index, task, subtasks: [], order: 0, collisions: [], workers: [] },
      ...{ isCritical: false, isDrawn: false, isListed: false },
    }),
  );
  const byId = new Map(entries.map((entry) => [entry.task.id, entry]));
  const named = (ids: string[]) => ids.flatMap((id) => byId.get(id) ?? []);
  for (const entry of entries) {
    entry.parent = entry.task.parent === undefined ? undefined : byId.get(entry.task.parent);
    entry.parent?.subtasks.push(entry);
  }
  for (const worker of session?.workers ?? [])
    if (worker.task !== undefined) byId.get(worker.task)?.workers.push(worker);

  const collisions = new Map<Finding, number>();
  for (const finding of findings) {
    if (finding.code === "dependency-cycle") for (const entry of named(finding.tasks)) entry.cycle = finding;
    if (finding.code !== "write-collision") continue;
    collisions.set(finding, collisions.size + 1);
    for (const entry of named(finding.tasks)) entry.collisions.push(collisions.size);
  }

  const criticalPath = orderAndMeasure(entries);
  for (const entry of criticalPath) entry.isCritical = true;
  entries
    .toSorted((first, second) => urgency(second) - urgency(first) || first.order - second.order)
    .forEach((entry, place) => {
      entry.isDrawn = place < most.drawn;
      entry.isListed = place < most.listed;
    });
  return { entries, byId, criticalPath, criticalLength: criticalPath.filter(hasWork).length, collisions };
}

const hasWork = ({ task, subtasks }: Entry): boolean => runs(task, subtasks.length > 0);

function urgency({ task: { status }, cycle, isCritical }: Entry): number {
  if (cycle || status === "failed" || status === "blocked" || status === "active") return 3;
  if (status !== "pending") return 0;
  return isCritical ? 2 : 1;
}

/** Gives each entry its `order`, and returns the critical path. */
function orderAndMeasure(entries: Entry[]): Entry[] {
  const graph = buildGraph(entries.map(({ task }) => task));
  const { sorted, cycles } = sortGraph(graph);
  const { offsets, targets } = graph.needs;
  type Chain = { length: number; last?: Entry; before?: Chain };
  const longer = (first: Chain, second?: Chain) => (second && second.length > first.length ? second : first);
  const chains = new Map<number, Chain>();
  let longest: Chain = { length: 0 };
  sorted.forEach((node, order) => {
    const needed = [...targets.subarray(offsets[node], offsets[node + 1])];
    const before = needed.map((other) => chains.get(other)).reduce<Chain>(longer, { length: 0 });
    const last = entries[node];
    if (last) last.order = order;
    const length = before.length + (last && hasWork(last) ? 1 : 0);
    chains.set(node, last ? { length, last, before } : before);
    longest = longer(longest, chains.get(node));
  });
  if (cycles.length > 0 || longest.length < 2) return [];
  const path: Entry[] = [];
  for (let chain: Chain | undefined = longest; chain?.last; chain = chain.before) path.push(chain.last);
  return path.reverse();
}

/** What a task waits for: a parent for its subtasks, and any other for its own dependencies and its ancestors'. */
export function needsOf(entry: Entry, { byId }: Outline): Entry[] {
  if (entry.subtasks.length > 0) return entry.subtasks;
  // A set visits what is added while it is iterated, and only once, so a loop of parents ends.
  const lineage = new Set([entry]);
  for (const { parent } of lineage) lineage.add(parent ?? entry);
  return [...new Set([...lineage].flatMap(({ task }) => task.dependsOn.flatMap((id) => byId.get(id) ?? [])))];
}
