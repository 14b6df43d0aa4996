import { expect, it } from "vitest";
import { definePlan } from "../../plan/plan.ts";
import { agentOf, isTestFirst, taskGuidance } from "./task-guidance.ts";

const taskOf = (meta, fields = {}) => definePlan({ tasks: [{ id: "a", title: "A", meta, ...fields }] }).tasks[0];
const cycle = ["red", "green", "refactor"].map((tdd_phase) => ({ tdd_phase, title: `Do ${tdd_phase}` }));

it("says nothing for a task with only bookkeeping and its user's own data", () => {
  expect(taskGuidance(taskOf({ type: "feature", ticket: 7, status_history: [{ to: "x" }] }), "implement")).toBe("");
});

it("gives pre-analysis in order, with its outputs and what a failure means", () => {
  const pre_analysis = [
    { action: "Load it", commands: ["Read(a.md)", 'bash(gemini "look")'], output_to: "spec", on_error: "fail" },
    { step: "look_around", command: "bash(cd src && codex exec x)", on_error: "skip_optional" },
    "Compare with [spec]",
  ];
  const task = taskOf({ flow_control: { pre_analysis } });
  const text = taskGuidance(task, "test");
  expect(text).toMatch(/1\. Load it.*`blocked`.*\[spec\].*Read\(a\.md\).*2\. look_around.*skip it.*3\. Compare with/s);
  expect(text).not.toMatch(/gemini|codex/);
  expect(taskGuidance(task, "audit")).toBe("");
});

it.each([
  ["test", false, ["Step 1 (red)"]],
  ["implement", false, ["Step 2 (green)", "Step 3 (refactor)"]],
  ["implement", true, ["Step 1 (red)", "Step 2 (green)", "Step 3 (refactor)"]],
  ["audit", false, ["Step 1 (red)", "Step 2 (green)", "Step 3 (refactor)"]],
])("gives the %s worker (alone: %s) its part of a cycle", (role, alone, steps) => {
  expect(taskGuidance(taskOf({ implementation: cycle }), role, alone).match(/Step \d \(\w+\)/g)).toEqual(steps);
});

it.each([
  { implementation: [{ title: "Add the bucket", command: "secret" }] },
  { implementation: { logic_flow: ["Add the bucket"], command: "secret" } },
  { implementation: "Add the bucket" },
  { implementation_approach: [{ action: "Start", details: "Add the bucket" }] },
  { implementation_approach: { phases: [{ name: "Add the bucket", command: "secret" }] } },
  { flow_control: { implementation_approach: [{ description: "Add the bucket", command: "secret" }] } },
  { context: { shared_context: { conventions: ["Add the bucket"] } } },
  { context: { inherited: { context: ["Add the bucket"] } } },
  { inherited: { notes: ["Add the bucket"] } },
  { files: [{ path: "a.ts", change: "Add the bucket" }] },
])("reads %j, and shows no command", (meta) => {
  const text = taskGuidance(taskOf(meta), "implement");
  expect(text).toContain("Add the bucket");
  expect(text).not.toContain("secret");
});

it("lists artifacts by priority, and the stack", () => {
  const artifacts = ["low", "highest", "critical"].map((priority) => ({ path: priority, priority, usage: "Read" }));
  expect(taskGuidance(taskOf({}, { artifacts, techStack: ["Go", "SQL"] }), "audit")).toMatch(
    /`critical` \(critical\): Read.*`highest`.*`low`.*Go, SQL/s,
  );
});

it("cuts a long step short and keeps those after it, and counts what it leaves out", () => {
  const long = taskGuidance(taskOf({ implementation: ["x".repeat(1e5), "Last"] }), "implement");
  expect(long).toMatch(/cut short.*Step 2: Last/s);
  const many = taskGuidance(taskOf({ implementation: Array(1000).fill("y".repeat(300)) }), "implement");
  expect(many).toContain("950 more");
  expect(Math.max(long.length, many.length)).toBeLessThan(12_000);
});

it.each([
  [{ agent: "@test-fix-agent", type: "docs" }, "test-fix-agent"],
  [{ agent: "../../secrets", type: "docs" }, "doc-generator"],
  [{ type: "test-gen" }, "code-developer"],
  [{ type: "review" }, "universal-executor"],
  [{ type: "constructor" }, undefined],
  [{}, undefined],
])("the agent of %j is %s", (meta, agent) => {
  expect(agentOf(taskOf(meta))).toBe(agent);
});

it("knows a test-first task by its flag or its steps", () => {
  const metas = [{ tdd_workflow: true }, { implementation: cycle }, { implementation: cycle.slice(2) }, {}];
  expect(metas.map((meta) => isTestFirst(taskOf(meta)))).toEqual([true, true, false, false]);
});
