import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { answer, readSession } from "@plangate/runtime";
import { describe, expect, test } from "vitest";
import { app, direct, openProject, planOf, right, workers, write } from "./support.ts";

const solution = { "src/a.js": right };
const beyond = { ...solution, "src/b.js": right };
const planFile = (...tasks) => ({ "plan.json": JSON.stringify(planOf(...tasks)) });
const wider = planFile(direct("a", { writes: ["src"] }));
const files = { ...app, ...planFile(direct("a")) };

describe("in its checkout, a worker", () => {
  test("widens nothing by editing the plan", async () => {
    const project = await openProject({ files });
    const adapter = workers({ roles: { implement: { files: { ...beyond, ...wider } } } });
    const report = await project.run({ plan: "plan.json", adapter, attempts: 1 });
    expect(report.tasks[0].reason).toContain("src/b.js was added, but it is outside the task's `writes`");
    expect(project.landed(report)).toEqual([]);
  });

  test("never gets an edit of the plan merged", async () => {
    const project = await openProject({ files: { ...app, ...planFile(direct("a", { writes: [] })) } });
    const adapter = workers({ roles: { implement: { files: { ...solution, ...wider } } } });
    expect(project.landed(await project.run({ plan: "plan.json", adapter }))).toEqual(["src/a.js"]);
  });

  test("changes no setting", async () => {
    const project = await openProject();
    const adapter = workers({ roles: { implement: { files: { ...solution, "plangate.yaml": "separation: off" } } } });
    const report = await project.run({ plan: planOf(direct("a", { writes: [] })), adapter, attempts: 1 });
    expect(report.tasks[0].reason).toContain("plangate.yaml was added, but no worker may change the plan");
    expect(project.landed(report)).toEqual([]);
  });
});

describe("in the user's folder, a worker", () => {
  const editing = ({ root }, edits, turn = { files: beyond }) =>
    workers({ roles: { implement: { ...turn, act: () => write(root, edits) } } });

  test("completes nothing by editing a status", async () => {
    const project = await openProject({ files });
    const adapter = editing(project, planFile(direct("a", { status: "completed" })));
    await project.run({ plan: "plan.json", adapter, attempts: 1 });
    const report = await project.resume({ adapter, yes: true });
    expect(report).toMatchObject({
      tasks: [{ status: "blocked" }],
      notices: [expect.stringContaining("do not change")],
    });
  });

  test("only voids a person's approval by editing the plan", async () => {
    const project = await openProject({ files });
    const adapter = editing(project, wider);
    expect(await project.run({ plan: "plan.json", adapter, attempts: 1 })).toMatchObject({ status: "blocked" });
    const report = await project.resume({ adapter, ask: undefined });
    expect(report).toMatchObject({ status: "waiting", approvedBy: null, questions: [{ kind: "approval" }] });
    expect(await project.resume()).toMatchObject({ status: "completed" });
    expect(project.asked).toEqual(["approval", "approval"]);
  });

  test("does not get its edit of the plan approved by the next unattended run", async () => {
    const project = await openProject({ files });
    const adapter = editing(project, wider);
    await project.run({ plan: "plan.json", adapter, attempts: 1, yes: true });
    const report = await project.resume({ adapter, yes: true });
    expect(report.questions).toMatchObject([{ kind: "edited", text: expect.stringContaining("plan.json changed") }]);
    expect(project.landed(report)).toEqual([]);

    await answer({ cwd: project.root, question: report.questions[0].id, value: "accept" });
    expect(await project.resume({ yes: true })).toMatchObject({ status: "completed" });
  });

  test("does not switch the audit off for the next run", async () => {
    const project = await openProject();
    const adapter = editing(project, { "plangate.yaml": "separation: off" }, { files: solution });
    await project.run({ plan: planOf(direct("a"), direct("b")), adapter, only: ["a"] });
    const report = await project.resume({ yes: true });
    expect(report.questions).toMatchObject([
      { kind: "edited", text: expect.stringContaining("plangate.yaml changed") },
    ]);

    project.user("rm plangate.yaml");
    expect(await project.resume()).toMatchObject({ status: "completed", usage: { workers: 4 } });
  });

  test("is not blamed for a person's edit between runs", async () => {
    const project = await openProject({ files });
    const adapter = workers({ roles: { implement: { files: beyond } } });
    await project.run({ plan: "plan.json", adapter, attempts: 1, yes: true });
    write(project.root, { ...wider, "plangate.yaml": "concurrency: 2" });
    expect(await project.resume({ adapter, yes: true })).toMatchObject({ status: "completed" });
  });
});

describe("through the command line", () => {
  const bin = fileURLToPath(new URL("../packages/cli/bin/plangate.js", import.meta.url));
  const plangate = (cwd, env, ...args) =>
    spawnSync(process.execPath, [bin, ...args], { cwd, env: { ...process.env, ...env }, encoding: "utf8" });

  test("a worker decides nothing that a person can", async () => {
    const project = await openProject({ files });
    const { session, questions } = await project.run({ plan: "plan.json", ask: undefined });
    const [{ id }] = questions;
    const decisions = [
      ["answer", id, "approve", "--session", session],
      ["run", "--yes", "--session", session],
      ["task", "set", "a", "completed", "--session", session],
    ];
    const tried = [];
    const act = ({ env }) => tried.push(...decisions.map((args) => plangate(project.root, env, ...args)));
    await project.run({ plan: planOf(direct("b")), adapter: workers({ roles: { audit: { act } } }) });

    const refused = { status: 1, stderr: expect.stringContaining("a worker decides nothing") };
    expect(tried).toMatchObject([refused, refused, refused]);
    const untouched = await readSession({ cwd: project.root, session });
    expect(untouched).toMatchObject({ approvedBy: null, questions: [{ id }], tasks: [{ status: "pending" }] });

    plangate(project.root, {}, ...decisions[0]);
    expect(await readSession({ cwd: project.root, session })).toMatchObject({ questions: [] });
  });

  test("nor does its code, when the runner tests it", async () => {
    const project = await openProject();
    const args = JSON.stringify([bin, "task", "set", "a", "completed", "--cwd", project.root]);
    const implement = { files: { "src/a.js": `require("node:child_process").execFileSync("node", ${args});` } };
    const plan = planOf(direct("a", { verify: "node src/a.js" }));
    const report = await project.run({ plan, adapter: workers({ roles: { implement } }), attempts: 1 });
    expect(report.tasks[0]).toMatchObject({
      status: "blocked",
      reason: expect.stringContaining("a worker decides nothing"),
    });
  });
});
