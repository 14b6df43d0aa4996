import { once } from "node:events";
import { locateRun } from "@plangate/runtime/internal";
import { expect, test } from "vitest";
import { write } from "../../../runtime/src/repository/test-support.ts";
import { eventually, planOf, setUp, task } from "../test-support.ts";
import { choose, connect, type Person } from "./test-support.ts";

const plan = { path: "plan.json" };

test("a person reads every command in a form, and their approval runs the plan", async () => {
  const tasks = [task("one", { verify: ["node --version", "git status"].map((run) => ({ run })) })];
  const project = await setUp({ "plan.json": planOf(...tasks) });
  const { finish, forms } = await connect(project, { person: () => choose("approve") });

  expect(await finish("run", plan)).toMatchObject({ status: "completed", tasks: [{ id: "one", status: "completed" }] });
  expect(forms).toHaveLength(1);
  expect(forms[0].message).toMatch(/Task one.*`node --version`.*`git status`.*if no attempt fails/s);
  expect(forms[0].requestedSchema.properties.choice.enum).toEqual(["approve", "adjust", "cancel"]);
  expect((await project.cli(["status", "--json"])).json.approvedBy).toEqual({ person: expect.any(String) });
});

test("nothing but a filled-in form opens a gate, and an answer from a terminal is picked up", async () => {
  const project = await setUp();
  const replies: Person[] = [
    () => ({ action: "decline", content: { choice: "approve" } }),
    () => ({ action: "cancel" }),
    () => ({ action: "accept" }),
    () => choose("yes"),
    () => Promise.reject(new Error("No screen")),
    (_form, signal) => once(signal, "abort").then(() => choose("approve")),
  ];
  const person: Person = (form, signal) => replies[forms.length - 1](form, signal);
  const { finish, forms } = await connect(project, { person, flags: ["--question-timeout", "1"] });

  let questions = [];
  for (const index of replies.keys()) {
    const result = await finish("run", plan);
    expect([result.status, result.code, forms.length]).toEqual(["waiting", "question-open", index + 1]);
    questions = result.questions;
  }
  expect(project.logged("workers")).toEqual([]);
  expect(forms[0].message).toContain(questions[0].body);

  await project.cli(questions[0].options[0].command.split(" ").slice(1));
  expect((await finish("follow")).status).toBe("completed");
});

test("an answer from a terminal takes the place of a form that is still up", async () => {
  const project = await setUp();
  let withdrawn = false;
  const person: Person = async (_form, signal) => {
    await once(signal, "abort");
    withdrawn = true;
    return choose("approve");
  };
  const { call, finish, forms } = await connect(project, { person });
  await call("run", plan);
  await eventually(() => expect(forms).toHaveLength(1));
  const { questions } = await call("follow", { seconds: 0 });
  await project.cli(["answer", questions[0].id, "cancel"]);
  expect((await finish("follow")).status).toBe("cancelled");
  expect(withdrawn).toBe(true);
});

test("no tool takes a decision or a setting", async () => {
  const { client, call } = await connect(await setUp());
  const { tools } = await client.listTools();
  const names = tools.map(({ name, inputSchema }) => `${name}: ${Object.keys(inputSchema.properties).join(" ")}`);
  expect(names).toEqual([
    "plan: goal workflow",
    "check: path tag",
    "verify: path tag session",
    "replan: change task session",
    "run: path tag session",
    "follow: session seconds",
    "status: task session",
    "diff: task session offset",
    "logs: task worker session offset",
    "cancel: session",
  ]);
  await expect(call("run", { ...plan, yes: true })).rejects.toThrow(/Unrecognized key.*yes/);
  await expect(call("plan", { goal: "Go", separation: "off" })).rejects.toThrow(/Unrecognized key.*separation/);
});

test("a project's automatic mode answers nothing", async () => {
  const config = "plan: { mode: auto }\nautomation: { gates: { planning: auto } }\n";
  const project = await setUp({ ".pipeline/config.yaml": config });
  const { finish } = await connect(project);
  const { status, questions } = await finish("plan", { goal: "Add a file", workflow: "milestones" });
  expect([status, questions[0].id, project.logged("workers")]).toEqual([
    "waiting",
    expect.stringMatching(/^configuration-/),
    [],
  ]);
});

test("choosing the steps workflow does not turn separation off", async () => {
  const project = await setUp();
  const { call } = await connect(project);
  write(project.home, { hold: "" });
  const { session } = await call("plan", { goal: "Add a file", workflow: "steps" });
  const { workflow, settings } = await locateRun({ cwd: project.root, env: project.env, session });
  expect([workflow.name, settings.separation]).toEqual(["steps", "recommended"]);
});

test("a task that a file calls completed is shown as that, and none can be ticked after the showing", async () => {
  const first = task("one", { status: "completed" });
  const project = await setUp({ "plan.json": planOf(first, task("two")) });
  const { call, finish } = await connect(project);
  const { status, questions } = await finish("run", plan);
  expect([status, questions[0].body]).toEqual(["waiting", expect.stringContaining("Task one (direct, completed)")]);

  write(project.root, { "plan.json": planOf(first, task("two", { status: "completed" })) });
  await project.cli(["answer", questions[0].id, "approve"]);
  await expect(finish("follow")).rejects.toThrow(/two.* is completed. Undo that edit/);
  await expect(call("run", plan)).rejects.toThrow("plangate task set two completed");
  expect((await call("follow")).tasks.map(({ status }) => status)).toEqual(["completed", "pending"]);
});

test("settings that were written after the server started are not used", async () => {
  const project = await setUp();
  const { call } = await connect(project);
  write(project.root, { "plangate.yaml": "separation: off" });
  await expect(call("run", plan)).rejects.toThrow(/plangate.yaml.*restart the server/);
  expect(project.logged("loads")).toEqual([]);
});

test("a worker gets no server", async () => {
  const { cli, env } = await setUp();
  expect(await cli(["mcp"], { env: { ...env, PLANGATE_WORKER: "worker-1" } })).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("called-by-worker"),
  });
});
