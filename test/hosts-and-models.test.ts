import { describe, expect, test } from "vitest";
import { app, direct, openProject, planOf, right, tdd, workers, write, wrong } from "./support.ts";

describe("a role's fallback host", () => {
  const limit = () => ({ code: "rate-limited", message: "At its limit.", retryable: true, retryAt: Date.now() + 9e7 });
  const roles = { implement: { fallback: "spare" } };

  test("takes the half-done work, and later workers, while the limit lasts", async () => {
    const { run, expectSmooth, landed } = await openProject();
    const adapter = workers({ roles: { implement: { error: limit(), files: { "src/a.js": right } } } });
    const spare = workers({ tasks: { a: { implement: {} } } });
    const plan = planOf(direct("a"), direct("b", { dependsOn: ["a"] }));
    const report = await run({ plan, adapter, adapters: { spare }, roles, model: "main-only" });
    expectSmooth(report);
    expect(landed(report)).toEqual(["src/a.js", "src/b.js"]);
    expect(adapter.requests.map(({ role }) => role)).toEqual(["implement", "audit", "audit"]);
    expect(spare.requests.map(({ task, model }) => [task, model])).toEqual([
      ["a", undefined],
      ["b", undefined],
    ]);
  });

  test("that cannot work leaves the run to wait for the first", async () => {
    const { run } = await openProject();
    const adapter = workers({ roles: { implement: { error: limit() } } });
    const spare = workers({ roles: { implement: { error: "not-logged-in" } } });
    const report = await run({ plan: planOf(direct("a")), adapter, adapters: { spare }, roles });
    expect(report).toMatchObject({ status: "waiting", code: "rate-limited", tasks: [{ attempts: 0 }] });
    expect(report.notices).toContain("Scripted failure: not-logged-in");
    await expect(run({ plan: planOf(direct("a")), roles })).rejects.toMatchObject({ code: "unknown-host" });
  });
});

test.each([
  [{ simple: "s", standard: "m", complex: "l" }, "test:m implement:s implement:m implement:l audit:l"],
  [{ simple: "s" }, "test:usual implement:s implement:usual implement:usual audit:usual"],
])("each failed attempt brings a stronger of %o, and tests never get the weakest", async (models, expected) => {
  const { run } = await openProject();
  const adapter = workers({
    roles: { implement: [wrong, wrong, right].map((text) => ({ files: { "src/a.js": text } })) },
  });
  await run({ plan: planOf(tdd("a", { meta: { complexity: "simple" } })), adapter, models, model: "usual" });
  expect(adapter.requests.map(({ role, model }) => `${role}:${model}`).join(" ")).toBe(expected);
});

describe("a worker's brief", () => {
  const wordsIn = ({ brief }) => [...new Set(brief.match(/\bRULE_\w+/g))].sort();

  test("holds the instructions that its host would read on the task's paths, and no others", async () => {
    const files = {
      ...app,
      ".gitignore": ".env\n",
      ".claude/CLAUDE.md":
        "RULE_hidden. See @../docs/style.md, not `@../docs/quoted.md`, @../.env or @../../outside.md",
      "docs/style.md": "RULE_imported @deep.md",
      "docs/deep.md": "RULE_deep @style.md",
      "docs/quoted.md": "RULE_quoted",
      ".claude/rules/team/all.md": "RULE_all",
      ".claude/rules/js.md": '---\r\npaths:\r\n  - "src/**/*.{js,ts}"\r\n---\r\nRULE_js',
      ".claude/rules/css.md": "---\npaths: web/**\n---\nRULE_css",
      "web/AGENTS.md": "RULE_web",
    };
    const { run, root, user } = await openProject({ files });
    write(root, { ".env": "RULE_env", "../outside.md": "RULE_outside", "src/AGENTS.md": "RULE_src" });
    user("ln -s ../../../outside.md .claude/rules/link.md");
    const adapter = workers();
    await run({ plan: planOf(direct("a")), adapter });
    const expected = ["RULE_all", "RULE_deep", "RULE_hidden", "RULE_imported", "RULE_js", "RULE_src"];
    expect(adapter.requests.map(wordsIn)).toEqual([expected, expected]);
    expect(adapter.requests[0].brief).not.toContain("web/AGENTS.md");
  });

  test.each([
    ["specs/001-a", "- [ ] T001 Add src/a.js", ["spec.md", "plan.md"]],
    ["openspec/changes/add-a", "## 1. A\n- [ ] 1.1 Add src/a.js", ["proposal.md", "design.md", "specs/a/spec.md"]],
  ])("holds the uncommitted documents of %s", async (folder, tasks, documents) => {
    const { run, root } = await openProject();
    write(root, Object.fromEntries(documents.map((name, index) => [`${folder}/${name}`, `RULE_${index}`])));
    write(root, { [`${folder}/tasks.md`]: `# Tasks\n\n${tasks}\n` });
    const adapter = workers({ roles: { implement: { files: { "src/a.js": right } } } });
    await run({ plan: `${folder}/tasks.md`, adapter });
    const implementer = adapter.requests.find(({ role }) => role === "implement");
    expect(wordsIn(implementer)).toEqual(documents.map((_, index) => `RULE_${index}`));
  });

  test("holds the planner's decisions", async () => {
    const { run } = await openProject();
    const reply = { tasks: [{ ...direct("IMPL-1"), acceptance: ["It doubles"] }], decisions: ["RULE_decided"] };
    const adapter = workers({ roles: { plan: { reply } } });
    await run({ goal: "Double", adapter, yes: true, acceptCaution: true, commands: { allow: ["grep"] } });
    expect(adapter.requests.filter(({ task }) => task).map(wordsIn)).toEqual([["RULE_decided"], ["RULE_decided"]]);
  });
});
