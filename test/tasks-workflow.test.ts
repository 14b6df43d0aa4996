import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { answer, generateTasks, listSessions, requestReplan, verifyPlan } from "@plangate/runtime";
import { expect, test } from "vitest";
import { app, contents, direct, openProject, right, workers, write } from "./support.ts";

const planner = (...replies) => ({ plan: replies.map((reply) => ({ reply })) });
const two = { tasks: [direct("one"), direct("two", { dependsOn: ["one"] })] };
const rolesOf = ({ requests }) => requests.map(({ role, task }) => [role, task].join(" ").trim());
const choosing = (choices) => (questions) =>
  questions.flatMap(({ id, kind }) => (choices[kind] ? { question: id, value: choices[kind] } : []));

test("a replan in mid-run stops the workers, keeps finished tasks, and needs a fresh approval", async () => {
  const { root: cwd, start, resume, commits } = await openProject();
  const operations = [{ type: "add", ...direct("three", { dependsOn: ["two"] }) }];
  const tasks = { two: { audit: [{ seconds: 600 }, {}] } };
  const adapter = workers({ roles: planner(two, { reason: "As asked", operations }), tasks });
  let approvals = 1;
  const ask = (questions) => choosing({ replan: "apply", confirmation: approvals-- > 0 && "execute" })(questions);
  const run = start({ goal: "Numbers", adapter, ask }).on("worker-started", ({ worker }) => {
    if (worker.role === "audit" && worker.task === "two") void requestReplan({ cwd, text: "Add a third" });
  });

  const waiting = await run.outcome;
  expect(waiting).toMatchObject({ status: "waiting", approvedBy: null, verification: { verdict: "PROCEED" } });
  expect(waiting.tasks.map(({ status }) => status)).toEqual(["completed", "pending", "pending"]);
  const backups = join(cwd, ".workflow/active", waiting.session, ".process/backup");
  expect(readdirSync(join(backups, readdirSync(backups)[0], ".task"))).toEqual(["one.json", "two.json"]);

  await answer({ cwd, question: waiting.questions[0].id, value: "execute" });
  const done = await resume({ adapter });
  expect(commits(done)).toEqual(["Add one", "Add two", "Add three"]);
  expect(rolesOf(adapter).filter((role) => role.startsWith("implement"))).toEqual([
    "implement one",
    "implement two",
    "implement three",
  ]);
});

test("a hand edit of a task file becomes a new revision, which lapses the question and is written back", async () => {
  const { root: cwd, run, resume } = await openProject();
  const adapter = workers({ roles: planner(two) });
  const first = await run({ goal: "Numbers", adapter });
  const path = `.workflow/active/${first.session}/.task/two.json`;
  write(cwd, { [path]: JSON.stringify({ ...JSON.parse(contents(cwd, path)), title: "Mine now" }) });
  await answer({ cwd, question: first.questions[0].id, value: "execute" });

  const second = await resume({ adapter });
  expect(second).toMatchObject({
    status: "waiting",
    tasks: [{}, { title: "Mine now" }],
    notices: [expect.stringContaining("Mine now")],
  });
  await answer({ cwd, question: second.questions[0].id, value: "execute" });
  await resume({ adapter });
  expect(JSON.parse(contents(cwd, path))).toMatchObject({ title: "Mine now", status: "completed" });
});

