import { expect, it } from "vitest";
import { leafTasks, leavesOf } from "./leaves.ts";
import { planOf } from "./test-support.ts";

const byId = (plan) => Object.fromEntries(leafTasks(plan).map((task) => [task.id, task]));

it("puts the longest remaining chain first, and ties in plan order", () => {
  const plan = planOf({ short: {}, end: { dependsOn: "middle" }, middle: { dependsOn: "start" }, start: {} });
  expect(leafTasks(plan).map(({ id }) => id)).toEqual(["start", "middle", "short", "end"]);
});

it("hands a parent's dependencies down, and takes a dependency on a parent for all its leaves", () => {
  const plan = planOf({
    api: {},
    read: { parent: "api" },
    write: { parent: "api" },
    ui: { dependsOn: "api" },
    form: { parent: "ui" },
  });
  expect(byId(plan).form.dependsOn).toEqual(["read", "write"]);
  expect(["api", "form", "gone"].map((id) => leavesOf(plan, id))).toEqual([["read", "write"], ["form"], []]);
});

it("adds the ancestors' context, and uses their paths and approach only as defaults", () => {
  const { own, bare } = byId(
    planOf({
      top: { description: "Why", acceptance: "Fast", writes: "src", configures: "package.json", approach: "direct" },
      middle: { parent: "top", focusPaths: "docs", techStack: "zod", artifacts: "spec.md" },
      own: { parent: "middle", description: "How", acceptance: "Small", writes: "a.ts", approach: "tdd" },
      bare: { parent: "middle" },
    }),
  );
  expect(own).toMatchObject({
    description: "Why\n\nHow",
    acceptance: ["Fast", "Small"],
    focusPaths: ["docs"],
    techStack: ["zod"],
    artifacts: [{ path: "spec.md" }],
    writes: ["a.ts"],
    configures: [],
    approach: "tdd",
  });
  expect(bare).toMatchObject({ writes: ["src", "package.json"], configures: ["package.json"], approach: "direct" });
});

it("runs a parent's commands as a check after its children and before its dependants", () => {
  const { api, route, next } = byId(
    planOf({ api: { verify: "npm test", writes: "src" }, route: { parent: "api" }, next: { dependsOn: "api" } }),
  );
  expect(api).toMatchObject({ approach: "check", dependsOn: ["route"], writes: [], verify: [{ run: "npm test" }] });
  expect(route.verify).toEqual([]);
  expect(next.dependsOn).toContain("api");
});

it.each([
  ["completed", "skipped"],
  ["skipped", "skipped"],
  ["blocked", "blocked"],
])("the open children of a %s parent are %s", (status, below) => {
  const leaves = byId(
    planOf({ top: { status }, open: { parent: "top" }, done: { parent: "top", status: "completed" } }),
  );
  expect([leaves.open.status, leaves.done.status]).toEqual([below, "completed"]);
});

it("answers for a plan with loops and unknown ids", () => {
  const plan = planOf({ a: { parent: "b" }, b: { parent: "a" }, c: { parent: "a", dependsOn: ["gone", "b"] } });
  expect(leafTasks(plan)).toMatchObject([{ id: "c", dependsOn: ["c"] }]);
});
