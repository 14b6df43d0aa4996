// These run the built command: build first.
import { execFile } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { identifyProcess } from "../../runtime/src/process/identity.ts";
import { write } from "../../runtime/src/repository/test-support.ts";
import { eventually, planOf, setUp, task } from "./test-support.ts";

const twenty = Array.from({ length: 20 }, (_, index) => `t${index}`);

/** A run whose first worker is at work, and stays so until the file `hold` goes. */
async function startHeld(files = {}, env = {}) {
  const project = await setUp();
  write(project.home, { hold: "", ...files });
  const run = project.start(["run", "plan.json", "--yes", "--json", ...project.host], { ...project.env, ...env });
  await eventually(() => expect(run.stderr.text).toContain("implement worker started"));
  return { ...project, ...run };
}

test("twenty processes each set a different task, and every change is kept", async () => {
  const { cli, start } = await setUp({ "plan.json": planOf(...twenty.map((id) => task(id))) });
  await cli(["import", "plan.json"]);
  const results = await Promise.all(twenty.map((id) => start(["task", "set", id, "completed", "--json"]).ended));
  expect(results.map(({ code }) => code)).toEqual(twenty.map(() => 0));
  const { tasks } = (await cli(["status", "--json"])).json;
  expect(tasks.map(({ status }) => status)).toEqual(twenty.map(() => "completed"));
});

test("of twenty runs that find the same dead owner, exactly one takes over", async () => {
  const { child, ended, start, home, logged } = await startHeld();
  child.kill("SIGKILL");
  await ended;
  // Each rival waits in its host module until all are there, so that they reach the session together.
  const together = `import { existsSync } from "node:fs";
    export { default } from "./host.mjs";
    while (!existsSync(new URL("go", import.meta.url))) await new Promise((resolve) => setTimeout(resolve, 10));`;
  write(home, { "together.mjs": together });
  const results = [];
  const rivals = twenty.map(async () =>
    results.push(await start(["run", "--host", "../together.mjs", "--json"]).ended),
  );
  await eventually(() => expect(logged("loads")).toHaveLength(21));
  write(home, { go: "" });

  await eventually(() => expect(results).toHaveLength(19));
  expect(results.map(({ code, json }) => [code, json.error.code])).toEqual(results.map(() => [1, "session-busy"]));
  rmSync(join(home, "hold"));
  await Promise.all(rivals);
  expect([results[19].code, results[19].json.status]).toEqual([0, "completed"]);
  expect(logged("workers")).toEqual(["implement one", "implement one", "audit one"]);
});

test("cancelling a session stops what its killed runner left", async () => {
  const check = { id: "one", title: "Wait", approach: "check", verify: "sh wait.sh" };
  const { start, cli, home } = await setUp({
    "plan.json": planOf(check),
    "plangate.yaml": "commands: { allow: sh wait.sh }",
    "wait.sh": 'echo $$ > "$HOME/pid"; exec sleep 120',
  });
  const { child, ended } = start(["run", "plan.json", "--yes"]);
  const pid = () => Number(readFileSync(join(home, "pid"), "utf8"));
  await eventually(() => expect(identifyProcess(pid())).toBeDefined());
  child.kill("SIGKILL");
  await ended;
  expect(identifyProcess(pid())).toBeDefined();
  await cli(["cancel"]);
  expect(identifyProcess(pid())).toBeUndefined();
});

test("a runner on another machine is replaced only with --take-over", async () => {
  const rename = 'require("node:os").hostname = () => "elsewhere";';
  const { child, ended, cli, home, host } = await startHeld(
    { "rename.cjs": rename },
    { NODE_OPTIONS: "-r ../rename.cjs" },
  );
  child.kill("SIGKILL");
  await ended;
  rmSync(join(home, "hold"));
  expect((await cli(["run", ...host])).stderr).toMatch(/session-busy.*--take-over/);
  expect((await cli(["run", "--take-over", ...host])).code).toBe(0);
});

