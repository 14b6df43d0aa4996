import assert from "node:assert/strict";
import { setMaxListeners } from "node:events";
import { Annotation, END, MemorySaver, START, StateGraph } from "@langchain/langgraph";
import { memoryStore } from "../../dist/core.js";
import { atLeast, figure, race, time } from "../measure.js";
import { assertOrder, makeTasks, testFirst } from "../plans.js";
import { simulatedRun } from "../simulated-run.js";

const size = 100;
// LangGraph listens on one signal for every node of a fan-out, which Node would report as a leak.
setMaxListeners(0);

export default async function* driver() {
  for (const shape of ["chain", "fan-out"]) {
    const tasks = makeTasks(size, shape, testFirst);
    const run = simulatedRun(tasks, memoryStore, "recommended");
    const graph = langGraph(tasks);
    const [ours, theirs] = await race([run, graph], { warmUps: 5, rounds: 9 });
    yield {
      work: `A stored step in memory, ${size} tasks, ${shape}`,
      ours: `${time(ours / run.steps)}; a task is ${figure(run.steps / size)} steps, ${time(ours / size)}`,
      beside: `LangGraph.js ${time(theirs / size)} for each task, in ${graph.checkpoints} checkpoints`,
      ...atLeast(theirs / size / (ours / run.steps), 5),
    };
  }
}

/** A node for each task, which only notes that it ran. Building the graph is left out of the time. */
function langGraph(tasks) {
  const done = Annotation({ reducer: (all, more) => all.concat(more), default: () => [] });
  const builder = new StateGraph(Annotation.Root({ done }));
  for (const { id } of tasks) builder.addNode(id, () => ({ done: [id] }));
  const needed = new Set(tasks.flatMap(({ dependsOn }) => dependsOn));
  for (const { id, dependsOn } of tasks) {
    builder.addEdge(dependsOn[0] ?? START, id);
    if (!needed.has(id)) builder.addEdge(id, END);
  }
  const graph = builder.compile({ checkpointer: new MemorySaver() });
  let threads = 0;
  const contender = {
    checkpoints: 0,
    async run() {
      const options = { configurable: { thread_id: `${threads++}` }, recursionLimit: 2 * size, durability: "sync" };
      return { options, state: await graph.invoke({}, options) };
    },
    async check({ options, state }) {
      assertOrder(tasks, state.done);
      const { values, metadata } = await graph.getState(options);
      assert.deepEqual(values, state);
      contender.checkpoints = metadata.step;
    },
  };
  return contender;
}
