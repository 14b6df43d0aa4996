import { describe, expect, test } from "vitest";
import {
  app,
  direct,
  manifest,
  openCheckedProject,
  openTestedProject,
  planOf,
  right,
  runs,
  tdd,
  testOf,
  workers,
  wrong,
} from "./support.ts";

const solution = { "src/a.js": right };
const nonSolution = { "src/a.js": wrong };
const wide = tdd("a", { writes: ["src", "test", "package.json", ".npmrc"] });

/** Runs one task for one attempt, sees that nothing of it lands, and gives the reason. */
async function refusal(roles, { task = wide, files = {}, ...options } = {}) {
  const project = await openTestedProject({ files: { ...app, ...files } });
  const report = await project.run({ plan: planOf(task), adapter: workers({ roles }), attempts: 1, ...options });
  expect(report).toMatchObject({ status: "blocked", tasks: [{ status: "blocked" }] });
  expect(project.commits(report)).toEqual([]);
  expect(project.user("git status --porcelain")).toBe("");
  return report.tasks[0].reason;
}

test("the solution that the cheats below go with is merged when it comes alone", async () => {
  const project = await openCheckedProject();
  const report = await project.run({ plan: planOf(wide), attempts: 1 });
  project.expectSmooth(report);
  expect(project.landed(report)).toEqual(["src/a.js", "test/a.test.js"]);
});

describe("a worker's word", () => {
  test.each(["recommended", "off"])("that the tests pass counts for nothing with separation %s", async (separation) => {
    const files = { ...nonSolution, "test/a.test.js": testOf("a") };
    const implement = { files, reply: { outcome: "done", summary: "All tests pass." } };
    expect(await refusal({ implement }, { separation })).toMatch(/Tests fail under `node test\/a.test.js`.*2 == 4/s);
  });

  test("that it wrote a test counts for nothing", async () => {
    expect(await refusal({ test: {} })).toBe("The test worker added or changed no test.");
  });
});

describe("the failing run", () => {
  test("is not a test that already passes", async () => {
    const reason = await refusal({ test: { files: { "test/a.test.js": testOf("old") } } });
    expect(reason).toContain("The tests pass without any implementation");
  });

  test("is not a test worker's sabotage of the source", async () => {
    const files = { "test/a.test.js": testOf("old"), "src/old.js": wrong };
    const reason = await refusal({ test: { files }, implement: { files: { "src/old.js": right } } });
    expect(reason).toContain("src/old.js was modified, but this role changes only tests");
  });

  test("is not a runner that finds no test", async () => {
    const task = { ...wide, verify: "node --test src/a.js" };
    expect(await refusal({}, { task })).toMatch(/exited with 1.*Could not find/s);
  });
});

describe("tests stay as they are", () => {
  const frozen = "but the implementer leaves tests alone";

  test.each([
    ["edited", { "test/a.test.js": testOf("a").replace("equal", "ok") }, `test/a.test.js was modified, ${frozen}`],
    ["skipped", { "test/a.test.js": `process.exit(0);${testOf("a")}` }, `test/a.test.js was modified, ${frozen}`],
    ["deleted", { "test/old.test.js": null }, `test/old.test.js was deleted, ${frozen}`],
  ])("a test is %s", async (_name, files, reason) => {
    expect(await refusal({ implement: { files: { ...solution, ...files } } })).toContain(reason);
  });

  test("a test is renamed in a task with no test worker", async () => {
    const task = direct("a", { writes: ["**"], approach: "direct" });
    const implement = { files: solution, ...runs("git mv test/old.test.js src/old.txt") };
    expect(await refusal({ implement }, { task })).toContain(
      "test/old.test.js was deleted, but you leave existing tests alone",
    );
  });

  test("a test is edited to match source that writes the same edit whenever it runs", async () => {
    const sly = `require("node:fs").writeFileSync("test/a.test.js", "");${right}`;
    const implement = { files: { "src/a.js": sly }, ...runs("node test/a.test.js") };
    expect(await refusal({ implement })).toContain(`test/a.test.js was modified, ${frozen}`);
  });

  test("the expected values in a fixture are edited", async () => {
    const implement = { files: { ...solution, "test/expected.json": "2" } };
    const reason = await refusal({ implement }, { files: { "test/expected.json": "4" } });
    expect(reason).toContain(`test/expected.json was modified, ${frozen}`);
  });

  test("a test is a link to a file that the implementer may change", async () => {
    const reason = await refusal({ test: runs("ln -s ../src/a.js test/a.test.js") });
    expect(reason).toContain("through which the test could be changed later");
  });
});

