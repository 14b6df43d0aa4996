import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { diffPlans } from "../../plan/diff-plans.ts";
import { leafTasks } from "../../plan/graph/leaves.ts";
import { orderTasks } from "../../plan/graph/order-tasks.ts";
import { planOf } from "../../plan/graph/test-support.ts";
import { planDigest } from "../../plan/plan.ts";
import { readReply } from "../../workers/read-reply.ts";
import { applyPlanOperations } from "./apply-operations.ts";
import { downstream } from "./impact.ts";
import { PlanOperationSchema } from "./operation.ts";

const chain = planOf({ A: {}, B: { dependsOn: "A" }, C: { dependsOn: "B" } });
const links = ({ plan }) => Object.fromEntries(plan.tasks.map(({ id, dependsOn }) => [id, dependsOn]));
const halves = [{ id: "B1" }, { id: "B2" }];

test("after a split the other ids stay, a dependant waits for both halves, and the diff says so", () => {
  const result = applyPlanOperations(chain, [{ type: "split", id: "B", parts: halves }]);
  expect(links(result)).toEqual({ A: [], B1: ["A"], B2: ["A"], C: ["B1", "B2"] });
  expect(diffPlans(chain, result.plan)).toEqual([
    ...['Removed B: "B".', 'Added B1: "B".', "B1 waits for A.", 'Added B2: "B".', "B2 waits for A."],
    "C now waits for B1 and B2, instead of B.",
  ]);
});

test("a part may keep the id and come first, and no part has the steps of the whole", () => {
  const plan = planOf({
    A: {},
    B: { dependsOn: "A", meta: { agent: "x", implementation: ["all"] } },
    C: { dependsOn: "B" },
  });
  const parts = [{ id: "B" }, { id: "B2", dependsOn: ["B"], steps: [{ title: "Half" }] }];
  const result = applyPlanOperations(plan, [{ type: "split", id: "B", parts }]);
  expect(links(result)).toEqual({ A: [], B: ["A"], B2: ["A", "B"], C: ["B", "B2"] });
  expect(result.plan.tasks.slice(1, 3).map(({ meta }) => meta)).toEqual([
    { agent: "x" },
    { agent: "x", implementation: [{ step: 1, title: "Half", depends_on: [] }] },
  ]);
});

test("the dependants of a removed task take over what it waited for, inherited or not", () => {
  expect(links(applyPlanOperations(chain, [{ type: "remove", id: "B" }]))).toEqual({ A: [], C: ["A"] });
  const plan = planOf({
    A: {},
    P: { dependsOn: "A" },
    X: { parent: "P" },
    Y: { parent: "P", dependsOn: "X" },
    C: { dependsOn: "X" },
  });
  expect(links(applyPlanOperations(plan, [{ type: "remove", id: "X" }]))).toEqual({ A: [], P: ["A"], Y: [], C: ["A"] });
});

test("a merge asks for all that its tasks did", () => {
  const plan = planOf({
    A: { writes: "a.js", verify: "npm test", acceptance: "a", meta: { implementation: [{ step: 1, title: "a" }] } },
    B: {
      dependsOn: "A",
      description: "Do b",
      writes: "b.js",
      verify: ["npm test", "tsc"],
      acceptance: "b",
      meta: { implementation: [{ step: 1, title: "b" }] },
    },
    C: { dependsOn: ["A", "B"] },
  });
  const result = applyPlanOperations(plan, [{ type: "merge", id: "A", others: ["B"], title: "Both" }]);
  expect(links(result)).toEqual({ A: [], C: ["A"] });
  expect(result.plan.tasks[0]).toMatchObject({
    ...{ title: "Both", description: "A\n\nB: Do b", writes: ["a.js", "b.js"], acceptance: ["a", "b"] },
    verify: [{ run: "npm test" }, { run: "tsc" }],
    meta: { implementation: [{ step: 1 }, { step: 2, title: "b", depends_on: [1] }] },
  });
});

test("a merged task has every member's targets and parts of the document", () => {
  const plan = planOf({
    A: { meta: { type: "feature", parts: [1, 2], target_files: ["a.js:one"] } },
    B: { meta: { type: "docs", parts: [2, 3], target_files: ["b.js:two"] } },
  });
  expect(applyPlanOperations(plan, [{ type: "merge", id: "A", others: ["B"] }]).plan.tasks[0].meta).toMatchObject({
    type: "feature",
    parts: [1, 2, 3],
    target_files: ["a.js:one", "b.js:two"],
  });
});

test("an update keeps what it does not name, and warns of a finished task", () => {
  const meta = { agent: "x", flow_control: { pre_analysis: ["look"], implementation_approach: ["old"] } };
  const plan = planOf({ A: { status: "completed", writes: "a.js", acceptance: "a", meta } });
  const result = applyPlanOperations(plan, [{ type: "update", id: "A", title: undefined, writes: ["src\\a.js"] }]);
  expect(result.plan.tasks).toEqual([{ ...plan.tasks[0], writes: ["src/a.js"] }]);
  expect(result.warnings).toEqual([expect.stringContaining('"A" is completed, so it will not run again')]);
  expect(diffPlans(plan, result.plan)).toEqual(['A: writes gains "src/a.js".', 'A: writes loses "a.js".']);
  expect(
    applyPlanOperations(plan, [{ type: "update", id: "A", steps: [{ title: "new" }] }]).plan.tasks[0].meta,
  ).toMatchObject({
    flow_control: { pre_analysis: ["look"], implementation_approach: [{ title: "new" }] },
  });
});