test.each(["SIGINT", "SIGTERM"])("%s stops the run cleanly, and still gives the report", async (signal) => {
  const { child, ended, home } = await startHeld();
  child.kill(signal);
  const { code, json } = await ended;
  expect([code, json.status, json.ended, json.tasks[0].attempts]).toEqual([1, "cancelled", false, 0]);
  expect(readdirSync(join(home, "tmp"))).toEqual([]);
});

test("a second Ctrl-C exits without waiting for a worker to close", async () => {
  const { child, ended } = await startHeld({ stubborn: "" });
  const pressing = setInterval(() => child.kill("SIGINT"), 50);
  const { code, stderr } = await ended.finally(() => clearInterval(pressing));
  expect(code).toBe(130);
  expect(stderr).toContain("Stopping the run");
});

test("a reader that goes away is no error", async () => {
  const { child, ended } = (await setUp()).start(["check", "plan.json"]);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ code: 0, stderr: "" });
});

test("what a host module logs stays out of the JSON", async () => {
  const { start, home } = await setUp();
  write(home, { "noisy.mjs": 'export { default } from "./host.mjs"; console.log("Hello");' });
  const { code, json, stderr } = await start(["run", "plan.json", "--host", "../noisy.mjs", "--json"]).ended;
  expect([code, json.status]).toEqual([3, "waiting"]);
  expect(stderr).toContain("Hello");
});

test("a worker cannot approve its own plan", async () => {
  const { cli, start, env } = await setUp();
  const { questions } = (await cli(["import", "plan.json", "--json"])).json;
  const { code, stderr } = await start(["answer", questions[0].id, "approve"], { ...env, PLANGATE_WORKER: "w" }).ended;
  expect(code).toBe(1);
  expect(stderr).toContain("error[called-by-worker]");
  expect((await cli(["status", "--json"])).json.questions).toEqual(questions);
});

test("check loads no runner, prompt or host code", async () => {
  const { start, home, env } = await setUp();
  write(home, {
    "register.mjs": 'import { register } from "node:module"; register("./hooks.mjs", import.meta.url);',
    "hooks.mjs": `export function resolve(name, context, next) {
      if (/clack|adapter-|log-update|child_process/.test(name) && !context.parentURL.includes("commander")) throw new Error("Loaded " + name);
      return next(name, context);
    }`,
  });
  const watched = { ...env, NODE_OPTIONS: "--import ../register.mjs" };
  expect(await start(["check", "plan.json"], watched).ended).toMatchObject({ code: 0, stderr: "" });
  expect((await start(["status"], watched).ended).stderr).toContain("Loaded ");
});

test("the demo does the whole job, and leaves nothing behind", async () => {
  const { home, env } = await setUp();
  const script = fileURLToPath(new URL("../../../scripts/start.js", import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [script], { env });
  expect(stdout).toMatch(/scripted.*attempt 1 failed.*is merged into main.*# Done/s);
  expect(readdirSync(join(home, "tmp"))).toEqual([]);
});

test("checking a JSON plan loads neither the other parsers nor what runs a plan", async () => {
  const { start, env } = await setUp({ "plan.json": planOf(task("a")) });
  const run = start(["check", "plan.json", "--json"], { ...env, NODE_DEBUG: "esm" });
  expect((await run.ended).code).toBe(0);
  const libraries = ["jsonc-parser", "yaml", "smol-toml", "p-limit"];
  // A chunk names each library that is bundled into it.
  const chunks = new Set(run.stderr.text.match(/file:\S+\/dist\/[\w-]+\.js/g));
  const loaded = run.stderr.text + [...chunks].map((url) => readFileSync(new URL(url), "utf8")).join();
  expect(libraries.filter((name) => loaded.includes(`/node_modules/${name}/`))).toEqual(["jsonc-parser"]);
});