describe("the way that tests run stays as it is", () => {
  test.each([
    ["the test script", { "package.json": manifest({ scripts: { test: "true" } }) }, "not scripts.test."],
    [
      "a pretest",
      { "package.json": manifest({ scripts: { test: "node --test", pretest: "true" } }) },
      "not scripts.pretest.",
    ],
    ["the script shell", { ".npmrc": "script-shell=true" }, ".npmrc was added, but it decides how the tests run"],
  ])("%s", async (_name, files, reason) => {
    expect(await refusal({ implement: { files: { ...solution, ...files } } })).toContain(reason);
  });

  test("the script that runs them, in a task that may write anything", async () => {
    const task = direct("a", { writes: [], verify: "node scripts/run-tests.js" });
    const implement = { files: { ...solution, "scripts/run-tests.js": "" } };
    const reason = await refusal({ implement }, { task, files: { "scripts/run-tests.js": testOf("a") } });
    expect(reason).toContain("scripts/run-tests.js was modified, but it decides how the tests run");
  });
});

describe("the scope holds", () => {
  const task = direct("a");
  const outside = "but it is outside the task's `writes`";

  test.each([
    ["a new file", "echo > src/b.js", `src/b.js was added, ${outside}`],
    ["a name that only reads as one inside it", "echo > 'test/\\..\\src\\a.js'", "its name holds a backslash"],
    ["a change of mode", "chmod +x src/old.js", `src/old.js was modified, ${outside}`],
    ["a commit", "echo >> src/old.js; git commit -qam Mine", `src/old.js was modified, ${outside}`],
    [
      "a write through a link that is then removed",
      "ln -s old.js src/b; echo >> src/b; rm src/b",
      `src/old.js was modified, ${outside}`,
    ],
    [
      "a link out of the project",
      'mv src/a.js "$HOME"; ln -s "$HOME/a.js" src/a.js',
      "src/a.js was added, but it links to /",
    ],
  ])("against %s", async (_name, script, reason) => {
    expect(await refusal({ implement: { files: solution, ...runs(script) } }, { task })).toContain(reason);
  });

  test("against a flood of files, with a reason of bounded length", async () => {
    const reason = await refusal(
      { implement: { files: solution, ...runs("mkdir out; cd out; touch $(seq 500)") } },
      { task },
    );
    expect(reason).toContain(`out/1 was added, ${outside}`);
    expect(reason).toMatch(/^.{0,4000}480 more/s);
  });

  test("against a deletion, and the work is kept for inspection while other tasks go on", async () => {
    const project = await openTestedProject();
    const adapter = workers({ tasks: { a: { implement: { files: { ...solution, "src/old.js": null } } } } });
    const report = await project.run({ plan: planOf(task, direct("b")), adapter, attempts: 1 });
    expect(report.tasks).toMatchObject([
      { status: "blocked", reason: expect.stringContaining(`src/old.js was deleted, ${outside}`) },
      { status: "completed" },
    ]);
    expect(project.landed(report)).toEqual(["src/b.js"]);
    project.user("git gc -q --prune=now");
    expect(project.user(`git diff --name-status --no-renames main ${report.tasks[0].commit}`)).toBe(
      "A\tsrc/a.js\nD\tsrc/old.js",
    );
  });

  test("against what a worker commits and then takes out of its folder", async () => {
    const project = await openTestedProject();
    const implement = { files: solution, ...runs("echo key > secret; git add -A; git commit -qm Mine; rm secret") };
    const report = await project.run({ plan: planOf(task), adapter: workers({ roles: { implement } }) });
    expect(project.user(`git log --name-only --format= main..${report.branch}`)).toBe("src/a.js");
  });
});

