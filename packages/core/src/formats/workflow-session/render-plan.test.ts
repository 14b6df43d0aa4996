import { expect, it } from "vitest";
import { parse } from "yaml";
import { planOf } from "../../plan/graph/test-support.ts";
import { parseSession } from "./parse-session.ts";
import { renderSession } from "./render-session.ts";

const folder = ".workflow/active/WFS-limit";
const render = (fields) =>
  renderSession({ id: "WFS-limit", goal: "Limit", createdAt: 0, status: "planning", summaries: {}, ...fields });
const plan = planOf({
  lone: { writes: "l" },
  api: {},
  read: { parent: "api", writes: "r", acceptance: "It reads" },
  write: { parent: "api", dependsOn: "read", writes: "w", verify: "npm test" },
  docs: { dependsOn: ["lone", "api"], writes: "d" },
});
const conflict = { area: "auth", severity: "high", description: "Two", strategy: "adapt", impact: "Logins" };
const conflicts = { summary: "One clash", conflicts: [{ ...conflict, decision: "skipped" }], resolvedAt: 0 };

it.each(["flat", "nested"])("the %s plan has a graph and the critical path", (shape) => {
  const page = render({ plan, shape })["IMPL_PLAN.md"];
  expect(page).toContain("Critical path: read → write → docs\n");
  expect(page.match(/task\d --> task\d/g)).toEqual(
    [2, 0, 2, 3].map((from, edge) => `task${from} --> task${edge ? 4 : 3}`),
  );
});

it("keeps a title as text in the graph", () => {
  const plan = planOf({ end: { title: 'a"] --> b["<i>`x`\n%% direction LR #1; 限流' } });
  expect(render({ plan })["IMPL_PLAN.md"]).toContain(
    'task0["end: a#34;#93; #45;#45;#62; b#91;#34;#60;i#62;#96;x#96; #37;#37; direction#32;LR #35;1#59; 限流"]\n```',
  );
});

it("shows every task of a plan with a cycle, and no critical path", () => {
  const page = render({ plan: planOf({ a: { dependsOn: "b" }, b: { dependsOn: "a" } }), shape: "nested" })[
    "IMPL_PLAN.md"
  ];
  expect(page).toMatch(/### a: a.*### b: b/s);
  expect(page).not.toContain("Critical path");
});

it("fills the long plan only with what is known", () => {
  const sections = (files) => files["IMPL_PLAN.md"].match(/(?<=^## )\d/gm).join("");
  expect(sections(render({ plan, shape: "nested" }))).toBe("124568");

  const brainstorm = [".brainstorming/ui-designer/analysis.md", ".brainstorming/guidance-specification.md"];
  const files = render({ plan, shape: "nested", tdd: true, brainstorm, conflicts, context: { conflict_risk: "high" } });
  expect(sections(files)).toBe("12345678");
  expect(parse(files["IMPL_PLAN.md"].split("---\n")[1])).toEqual({
    identifier: "WFS-limit",
    source: "user",
    role_analyses: [`${folder}/${brainstorm[0]}`],
    artifacts: [`${folder}/${brainstorm[1]}`],
    context_package: `${folder}/.process/context-package.json`,
    conflict_resolution: `${folder}/.process/CONFLICT_RESOLUTION.md`,
    workflow_type: "tdd",
    verification_history: { synthesis_clarify: "skipped", action_plan_verify: "pending" },
    phase_progression: "brainstorm → context → conflicts → planning",
  });
  expect(files[".process/CONFLICT_RESOLUTION.md"]).toContain("## Next Steps\n\n- auth: still open");
});

it("records what was decided about each conflict", () => {
  const files = render({ conflicts });
  expect(files["planning-notes.md"]).toContain("- auth: skipped (adapt was recommended)");
  expect(JSON.parse(files[".process/conflict-resolution.json"])).toMatchObject({
    conflicts: conflicts.conflicts,
    resolved_at: "1970-01-01T00:00:00.000Z",
  });
  expect(Object.keys(files)).not.toContain(".process/CONFLICT_RESOLUTION.md");
});

it("names the brainstorm in the context package", () => {
  const brainstorm = ["analysis-2.md", "analysis.md"].map((name) => `.brainstorming/ux-expert/${name}`);
  const files = render({ context: { conflict_risk: "low" }, brainstorm, testContext: { framework: "vitest" } });
  expect(JSON.parse(files[".process/context-package.json"])).toMatchObject({
    conflict_detection: { risk_level: "low" },
    brainstorm_artifacts: {
      guidance_specification: { exists: false },
      role_analyses: [
        {
          role: "ux-expert",
          files: [{ path: `${folder}/${brainstorm[1]}`, type: "primary" }, { type: "supplementary" }],
        },
      ],
    },
  });
  expect(JSON.parse(files[".process/test-context-package.json"])).toEqual({ framework: "vitest" });
});

it("keeps another tool's session keys, and adds to its notes", () => {
  const session = { status: "ready", created_at: "2026-01-02", team: { lead: 1 }, progress: { done: 2 } };
  const notes = "# Ours\n\n## User Intent (first)\n\nBe *fast*\n";
  const replans = [{ at: 0, reason: "R", scope: "edit", before: plan, changes: [], removed: [] }];
  const files = render({ plan, replans, inherited: { session, notes }, context: { conflict_risk: "low" } });
  expect(JSON.parse(files["workflow-session.json"])).toMatchObject({ ...session, status: "planning" });
  expect(files["planning-notes.md"]).toBe(`${notes}\n## Context Findings\n\n- Conflict risk: low\n`);
});

it("backs up the whole plan before each replan, and strikes out what was removed", () => {
  const plans = [planOf({ a: { status: "completed" }, b: {} }), planOf({ a: { status: "completed" }, c: {} })];
  const replansOf = () =>
    plans.map((before, index) => ({
      ...{ at: 1000 + index, reason: `Why ${index}`, scope: "tasks_only", before },
      ...{ changes: ["Removed one"], removed: [before.tasks[1].id] },
    }));
  const summaries = { a: { summary: "Done", files: [] } };
  const files = render({ plan: planOf({ a: { status: "completed" }, c: {} }), replans: replansOf(), summaries });
  const { replan_history, progress } = JSON.parse(files["workflow-session.json"]);
  const [first, second] = replan_history.map(({ backup }) => backup);
  expect([first, second]).toEqual(["", "-2"].map((copy) => `.process/backup/replan-1970-01-01T00-00-01${copy}`));
  expect(progress.last_replan).toBe("1970-01-01T00:00:01.001Z");

  const within = (files, backup) =>
    Object.fromEntries(
      Object.keys(files).flatMap((path) =>
        path.startsWith(`${backup}/`) ? [[path.slice(backup.length + 1), files[path]]] : [],
      ),
    );
  expect([first, second].map((backup) => parseSession(within(files, backup)).plan)).toEqual(plans);
  expect(within(files, first)["MANIFEST.md"]).toMatch(/tasks_only.*Why 0.*How to Restore/s);
  expect(files["TODO_LIST.md"].match(/.*~~.*/g)).toEqual([`- ~~b: b~~ (obsolete) → [task](./${first}/.task/b.json)`]);
  expect(files["IMPL_PLAN.md"]).toMatch(/## Replan History.*Why 0.*Why 1/s);

  const later = {
    status: "completed",
    startedAt: 5000,
    summaries: { ...summaries, c: { summary: "Later", files: [] } },
  };
  expect(within(render({ plan, replans: replansOf(), ...later }), second)).toEqual(within(files, second));
});
