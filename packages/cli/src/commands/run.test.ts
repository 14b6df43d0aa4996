import { rmSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import { expect, test, vi } from "vitest";
import { write } from "../../../runtime/src/repository/test-support.ts";
import { settingsOf } from "../flags.ts";
import { capture, eventually, planOf, setUp, task } from "../test-support.ts";

vi.mock("@plangate/adapter-claude", () => ({ isClaudeInstalled: () => false }));

const words = (line) => line.split(" ").slice(1);

test("typing each suggested command takes a goal to merged work", async () => {
  const { cli, host, user } = await setUp();
  const planned = await cli(["plan", "Add", "one", ...host]);
  expect(planned.code).toBe(3);
  expect(planned.stdout).toContain("writes `one.txt`");
  expect(planned.stdout).toMatch(/Start Execution:\s+plangate answer \S+ execute && plangate run\n/);

  const answered = await cli(words(planned.stdout.match(/plangate answer \S+ execute/)[0]));
  expect([answered.code, answered.lastLine]).toEqual([0, "plangate run"]);
  const ran = await cli(words(answered.lastLine));
  expect([ran.code, ran.lastLine]).toEqual([0, "plangate finish"]);
  expect(ran.stderr).toMatch(/\[one\] started: Planned\n\[one\] implement worker started\n.*\[one\] completed/s);
  expect(ran.stderr).not.toContain("\x1b");
  expect(user("git ls-files")).not.toContain("one.txt");

  const finished = await cli(words(ran.lastLine));
  expect(finished.code).toBe(0);
  expect(finished.stdout).toContain("plangate/add-one is merged into main.");
  expect(user("git ls-files")).toContain("one.txt");
  expect((await cli(words(finished.lastLine))).stdout).toContain("said sufficient: Looks right.");
});

test("--plan-only exits with 0 once approved, and plan with no goal resumes", async () => {
  const { cli, host, logged } = await setUp();
  const first = await cli(["plan", "Goal", "-y", "--plan-only", "--json", ...host]);
  expect([first.code, first.json.code, logged("workers")]).toEqual([0, "plan-only", ["context", "plan", "verify"]]);
  const second = await cli(["plan", "--json"]);
  expect([second.code, second.json.session, second.json.status]).toEqual([0, first.json.session, "completed"]);
});

test("a goal or a path never replaces what a named session is about", async () => {
  const { cli, host } = await setUp({ "plan.json": planOf(task("one")), "other.json": planOf(task("two")) });
  const errorOf = async (...args) => (await cli([...args, ...host, "--json"])).json.error?.code;
  expect(await errorOf("plan", "Goal", "--session", "WFS-none")).toBe("unknown-session");
  expect(await errorOf("run", "plan.json", "--session", "../x")).toBe("unknown-session");
  expect((await cli(["status", "--json"])).json.error.code).toBe("unknown-session");

  const { session } = (await cli(["import", "plan.json", "--json"])).json;
  expect(await errorOf("run", "other.json", "--session", session)).toBe("invalid-usage");
  expect(await errorOf("run", "plan.json", "--session", session)).toBeUndefined();
  expect(await errorOf("plan", "The goal", "--session", session)).toBeUndefined();
  const extended = await cli(["plan", "Another", "--session", session, ...host, "--json"]);
  expect(extended.json).toMatchObject({ session, goal: "The goal", tasks: [{ id: "one" }] });
});

test("only the flags that were given become settings", () => {
  expect(settingsOf({ yes: true, session: "s" })).toStrictEqual({});
  expect(settingsOf({ attempts: 2, maxTime: "5m", maxCost: "none" })).toStrictEqual({
    attempts: 2,
    limits: { time: "5m", cost: null },
  });
});

test("a limit waits with 3, outlives its run, and is lifted by none", async () => {
  const { cli, host, logged } = await setUp({ "plan.json": planOf(task("one")), "plangate.yaml": "model: small" });
  const limited = await cli(["run", "plan.json", "--yes", "--max-tokens", "50", "--strategy", "current", ...host]);
  expect([limited.code, limited.lastLine]).toEqual([3, "plangate run --max-tokens TOKENS"]);
  expect((await cli(["run"])).code).toBe(3);
  const lifted = await cli(["run", "--max-tokens", "none", "--model", "large"]);
  expect(lifted.code).toBe(0);
  expect(lifted.stdout).toContain("220 tokens, cost unknown");
  expect(lifted.stdout).not.toContain("plangate finish");
  expect(logged("workers")).toEqual(["implement one small", "audit one large"]);
});

test("a money limit on a host with no cost is refused before there is a session", async () => {
  const { cli, host } = await setUp();
  expect((await cli(["run", "plan.json", "--max-cost", "2.5", "--json", ...host])).json.error.code).toBe(
    "cost-unknown",
  );
  expect((await cli(["status"])).code).toBe(2);
});

test("--only runs the chosen tasks and exits with 0", async () => {
  const { cli, host } = await setUp({ "plan.json": planOf(...["a", "b", "c", "d"].map((id) => task(id))) });
  const only = ["--only", "a, b", "--only", "d", "--separation", "off"];
  const { code, json } = await cli(["run", "plan.json", "--yes", "--json", ...only, ...host]);
  expect([code, json.code]).toEqual([0, "only-finished"]);
  expect(json.tasks.map(({ status }) => status)).toEqual(["completed", "completed", "pending", "completed"]);
});

test("--require-verified blocks a task that has no command", async () => {
  const { cli, host, logged } = await setUp();
  const { code, json } = await cli(["run", "plan.json", "--yes", "--require-verified", "--json", ...host]);
  expect([code, json.code, logged("workers")]).toEqual([1, "tasks-unverified", []]);
});

test("--dry-run shows workers, commands and questions, with no host and no session", async () => {
  const { cli, host, logged } = await setUp({ "plan.json": planOf(task("one", { verify: "./deploy.sh" })) });
  const { code, stdout, lastLine } = await cli(["run", "plan.json", "--dry-run", "--yes", ...host]);
  expect([code, lastLine]).toEqual([0, "plangate run plan.json --yes --host ../host.mjs"]);
  expect(stdout).toMatch(/2 workers.*implement, audit.*runs +\.\/deploy\.sh.*May these commands run/s);
  expect((await cli(["run", "plan.json", "--dry-run", "--json"])).json.questions[0].kind).toBe("approval");
  expect([logged("loads"), (await cli(["status"])).code]).toEqual([[], 2]);
});

test("import waits for approval and exits with 0, unless the plan is blocked", async () => {
  const blocked = planOf(task("one", { dependsOn: "none" }));
  const { cli } = await setUp({ "plan.json": planOf(task("one")), "blocked.json": blocked });
  const { code, json } = await cli(["import", "plan.json", "--json"]);
  expect([code, json.status, json.questions[0].kind]).toEqual([0, "waiting", "approval"]);
  for (const args of [["import"], ["run", "--yes"], ["run", "--dry-run"]]) {
    expect((await cli([...args, "blocked.json"])).code).toBe(1);
  }
});

test("an abort ends the run with 1, and the session can be resumed", async () => {
  const { cli, host, home, logged } = await setUp();
  write(home, { hold: "" });
  const stopping = new AbortController();
  const running = cli(["run", "plan.json", "--yes", ...host], { signal: stopping.signal });
  await eventually(() => expect(logged("workers")).toHaveLength(1));
  stopping.abort();
  expect(await running).toMatchObject({ code: 1, lastLine: "plangate run" });
  expect((await running).stdout).toContain("Stopped: 0 of");
  expect((await running).stdout + (await cli(["list"])).stdout).not.toMatch(/cancelled/i);
  rmSync(join(home, "hold"));
  expect((await cli(["run"])).code).toBe(0);
});

const terminal = () => ({
  stdin: Object.assign(new PassThrough(), { isTTY: true, setRawMode() {} }),
  stderr: capture({ isTTY: true, columns: 80, rows: 24 }),
});

test("a terminal asks its questions, and shows each worker with its latest activity", async () => {
  const { cli, host, home } = await setUp();
  const { stdin, stderr } = terminal();
  const shows = (pattern) => eventually(() => expect(stripVTControlCharacters(stderr.text)).toMatch(pattern));
  write(home, { hold: "" });
  const running = cli(["run", "plan.json", ...host], { stdin, stderr });
  await shows(/Do you approve/);
  stdin.write("\r");
  await shows(/one +implement +\d+s +Thinking hard/);
  rmSync(join(home, "hold"));
  expect((await running).code).toBe(0);
});

test("Start Execution starts it, even where the run was only to plan", async () => {
  const { cli, host } = await setUp();
  const { stdin, stderr } = terminal();
  const running = cli(["plan", "Add one", "--plan-only", ...host], { stdin, stderr });
  await eventually(() => expect(stderr.text).toContain("Start Execution"));
  stdin.write("\x1b[B\r");
  expect((await running).stdout).toMatch(/^Completed/m);
});

test.each([
  ["with --json", ["--json"], true],
  ["when input is no terminal", [], false],
])("nothing is asked %s", async (_, flags, isTTY) => {
  const { stdin, stderr } = terminal();
  const { cli } = await setUp();
  expect((await cli(["run", "plan.json", ...flags], { stdin: Object.assign(stdin, { isTTY }), stderr })).code).toBe(3);
  expect(stderr.text).not.toContain("approve");
});