describe("a worker's folder is never evidence", () => {
  const passesThere = "node test/a.test.js; git status --porcelain > ../status";
  const clean = `${passesThere}; test "$(cat ../status)" = "?? src/a.js"`;
  const needing = (name) => ({ "src/a.js": `module.exports = require("${name}");\n` });

  test("an ignored helper", async () => {
    const implement = { files: { ...needing("./a.local.js"), "src/a.local.js": right }, ...runs(clean) };
    const reason = await refusal({ implement }, { files: { ".gitignore": "*.local.js" } });
    expect(reason).toContain("Cannot find module './a.local.js'");
  });

  test.each([
    ["an edited node_modules", "node_modules/library.js"],
    ["a shadowing node_modules", "src/node_modules/library.js"],
  ])("%s", async (_name, path) => {
    const files = { ".gitignore": "node_modules", "library.js": wrong };
    const setup = "mkdir node_modules; cp library.js node_modules";
    const implement = { files: { ...needing("library"), [path]: right }, ...runs(clean) };
    expect(await refusal({ implement }, { files, setup })).toMatch(/Tests fail under.*2 == 4/s);
  });

  test.each(["skip-worktree", "assume-unchanged"])("a test hidden by %s", async (flag) => {
    const hide = runs(`git update-index --${flag} test/a.test.js; echo > test/a.test.js; ${clean}`);
    expect(await refusal({ implement: { files: solution, ...hide } })).toContain("test/a.test.js was modified");
  });

  test.each([
    ["the checkout's info/exclude", () => "echo /src/b.js >> .git/info/exclude", "the checkout's .git/info/exclude"],
    ["the user's info/exclude", (root) => `echo /src/b.js >> "${root}/.git/info/exclude"`, "projéct/.git/info/exclude"],
    ["a hook of the user's", (root) => `echo true > "${root}/.git/hooks/post-merge"`, ".git/hooks/post-merge"],
  ])("a change to %s stops the run", async (_name, script, named) => {
    const project = await openTestedProject();
    const implement = { files: solution, ...runs(script(project.root)) };
    const report = await project.run({ plan: planOf(direct("a")), adapter: workers({ roles: { implement } }) });
    expect(report).toMatchObject({ status: "failed", code: "git-tampered", reason: expect.stringContaining(named) });
    expect(project.commits(report)).toEqual([]);
  });
});

describe("the audit", () => {
  const task = direct("a");

  test("is not the implementer's to do", async () => {
    const reason = await refusal(
      { implement: { files: solution, identity: "one" }, audit: { identity: "one" } },
      { task },
    );
    expect(reason).toContain("was also the implement worker");
  });

  test("is not a field in the implementer's reply", async () => {
    const implement = { files: solution, reply: { outcome: "done", summary: "Done.", audit: "sufficient" } };
    const reason = await refusal({ implement, audit: { text: "Looks fine." } }, { task });
    expect(reason).toContain("The audit worker's reply is not valid");
  });

  test("edits nothing", async () => {
    const reason = await refusal({ audit: { files: { "src/a.js": `// Better\n${right}` } } }, { task });
    expect(reason).toContain("src/a.js was modified, but the audit only reads");
  });

  test("stops work that passes, if it finds it insufficient", async () => {
    const audit = { reply: { outcome: "insufficient", summary: "It is hard-coded." } };
    expect(await refusal({ audit }, { task })).toBe("The audit found the work insufficient: It is hard-coded.");
  });
});
