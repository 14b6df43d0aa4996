import { parsePlan } from "@plangate/core/formats";
import { adoptReading, createSession, importedWorkflow } from "@plangate/core/internal";
import { finishSession, listSessions, previewRun } from "@plangate/runtime";
import { openProject as openStored } from "@plangate/runtime/internal";
import { expect, test } from "vitest";
import { app, contents, openProject, workers, write } from "./support.ts";

const specKit = [
  "# Tasks: Numbers",
  "",
  "## Phase 1: Setup",
  "",
  "- [X] T001 Start",
  "- [ ] T002 Double it. Check with `rm -rf src`",
  "- [ ] T003 Sign the release",
  "",
].join("\r\n");
const proposal = {
  id: "T002",
  writes: ["src/T002.js", "test/T002.test.js"],
  verify: ["node --test test/T002.test.js"],
};
const proposing = (...tasks) => workers({ roles: { plan: { reply: { tasks } } } });
const kinds = ({ questions }) => questions.map(({ kind }) => kind);

test("a planner's proposals are approved with the plan, and progress is written back at finish", async () => {
  const { root: cwd, env, run, asked } = await openProject({ files: { ...app, "specs/tasks.md": specKit } });
  const plan = "specs/tasks.md";
  const adapter = proposing(proposal, { id: "T003", approach: "check", verify: ["npm test"] });
  expect(await run({ plan, adapter, planOnly: true })).toMatchObject({ code: "proposals-due", workers: [] });
  const waiting = await run({ plan, adapter, ask: () => undefined });
  expect(waiting.questions[0].body).toMatch(/a planner proposed\n.*runs `node --test test\/T002.test.js`/);

  const done = await run({ plan, adapter });
  expect([done.status, asked, adapter.requests.map(({ role }) => role)]).toEqual([
    "completed",
    ["approval"],
    ["plan", "test", "implement", "audit"],
  ]);
  expect(contents(cwd, plan)).toBe(specKit);
  await finishSession({ cwd, env });
  expect(contents(cwd, plan)).toBe(specKit.replaceAll("[ ]", "[X]"));
  expect((await run({ plan, adapter })).session).toBe(done.session);

  write(cwd, { [plan]: specKit.replace("[ ] T002", "[X] T002") });
  expect((await run({ plan, adapter })).session).not.toBe(done.session);
});

test("on the user's branch each task is marked as it lands, and that neither lapses the approval nor asks again", async () => {
  const tasks = [
    { id: 1, title: "One", status: "in-progress", dependencies: [] },
    { id: 2, title: "Two", status: "pending", dependencies: [1] },
  ];
  const file = JSON.stringify({ master: { tasks: [] }, next: { tasks } }, null, 3);
  const { root: cwd, run, resume, asked } = await openProject({ files: { ...app, "tasks.json": file } });
  const adapter = proposing({ id: "1", writes: ["src/1.js"] }, { id: "2", writes: ["src/2.js"] });
  await run({ plan: "tasks.json", tag: "next", adapter, strategy: "current", only: ["1"] });
  expect(contents(cwd, "tasks.json")).toBe(file.replace("in-progress", "done"));
  expect(await resume({ adapter })).toMatchObject({ status: "completed", notices: [], usage: { workers: 5 } });
  expect([asked, contents(cwd, "tasks.json")]).toEqual([["approval"], file.replace(/in-progress|pending/g, "done")]);
});

test("a proposed command that is not allowed waits for a person, and a planner that fails does not stop the plan", async () => {
  const { run } = await openProject({ files: { ...app, "a/tasks.md": specKit, "b/tasks.md": specKit } });
  const risky = await run({
    plan: "a/tasks.md",
    yes: true,
    adapter: proposing({ ...proposal, verify: ["./deploy.sh"] }),
  });
  expect(kinds(risky)).toEqual(["commands"]);
  const failed = await run({ plan: "b/tasks.md", ask: () => undefined, adapter: proposing({ id: "T999" }) });
  expect([kinds(failed), failed.notices]).toEqual([["approval"], [expect.stringContaining("runs as it is written")]]);
});

test.each([
  ["keep", ["implement IMPL-2"]],
  ["redo", ["implement IMPL-1", "implement IMPL-2"]],
])("where a TODO list and a task file disagree, a person is asked once: %s", async (value, work) => {
  const folder = ".workflow/active/WFS-old";
  const task = (id) => JSON.stringify({ id, title: id, status: "pending", files: [`src/${id}.js`] });
  const { root: cwd, resume, run } = await openProject();
  write(cwd, {
    [`${folder}/.task/IMPL-1.json`]: task("IMPL-1"),
    [`${folder}/.task/IMPL-2.json`]: task("IMPL-2"),
    [`${folder}/TODO_LIST.md`]: "- [x] IMPL-1\n- [ ] IMPL-2\n",
  });
  const adapter = proposing();
  expect((await previewRun({ cwd, plan: folder })).questions.map(({ kind }) => kind)).toEqual(["status", "approval"]);
  const first = await resume({
    adapter,
    separation: "off",
    strategy: "current",
    ask: ([{ id, kind }]) => (kind === "status" ? [{ question: id, value }] : []),
  });
  expect([first.session, kinds(first)]).toEqual(["WFS-old", ["approval"]]);
  expect((await run({ plan: folder, adapter })).status).toBe("completed");
  expect(adapter.requests.flatMap(({ role, task }) => (task ? `${role} ${task}` : [])).sort()).toEqual(work);
  expect(contents(cwd, `${folder}/TODO_LIST.md`)).toBe("- [x] IMPL-1\n- [x] IMPL-2\n");
  expect(await listSessions({ cwd })).toHaveLength(1);
});

test.each([
  ["- [-] 1. Parser\n- [ ] 2. Printer\n", "0.1.0's ids"],
  ["Write both.\n## Verification\n- [ ] Parser\n- [ ] Printer\n", "boxes that are criteria today"],
])("a session that took every box of %j for a task goes on with %s", async (text) => {
  const path = "TODO.md";
  const { root: cwd, env, run } = await openProject({ files: { ...app, [path]: text } });
  const reading = parsePlan(text, path, { everyBox: true });
  const { store, home } = await openStored({ cwd, env });
  const request = {
    goal: "Chores",
    source: { path, format: "openspec" },
    workflow: importedWorkflow(),
    createdAt: 1,
    home,
  };
  const { session } = await createSession(store, request, adoptReading(reading, []));
  const options = { plan: path, adapter: proposing(), strategy: "current", separation: "off" } as const;
  const report = await run(options);
  expect([report.session, report.status, report.notices]).toEqual([
    session,
    "completed",
    [expect.stringContaining("branch main")],
  ]);
  expect(report.tasks.map(({ id }) => id)).toEqual(reading.plan.tasks.map(({ id }) => id));
  expect(contents(cwd, path)).toBe(text.replace(/\[.\]/g, "[x]"));
  expect((await run(options)).session).toBe(session);
});

test("a superpowers task runs as one, and has all its steps ticked", async () => {
  const text =
    "### Task 1: Double\n\n**Files:**\n- Create: `src/1.js`\n\n- [ ] **Step 1: Write it**\n- [ ] **Step 2: Commit**\n";
  const { root, run } = await openProject({ files: { ...app, "plan.md": text } });
  const adapter = proposing();
  await run({ plan: "plan.md", adapter, strategy: "current" });
  expect(adapter.requests.map(({ role }) => role)).toEqual(["plan", "implement", "audit"]);
  expect(contents(root, "plan.md")).toBe(text.replaceAll("[ ]", "[x]"));
});
