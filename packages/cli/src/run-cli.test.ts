import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { shellWord } from "@plangate/core/internal";
import { expect, onTestFinished, test, vi } from "vitest";
import { contents } from "../../runtime/src/repository/test-support.ts";
import { planOf, setUp, task } from "./test-support.ts";

vi.mock("@plangate/adapter-claude", () => ({ isClaudeInstalled: () => false }));

test.each([
  [[], "Name one of the commands"],
  [["stats"], "Did you mean status?"],
  [["check"], "plangate check --help"],
  [["status", "extra"], "Too many arguments"],
  [["run", "--concurrency", "0"], "whole number"],
  [["run", "--max-cost", "free"], "above 0"],
  [["run", "--separation", "none"], "off, recommended, strict"],
  [["run", "--only", "a,"], "Give it a value"],
  [["run", "--host", "--yes"], "Give it a value"],
  [["plan", "Goal", "--workflow", "other"], "tasks"],
  [["plan", " "], "The goal is blank"],
  [["status", "--cwd", "missing"], "There is no folder"],
])("%j is bad usage, in words and in JSON", async (args, hint) => {
  const { cli } = await setUp();
  const plain = await cli(args);
  expect(plain).toMatchObject({ code: 2, stdout: "" });
  expect(plain.stderr).toContain("error[invalid-usage]: ");
  expect(plain.stderr).toContain(hint);
  expect(plain.stderr).not.toMatch(/^\s+at /m);

  const { code, json } = await cli(["--json", ...args]);
  expect(code).toBe(2);
  expect(json).toEqual({
    error: { code: "invalid-usage", message: expect.stringContaining(hint), file: null, line: null },
  });
});

test("help has examples under the embedder's name, and is one JSON value when asked", async () => {
  const { cli } = await setUp();
  for (const command of ["", "plan", "run", "check", "import", "status", "answer", "task set", "cancel", "finish"]) {
    const { code, stdout } = await cli([...command.split(" ").filter(Boolean), "--help"], { name: "acme plans" });
    expect(code).toBe(0);
    expect(stdout).toContain(`Examples:\n  acme plans ${command}`);
  }
  expect((await cli(["--help", "--json"])).json.help).toContain("Usage: plangate");
  expect((await cli(["--version", "--json"])).json.version).toMatch(/^\d+\.\d+\.\d+/);
});

test("a flag is a whole word, and quoted text or text after -- is left alone", async () => {
  const { cli, host } = await setUp();
  const { json } = await cli(["--json", "plan", "verifying multi-year -y plans", ...host, "--", "--yes"]);
  expect(json).toMatchObject({ goal: "verifying multi-year -y plans --yes", status: "waiting", approvedBy: null });
  expect((await cli(["plan", ...host, "--", "Add", "--json"])).stdout).toMatch(/^Add --json\n/);
});

test("paths start from --cwd, wherever it stands, and the next command carries the place", async () => {
  const { cli, home, root, host } = await setUp();
  const place = ["--cwd", "My projéct", "--state-dir", "../state"];
  const { code, stdout } = await cli([...place, "run", "plan.json", ...host], { cwd: home });
  expect(code).toBe(3);
  expect(stdout).toMatch(/plangate answer approval-\w+ approve --cwd 'My projéct' --state-dir \.\.\/state\n/);
  expect([existsSync(join(home, "state")), existsSync(join(root, ".git/plangate"))]).toEqual([true, false]);
  expect((await cli(["status", ...place, "--json"], { cwd: home })).json.status).toBe("waiting");
  expect((await cli(["status", "--json"])).json.error.code).toBe("unknown-session");
});

test("a quoted word reaches a shell's command unchanged", () => {
  const words = ["plain", "", "it's", "a b", "$(touch x)", "`x`", "*", "~", "a=b;c", "限流", "a\nb", "#c"];
  const printed = execFileSync("sh", ["-c", `printf '%s\\0' ${words.map(shellWord).join(" ")}`], { encoding: "utf8" });
  expect(printed.split("\0").slice(0, -1)).toEqual(words);
});

test("under a worker, every deciding command refuses before it loads a host, and reading still works", async () => {
  const { cli, env, host, logged } = await setUp();
  const before = (await cli(["import", "plan.json", "--json"])).json;
  const worker = { env: { ...env, PLANGATE_WORKER: "w" } };
  const deciding = [
    ["plan", "Goal", ...host],
    ["run", "--yes", ...host],
    ["import", "plan.json"],
    ["answer", before.questions[0].id, "approve"],
    ["task", "set", "one", "completed"],
    ["cancel"],
    ["finish"],
  ];
  for (const args of deciding) {
    const { code, json } = await cli([...args, "--json"], worker);
    expect([args[0], code, json.error.code]).toEqual([args[0], 1, "called-by-worker"]);
  }
  expect(logged("loads")).toEqual([]);
  expect((await cli(["status", "--json"], worker)).json).toEqual(before);
  expect((await cli(["check", "plan.json"], worker)).code).toBe(0);
});

test("a whole run leaves the process's streams, signals and exit code alone", async () => {
  const { cli, host } = await setUp({ "plan.json": planOf(task("one", { verify: "node --test" })) });
  const spies = [vi.spyOn(process.stdout, "write"), vi.spyOn(process.stderr, "write"), vi.spyOn(process, "on")];
  onTestFinished(() => void vi.restoreAllMocks());
  expect((await cli(["run", "plan.json", "--yes", ...host])).code).toBe(0);
  expect((await cli(["nonsense"])).code).toBe(2);
  expect(spies.flatMap((spy) => spy.mock.calls)).toEqual([]);
  expect(process.exitCode).toBeUndefined();
});

test.each([
  "check plan.json",
  "run plan.json --dry-run",
  "run plan.json --yes",
  "import plan.json",
  "verify plan.json",
  "view plan.json --out plan.html",
])("an embedder's rules reach `%s`", async (line) => {
  const { cli, root } = await setUp();
  const rules = [() => [{ code: "mine", severity: "critical", message: "Not on a Friday", tasks: [] }]];
  const { stdout } = await cli([...line.split(" "), "--json"], { rules });
  expect(line.startsWith("view") ? contents(root, "plan.html") : stdout).toContain("Not on a Friday");
});
