import { existsSync } from "node:fs";
import { join } from "node:path";
import type { TaskInput, WorkerRecord } from "@plangate/core";
import { expect, test } from "vitest";
import { contents, write } from "../../../runtime/src/repository/test-support.ts";
import { planOf, setUp, task } from "../test-support.ts";
import { outlineOf } from "./outline.ts";
import { costOf } from "./pieces.ts";
import { renderPage } from "./render-page.ts";
import { layeredTasks, sampleSession, subjectOf } from "./test-support.ts";

const occurrences = (page: string, text: string) => page.split(text).length - 1;

test("a plan's page is written with nothing run, even if the plan is blocked", async () => {
  const plan = planOf(task("a", { dependsOn: "b", verify: "touch ran" }), task("b", { dependsOn: "a" }));
  const { cli, root } = await setUp({ "plan.json": plan });
  const { code, json } = await cli(["view", "plan.json", "--out", "pages/plan.html", "--json"]);
  expect([code, json]).toEqual([0, { file: join(root, "pages/plan.html"), session: null }]);
  const page = contents(root, "pages/plan.html");
  expect(occurrences(page, 'class="link cycle"')).toBe(2);
  expect(page).toContain("Remove one of these links.");
  expect(existsSync(join(root, "ran"))).toBe(false);
  expect((await cli(["list"])).stdout).not.toContain("WFS");
});

test("a session's page replaces an older one, and an unknown cost is not zero", async () => {
  const { cli, root, host } = await setUp();
  await cli(["view", "plan.json", "--out", "page.html"]);
  const { session } = (await cli(["run", "plan.json", "--yes", "--json", ...host])).json;
  const { stdout } = await cli(["view", "--session", session, "--out", "page.html"]);
  expect(stdout).toContain(`Wrote page.html: ${session}`);
  const page = contents(root, "page.html");
  expect(page).toContain("The audit worker said: sufficient");
  expect(page).toContain("<dt>Cost</dt><dd>unknown</dd>");
  expect(page).not.toContain("$0");
});

test("bad usage names its cause, and costs no file", async () => {
  const { cli, root } = await setUp();
  write(root, { "index.html": "<title>Shop</title>" });
  const before = contents(root, "plan.json");
  for (const [line, cause] of [
    ["plan.json", "--out"],
    ["plan.json --out plan.json", "not a page that plangate wrote"],
    ["plan.json --out index.html", "not a page that plangate wrote"],
    ["plan.json --out .", "not a page that plangate wrote"],
    ["plan.json --out plan.json/a.html", "cannot be written"],
    ["plan.json --session a --out a.html", "not both"],
    ["--tag a --out a.html", "path too"],
    ["--out a.html", "no session"],
  ] as const) {
    const { code, json } = await cli(["view", ...line.split(" "), "--json"]);
    expect([code, json.error.message]).toEqual([2, expect.stringContaining(cause)]);
  }
  expect([contents(root, "plan.json"), contents(root, "index.html")]).toEqual([before, "<title>Shop</title>"]);
});

test("a cost is exact, a lower bound or unknown", () => {
  const cost = (...costs: (number | undefined)[]) =>
    costOf(
      costs.map((cost): WorkerRecord => ({ id: "", role: "", history: ["started"], usage: { cost }, startedAt: 0 })),
    );
  expect([cost(), cost(0), cost(1, 0.5), cost(0.002)]).toEqual(["", "$0.00", "$1.50", "$0.0020"]);
  expect([cost(1, undefined), cost(0, undefined)]).toEqual(["at least $1.00", "unknown"]);
});

test("the critical path goes through parents, which add nothing to its length", () => {
  const tasks = [
    ...[task("short"), task("first"), task("parent", { dependsOn: "first" })],
    ...[task("child", { parent: "parent" }), task("last", { dependsOn: ["short", "parent"] })],
  ];
  const subject = subjectOf(tasks);
  expect(outlineOf(subject).criticalPath.map(({ task }) => task.id)).toEqual(["first", "child", "parent", "last"]);
  expect(renderPage(subject)).toContain("<dt>Critical path</dt><dd>3 tasks</dd>");
});

test("a night's wait is cut out of the timeline", async () => {
  const subject = await sampleSession();
  const [minute, night] = [60_000, 12 * 3_600_000];
  const workers = [0, night].map((startedAt): WorkerRecord => {
    return { id: "", role: "plan", history: ["completed"], usage: {}, startedAt, endedAt: startedAt + minute };
  });
  const page = renderPage({ ...subject, session: subject.session && { ...subject.session, workers } });
  expect(occurrences(page, 'width="50%" height="20"')).toBe(2);
  expect(page).toContain('class="pause" x1="50%"');
});

test("among thousands of tasks, the page keeps the one in trouble and says what it leaves out", () => {
  const tasks = [...layeredTasks(3000, 40), task("stuck", { status: "blocked", dependsOn: "T2999" })];
  const page = renderPage(subjectOf(tasks));
  expect([occurrences(page, '<a id="node-'), occurrences(page, "<details")]).toEqual([250, 2000]);
  expect(page).toContain('id="node-3000"');
  expect(page).toContain("250 of 3,001 tasks are drawn");
});

const ids = (prefix: string) => Array.from({ length: 40 }, (_, index) => prefix + index);

test.each<[string, TaskInput[], string]>([
  ["no tasks", [], "There are no tasks."],
  ["a repeated id", [task("a"), task("a"), task("b", { dependsOn: "a" })], "duplicate-id"],
  ["a loop of parents", [task("a", { parent: "b" }), task("b", { parent: "a" })], "dependency-cycle"],
  ["a task that waits for itself", [task("a", { dependsOn: ["a", "gone"] })], "unknown-dependency"],
  ["hidden characters", [task("a", { title: "safe\u202Etxt" })], "safe⟨U+202E⟩txt"],
  [
    "a dense graph",
    [...ids("a").map((id) => task(id)), ...ids("b").map((id) => task(id, { dependsOn: ids("a") }))],
    "links left out",
  ],
])("a plan with %s has a page", (_, tasks, text) => {
  const page = renderPage(subjectOf(tasks));
  expect(page).toContain(text);
  expect(occurrences(page, '<a id="node-')).toBe(tasks.length);
  expect(page.slice(0, page.indexOf("<script>"))).not.toMatch(/NaN|Infinity|undefined/);
});
