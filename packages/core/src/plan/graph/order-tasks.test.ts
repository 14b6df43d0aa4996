import { expect, it } from "vitest";
import { definePlan } from "../plan.ts";
import { orderTasks } from "./order-tasks.ts";
import { planOf } from "./test-support.ts";

it("accepts a diamond, and keeps an order that is already right", () => {
  const { tasks } = planOf({
    a: {},
    c: { dependsOn: "a" },
    b: { dependsOn: "a" },
    d: { dependsOn: ["b", "c"] },
    e: {},
  });
  expect(orderTasks(tasks)).toStrictEqual({ order: ["a", "c", "b", "d", "e"] });
});

it("takes a number and its text for one id, and 1.1 and 1.10 for two", () => {
  const tasks = [
    { id: "1.10", title: "C", dependsOn: "1.1" },
    { id: "1.1", title: "B", dependsOn: "1" },
    { id: 1, title: "A" },
  ];
  expect(orderTasks(definePlan({ tasks }).tasks).order).toEqual(["1", "1.1", "1.10"]);
});

it("suggests 28 for 028, rather than another id that is one edit away", () => {
  expect(orderTasks([{ id: "128" }, { id: "28" }, { id: "a", dependsOn: ["028"] }]).findings).toEqual([
    {
      code: "unknown-dependency",
      severity: "critical",
      message: 'Task "a" depends on unknown task "028". Did you mean "28"?',
      tasks: ["a"],
    },
  ]);
});

it("reports an unknown parent and a duplicate id", () => {
  const { findings } = orderTasks([{ id: "build" }, { id: "a" }, { id: "a" }, { id: "b", parent: "biuld" }]);
  expect(findings).toMatchObject([
    { code: "duplicate-id", tasks: ["a"] },
    { code: "unknown-parent", message: expect.stringContaining('Did you mean "build"?'), tasks: ["b"] },
  ]);
});

it("reports each separate loop, without the tasks that only lead to it", () => {
  const { tasks } = planOf({
    entry: { dependsOn: ["a", "self"] },
    a: { dependsOn: "b" },
    b: { dependsOn: "c" },
    c: { dependsOn: "a" },
    self: { dependsOn: "self" },
  });
  expect(orderTasks(tasks).findings?.map((finding) => finding.tasks)).toEqual([["a", "b", "c"], ["self"]]);
});

it("spells out a loop through parents and dependencies together", () => {
  const { tasks } = planOf({
    api: {},
    route: { parent: "api", dependsOn: "form" },
    ui: { dependsOn: "api" },
    form: { parent: "ui" },
  });
  expect(orderTasks(tasks).findings).toMatchObject([
    {
      code: "dependency-cycle",
      tasks: ["api", "route", "form", "ui"],
      message: expect.stringContaining(
        '"api" contains "route", which depends on "form", which is part of "ui", which depends on "api".',
      ),
    },
  ]);
});

it("orders a chain, and finds a ring, far longer than the call stack", () => {
  const ring = Array.from({ length: 100_000 }, (_, n) => ({ id: `t${n}`, dependsOn: [`t${(n + 1) % 100_000}`] }));
  expect(orderTasks(ring).findings?.[0].tasks).toHaveLength(100_000);
  expect(orderTasks(ring.with(-1, { id: "t99999", dependsOn: [] })).order?.at(-1)).toBe("t0");
});
