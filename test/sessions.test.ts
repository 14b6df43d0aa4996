import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { cancelSession, listSessions, readSession, requestReplan, setTaskStatus } from "@plangate/runtime";
import { expect, test } from "vitest";
import { app, contents, direct, openProject, planOf, workers, write } from "./support.ts";

const file = (...tasks) => JSON.stringify(planOf(...tasks));
const list = "# Tasks\n\n## Phase 1: Work\n\n- [ ] T001 One in src/T001.js\n- [ ] T002 Two in src/T002.js\n";
const quick = { separation: "off", strategy: "current" } as const;
const tasksOf = ({ requests }) => requests.flatMap(({ task }) => task ?? []);
const planning = (...replies) => workers({ roles: { plan: replies.map((reply) => ({ reply })) } });

test("folders and worktrees of one repository keep their sessions apart", async () => {
  const { root, home, user, run, resume } = await openProject({ files: { ...app, "plan.json": file(direct("a")) } });
  user(`git worktree add -q "${home}/other" -b other`);
  const first = await run({ plan: "plan.json", ask: () => undefined });
  const there = await run({ ...quick, cwd: join(home, "other"), plan: "plan.json" });
  expect([there.session === first.session, there.status, there.branch]).toEqual([false, "completed", "other"]);
  expect((await readSession({ cwd: root })).session).toBe(first.session);

  mkdirSync(join(root, "inner"));
  await expect(resume({ cwd: join(root, "inner"), session: first.session })).rejects.toThrow(`belongs to ${root}`);
  expect(await listSessions({ cwd: join(root, "inner") })).toHaveLength(2);
});

test.each(["completed", "cancelled"])(
  "a plan file that grows after its session is %s keeps what has landed",
  async (ending) => {
    const { root: cwd, run } = await openProject({ files: { ...app, "plan.json": file(direct("a"), direct("b")) } });
    await run({ ...quick, plan: "plan.json", only: ending === "cancelled" ? ["a"] : undefined });
    if (ending === "cancelled") await cancelSession({ cwd });
    write(cwd, { "plan.json": file(direct("a"), direct("b", { title: "Changed" }), direct("c")) });
    const adapter = workers({ tasks: { b: { implement: { files: { "src/b.js": "// Another number" } } } } });
    const again = await run({ ...quick, plan: "plan.json", adapter });
    expect([again.status, tasksOf(adapter).sort()]).toEqual(["completed", ["b", "c"]]);
    expect(again.notices.join()).toContain("completed a already");
  },
);

test("an edit of the plan's file leaves a replan in place, and a replan that fails is dropped", async () => {
  const {
    root: cwd,
    run,
    resume,
  } = await openProject({ files: { ...app, "plan.json": file(direct("a"), direct("b")) } });
  const adapter = planning({}, {}, {}, { reason: "As asked", operations: [{ type: "remove", id: "b" }] });
  await run({ plan: "plan.json", planOnly: true });
  const replan = async () => {
    await requestReplan({ cwd, text: "Drop b", scope: "comprehensive" });
    return resume({ adapter, yes: true, planOnly: true });
  };
  expect(await replan()).toMatchObject({
    code: "replan-dropped",
    tasks: [{}, {}],
    reason: expect.stringContaining("is dropped"),
  });
  await replan();
  write(cwd, { "plan.json": file(direct("a", { title: "Renamed" }), direct("b"), direct("c")) });
  expect((await resume({ planOnly: true })).tasks.map(({ title }) => title)).toEqual(["Renamed", "Add c"]);
});

test("a task that is ticked before any work has begun is not done", async () => {
  const { root: cwd, run, resume } = await openProject({ files: { ...app, "tasks.md": list } });
  await run({ plan: "tasks.md", planOnly: true });
  write(cwd, { "tasks.md": list.replace("[ ]", "[x]") });
  const adapter = planning({ tasks: [] });
  expect([(await resume({ ...quick, adapter })).status, tasksOf(adapter)]).toEqual(["completed", ["T002"]]);
});

test("progress waits until the checkout has the work, and a later run then writes it instead of working again", async () => {
  const { root: cwd, user, run, resume } = await openProject({ files: { ...app, "tasks.md": list } });
  const adapter = workers({
    roles: { plan: { reply: { tasks: [] } } },
    tasks: { T001: { implement: [{ error: "crashed" }, { files: { "src/T001.js": "" } }] } },
  });
  const { branch } = await run({ plan: "tasks.md", adapter, separation: "off", strategy: "branch", attempts: 1 });
  user("git switch -q main");
  await setTaskStatus({ cwd, task: "T001", status: "pending" });
  const done = await resume({ adapter, strategy: "current" });
  expect([done.status, done.notices.join(), contents(cwd, "tasks.md")]).toEqual([
    "completed",
    expect.stringContaining("strategy branch"),
    list,
  ]);

  user(`git merge -q --ff-only ${branch}`);
  expect((await run({ plan: "tasks.md", adapter })).session).toBe(done.session);
  expect(contents(cwd, "tasks.md")).not.toContain("[ ]");
});