test("generate takes over another tool's folder, with its context, notes and brainstorm", async () => {
  const folder = ".workflow/active/WFS-theirs";
  const {
    root: cwd,
    env,
    resume,
  } = await openProject({
    files: { ...app, ".claude/agents/code-developer.md": "---\nname: x\n---\nBe terse." },
  });
  write(cwd, {
    [`${folder}/workflow-session.json`]: '{ "session_id": "WFS-theirs", "project": "Numbers", "theirs": 7 }',
    [`${folder}/planning-notes.md`]: "Keep it small.\n",
    [`${folder}/.brainstorming/product-manager/analysis.md`]: "Users want numbers.",
  });
  const adapter = workers({ roles: planner({ tasks: [{ ...direct("one"), type: "feature" }] }) });
  await expect(generateTasks({ cwd, env, adapter }).outcome).rejects.toThrow(/no context package/);
  write(cwd, { [`${folder}/.process/context-package.json`]: '{ "conflict_detection": { "risk_level": "high" } }' });

  const generated = await generateTasks({ cwd, env, adapter, session: "WFS-theirs", shape: "nested" }).outcome;
  expect(generated).toMatchObject({
    session: "WFS-theirs",
    goal: "Numbers",
    notices: [],
    questions: [{ kind: "confirmation" }],
  });
  expect(adapter.requests).toMatchObject([
    { role: "plan", brief: expect.stringMatching(/Keep it small.*product-manager\/analysis.md/s) },
  ]);
  expect(JSON.parse(contents(cwd, `${folder}/workflow-session.json`))).toMatchObject({ theirs: 7, task_count: 1 });
  expect(JSON.parse(contents(cwd, `${folder}/.task/one.json`))).toHaveProperty("flow_control");

  expect(await resume({ adapter, yes: true })).toMatchObject({ status: "completed", archived: true });
  expect(adapter.requests.find(({ role }) => role === "implement").brief).toMatch(
    /Be terse.*product-manager\/analysis.md/s,
  );
  expect([existsSync(join(cwd, folder)), contents(cwd, ".workflow/archives/WFS-theirs/planning-notes.md")]).toEqual([
    false,
    expect.stringContaining("Keep it small."),
  ]);
});

test("verifying a plan file with no host names what it could not assess, and leaves nothing", async () => {
  const { root: cwd, user } = await openProject({ files: { "plan.json": JSON.stringify(two), "a.js": right } });
  const { verification } = await verifyPlan({ cwd, plan: "plan.json" }).outcome;
  expect(verification).toMatchObject({ verdict: "PROCEED_WITH_CAUTION", dimensions: { A: "NOT_ASSESSED", D: "PASS" } });
  expect([await listSessions({ cwd }), user("git status --porcelain")]).toEqual([[], ""]);
});

test("task files carry the steps' detail and the targets, the long plan lists subtasks, and edits read back", async () => {
  const { root: cwd, run, resume } = await openProject();
  const detail = { modification_points: ["Add a factor"], logic_flow: ["Read it", "Multiply"], output: "factor" };
  const steps = [
    { title: "Factor", description: "Take one", ...detail },
    { title: "Tidy", description: "Rename it" },
  ];
  const writes = ["src/old.js", "lib"];
  const targets = ["src/old.js:double:1-3", "lib/a.js:half", "elsewhere.js:other"];
  const first = direct("one", { parent: "all", writes, steps, targets });
  const tasks = [{ id: "all", title: "All" }, first, ...["a", "b", "c", "d"].map((id) => direct(id))];
  const { session } = await run({ goal: "Numbers", adapter: workers({ roles: planner({ tasks }) }) });
  const path = `.workflow/active/${session}/.task/one.json`;
  const file = () => JSON.parse(contents(cwd, path));
  const filled = { modification_points: writes, logic_flow: ["Rename it"], output: "step_2" };
  expect(file()).toMatchObject({
    files: [{ target: "double:1-3" }, { path: "lib" }],
    implementation: [detail, filled],
  });

  await resume({ shape: "nested" });
  const flow = file().flow_control;
  expect(flow).toMatchObject({
    implementation_approach: [detail, filled],
    target_files: ["src/old.js:double:1-3", "lib", "lib/a.js:half"],
  });
  expect(contents(cwd, `.workflow/active/${session}/IMPL_PLAN.md`)).toMatch(/### all: All\s+Subtasks:\n- one: Add one/);

  write(cwd, { [path]: JSON.stringify({ ...file(), title: "Mine" }) });
  expect((await resume()).tasks[1]).toMatchObject({ title: "Mine", writes });
  write(cwd, { [path]: JSON.stringify({ ...file(), flow_control: { ...flow, target_files: ["src/new.js:run:4"] } }) });
  expect((await resume()).tasks[1].writes).toEqual(["src/new.js"]);
});
