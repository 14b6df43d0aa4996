import { renameSync } from "node:fs";
import { join } from "node:path";
import { scriptedAdapter } from "@plangate/testing";
import { beforeEach, expect, test, vi } from "vitest";
import { write } from "../../runtime/src/repository/test-support.ts";
import { planOf, setUp, task } from "./test-support.ts";

const installed = vi.hoisted(() => ({ program: false, sdk: false }));
vi.mock("@plangate/adapter-claude", () => ({
  isClaudeInstalled: (env) => installed.sdk || (installed.program && "PATH" in env),
  claude: () => ({ ...scriptedAdapter(), host: "claude" }),
}));
beforeEach(() => void Object.assign(installed, { program: false, sdk: false }));

test("the flag comes first, then the session's earlier host, the configured one and the installed one", async () => {
  installed.sdk = true;
  const { cli, host, root } = await setUp();
  const hostOf = async (...args) => (await cli([...args, "--json"])).json.workers.at(-1).host;
  expect(await hostOf("plan", "Installed")).toBe("claude");
  write(root, { "plangate.yaml": "host: ../host.mjs" });
  expect(await hostOf("plan", "Configured")).toBe("fake");
  write(root, { "plangate.yaml": "host: claude" });
  expect(await hostOf("plan", "Flag", ...host)).toBe("fake");
  expect(await hostOf("run", "--session", "WFS-flag", "--yes")).toBe("fake");
});

test.each([
  [{}, [], 2, "unknown-host", "Give --host"],
  [{}, ["--host", "constructor"], 2, "unknown-host", 'There is no host "constructor"'],
  [{}, ["--host", "./none.js"], 2, "unknown-host", "There is no such host module"],
  [{}, ["--host", "claude"], 1, "not-installed", "npm install"],
  [{ program: true }, [], 1, "not-installed", "npm install"],
])("with %j installed and %j, a goal is refused before it has a session", async (present, flags, exit, name, hint) => {
  Object.assign(installed, present);
  const { cli, user } = await setUp();
  const { code, json } = await cli(["plan", "Goal", "--json", ...flags]);
  expect([code, json.error.code]).toEqual([exit, name]);
  expect(json.error.message).toContain(hint);
  expect(user("git status --porcelain; ls .git | grep plangate || true")).toBe("");
});

test.each([
  ["export const adapter = {};", "lacks contract: 1, host, spawn(), wait(), close()"],
  ["export default { contract: 2, host: 'x', spawn() {}, wait() {} };", "lacks contract: 1, close()"],
  ["export default () => { throw new Error('No key'); };", "did not load: No key"],
])("the module %j is refused", async (source, problem) => {
  const { cli, root } = await setUp({ "plan.json": planOf(task("one")), "bad.mjs": source });
  const { code, json } = await cli(["run", "plan.json", "--host", "bad.mjs", "--json"]);
  expect(code).toBe(2);
  expect(json.error).toMatchObject({ file: join(root, "bad.mjs"), message: expect.stringContaining(problem) });
});

test("a module may export a function that makes the adapter", async () => {
  const { cli, home } = await setUp();
  write(home, { "factory.mjs": 'import host from "./host.mjs"; export default async () => host;' });
  expect((await cli(["plan", "Goal", "--host", "../factory.mjs"])).code).toBe(3);
});

test("a run that needs no worker needs no host", async () => {
  const checking = task("one", { approach: "check", writes: [], verify: "node --test" });
  const { cli } = await setUp({ "plan.json": planOf(checking), "plangate.yaml": "host: ./gone.js" });
  expect((await cli(["run", "plan.json"])).code).toBe(3);
  expect((await cli(["run", "--yes"])).code).toBe(0);
  expect((await cli(["run", "--host", "claude"])).code).toBe(0);
});

test("a run that comes to need a worker says why it has none, and loses nothing", async () => {
  const { cli, host, home } = await setUp();
  await cli(["run", "plan.json", ...host]);
  renameSync(join(home, "host.mjs"), join(home, "moved.mjs"));
  const failed = await cli(["run", "--yes"]);
  expect([failed.code, failed.lastLine]).toEqual([1, "plangate run --host HOST"]);
  expect(failed.stdout).toContain("host.mjs: There is no such host module");
  const { code, json } = await cli(["run", "--host", "../moved.mjs", "--json"]);
  expect([code, json.tasks[0].attempts]).toEqual([0, 0]);
});

