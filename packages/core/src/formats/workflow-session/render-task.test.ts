import { describe, expect, it } from "vitest";
import { attachArtifacts } from "../../execution/briefs/artifacts.ts";
import { planOf } from "../../plan/graph/test-support.ts";
import { parseSession } from "./parse-session.ts";
import { renderSession } from "./render-session.ts";

const folder = ".workflow/active/WFS-limit";
const render = (fields) =>
  renderSession({ id: "WFS-limit", goal: "Limit", createdAt: 0, status: "planning", summaries: {}, ...fields });
const fileOf = (fields, id = "a") => JSON.parse(render(fields)[`.task/${id}.json`]);
const plan = planOf({ a: { description: "One\n\nTwo", writes: "a.ts", meta: { type: "feature" } } });

it("writes the nested shape", () => {
  expect(fileOf({ plan, shape: "nested", context: { patterns: ["Use tabs"] } })).toMatchObject({
    meta: { type: "feature", agent: "@code-developer" },
    context: { requirements: ["One", "Two"], depends_on: [], shared_context: { conventions: ["Use tabs"] } },
    flow_control: { implementation_approach: [{ step: 1, depends_on: [] }], target_files: ["a.ts"] },
  });
});

it("loads the package first, and only documents that exist", () => {
  const brainstorm = [".brainstorming/product-manager/analysis.md"];
  const tasks = attachArtifacts(plan.tasks, { folder, brainstorm, hasConflicts: true });
  const conflicts = { summary: "", conflicts: [], resolvedAt: 0 };
  const full = fileOf({ plan: { ...plan, tasks }, context: {}, brainstorm, conflicts, codeIndex: true }).pre_analysis;
  expect(full.map(({ output_to, on_error }) => `${output_to} ${on_error}`)).toEqual([
    ...["context_package fail", "role_analyses skip_optional", "planning_context fail"],
    ...["codebase_structure skip_optional", "targets fail"],
  ]);
  expect(JSON.stringify(full)).toMatch(/analysis\.md.*conflict-resolution\.json.*mcp__code-index/);
  expect(JSON.stringify(fileOf({ plan }).pre_analysis)).not.toMatch(/context-package|role|conflict-|mcp/);
});

it("adds no steps to a task that has its own, or that no worker does", () => {
  const own = { pre_analysis: [{ action: "Look" }], implementation: [{ title: "Do" }] };
  const plan = planOf({ a: { meta: own, parent: "top" }, top: {}, sign: { approach: "manual" } });
  expect(fileOf({ plan }).implementation).toEqual([
    { title: "Do", modification_points: [], logic_flow: ["Do"], output: "step_1" },
  ]);
  expect(fileOf({ plan }).pre_analysis).toEqual(own.pre_analysis);
  for (const id of ["top", "sign"]) expect(fileOf({ plan, cliExecute: true }, id)).not.toHaveProperty("implementation");
});

it("gives the history of a task's status", () => {
  const history = (status, times) =>
    fileOf({ plan: planOf({ a: { status } }), times: { a: times } }).status_history?.map(Object.values);
  const [first, second] = [1000, 2000].map((time) => new Date(time).toISOString());
  expect(history("completed", { startedAt: 1000, endedAt: 2000 })).toEqual([
    ["pending", "active", first],
    ["active", "completed", second],
  ]);
  expect(history("skipped", { endedAt: 2000 })).toEqual([["pending", "skipped", second]]);
  expect(history("pending", {})).toBeUndefined();
});

describe.each(["flat", "nested"])("an edit of a %s file", (shape) => {
  function metaAfter(edit) {
    const files = render({ plan, shape, cliExecute: true });
    const file = JSON.parse(files[".task/a.json"]);
    edit(file.implementation ?? file.flow_control.implementation_approach, file);
    return parseSession({ ...files, ".task/a.json": JSON.stringify(file) }).plan.tasks[0].meta;
  }

  it("to another field leaves the defaults out of the plan", () => {
    expect(metaAfter((_, file) => Object.assign(file, { title: "New" }))).toEqual({ type: "feature" });
  });

  it("to a default step makes the steps the task's own, without their commands", () => {
    const { implementation, ...rest } = metaAfter((steps) => steps.unshift({ title: "First this" }));
    expect(rest).toEqual({ type: "feature" });
    expect(implementation.map(({ title, command }) => [title, command])).toEqual([
      ["First this", undefined],
      ["a", undefined],
    ]);
  });

  it("to a command or the agent is kept", () => {
    const meta = metaAfter(([step], file) => {
      step.command = "mine";
      file.meta.agent = "@mine";
    });
    expect(meta).toMatchObject({ agent: "@mine", implementation: [{ command: "mine" }] });
  });
});
