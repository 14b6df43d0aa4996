import { quote } from "../../base/suggest.ts";
import type { Finding } from "../findings.ts";
import { at, buildGraph, none, type TaskGraph, type TaskLinks, taskAt } from "./task-graph.ts";

export type TaskOrder = { order: string[]; findings?: undefined } | { order?: undefined; findings: Finding[] };

/**
 * Every id once, each after what it depends on, and a parent after its children. Tasks that are already in such an
 * order keep it. Duplicate ids, unknown ids and cycles give `findings` instead.
 */
export function orderTasks(tasks: readonly TaskLinks[]): TaskOrder {
  const graph = buildGraph(tasks);
  const { sorted, cycles } = sortGraph(graph);
  const findings = [...graph.findings, ...cycles.map((cycle) => cycleFinding(tasks, graph, cycle))];
  if (findings.length > 0) return { findings };
  const order: string[] = [];
  for (const node of sorted) if (node < tasks.length) order.push(String(tasks[node]?.id));
  return { order };
}

const unseen = 0;
const finished = -1;

/**
 * A depth-first walk. `sorted` has every node after those it needs, except where a cycle forbids it. The cycles share
 * no node, and every knot of tasks that wait for each other gives at least one.
 */
export function sortGraph({ size, needs: { offsets, targets } }: TaskGraph): {
  sorted: Int32Array;
  cycles: number[][];
} {
  const sorted = new Int32Array(size);
  const cycles: number[][] = [];
  /** `unseen`, `finished`, or the node's place on the path, counted from 1. */
  const places = new Int32Array(size);
  const path = new Int32Array(size + 1);
  /** For each place on the path, the last place up to it that lies on a cycle already found. */
  const lastInCycle = new Int32Array(size + 1);
  const nextEdge = offsets.slice();
  let count = 0;
  for (let root = 0; root < size; root++) {
    if (places[root] !== unseen) continue;
    let length = 1;
    path[1] = root;
    places[root] = 1;
    lastInCycle[1] = 0;
    while (length > 0) {
      const node = at(path, length);
      const edge = at(nextEdge, node);
      if (edge === offsets[node + 1]) {
        places[node] = finished;
        sorted[count++] = node;
        length--;
        continue;
      }
      nextEdge[node] = edge + 1;
      const needed = at(targets, edge);
      const place = at(places, needed);
      if (place === unseen) {
        path[++length] = needed;
        places[needed] = length;
        lastInCycle[length] = at(lastInCycle, length - 1);
      } else if (place > at(lastInCycle, length)) {
        cycles.push([...path.subarray(place, length + 1)]);
        for (let onCycle = place; onCycle <= length; onCycle++) lastInCycle[onCycle] = onCycle;
      }
    }
  }
  return { sorted, cycles };
}

const maxStepsShown = 12;

export function cycleFinding(tasks: readonly TaskLinks[], graph: TaskGraph, cycle: number[]): Finding {
  const idOf = (node: number): string => String(tasks[taskAt(node, graph)]?.id);
  const steps = cycle.slice(0, maxStepsShown).map((node, place) => {
    const next = cycle[(place + 1) % cycle.length] ?? none;
    const link = next >= tasks.length ? "is part of" : graph.parents[next] === node ? "contains" : "depends on";
    return `${link} ${quote(idOf(next))}`;
  });
  const ids = cycle.map(idOf);
  const rest = cycle.length > maxStepsShown ? `, and so on round ${cycle.length} tasks` : "";
  return {
    code: "dependency-cycle",
    severity: "critical",
    message: `Task ${quote(ids[0] ?? "")} ${steps.join(", which ")}${rest}. Remove one of these links.`,
    tasks: ids,
  };
}
