import assert from "node:assert/strict";
import { simulate } from "../dist/testing.js";
import { assertOrder } from "./plans.js";

/** A contender that takes a plan from approval to its last merge. `steps` is how many commits the run stored. */
export function simulatedRun(tasks, openStore) {
  const contender = {
    steps: 0,
    async run() {
      const store = openStore();
      const plan = { goal: "Build every part", tasks };
      return { store, report: await simulate({ plan, store, concurrency: 4, answers: { approval: "approve" } }) };
    },
    async check({ store, report }) {
      assert.equal(report.status, "completed");
      assert.equal(report.workers.length, 3 * tasks.length);
      assertOrder(
        tasks,
        report.events.flatMap(({ type, task }) => (type === "task-completed" ? task.id : [])),
      );
      contender.steps = (await store.load(report.session)).number;
    },
  };
  return contender;
}
