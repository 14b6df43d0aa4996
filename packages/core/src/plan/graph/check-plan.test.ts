import { describe, expect, it } from "vitest";
import { checkPlan } from "./check-plan.ts";
import { planOf } from "./test-support.ts";

describe("write collisions", () => {
  it("keeps apart two spellings of a file and a glob over it, and does not stop the plan", () => {
    const check = checkPlan(planOf({ a: { writes: "src/a.ts" }, b: { writes: "src\\a.ts" }, c: { writes: "src/**" } }));
    expect(check).toMatchObject({
      verdict: "PROCEED",
      waves: [["a"], ["b"], ["c"]],
      findings: [
        { code: "write-collision", severity: "low", tasks: ["a", "b"] },
        { code: "write-collision", severity: "low", tasks: ["a", "b", "c"] },
      ],
    });
  });

  it("lets names that only start alike run together", () => {
    const check = checkPlan(planOf({ a: { writes: "src/a.ts" }, b: { writes: "src/ab.ts" }, c: { writes: "src/a" } }));
    expect(check).toEqual({ verdict: "PROCEED", findings: [], waves: [["a", "b", "c"]] });
  });

  it("finds none between tasks that wait for each other through a third", () => {
    const plan = planOf({ a: { writes: "x" }, b: { dependsOn: "a" }, c: { dependsOn: "b", writes: "x" } });
    expect(checkPlan(plan).findings).toEqual([]);
  });

  it("counts configures as writes", () => {
    const plan = planOf({ a: { writes: "package.json" }, b: { writes: "b", configures: "package.json" } });
    expect(checkPlan(plan).findings).toMatchObject([{ tasks: ["a", "b"] }]);
  });

  it("gives one finding for a file that 20,000 tasks write", () => {
    const tasks = Object.fromEntries(Array.from({ length: 20_000 }, (_, n) => [`t${n}`, { writes: "a.ts" }]));
    const { findings, waves } = checkPlan(planOf(tasks));
    expect([findings.length, findings[0].tasks.length, waves.length]).toEqual([1, 20_000, 20_000]);
    expect(findings[0].message.length).toBeLessThan(300);
  });
});

it("gives a task without writes a wave of its own", () => {
  const plan = planOf({ a: { writes: "a" }, alone: {}, b: { writes: "b" } });
  expect(checkPlan(plan)).toMatchObject({ findings: [], waves: [["a", "b"], ["alone"]] });
});

it("blocks a plan that writes or runs a command outside the project", () => {
  const plan = planOf({
    a: { writes: "../a" },
    b: { configures: ".git/config" },
    c: { verify: { run: "ls", cwd: "/" } },
  });
  expect(checkPlan(plan)).toMatchObject({
    verdict: "BLOCK_EXECUTION",
    findings: ["a", "b", "c"].map((id) => ({ code: "path-outside-project", tasks: [id] })),
  });
});

it("blocks an empty plan", () => {
  expect(checkPlan(planOf({}))).toMatchObject({ verdict: "BLOCK_EXECUTION", findings: [{ code: "empty-plan" }] });
});

it("still finds collisions beside an unknown dependency", () => {
  const { findings } = checkPlan(planOf({ a: { writes: "x", dependsOn: "gone" }, b: { writes: "x" } }));
  expect(findings.map(({ code }) => code)).toEqual(["unknown-dependency", "write-collision"]);
});

describe("rules", () => {
  it.each([
    ["critical", "BLOCK_EXECUTION"],
    ["high", "PROCEED_WITH_FIXES"],
    ["medium", "PROCEED_WITH_CAUTION"],
    ["low", "PROCEED"],
  ])("turn a %s finding into %s", (severity, verdict) => {
    const rule = ({ tasks }) =>
      tasks.map(({ id }) => ({ code: "untested", severity, message: "Test it", tasks: [id] }));
    expect(checkPlan(planOf({ a: {} }), { rules: [rule] })).toMatchObject({ verdict, findings: [{ tasks: ["a"] }] });
  });

  it.each([
    ["throws", (plan) => plan.missing.field],
    ["is asynchronous", async () => []],
    ["makes up a severity", () => [{ code: "x", severity: "error", message: "", tasks: [] }]],
  ])("block the plan when one %s", (_, rule) => {
    expect(checkPlan(planOf({ a: {} }), { rules: [rule] })).toMatchObject({
      verdict: "BLOCK_EXECUTION",
      findings: [{ code: "rule-failed" }],
    });
  });
});
