import { expect, test, vi } from "vitest";
import { planOf, setUp, task } from "../test-support.ts";

vi.mock("@plangate/adapter-claude", () => ({ isClaudeInstalled: () => false }));

test("a bad answer changes nothing, and a good one is recorded with its author", async () => {
  const { cli } = await setUp();
  const before = (await cli(["import", "plan.json", "--json"])).json;
  const [{ id }] = before.questions;
  const refusals = [
    [[id, "maybe"], "invalid-answer"],
    [[id, "adjust"], "invalid-answer"],
    [["approval-0", "approve"], "unknown-question"],
  ];
  for (const [args, expected] of refusals) {
    const { code, json } = await cli(["answer", ...args, "--json"]);
    expect([code, json.error.code]).toEqual([2, expected]);
  }
  expect((await cli(["status", "--json"])).json).toEqual(before);
  expect((await cli(["answer", id, "approve", "--by", "reviewer"])).code).toBe(0);
  expect((await cli(["plan", "--plan-only", "--json"])).json.approvedBy).toEqual({ person: "reviewer" });
});

test("further words are the answer's text", async () => {
  const { cli, host } = await setUp();
  const asked = await cli(["run", "plan.json", "--strategy", "ask", ...host]);
  expect(asked.stdout).toMatch(/Adjust first:\n {2}plangate answer approval-\w+ adjust 'YOUR WORDS'\n/);
  await cli(["answer", asked.stdout.match(/approval-\w+/)[0], "approve"]);
  await cli(["answer", (await cli(["run", "--json"])).json.questions[0].id, "other", "my-branch"]);
  expect((await cli(["run"])).stdout).toMatch(/Merge the branch my-branch:\n {2}plangate finish\n$/);
});

test("a blocked task shows its evidence, and a person can override it", async () => {
  const verify = `node -e "if (fs.existsSync('one.txt')) { console.log('\\x1b[2J' + 'bo' + 'om'); process.exit(7) }"`;
  const { cli, host } = await setUp({ "plan.json": planOf(task("one", { verify })) });
  await cli(["answer", (await cli(["import", "plan.json", "--json"])).json.questions[0].id, "approve"]);
  const blocked = await cli(["run", "--attempts", "1", ...host]);
  expect([blocked.code, blocked.lastLine]).toEqual([1, "plangate task set one pending"]);
  expect(blocked.stdout).toContain("plangate status --task one");

  const report = (await cli(["status", "--task", "one", "--json"])).json;
  const { code, stdout } = await cli(["status", "--task", "one"]);
  expect(code).toBe(0);
  expect(stdout).toContain(`${report.workers[0].id}  said done: Wrote it.`);
  expect(stdout).toMatch(/failed on the work \(exit 7\): node -e .*\n {2}boom\n/s);
  expect(stdout).not.toContain("\x1b");

  expect((await cli(["task", "set", "one", "completed", "--by", "reviewer"])).stdout).toContain("overridden");
  expect((await cli(["status", "--task", "one"])).stdout).toMatch(/reviewer +set it to completed/);
  expect((await cli(["run"])).code).toBe(0);
});

test("an unknown task or status is bad input", async () => {
  const { cli } = await setUp();
  await cli(["import", "plan.json"]);
  for (const args of [
    ["task", "set", "two", "completed"],
    ["task", "set", "one", "finished"],
    ["status", "--task", "two"],
  ]) {
    expect((await cli(args)).code).toBe(2);
  }
});

test("a manual task waits with the command that completes it", async () => {
  const manual = { approach: "manual" };
  const { cli } = await setUp({ "plan.json": planOf(task("a b", manual), task("c", { ...manual, dependsOn: "a b" })) });
  expect(await cli(["run", "plan.json", "--yes"])).toMatchObject({
    code: 3,
    lastLine: "plangate task set 'a b' completed",
  });
});

test("with several sessions, commands name theirs, and cancel never guesses", async () => {
  const { cli } = await setUp({ "a.json": planOf(task("a")), "b.json": planOf(task("b")) });
  await cli(["import", "a.json"]);
  expect((await cli(["import", "b.json"])).lastLine).toMatch(/ cancel --session WFS-the-goal-002$/);
  expect((await cli(["cancel"])).code).toBe(2);
  const { code, json } = await cli(["cancel", "--session", "WFS-the-goal", "--json"]);
  expect([code, json.status]).toEqual([0, "cancelled"]);
  expect((await cli(["status", "--session", "WFS-the-goal"])).code).toBe(0);
  expect((await cli(["run", "--session", "WFS-the-goal"])).code).toBe(1);
});

test("finish refuses an unfinished session, and merges into the branch that is named", async () => {
  const { cli, host, user } = await setUp();
  user("git branch release");
  await cli(["import", "plan.json"]);
  const early = await cli(["finish", "--json"]);
  expect([early.code, early.json.error.code]).toEqual([1, "session-unfinished"]);
  await cli(["run", "--yes", "--branch", "work", ...host]);
  expect((await cli(["finish", "--into", "release"])).stdout).toContain("work is merged into release");
  expect(user("git diff --name-only main release")).toBe("one.txt");
});
