import assert from "node:assert/strict";
import { checkPlan, definePlan, orderTasks } from "../../dist/core.js";
import { atMost, count, figure, race, time } from "../measure.js";
import { assertOrder, assertWaves, makeTasks } from "../plans.js";

const kinds = [
  { name: "distinct files", writes: (index) => [`src/part-${index}.js`], codes: [], alone: false },
  { name: "one shared file", writes: () => ["src/shared.js"], codes: ["write-collision"], alone: true },
  { name: "no `writes`", writes: () => [], codes: [], alone: true },
];

export default async function* check() {
  for (const { name, writes, codes, alone } of kinds) {
    for (const size of [1000, 10_000, 100_000]) {
      const plan = definePlan({ tasks: makeTasks(size, "3 edges each", (index) => ({ writes: writes(index) })) });
      const checkAnswer = ({ findings, waves }) => {
        assertWaves(plan.tasks, waves);
        assert.equal(waves.length === size, alone);
        assert.deepEqual(
          findings.map(({ code }) => code),
          codes,
        );
      };
      const [checking, ordering] = await race(
        [
          { run: () => checkPlan(plan), check: checkAnswer },
          { run: () => orderTasks(plan.tasks), check: ({ order }) => assertOrder(plan.tasks, order) },
        ],
        { warmUps: Math.ceil(50_000 / size), rounds: size > 10_000 ? 3 : 15 },
      );
      yield {
        work: `\`checkPlan\`, ${count(size)} tasks, ${name}`,
        ours: time(checking),
        beside: `\`orderTasks\` ${time(ordering)}`,
        ...atMost(checking / ordering, 10),
      };
    }
  }
  const megabytes = (process.resourceUsage().maxRSS * 1024) / 1e6;
  yield {
    work: "Peak memory of the process that did all those checks",
    ours: `${figure(megabytes)} MB`,
    goal: "under 1 GB",
    met: megabytes < 1000,
  };
}