const mixed = planOf({
  done: { status: "completed" },
  A: {},
  B: { dependsOn: "A" },
  C: { dependsOn: "B" },
  P: {},
  X: { parent: "P" },
});
test.each([
  ['no task "don". Did you mean "done"?', { type: "update", id: "don" }],
  ["cannot be removed", { type: "remove", id: "done" }],
  ["cannot be split", { type: "split", id: "done", parts: halves }],
  ["cannot be merged", { type: "merge", id: "A", others: ["done"] }],
  ["which depends on", { type: "merge", id: "A", others: ["C"] }],
  ["which depends on", { type: "update", id: "A", dependsOn: ["C"] }],
  ['unknown task "Z"', { type: "add", id: "N", title: "N", dependsOn: ["Z"] }],
  ['"title" is missing', { type: "add", id: "N" }],
  ['Did you mean "dependsOn"', { type: "update", id: "A", dependOn: [] }],
  ['"A" is taken', { type: "add", id: "A", title: "A" }],
  ['"C" is taken', { type: "remove", id: "C" }, { type: "add", id: "C", title: "C" }],
  ["Several tasks", { type: "split", id: "B", parts: [{ id: "N" }, { id: "N" }] }],
  ["two or more", { type: "split", id: "B", parts: [{ id: "N" }] }],
  ["Only a split", { type: "update", id: "B", parts: halves }],
  ["has subtasks", { type: "remove", id: "P" }],
  ["no subtask left", { type: "remove", id: "X" }],
  ["different parents", { type: "merge", id: "A", others: ["X"] }],
  ["is no operation", { type: "delete", id: "A" }],
])("refuses with %s", (reason, ...operations) => {
  expect(applyPlanOperations(mixed, operations).refused).toMatch(reason);
});

test("the nulls of a strict host name no field", () => {
  const nulls = Object.fromEntries(Object.keys(PlanOperationSchema.shape).map((key) => [key, null]));
  const output = { operations: [{ ...nulls, type: "split", id: "B", parts: [{ id: "N", writes: null }] }] };
  expect(readReply({ text: "", output }, z.object({ operations: z.array(PlanOperationSchema) }))).toEqual({
    value: { operations: [{ type: "split", id: "B", parts: [{ id: "N" }] }] },
  });
});

test("what follows a subtask includes what waits for its parent, and not its siblings", () => {
  const plan = planOf({ P: {}, X: { parent: "P" }, Y: { parent: "P" }, C: { dependsOn: "P" } });
  expect([[...downstream(plan, ["X"])], [...downstream(plan, ["P"])]]).toEqual([
    ["X", "C"],
    ["P", "X", "Y", "C"],
  ]);
});

describe("on any plan", () => {
  const freeze = (data) => {
    if (data && typeof data === "object") Object.values(Object.freeze(data)).forEach(freeze);
    return data;
  };
  const task = fc.record({ needs: fc.array(fc.nat(), { maxLength: 3 }), finished: fc.nat(5) });
  const plans = fc.array(task, { minLength: 5, maxLength: 8 }).map((tasks) => {
    const entries = tasks.map(({ needs, finished }, index) => [
      `t${index}`,
      {
        dependsOn: index ? needs.map((need) => `t${need % index}`) : [],
        status: finished ? "pending" : "completed",
        acceptance: `a${index}`,
      },
    ]);
    return freeze(planOf(Object.fromEntries(entries)));
  });
  const [id, fresh] = [fc.nat(4).map((index) => `t${index}`), fc.nat(99).map((index) => `n${index}`)];
  const operation = (type, fields) => fc.record({ type: fc.constant(type), id, ...fields });
  const reshaping = [
    operation("split", { parts: fc.array(fc.record({ id: fresh }), { minLength: 2, maxLength: 3 }) }),
    operation("merge", { others: fc.array(id, { minLength: 1, maxLength: 2 }) }),
    operation("add", { id: fresh, title: fc.constant("New"), dependsOn: fc.array(id, { maxLength: 2 }) }),
  ];
  const removing = operation("remove");
  const updating = operation("update", { dependsOn: fc.array(id, { maxLength: 2 }) });

  function whenApplied(kinds, check) {
    let applied = 0;
    const property = fc.property(plans, fc.array(fc.oneof(...kinds), { maxLength: 3 }), (plan, operations) => {
      const result = applyPlanOperations(plan, freeze(operations));
      if ("refused" in result) return;
      applied += Math.sign(operations.length);
      check(plan, result.plan);
    });
    fc.assert(property, { seed: 7, numRuns: 400 });
    expect(applied).toBeGreaterThan(50);
  }

  test("the result is ordered, finished tasks stay, and the diff is empty only for the same plan", () =>
    whenApplied([...reshaping, removing, updating], (before, after) => {
      const finished = ({ tasks }) => tasks.filter(({ status }) => status === "completed").map(({ id }) => id);
      expect(orderTasks(after.tasks).order).toHaveLength(after.tasks.length);
      expect(finished(after)).toEqual(finished(before));
      expect(diffPlans(before, after).length === 0).toBe(planDigest(before) === planDigest(after));
    }));

  test("no order between the tasks that remain is lost, unless an update says so", () =>
    whenApplied([...reshaping, removing], (before, after) => {
      const kept = new Set(after.tasks.map(({ id }) => id));
      for (const { id } of before.tasks.filter(({ id }) => kept.has(id))) {
        const followers = [...downstream(before, [id])].filter((other) => kept.has(other));
        expect([...downstream(after, [id])]).toEqual(expect.arrayContaining(followers));
      }
    }));

  test("splitting and merging lose no criterion", () =>
    whenApplied(reshaping, (before, after) => {
      const criteria = (plan) => new Set(leafTasks(plan).flatMap(({ acceptance }) => acceptance));
      expect(criteria(after)).toEqual(criteria(before));
    }));
});
