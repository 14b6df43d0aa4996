import stringWidth from "string-width";
import { expect, test } from "vitest";
import { runCli } from "../index.ts";
import { createProgram } from "../program.ts";
import { capture, planOf, setUp, task } from "../test-support.ts";

function commandsOf(command, path = []) {
  return [path, ...command.commands.flatMap((inner) => commandsOf(inner, [...path, inner.name()]))];
}

test.each([40, 80, 120])("every command's help has examples, and fits %i columns", async (columns) => {
  for (const path of commandsOf(createProgram({ name: "plangate", width: columns, workflows: ["tasks"] }))) {
    const stdout = capture({ isTTY: true, columns });
    await runCli([...path, "--help"], { stdout, stderr: capture(), env: {} });
    expect(stdout.text).toContain(`Examples:\n  ${["plangate", ...path].join(" ")}`);
    // A command stays on one line, to be copied.
    const prose = stdout.text.split("\n").filter((line) => !/^(Usage:| ) plangate /.test(line));
    expect(prose.filter((line) => stringWidth(line) > columns)).toEqual([]);
  }
});

test("an error ends with what to type next", async () => {
  const { cli } = await setUp({ "my plan.yaml": "tasks: [{ id: a, title: A, status: soon }]" });
  const endings = [
    [["task", "set"], "See: plangate task set --help"],
    [["plan", "Goal", "--dry-run"], /no --dry-run.*--plan-only.*See: plangate plan --help/],
    [["status", "--cwd", "."], "  plangate list --cwd ."],
    [["check", "my plan.yaml"], "  plangate check 'my plan.yaml'"],
    [["plan", "Goal", "--host", "nobody"], "  plangate doctor"],
  ];
  for (const [args, ending] of endings) {
    const { code, stderr } = await cli(args);
    expect([code, stderr.trimEnd().split("\n").at(-1)]).toEqual([2, expect.stringMatching(ending)]);
  }
});

test("a whole message approves, and one that says more does not", async () => {
  const { cli } = await setUp();
  const { id } = (await cli(["import", "plan.json", "--json"])).json.questions[0];
  for (const words of [["yes", "but", "use", "Redis"], ["not approved"], ["adjust"]])
    expect((await cli(["answer", id, ...words, "--json"])).json.error.code).toBe("invalid-answer");
  for (const words of [["approved"], ["Looks", "good!"], ["批准"]])
    expect((await cli(["answer", id, ...words])).stdout).toContain(
      `Answered ${id}: approve.\n\nWaiting: 0 of 1 task done\n\nGo on`,
    );
  expect((await cli(["answer", id, "cancel", "it", "--json"])).json.error.code).toBe("already-answered");
});

test("a long plan's size is repeated by the verdict, and its status lists what is left", async () => {
  const done = Array.from({ length: 40 }, (_, index) => task(`done${index}`, { status: "completed" }));
  const parent = { id: "parent", title: "Parent" };
  const { cli } = await setUp({ "plan.json": planOf(...done, parent, task("left", { parent: "parent" })) });
  expect((await cli(["check", "plan.json"])).stdout).toMatch(/\n41 tasks in 1 wave under 1 parent, 40 done\n\nPROCEED/);
  await cli(["import", "plan.json"]);
  const { stdout, lastLine } = await cli(["cancel"]);
  expect(stdout).toMatch(/Not listed: 40 completed tasks.*Task left.*Cancelled: 40 of 41 tasks done/s);
  expect(stdout).not.toContain("done7");
  expect(lastLine).toBe("plangate list");
});

test("the queue is a table, or a stack where that does not fit", async () => {
  const queue = "features:\n  - { id: F001, title: 导出为表格文件, priority: 10, status: queued }\n";
  const { cli, env } = await setUp({ ".pipeline/feature-queue.yaml": queue });
  const show = (COLUMNS) => cli(["queue", "show"], { env: { ...env, COLUMNS } });
  const wide = await show("80");
  expect(wide.stdout.split("\n").slice(0, 3)).toEqual([
    "ID    Status  Priority  Gate  Title",
    "────  ──────  ────────  ────  ──────────────",
    "F001  queued  10        auto  导出为表格文件",
  ]);
  expect(wide.lastLine).toBe("plangate plan GOAL --batch");
  expect((await show("40")).stdout).toContain(
    "ID        F001\nStatus    queued\nPriority  10\nGate      auto\nTitle     导出为表格文件\n",
  );
  expect((await cli(["queue", "pause", "F001"])).lastLine).toBe("plangate queue show");
});

test.each(["zh-CN", "ko"])("in %s, a run and what follows it show no English words", async (language) => {
  const plan = JSON.stringify({ goal: "目标", tasks: [{ id: "1", title: "任务", writes: "1.txt" }] });
  const { cli, host } = await setUp({ "plan.json": plan, "plangate.yaml": `language: ${language}` });
  const shown = [];
  for (const args of [["run", "plan.json", ...host], ["run", "--yes", ...host], ["status", "--task", "1"], ["list"]]) {
    const { stdout, stderr } = await cli(args);
    shown.push(stderr, stdout);
  }
  // What is left out: commands to type, names and ids, and the worker's own words.
  const prose = shown
    .join("\n")
    .replace(/plangate.*|WFS-|\S*[-./_]\w\S*|\(direct\)|yes|[\da-f]{12}|Wrote it|Looks right/g, "");
  expect(prose.match(/[a-z]{3,}/gi)).toBeNull();
  expect(shown.join("")).toContain("Wrote it");
});

test("status gives no notice that work has overtaken, and no code where words say why", async () => {
  const { cli, host } = await setUp({ "plan.json": planOf(task("one"), task("two")) });
  const { stderr } = await cli(["run", "plan.json", "--yes", "--only", "one", ...host]);
  expect(stderr).toContain("Finished work lands on");
  const { stdout } = await cli(["status"]);
  expect(stdout).toContain("\nWaiting: 1 of 2 tasks done\n");
  expect(stdout).not.toContain("Finished work lands on");
});

test("a cancelled session offers to finish only if something has landed", async () => {
  const { cli, host } = await setUp({ "plan.json": planOf(task("one", { approach: "manual" })) });
  await cli(["run", "plan.json", "--yes", "--strategy", "worktree", ...host]);
  const { stdout } = await cli(["cancel"]);
  expect(stdout).toMatch(/worktree .*Cancelled: 0 of 1 task done/s);
  expect(stdout).not.toContain("plangate finish");
});
