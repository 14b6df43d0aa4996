import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseSession } from "./parse-session.ts";

const session = (tasks, files = {}) =>
  parseSession({ ...Object.fromEntries(tasks.map((task, n) => [`.task/${n}.json`, JSON.stringify(task)])), ...files });
const taskOf = (fields) => session([{ id: "IMPL-2", title: "Title", ...fields }]).plan.tasks[0];

describe("tasks", () => {
  it.each([
    { depends_on: ["IMPL-1"] },
    { context: { depends_on: ["IMPL-1"] }, meta: { depends_on: ["IMPL-1"] } },
    { dependencies: ["IMPL-1"] },
    { dependencies: { depends_on: ["IMPL-1"], blocks: ["IMPL-3"] } },
    { meta: { depends_on: ["IMPL-1"] }, flow_control: { requires: ["IMPL-1"] } },
    { depends_on: "IMPL-1", implementation: [{ step: 2, depends_on: [1] }] },
  ])("finds the dependency in %j", (fields) => expect(taskOf(fields).dependsOn).toEqual(["IMPL-1"]));

  it.each([
    { flow_control: { target_files: ["src/限流 a.ts:GET /items/:id:30-40", "src/限流 a.ts:12"] } },
    { files: ["src\\限流 a.ts (new)"] },
    {
      files: [
        { path: "src/限流 a.ts", action: "modify" },
        { path: "b.ts", action: "read" },
      ],
    },
    { files: { input: "b.ts", output: "src/限流 a.ts" } },
    { target_files: ["src/限流 a.ts"] },
    { context: { target_file: "src/限流 a.ts", focus_paths: ["lib"] } },
  ])("finds the one target in %j", (fields) => expect(taskOf(fields).writes).toEqual(["src/限流 a.ts"]));

  it("keeps a drive, so that the check can refuse it", () => {
    expect(taskOf({ files: ["D:/work/a.ts:12"] }).writes).toEqual(["D:/work/a.ts"]);
  });

  it.each([
    [{ convergence: { criteria: ["Fast"], verification: "make clean" } }, ["Fast", "make clean"]],
    [{ convergence: ["Fast"], verify: "make clean" }, ["Fast"]],
    [{ convergence: "single_task", context: { acceptance: ["Fast"] } }, ["Fast"]],
    [{ convergence: { produces: ["a"], ready_for: "b" } }, []],
  ])("reads %j as acceptance and never as a command", (fields, acceptance) => {
    expect(taskOf(fields)).toMatchObject({ acceptance, verify: [] });
  });

  it("takes a command that a person added, and reads the rest as before", () => {
    const task = taskOf({ plangate: { verify: "make" }, meta: { depends_on: ["IMPL-1"] }, files: ["a.ts:12"] });
    expect(task).toMatchObject({ verify: [{ run: "make" }], dependsOn: ["IMPL-1"], writes: ["a.ts"] });
  });

  it("reads a nested task, and keeps in meta all that a task cannot hold", () => {
    const flow = { target_files: ["a.ts:parse:1-9"], pre_analysis: [{ step: 1 }] };
    const artifacts = [{ path: "spec.md", role: "brief" }, "notes.md"];
    const context = {
      requirements: ["One"],
      focus_paths: ["src/"],
      artifacts,
      shared_context: { tech_stack: ["zod"] },
    };
    const task = taskOf({ description: "Why", type: "x", meta: { type: "y" }, context, flow_control: flow });
    expect(task).toMatchObject({
      description: "Why\n\n- One",
      focusPaths: ["src"],
      artifacts: [{ path: "spec.md" }, { path: "notes.md" }],
      techStack: ["zod"],
    });
    expect(task.meta).toEqual({ type: "y", "task.type": "x", context: { artifacts }, flow_control: flow });
  });

  it("sorts ids as numbers, and takes a dotted id for a subtask only under a container", () => {
    const { tasks } = session([
      { id: "IMPL-10" },
      { task_id: "IMPL-2.5" },
      { id: "IMPL-2" },
      { id: "IMPL-1.1" },
      { id: "IMPL-1", status: "container" },
    ]).plan;
    expect(tasks.map(({ id }) => id)).toEqual(["IMPL-1", "IMPL-1.1", "IMPL-2", "IMPL-2.5", "IMPL-10"]);
    expect(tasks.filter(({ parent }) => parent)).toMatchObject([{ id: "IMPL-1.1", parent: "IMPL-1" }]);
  });

  it("reads any JSON in any field without throwing", () => {
    const key = fc.constantFrom("id", "status", "files", "context", "meta", "dependencies", "artifacts", "plangate");
    fc.assert(
      fc.property(fc.dictionary(key, fc.jsonValue()), (fields) => {
        const { plan, findings } = session([fields]);
        expect(plan.tasks.length + findings.filter(({ code }) => code === "unreadable-file").length).toBe(1);
      }),
      { seed: 5, numRuns: 500 },
    );
  });
});

