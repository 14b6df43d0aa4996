import { expect, test, vi } from "vitest";
import { contents, write } from "../../../runtime/src/repository/test-support.ts";
import { planOf, setUp, task } from "../test-support.ts";

vi.mock("@plangate/adapter-claude", () => ({ isClaudeInstalled: () => false }));

const replanner = (operations) => `
import host from "./host.mjs";
const briefs = new Map();
export default {
  ...host,
  spawn: (request) => (briefs.set(request.id, request.role), host.spawn(request)),
  wait: async (worker, options) =>
    briefs.get(worker.id) === "plan"
      ? { status: "completed", text: ${JSON.stringify(JSON.stringify({ reason: "As asked", operations }))} }
      : host.wait(worker, options),
};`;

test("verify reports every dimension, with a host or without, and exits with 1 only for a blocked plan", async () => {
  const { cli, host, root } = await setUp({ "plan.json": planOf(task("one", { acceptance: "It exists" })) });
  const alone = await cli(["verify", "plan.json"]);
  expect([alone.code, alone.lastLine]).toEqual([0, "plangate run plan.json"]);
  expect(alone.stdout).toMatch(/NOT ASSESSED +A +User Intent.*PASS +D +Dependency/s);
  expect((alone.stderr + alone.stdout).match(/PROCEED/g)).toHaveLength(1);
  expect((await cli(["verify", "plan.json", "--json", ...host])).json.verification.verdict).toBe("PROCEED");
  write(root, { "plan.json": planOf(task("one", { dependsOn: "one" })) });
  expect((await cli(["verify", "plan.json"])).code).toBe(1);
  expect((await cli(["verify"])).stderr).toContain("There is no session");
  expect((await cli(["list", "--json"])).json).toEqual({ sessions: [] });
});

test("only a whole leading word chooses a mode", async () => {
  const { cli, host, root } = await setUp();
  const { json } = await cli(["plan", "verifying multi-year plans", "--json", ...host]);
  expect([json.goal, json.approvedBy]).toEqual(["verifying multi-year plans", null]);
  expect((await cli(["plan", "verify", "the", "form"])).code).toBe(2);
  const file = `.workflow/active/${json.session}/.process/PLAN_VERIFICATION.md`;
  expect(await cli(["plan", "verify"])).toMatchObject({ code: 0, stdout: expect.stringContaining(file) });
  expect(contents(root, file)).toContain("PROCEED");
});

test("replan shows its change, applies it on an answer, and with --yes runs no task", async () => {
  const { cli, host, home, logged } = await setUp();
  write(home, { "replanner.mjs": replanner([{ type: "update", id: "one", title: "Renamed" }]) });
  await cli(["plan", "Goal", ...host]);
  const asked = await cli(["replan", "one", "Rename it", "--host", "../replanner.mjs", "--json"]);
  expect([asked.code, asked.json.tasks[0].title]).toEqual([3, "Planned"]);
  expect(asked.json.questions).toMatchObject([{ kind: "replan", body: expect.stringContaining("Renamed") }]);
  expect((await cli(["verify"])).stderr).toContain("is being replanned");

  const applied = await cli(["replan", "one", "Rename it", "--yes", "--json"]);
  expect([applied.code, applied.json.tasks[0].title, applied.json.code]).toEqual([0, "Renamed", "plan-only"]);
  expect(logged("workers").join()).not.toContain("implement");
  expect((await cli(["replan", "IMPL-9", "Drop it", "--json"])).json.error.code).toBe("unknown-task");
});

test("a refused replan --yes exits with 1, and leaves the old plan unapproved", async () => {
  const { cli, host, home } = await setUp();
  write(home, { "replanner.mjs": replanner([{ type: "add", id: "two", title: "More" }]) });
  await cli(["run", "plan.json", ...host]);
  const refused = await cli(["replan", "Add one", "--yes", "--host", "../replanner.mjs"]);
  expect([refused.code, refused.stdout]).toEqual([1, expect.stringContaining("The replan is dropped")]);
  expect((await cli(["status", "--json"])).json).toMatchObject({ code: "replan-dropped", approvedBy: null });
});

test("generate plans again without a survey, in the shape asked for", async () => {
  const { cli, host, root, logged } = await setUp();
  await cli(["plan", "Goal", ...host]);
  expect((await cli(["generate", "--shape", "nested", "--cli-execute"])).code).toBe(0);
  expect(logged("workers")).toEqual(["context", "plan", "plan"]);
  const { flow_control } = JSON.parse(contents(root, ".workflow/active/WFS-goal/.task/one.json"));
  expect(flow_control.implementation_approach[0].command).toContain("codex");
});

