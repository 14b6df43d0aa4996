import { DepGraph } from "dependency-graph";
import toposort from "toposort";
import { orderTasks } from "../../dist/core.js";
import { atLeast, count, race, time } from "../measure.js";
import { assertOrder, makeTasks } from "../plans.js";

export default async function* order() {
  for (const shape of ["3 edges each", "chain"]) {
    for (const size of [10_000, 100_000]) {
      const tasks = makeTasks(size, shape);
      const ids = tasks.map(({ id }) => id);
      const edges = tasks.flatMap(({ id, dependsOn }) => dependsOn.map((needed) => [needed, id]));
      const all = [
        ["toposort", () => toposort.array(ids, edges)],
        ["dependency-graph", () => dependencyGraph(tasks)],
      ];
      const peers = all.filter(([, run]) => finishes(run));
      const runs = [() => orderTasks(tasks).order, () => bareKahn(tasks), ...peers.map(([, run]) => run)];
      const [ours, kahn, ...theirs] = await race(
        runs.map((run) => ({ run, check: (answer) => assertOrder(tasks, answer) })),
        size > 10_000 ? { warmUps: 0, rounds: 3 } : { warmUps: 5, rounds: 21 },
      );
      const timeOf = (peer) => (peers.includes(peer) ? time(theirs[peers.indexOf(peer)]) : "overflows the stack");
      yield {
        work: `\`orderTasks\`, ${count(size)} tasks, ${shape}`,
        ours: time(ours),
        beside: [...all.map((peer) => `${peer[0]} ${timeOf(peer)}`), `bare Kahn ${time(kahn)}`].join("; "),
        ...atLeast(Math.min(...theirs) / ours, 3),
      };
    }
  }
}

function finishes(run) {
  try {
    run();
    return true;
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}

function dependencyGraph(tasks) {
  const graph = new DepGraph();
  for (const { id } of tasks) graph.addNode(id);
  for (const { id, dependsOn } of tasks) for (const needed of dependsOn) graph.addDependency(id, needed);
  return graph.overallOrder();
}

/** The floor: Kahn's algorithm on typed arrays, which checks nothing. It peels tasks off from the end. */
function bareKahn(tasks) {
  const indexes = new Map();
  const offsets = new Int32Array(tasks.length + 1);
  tasks.forEach(({ id, dependsOn }, index) => {
    indexes.set(id, index);
    offsets[index + 1] = offsets[index] + dependsOn.length;
  });
  const targets = new Int32Array(offsets[tasks.length]);
  const dependants = new Int32Array(tasks.length);
  let edges = 0;
  for (const { dependsOn } of tasks) for (const id of dependsOn) targets[edges++] = indexes.get(id);
  for (const target of targets) dependants[target]++;

  const queue = new Int32Array(tasks.length);
  let end = 0;
  for (let node = 0; node < tasks.length; node++) if (dependants[node] === 0) queue[end++] = node;
  const order = [];
  for (let next = 0; next < end; next++) {
    const node = queue[next];
    order.push(tasks[node].id);
    for (let edge = offsets[node]; edge < offsets[node + 1]; edge++) {
      if (--dependants[targets[edge]] === 0) queue[end++] = targets[edge];
    }
  }
  return order.reverse();
}
