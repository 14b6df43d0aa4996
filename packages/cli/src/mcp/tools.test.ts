import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test } from "vitest";
import { write } from "../../../runtime/src/repository/test-support.ts";
import { eventually, planOf, setUp, task } from "../test-support.ts";
import { choose, connect, createClient } from "./test-support.ts";

const plan = { path: "plan.json" };

test("plan returns while its planner works, and the goal is done once the person confirms", async () => {
  const project = await setUp();
  const { call, finish } = await connect(project, { person: () => choose("execute") });
  write(project.home, { hold: "" });
  const { session, status } = await call("plan", { goal: "Add a file" });
  expect([status, (await call("run", { session })).status]).toEqual(["running", "running"]);
  await expect(call("verify", { session })).rejects.toThrow("session-busy");

  rmSync(join(project.home, "hold"));
  expect(await finish("follow", { session })).toMatchObject({
    status: "completed",
    commandsForPerson: ["diff", "tell one TEXT", "finish --pr", "finish"].map((words) => ({
      command: `plangate ${words} --session ${session}`,
    })),
  });
});

test("check and verify judge a file, and make no session", async () => {
  const project = await setUp({
    "plan.json": planOf(task("one")),
    "loop.json": planOf(task("a", { dependsOn: ["a"] })),
  });
  const { call, finish } = await connect(project);
  expect(await call("check", { path: "loop.json" })).toMatchObject({ verdict: "BLOCK_EXECUTION" });
  await expect(call("check", { path: "none.json" })).rejects.toThrow(/unreadable-file.*none.json/);
  expect(await finish("verify", plan)).toMatchObject({ session: "verification-1", verification: { reviewed: true } });
  expect((await project.cli(["list", "--json"])).json.sessions).toEqual([]);
});

test("replan's proposal waits for the person, whose own words go back to the planner", async () => {
  const project = await setUp();
  const operations = [{ type: "update", id: "one", title: "Retitled" }];
  const planner = `import host from "./host.mjs";
    import { appendFileSync } from "node:fs";
    export default { ...host,
      async spawn({ id, brief }) { appendFileSync(new URL("briefs", import.meta.url), brief + "\\n"); return { id }; },
      wait: async () => ({ status: "completed", text: "", output: ${JSON.stringify({ reason: "As asked", operations })} }),
    };`;
  write(project.home, { "planner.mjs": planner });
  await project.cli(["import", "plan.json"]);
  const person = () => (forms.length === 1 ? choose("adjust", "Make it snappy") : { action: "decline" as const });
  const { finish, forms } = await connect(project, { person, flags: ["--host", "../planner.mjs"] });

  expect(await finish("replan", { change: "Retitle it" })).toMatchObject({
    status: "waiting",
    tasks: [{ title: "Task one" }],
    questions: [{ id: expect.stringMatching(/^replan-/), body: expect.stringContaining("Retitled") }],
  });
  expect(project.logged("briefs").join()).toMatch(/Retitle it.*Make it snappy/);
});

test("each caller gets its own host's task-list calls, once, and cancel takes the list down", async () => {
  const project = await setUp();
  const { call, taskListCalls } = await connect(project, { name: "claude-code", person: () => choose("approve") });
  write(project.home, { hold: "" });
  const { session } = await call("run", plan);
  await eventually(async () => {
    await call("follow", { seconds: 0 });
    expect(project.logged("workers")).toEqual(["implement one"]);
  });
  await call("follow", { seconds: 0 });
  expect((await call("follow", { seconds: 0 })).taskListCalls).toEqual([]);

  const callsFor = async (options) =>
    (await (await connect(project, options)).call("follow", { seconds: 0 })).taskListCalls;
  const title = "Step 1: Task one";
  expect(await callsFor({ name: "codex-mcp-client" })).toEqual([
    { name: "update_plan", input: { plan: [{ step: title, status: "in_progress" }] } },
  ]);
  expect(await callsFor({ name: "claude-code", flags: ["--client", "opencode"] })).toMatchObject([
    { name: "todowrite", input: { todos: [{ content: title, status: "in_progress" }] } },
  ]);
  expect(await callsFor({ name: "another" })).toEqual([]);

  expect(await call("cancel", { session })).toMatchObject({
    status: "cancelled",
    reason: expect.stringContaining("claude-code (an MCP call)"),
  });
  const taskId = "<id of step 1>";
  expect(taskListCalls).toEqual([
    { name: "TaskCreate", input: { subject: title, description: "Task one" }, returns: taskId },
    { name: "TaskUpdate", input: { taskId, status: "in_progress" } },
    { name: "TaskUpdate", input: { taskId, status: "deleted" } },
  ]);
});

test("over stdio there is only protocol, and a run that its client leaves can be resumed", async () => {
  const project = await setUp();
  const { root: cwd, home, env, cli, logged } = project;
  write(home, { hold: "", "loud.mjs": 'console.log("Loaded"); export { default } from "./host.mjs";' });
  const args = [fileURLToPath(new URL("../../bin/plangate.js", import.meta.url)), "mcp", "--host", "../loud.mjs"];
  const { client, call } = createClient({ person: () => choose("approve") });
  const errors: Error[] = [];
  client.onerror = (error) => errors.push(error);
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd, env, stderr: "ignore" }));
  const { session } = await call("run", plan);
  await eventually(() => expect(logged("workers")).toEqual(["implement one"]));
  await client.close();

  await eventually(async () => expect((await cli(["status", "--json"])).json.status).not.toBe("running"));
  expect(errors).toEqual([]);
  rmSync(join(home, "hold"));
  expect((await (await connect(project)).finish("run", { session })).status).toBe("completed");
});

test("when stdin ends, the server closes its workers and gives the session up before it returns", async () => {
  const project = await setUp();
  const { call, leave } = await connect(project, { person: () => choose("approve") });
  write(project.home, { hold: "" });
  await call("run", plan);
  await eventually(async () => {
    expect((await project.cli(["status", "--json"])).json.workers).toMatchObject([
      { history: ["requested", "started"] },
    ]);
  });
  expect(await leave()).toBe(0);
  expect((await project.cli(["status", "--json"])).json).toMatchObject({
    code: "aborted",
    ended: false,
    workers: [{ history: ["requested", "started", "failed", "closed"] }],
  });
});

test("the SDK is part of the build, and check loads none of it", async () => {
  const { start, env } = await setUp();
  async function sdkFilesOf(...args: string[]) {
    const { code, stderr } = await start(args, { ...env, NODE_DEBUG: "esm" }).ended;
    const files = [...new Set(stderr.match(/file:\/\/[^\s'",]+\.js\b/g))].map((url) => fileURLToPath(url));
    expect(code).toBe(0);
    return files.filter((file) => existsSync(file) && readFileSync(file, "utf8").includes("elicitation/create"));
  }
  expect(await sdkFilesOf("check", "plan.json")).toEqual([]);
  expect(await sdkFilesOf("mcp")).toEqual([expect.not.stringContaining("node_modules")]);
});
