import { didYouMean, quote } from "../../base/suggest.ts";
import type { Finding } from "../findings.ts";

/** What ordering needs to know of a task. */
export interface TaskLinks {
  id: string;
  dependsOn?: readonly string[];
  parent?: string;
}

/** The edges of node `n` lead to `targets[offsets[n]]`, up to but not including `targets[offsets[n + 1]]`. */
export interface Edges {
  offsets: Int32Array;
  targets: Int32Array;
}

/**
 * Node `n` is the end of task `n`. A parent has a second node, past the tasks, for its start: the start needs the
 * parent's dependencies, each child needs the start, and the end needs each child. So inheritance adds only two edges
 * for each child, and a loop through parents and dependencies together is an ordinary cycle.
 */
export interface TaskGraph {
  size: number;
  needs: Edges;
  /** For each task, its parent's index, or `none`. */
  parents: Int32Array;
  /** The parents, in the order of their start nodes. */
  containers: number[];
  /** Duplicate ids, and links to unknown tasks. Such a link has no edge. */
  findings: Finding[];
}

export const none = -1;

/** Each suggestion scans all ids, so a plan with a great many slips gets them only for the first. */
const maxSuggestions = 20;

export function buildGraph(tasks: readonly TaskLinks[]): TaskGraph {
  const { indexes, findings } = indexIds(tasks);
  let suggestions = 0;
  const find = (task: TaskLinks, id: string, link: keyof typeof unknownLinks): number => {
    const index = indexes.get(id) ?? indexes.get(String(id));
    if (index !== undefined) return index;
    const others = suggestions++ < maxSuggestions ? [...indexes.keys()].filter((other) => other !== task.id) : [];
    const advice = didYouMean(String(id), others, " Add that task, or remove the link.");
    const message = `Task ${quote(String(task.id))} ${unknownLinks[link]} ${quote(String(id))}.${advice}`;
    findings.push({ code: `unknown-${link}`, severity: "critical", message, tasks: [task.id] });
    return none;
  };

  const parents = new Int32Array(tasks.length).fill(none);
  const children = new Map<number, number[]>();
  let edgeCount = 0;
  tasks.forEach((task, index) => {
    edgeCount += task.dependsOn?.length ?? 0;
    const parent = task.parent === undefined ? none : find(task, task.parent, "parent");
    if (parent === none) return;
    parents[index] = parent;
    edgeCount += 2;
    if (!children.get(parent)?.push(index)) children.set(parent, [index]);
  });

  const containers = [...children.keys()];
  const starts = new Map(containers.map((parent, place) => [parent, tasks.length + place]));
  const size = tasks.length + containers.length;
  const offsets = new Int32Array(size + 1);
  const targets = new Int32Array(edgeCount);
  let edge = 0;
  for (let node = 0; node < size; node++) {
    const index = taskAt(node, { parents, containers });
    const task = tasks[index] as TaskLinks;
    const awaited = containers.length > 0 && node === index ? children.get(index) : undefined;
    if (awaited) for (const child of awaited) targets[edge++] = child;
    else {
      for (const id of task.dependsOn ?? []) {
        const needed = find(task, id, "dependency");
        if (needed !== none) targets[edge++] = needed;
      }
      if (parents[index] !== none) targets[edge++] = starts.get(at(parents, index)) as number;
    }
    offsets[node + 1] = edge;
  }
  return { size, needs: { offsets, targets }, parents, containers, findings };
}

const unknownLinks = { dependency: "depends on unknown task", parent: "has unknown parent" };

function indexIds(tasks: readonly TaskLinks[]): { indexes: Map<string, number>; findings: Finding[] } {
  const indexes = new Map<string, number>();
  const repeated = new Set<string>();
  tasks.forEach((task, index) => {
    const [id, before] = [String(task.id), indexes.size];
    if (indexes.set(id, index).size === before) repeated.add(id);
  });
  const findings = [...repeated].map(
    (id): Finding => ({
      code: "duplicate-id",
      severity: "critical",
      message: `Several tasks have the id ${quote(id)}. Give each its own.`,
      tasks: [id],
    }),
  );
  return { indexes, findings };
}

/** The index of the task that a node starts or ends. */
export function taskAt(node: number, { parents, containers }: Pick<TaskGraph, "parents" | "containers">): number {
  return node < parents.length ? node : (containers[node - parents.length] as number);
}

/** Reads an index that is known to be in range. */
export function at(numbers: Int32Array, index: number): number {
  return numbers[index] as number;
}