test("with several sessions, plan asks for a name unless --yes takes the latest, and list and archive follow", async () => {
  const { cli, host } = await setUp();
  for (const goal of ["First", "Second"]) await cli(["plan", goal, ...host]);
  expect((await cli(["plan"])).stderr).toContain("WFS-second, WFS-first");
  expect((await cli(["plan", "--yes", "--json"])).json).toMatchObject({ session: "WFS-second", archived: true });
  expect((await cli(["archive", "--session", "WFS-first", "--json"])).json.error.code).toBe("session-unfinished");
  expect((await cli(["list"])).stdout).toMatch(/archived +WFS-second +Second\n +waiting +WFS-first/);
  expect((await cli(["run", "--session", "WFS-second"])).code).toBe(0);
});

test("words with --session extend that session once, also a completed one", async () => {
  const { cli, host, home } = await setUp();
  write(home, { "replanner.mjs": replanner([{ type: "add", ...task("two"), acceptance: ["It exists"] }]) });
  await cli(["plan", "Goal", "--yes", ...host]);
  const more = ["plan", "--session", "WFS-goal", "Add two", "--yes", "--json", "--host", "../replanner.mjs"];
  for (const { json } of [await cli(more), await cli(more)])
    expect([json.status, ...json.tasks.map(({ id }) => id)]).toEqual(["completed", "one", "two"]);
});

test("words for a session that has no plan yet join its goal", async () => {
  const { cli, host, home } = await setUp();
  write(home, {
    "broken.mjs":
      'import host from "./host.mjs"; export default { ...host, wait: async () => ({ status: "completed", text: "" }) };',
  });
  expect((await cli(["plan", "Goal", "--host", "../broken.mjs"])).code).toBe(1);
  const { json } = await cli(["plan", "--session", "WFS-goal", "And more", "--json", ...host]);
  expect([json.goal, json.tasks.length]).toEqual(["Goal\n\nAnd more", 1]);
});

test.each([
  [["plan"], "user login"],
  [["plan", "--session", "WFS-user-login"], "user login"],
  [["plan", "--session", "WFS-user-login", "Let people sign in"], "Let people sign in"],
  [["plan", "User login"], "User login"],
  [["run", ".workflow/active/WFS-user-login"], "user login"],
])("a folder with only a brainstorm is taken over by %j", async (words, goal) => {
  const analysis = ".workflow/active/WFS-user-login/.brainstorming/product-manager/analysis.md";
  const { cli, host, root } = await setUp({ [analysis]: "People sign in by mail." });
  const { json } = await cli([...words, "--json", ...host]);
  expect(json).toMatchObject({ session: "WFS-user-login", goal, questions: [{ kind: "confirmation" }] });
  expect(json.tasks[0].artifacts).toContainEqual(expect.objectContaining({ path: analysis }));
  expect(contents(root, analysis)).toBe("People sign in by mail.");
});

test("--tag picks a list of a Task Master file", async () => {
  const list = (title) => ({ tasks: [{ id: 1, title, status: "pending" }] });
  const { cli } = await setUp({ "tasks.json": JSON.stringify({ master: list("Old"), next: list("New") }) });
  expect((await cli(["check", "tasks.json", "--tag", "next"])).lastLine).toBe("plangate run tasks.json --tag next");
  const imported = await cli(["import", "tasks.json", "--tag", "next", "--json"]);
  expect([imported.code, imported.json.tasks[0].title]).toEqual([0, "New"]);
});

test("check and run point at --from for a file that code cannot read, and --from plans it", async () => {
  const reply = { tasks: [{ id: "IMPL-1", title: "Sweep", parts: [1, 2] }] };
  const { cli, home } = await setUp({ "issue.md": "The hall is dusty\n\nSweep it.\n" });
  write(home, {
    "planner.mjs": `import host from "./host.mjs";
      export default { ...host, wait: async () => ({ status: "completed", text: ${JSON.stringify(JSON.stringify(reply))} }) };`,
  });
  for (const command of ["check", "run"])
    expect(await cli([command, "issue.md"])).toMatchObject({ code: 2, stderr: expect.stringContaining("--from") });
  const from = ["plan", "--from", "issue.md", "--json", "--host", "../planner.mjs"];
  const { json, code } = await cli(from);
  expect([code, json.goal, json.questions[0].body]).toEqual([
    3,
    "The hall is dusty",
    expect.stringContaining("Sweep it. → **IMPL-1**"),
  ]);
  expect((await cli([...from, "--workflow", "steps"])).code).toBe(2);
  expect((await cli(from.with(2, "gone.md"))).code).toBe(2);
  expect((await cli(["list", "--json"])).json.sessions).toHaveLength(1);
});