test("only plan and run load a configured module, and only for a session that has not ended", async () => {
  const { cli, logged } = await setUp({ "plan.json": planOf(task("one")), "plangate.yaml": "host: ../host.mjs" });
  const [{ id }] = (await cli(["import", "plan.json", "--json"])).json.questions;
  const commands = [
    "check plan.json",
    "run --dry-run",
    "status",
    `answer ${id} approve`,
    "task set one skipped",
    "cancel",
    "finish",
  ];
  for (const line of commands) expect([line, (await cli(line.split(" "))).code]).toEqual([line, 0]);
  await cli(["run"]);
  expect(logged("loads")).toEqual([]);
  await cli(["plan", "Goal"]);
  expect(logged("loads")).toHaveLength(1);
});

const auditor = `#!/bin/sh\ncat > /dev/null\necho '{"outcome":"sufficient","summary":"'"$*"'"}'\n`;

test("a role can go to a command that plangate.yaml names", async () => {
  const settings =
    "hosts:\n  mine: { command: [./audit.sh, -q], readArgs: [--read], modelFlag: -m }\nroles:\n  audit: { host: mine, model: 1.10 }";
  const { cli, host, user } = await setUp({
    "plan.json": planOf(task("one")),
    "plangate.yaml": settings,
    "audit.sh": auditor,
  });
  user("chmod +x audit.sh");
  const { json } = await cli(["run", "plan.json", "--yes", "--json", ...host]);
  expect(json.workers.map((worker) => worker.host)).toEqual(["fake", "mine"]);
  expect(json.tasks[0].evidence.at(-1).summary).toBe("-q --read -m 1.10");
});

test.each([
  ["hosts: { codex: { url: x } }\nhost: codex", 'The host codex has no setting "url"'],
  ["hosts: { mine: { sandbox: true } }\nhost: mine", "Give hosts.mine a command"],
  [
    "roles: { audit: codex }",
    '"roles.audit" cannot be "codex". Give keys with values (host, model, brief, agent, fallback)',
  ],
])("the settings %j are refused", async (settings, problem) => {
  const { cli } = await setUp({ "plangate.yaml": settings });
  const { code, json } = await cli(["plan", "Goal", "--json"]);
  expect([code, json.error.message]).toEqual([2, expect.stringContaining(problem)]);
});

test("doctor says how to get each missing host, and loads a module only when asked to", async () => {
  const { cli, host, logged } = await setUp({ "plangate.yaml": "host: ../host.mjs" });
  const { code, json } = await cli(["doctor", "--json"]);
  expect([code, logged("loads")]).toEqual([1, []]);
  const missing = (name) => ({ host: name, installed: false, problem: expect.stringContaining("npm install") });
  expect(json.hosts).toMatchObject(["claude", "codex", "opencode"].map(missing));
  expect((await cli(["doctor", ...host])).stdout).toMatch(/logged in +unknown\n +enforces +nothing/);
});

test("doctor tries setup and the checks, and says what a run would lack", async () => {
  const settings = "setup: touch made\nchecks: [cat made, cat .env]";
  const { cli, host, user } = await setUp({ "plangate.yaml": settings, ".gitignore": ".env" });
  user("touch .env");
  const { code, stdout } = await cli(["doctor", ...host]);
  expect(code).toBe(1);
  expect(stdout).toMatch(/checkout and setup +[\d.]+ s\s+passed +[\d.]+ s +cat made\s+failed .*`copy`/s);
  user("echo .env > .worktreeinclude");
  expect(await cli(["doctor", ...host, "--json"])).toMatchObject({ code: 0, json: { project: { ready: true } } });
});

test("an embedder's first adapter is the default, and its others are hosts by name", async () => {
  installed.sdk = true;
  const { cli } = await setUp({ "plangate.yaml": "roles: { plan: { host: second } }" });
  const adapters = Object.fromEntries(["first", "second"].map((host) => [host, { ...scriptedAdapter(), host }]));
  const hostsOf = async (...args) =>
    (await cli([...args, "--json"], { adapters })).json.workers.map(({ host }) => host);
  expect(await hostsOf("plan", "One")).toEqual(["first", "second"]);
  expect(await hostsOf("plan", "Two", "--host", "claude")).toEqual(["claude", "second"]);
  expect((await cli(["doctor", "--host", "second"], { adapters })).code).toBe(0);
  expect((await cli(["plan", "Three", "--host", "third"], { adapters })).stderr).toContain("first, second,");
  const first = { ...adapters.first, diagnose: async () => ({ loggedIn: false, warnings: [] }) };
  expect((await cli(["doctor"], { adapters: { ...adapters, first } })).code).toBe(1);
});
