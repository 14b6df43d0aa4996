import { writeFileSync } from "node:fs";
import { join } from "node:path";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { capture, planOf, setUp, task } from "../test-support.ts";

test("a sound plan gives its tasks and waves, runs nothing, and ends with the command to run it", async () => {
  const plan = planOf(task("a", { verify: "touch ran" }), task("b"), task("c", { dependsOn: "a" }));
  const { cli, user } = await setUp({ "my plan.json": plan });
  const { code, json } = await cli(["check", "my plan.json", "--json"]);
  expect(code).toBe(0);
  expect(json).toMatchObject({
    format: expect.any(String),
    waves: [["a", "b"], ["c"]],
    findings: [],
    verdict: "PROCEED",
  });
  expect(json.tasks[1]).toMatchObject({ id: "b", status: "pending", dependsOn: [] });
  expect((await cli(["check", "my plan.json"])).lastLine).toBe("plangate run 'my plan.json'");
  expect(user("git status --porcelain; ls .git | grep plangate || true")).toBe("");
});

test("a blocked plan exits with 1, and still lists its tasks", async () => {
  const { cli } = await setUp({ "plan.json": planOf(task("a", { dependsOn: "b" }), task("b", { dependsOn: "a" })) });
  const { code, stdout, lastLine } = await cli(["check", "plan.json"]);
  expect([code, lastLine]).toEqual([1, "plangate check plan.json"]);
  expect(stdout).toMatch(/Task a.*Task b.*critical.*dependency-cycle.*BLOCK_EXECUTION/s);
});

test("an unreadable task file enters the verdict, and hides no other task", async () => {
  const { cli } = await setUp({ "s/.task/IMPL-1.json": '{"id":"IMPL-1","title":"Fine"}', "s/.task/IMPL-2.json": "{" });
  const { code, stdout } = await cli(["check", "s"]);
  expect(code).toBe(1);
  expect(stdout).toMatch(/IMPL-1 +Fine.*unreadable-file in s\/\.task\/IMPL-2\.json/s);
});

test("a broken plan file exits with 2, and names its file and line", async () => {
  const { cli, root } = await setUp({ "plan.yaml": "tasks:\n  - id: a\n    title: A\n    status: soon\n" });
  const { code, json } = await cli(["check", "plan.yaml", "--json"]);
  expect(code).toBe(2);
  expect(json.error).toMatchObject({ code: "invalid-plan", file: join(root, "plan.yaml"), line: 4 });
});

test("columns line up in any script, fit the terminal, and obey no escape from the plan", async () => {
  const long = "为每个客户端单独计数 and much more that will never fit on one line";
  const plan = planOf(task("令牌桶", { title: `> ${long}` }), task("b", { title: "> \x1b[2J\ttwo\nlines" }));
  const { cli } = await setUp({ "plan.json": plan });
  for (const columns of [24, 44, 120]) {
    const stdout = capture({ isTTY: true, columns });
    await cli(["check", "plan.json"], { stdout, env: { NO_COLOR: "1" } });
    const lines = stdout.text.split("\n");
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(columns);
    const [first, second] = lines.filter((line) => line.includes(">")).map((line) => stringWidth(line.split(">")[0]));
    expect(first).toBe(second);
    expect(stdout.text).toContain("␛[2J");
    expect(stdout.text).not.toContain("\x1b");
  }
});

test.each([
  [true, {}, true],
  [true, { NO_COLOR: "1" }, false],
  [true, { TERM: "dumb" }, false],
  [false, {}, false],
  [false, { FORCE_COLOR: "1" }, true],
])("with a terminal %s and %j, colour is %s", async (isTTY, env, colored) => {
  const stdout = capture({ isTTY, columns: 80 });
  await (await setUp()).cli(["check", "plan.json"], { stdout, env });
  expect(stdout.text.includes("\x1b[32mPROCEED")).toBe(colored);
});

test("reads the list that Task Master is working on, and names it", async () => {
  const list = (title) => ({ tasks: [{ id: 1, title }] });
  const { cli, root } = await setUp({
    ".taskmaster/tasks/tasks.json": JSON.stringify({ master: list("Old"), feature: list("New") }),
    ".taskmaster/state.json": '{ "currentTag": "feature" }',
  });
  expect((await cli(["check", ".", "--json"])).json).toMatchObject({ tag: "feature", tasks: [{ title: "New" }] });
  expect((await cli(["check", "."])).stdout).toContain("tag feature");
  expect((await cli(["check", ".", "--tag", "master", "--json"])).json.tasks).toMatchObject([{ title: "Old" }]);
  writeFileSync(join(root, ".taskmaster/state.json"), '{ "currentTag": "gone" }');
  expect((await cli(["check", "."])).stderr).toContain('no tag "gone", which state.json names');
});
