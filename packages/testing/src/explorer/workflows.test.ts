import { expect, test } from "vitest";
import { simulate } from "../simulator/simulate.ts";
import { explore, replay } from "./explore.ts";
import { planOf, scenarios, task } from "./test-support.ts";

test.each([
  ["tasks", ["answers", "workers"]],
  ["steps", ["answers", "commands", "crashes"]],
  ["design", ["answers", "orders"]],
  ["milestones", ["answers"]],
  ["a plan with tasks side by side", ["orders"]],
])("%s is sound after any one departure in %j", async (name, vary) => {
  const found = await explore({ ...scenarios[name], vary, bounds: { departures: 1, samples: 0 } });
  expect(found.failure).toBeUndefined();
  expect(found.endings.completed).toBeGreaterThan(found.exhaustive.runs / 2);
});

test.each(Object.keys(scenarios))("%s is sound on seeded paths with several departures", async (name) => {
  const found = await explore({ ...scenarios[name], bounds: { departures: 0, samples: 6 } });
  expect(found.failure).toBeUndefined();
  expect(found.seeded.departures).toBeGreaterThan(2);
  expect(found.endings.completed).toBeGreaterThan(1);
});

test.each(["tasks", "steps", "design", "milestones"])(
  "%s is completed by answering approve to each go-ahead, and every option has an intent",
  async (name) => {
    const intents = new Set();
    const agree = ({ options }) => {
      for (const { intent } of options) intents.add(intent);
      return options.every(({ intent }) => intent === "go") ? options[0].id : "approve";
    };
    const answers = new Proxy({}, { get: () => agree });
    expect((await simulate({ ...scenarios[name], answers })).status).toBe("completed");
    expect(intents).toEqual(new Set(["go", "change", "stop"]));
  },
);

test("a crash while a cancelled session closes its workers leaves none reported as still at work", async () => {
  const options = {
    plan: planOf(task("a", { writes: ["src/a.js"] }), task("b")),
    tasks: { a: { audit: { spawn: "fails" } }, b: { test: { seconds: 600 } } },
    answers: { degraded: "cancel_execution" },
  };
  const { failure, run } = await replay(options, [{ at: "storing worker-interrupted", choice: "crash-before" }]);
  expect([failure, run.status]).toEqual([undefined, "cancelled"]);
  expect(run.workers.filter(({ interrupted }) => interrupted)).toMatchObject([{ task: "b", role: "test" }]);
});

test.each([{ run: "npm test" }, { run: "npm test", when: "end" }])(
  "no path completes with the check %j broken",
  async (check) => {
    const plan = planOf(task("a"), task("b"));
    expect(
      (await explore({ plan, checks: [check], vary: ["workers"], bounds: { departures: 1, samples: 0 } })).failure,
    ).toBeUndefined();
  },
);

test("whatever a worker does, no work lands that a reviewer has not accepted", async () => {
  const { failure, summary } = await explore({
    plan: planOf(task("a")),
    reviewers: [{ role: "security", brief: "Look for injection." }],
    vary: ["workers"],
    bounds: { samples: 3 },
  });
  expect(failure, summary).toBeUndefined();
});
