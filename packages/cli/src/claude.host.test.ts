// This runs the built command: build first.
import { startScriptedModel } from "@plangate/testing";
import { expect, onTestFinished, test } from "vitest";
import { setUp } from "./test-support.ts";

const sum = {
  id: "sum",
  title: "Add numbers",
  writes: ["sum.mjs", "sum.test.mjs"],
  verify: [{ run: "node --test sum.test.mjs" }],
};
const sumTest = 'import assert from "node:assert"; import { sum } from "./sum.mjs"; assert.equal(sum(1, 2), 3);';
const done = { reply: { outcome: "done", summary: "Done" } };
const steps = {
  context: [{ reply: { conflict_risk: "none" } }],
  plan: [{ reply: { tasks: [sum] } }],
  test: [{ write: "sum.test.mjs", content: sumTest }, done],
  implement: [{ write: "sum.mjs", content: "export const sum = (a, b) => a + b;" }, done],
  audit: [{ reply: { outcome: "sufficient", summary: "It adds" } }],
};

test("Claude Code plans a goal, another process approves it, and the project's tests pass", async () => {
  const { start, user } = await setUp({ "README.md": "Sums" });
  const model = await startScriptedModel(({ role }) => steps[role]);
  onTestFinished(() => model.close());
  const env = model.environment("claude");
  const plangate = (...args) => start([...args, "--json"], env).ended;

  const planned = await plangate("plan", "Add two numbers", "--host", "claude");
  expect([planned.code, planned.json.status]).toEqual([3, "waiting"]);
  expect((await plangate("answer", planned.json.questions[0].id, "execute")).code).toBe(0);
  const { code, json } = await plangate("run", "--strategy", "current");
  expect([code, json.status]).toEqual([0, "completed"]);
  expect(json.workers.map(({ role, host }) => `${host} ${role}`).sort()).toEqual(
    Object.keys(steps)
      .map((role) => `claude ${role}`)
      .sort(),
  );
  expect(user("node --test --test-reporter=tap")).toContain("# pass 1");
});
