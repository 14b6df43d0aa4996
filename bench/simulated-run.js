import assert from "node:assert/strict";
import { simulate } from "../dist/testing.js";
import { assertOrder } from "./plans.js";

/** A contender that takes a plan from approval to its last merge. `steps` is how many commits the run stored. */
export function simulatedRun(tasks, openStore, separation) {
  const contender = {
    steps: 0,
    async run() {
      const store = openStore();
      const plan = { goal: "Build every part", tasks };
      return {
        store,
        report: await simulate({ plan, store, separation, concurrency: 4, answers: { approval: "approve" } }),
      };
    },
    async check({ store, report }) {
      assert.equal(report.status, "completed");
      assert.equal(report.workers.length, tasks.length * (separation === "off" ? 1 : 3));
      assertOrder(
        tasks,
        report.events.flatMap(({ type, task }) => (type === "task-completed" ? task.id : [])),
      );
      contender.steps = (await store.load(report.session)).number;
    },
  };
  return contender;
}
