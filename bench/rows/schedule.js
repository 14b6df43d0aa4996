import assert from "node:assert/strict";
import { simulate } from "../../dist/testing.js";
import { atMost, figure, mean } from "../measure.js";
import { idOf, pick, seeded } from "../plans.js";

const workers = 4;
const graphs = 100;

export default async function* schedule() {
  const [ours, theirs] = [[], []];
  for (let seed = 1; seed <= graphs; seed++) {
    const layers = layeredGraph(seeded(seed));
    const tasks = layers.flat();
    const bound = lowerBound(tasks);
    ours.push({ seconds: await simulatedFinish(tasks), bound });
    theirs.push({ seconds: barrierFinish(layers), bound });
  }
  const meanSeconds = (runs) => mean(runs.map(({ seconds }) => seconds));
  const describe = (runs) => {
    const ratios = runs.map(({ seconds, bound }) => seconds / bound);
    assert(Math.min(...ratios) >= 1);
    return `mean ${figure(mean(ratios))}, worst ${figure(Math.max(...ratios))}`;
  };
  yield {
    work: `Finish time over max(critical path, work / ${workers}), ${graphs} layered graphs`,
    ours: describe(ours),
    beside: `barrier between waves: ${describe(theirs)}`,
    ...atMost(meanSeconds(ours) / meanSeconds(theirs), 1),
  };
}

/** 3 to 8 layers of 2 to 10 tasks. Each depends on up to 3 of the layer before, and takes a log-normal time. */
function layeredGraph(random) {
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  const normal = () => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
  const layers = [];
  let made = 0;
  for (let left = between(3, 8); left > 0; left--) {
    const before = layers.at(-1) ?? [];
    const task = () => ({
      id: idOf(made++),
      dependsOn: pick(random, between(1, 3), before.length).map((index) => before[index].id),
      seconds: Math.ceil(300 * Math.exp(normal())),
    });
    layers.push(Array.from({ length: between(2, 10) }, task));
  }
  return layers;
}

function lowerBound(tasks) {
  const ends = new Map();
  for (const { id, dependsOn, seconds } of tasks) {
    ends.set(id, seconds + Math.max(0, ...dependsOn.map((needed) => ends.get(needed))));
  }
  return Math.max(...ends.values(), tasks.reduce((sum, { seconds }) => sum + seconds, 0) / workers);
}

/** The real scheduler, on the simulator's clock. Only the scripted workers know the times. */
async function simulatedFinish(tasks) {
  const run = await simulate({
    plan: { tasks: tasks.map(({ id, dependsOn }) => ({ id, title: id, dependsOn, writes: `src/${id}.js` })) },
    tasks: Object.fromEntries(tasks.map(({ id, seconds }) => [id, { implement: { seconds } }])),
    answers: { approval: "approve" },
    separation: "off",
    concurrency: workers,
  });
  assert.equal(run.status, "completed");
  const reports = new Map(run.tasks.map((task) => [task.id, task]));
  for (const { id, dependsOn, seconds } of tasks) {
    const { startedAt, endedAt } = reports.get(id);
    assert(endedAt - startedAt >= seconds * 1000);
    assert(dependsOn.every((needed) => reports.get(needed).endedAt <= startedAt));
    assert(run.tasks.filter((other) => other.startedAt <= startedAt && startedAt < other.endedAt).length <= workers);
  }
  return (Math.max(...run.tasks.map(({ endedAt }) => endedAt)) - run.createdAt) / 1000;
}

/** Within a wave, the first free worker takes the next task. The next wave starts when all have finished. */
function barrierFinish(layers) {
  let now = 0;
  for (const layer of layers) {
    const free = new Array(workers).fill(now);
    for (const { seconds } of layer) free[free.indexOf(Math.min(...free))] += seconds;
    now = Math.max(...free);
  }
  return now;
}