it.each(["project", "description", "task_description", "goal", "topic"])("finds the goal in %s", (key) => {
  expect(session([], { "workflow-session.json": JSON.stringify({ [key]: "Goal" }) }).plan.goal).toBe("Goal");
});

it("reports unreadable files and reads the rest", () => {
  const { plan, findings } = session([{ id: "IMPL-1" }], {
    ".task/IMPL-2.json": '{\n"title": "a\\.b" }',
    ".task/IMPL-3.json": new Error("No permission"),
    "workflow-session.json": '{ "lines": 9,166 }',
  });
  expect(plan.tasks).toHaveLength(1);
  expect(findings).toMatchObject([
    { code: "unreadable-file", severity: "low", file: "workflow-session.json" },
    { code: "unreadable-file", severity: "critical", message: expect.stringContaining("IMPL-2.json:2:") },
    { code: "unreadable-file", severity: "critical", file: ".task/IMPL-3.json" },
  ]);
});

it("reports a listed task without a file, and an unknown status", () => {
  const { findings } = session([{ id: "IMPL-1", status: "half" }], {
    "plan.json": '{"task_ids": ["IMPL-1", "IMPL-2"]}',
  });
  expect(findings).toMatchObject([
    { code: "missing-task", tasks: ["IMPL-2"] },
    { code: "unknown-status", tasks: ["IMPL-1"] },
  ]);
});

describe("the to-do list", () => {
  it.each([
    ["pending", "- [x] **IMPL-1**: Title", "completed", true],
    ["pending", "  * [X] `IMPL-1` Title\r\n", "completed", true],
    ["in_progress", "1. [x] ✅ IMPL-1: Title", "completed", true],
    ["completed", "- [ ] IMPL-1", "completed", true],
    ["failed", "- [x] IMPL-1", "failed", true],
    ["skipped", "- [x] IMPL-1", "skipped", false],
    ["pending", "### IMPL-1 ✅\n- [x] IMPL-1.1: Step\n- [x] IMPL-10\n- [x] After IMPL-1", "pending", false],
    ["pending", "```\n- [x] IMPL-1\n```\n<!--\n- [x] IMPL-1\n-->\n- [ ] IMPL-1", "pending", false],
  ])("settles %s against %j as %s", (status, list, settled, mismatch) => {
    const { plan, findings } = session([{ id: "IMPL-1", status }], { "TODO_LIST.md": list });
    expect(plan.tasks[0].status).toBe(settled);
    expect(findings).toMatchObject(
      mismatch ? [{ code: "status-mismatch", severity: "medium", tasks: ["IMPL-1"] }] : [],
    );
  });
});

it("counts the ticks, with no mismatch, where task files have no status", () => {
  const { plan, findings } = parseSession({
    ".task/IMPL-1.json": '{ "id": "IMPL-1", "title": "A" }',
    ".task/IMPL-2.json": '{ "id": "IMPL-2", "title": "B" }',
    "TODO_LIST.md": "- [x] IMPL-1\n- [ ] IMPL-2\n",
  });
  expect([plan.tasks.map(({ status }) => status), findings]).toEqual([["completed", "pending"], []]);
});
