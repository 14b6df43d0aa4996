import { once } from "node:events";
import type { Rule } from "@plangate/core";
import { simulate } from "@plangate/testing";
import { expect, test } from "vitest";
import { direct, openProject, planOf, workers } from "./support.ts";

const plan = planOf(direct("one"));
const reject = async () => Promise.reject(new Error("My bug"));

test.each(["run-started", "worker-started", "event"] as const)(
  "a listener for %s that rejects fails the run, which leaves no worker and can be resumed",
  async (type) => {
    const { start, resume } = await openProject();
    const adapter = workers();
    const run = start({ plan, adapter }).on(type as "event", reject);
    expect(await run.outcome).toMatchObject({ status: "failed", code: "crashed", reason: "My bug" });
    expect(adapter.open).toEqual([]);
    expect(await resume()).toMatchObject({ status: "completed" });
  },
);

test("a run does not wait for a listener, and one that rejects after the outcome gives a process warning", async () => {
  const { start } = await openProject();
  const warned = once(process, "warning");
  const run = start({ plan });
  run.on("task-completed", () => run.outcome.then(reject));
  expect(await run.outcome).toMatchObject({ status: "completed" });
  expect(await warned).toMatchObject([{ message: expect.stringContaining("My bug") }]);
});

test("a simulated run fails too", async () => {
  expect(await simulate({ plan, yes: true, onEvent: reject })).toMatchObject({ status: "failed", reason: "My bug" });
});

test("an async rule blocks the plan, and its rejection does not reach the process", async () => {
  const { run } = await openProject();
  expect(await run({ plan, rules: [reject as unknown as Rule] })).toMatchObject({
    status: "blocked",
    findings: expect.arrayContaining([expect.objectContaining({ message: expect.stringContaining("is async") })]),
  });
});
