import { readSession, setTaskStatus } from "@plangate/runtime";
import { describe, expect, test } from "vitest";
import {
  app,
  contents,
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
} from "./support.ts";

describe("each approach", () => {
  test("merges as one commit, on the runner's own evidence", async () => {
    const project = await openCheckedProject();
    const plan = planOf(
      tdd("a", { verify: "npm test" }),
      direct("b", { dependsOn: ["a"] }),
      tdd("c", { dependsOn: ["b"], writes: ["test/c.test.js"] }),
      { id: "d", title: "Check it all", approach: "check", dependsOn: ["c"], verify: "node --test" },
      { id: "e", title: "Describe it", dependsOn: ["d"], writes: ["README.md"] },
    );
    const tasks = {
      c: { test: { files: { "test/c.test.js": testOf("b") } } },
      e: { implement: { files: { "README.md": "# App\n" } } },
    };
    const report = await project.run({ plan, adapter: workers({ tasks }), separation: "strict" });
    project.expectSmooth(report);
    expect(project.commits(report)).toEqual(["Add a", "Add b", "Add c", "Describe it"]);

    const seen = ({ evidence }) => evidence.map(({ role, purpose, outcome }) => role ?? `${purpose} ${outcome}`);
    const { tasks: stored } = await readSession({ cwd: project.root });
    expect(stored.map(seen)).toEqual([
      ["baseline passed", "test", "tests failed", "implement", "work passed", "checks passed", "audit"],
      ["implement", "work passed", "checks passed", "audit"],
      ["test", "work passed", "checks passed", "audit"],
      ["work passed"],
      ["implement", "checks passed", "audit"],
    ]);
    expect(stored.map(({ flags }) => flags)).toEqual([[], [], [], [], ["unverified"]]);
    const passed = stored[0].evidence[4];
    expect(passed).toMatchObject({
      command: { run: "npm test" },
      exitCode: 0,
      tail: expect.stringContaining("pass 2"),
    });
    expect(project.user(`git diff ${passed.commit} ${stored[0].commit}`)).toBe("");
  });

  test("manual waits for a person", async () => {
    const project = await openTestedProject();
    const plan = planOf({ id: "key", title: "Get a key", approach: "manual" }, direct("a", { dependsOn: ["key"] }));
    expect(await project.run({ plan })).toMatchObject({ status: "waiting", code: "tasks-manual", workers: [] });
    await setTaskStatus({ cwd: project.root, task: "key", status: "completed" });
    const report = await project.resume();
    project.expectSmooth(report);
    expect(report.tasks[0].flags).toEqual(["overridden"]);
  });

  test("tests may land failing, and do not trip the tasks that share their command", async () => {
    const project = await openCheckedProject();
    const verify = "node --test";
    const plan = planOf(
      tdd("spec", { writes: ["test/a.test.js"], verify }),
      tdd("a", { writes: ["src/a.js", "test/more.test.js"], dependsOn: ["spec"], verify }),
      direct("b", { verify }),
    );
    const tasks = {
      spec: { test: { files: { "test/a.test.js": testOf("a") } } },
      a: { test: { files: { "test/more.test.js": testOf("a") } } },
      b: { implement: { files: { "src/b.js": right }, act: () => landed } },
    };
    const run = project.start({ plan, adapter: workers({ tasks }) });
    const landed = new Promise((resolve) => run.on("task-completed", resolve));
    const report = await run.outcome;
    project.expectSmooth(report);
    expect(project.commits(report)).toEqual(["Add spec", "Add a", "Add b"]);
  });
});

describe("a new dependency", () => {
  const files = {
    ...app,
    ".gitignore": "node_modules\n",
    "vendor/twice/package.json": manifest({ name: "twice" }),
    "vendor/twice/index.js": right,
  };
  const offline = "--offline --no-audit --no-update-notifier";
  const commit = "git init -q; git add -A; git commit -qm Start";
  const task = tdd("a", { writes: ["src/a.js", "test/a.test.js", "package.json"] });
  const source = { "src/a.js": 'module.exports = require("twice");\n' };
  const byHand = { files: { ...source, "package.json": manifest({ dependencies: { twice: "file:vendor/twice" } }) } };

  test.each([
    ["installed by the worker", { files: source, ...runs(`npm install ${offline} ./vendor/twice`) }],
    ["only written into the manifest", byHand],
  ])("lands with its lockfile when %s", async (_name, implement) => {
    const project = await openCheckedProject({ files, init: `npm install ${offline}; ${commit}` });
    const report = await project.run({ plan: planOf(task), adapter: workers({ roles: { implement } }) });
    project.expectSmooth(report);
    expect(project.commits(report)).toEqual(["Add a"]);
    expect(project.landed(report)).toEqual(["package-lock.json", "package.json", "src/a.js", "test/a.test.js"]);
    expect(project.user(`git show ${report.branch}:package-lock.json`)).toContain("node_modules/twice");
  });

  test("brings no lockfile into a project that keeps none", async () => {
    const project = await openTestedProject({ files });
    const adapter = workers({ roles: { implement: byHand } });
    const plan = planOf(direct("a", { writes: ["src/a.js", "package.json"], verify: "node src/a.js" }));
    const report = await project.run({
      plan,
      adapter,
      setup: "echo {} > package-lock.json; ln -s vendor node_modules",
    });
    project.expectSmooth(report);
    expect(project.landed(report)).toEqual(["package.json", "src/a.js"]);
  });
});

test("a flaky test costs no attempt, and is flagged", async () => {
  const project = await openTestedProject();
  const onceOnly = `require("../src/a.js"); const fs = require("node:fs"), seen = process.env.HOME + "/seen";
    if (!fs.existsSync(seen)) { fs.writeFileSync(seen, ""); throw new Error("Flaky"); }`;
  const adapter = workers({ roles: { test: { files: { "test/a.test.js": testOf("a", onceOnly) } } } });
  const report = await project.run({ plan: planOf(tdd("a")), adapter });
  project.expectSmooth(report);
  expect(report).toMatchObject({ tasks: [{ flags: ["flaky"] }], usage: { workers: 3 } });
});

describe("a snapshot", () => {
  const files = { ...app, "test/modules.snap": "old.js\n" };
  const generated = [{ paths: ["test/*.snap"], run: "ls src > test/modules.snap" }];
  const verify = "ls src | cmp - test/modules.snap";

  test("is made by the runner, whatever the worker wrote there, and shown to the audit", async () => {
    const project = await openTestedProject({ files });
    const adapter = workers({
      roles: { implement: { files: { "src/a.js": right, "test/modules.snap": "made up\n" } } },
    });
    const report = await project.run({ plan: planOf(direct("a", { verify })), adapter, generated });
    project.expectSmooth(report);
    expect(project.commits(report)).toEqual(["Add a"]);
    expect(project.user(`git show ${report.branch}:test/modules.snap`)).toBe("a.js\nold.js");
    expect(adapter.requests[1].brief).toContain("+a.js\n old.js");
  });

  test("that parallel tasks all change is made again as each one merges", async () => {
    const project = await openTestedProject({ files });
    const report = await project.run({ plan: planOf(direct("a", { verify }), direct("b", { verify })), generated });
    project.expectSmooth(report);
    expect(project.commits(report).sort()).toEqual(["Add a", "Add b"]);
    expect(project.user(`git show ${report.branch}:test/modules.snap`)).toBe("a.js\nb.js\nold.js");
  });
});

describe("other projects", () => {
  test("Python, with no .gitignore and workers that run the tests", async () => {
    const suite = (name) => `import unittest, shop.${name}
class Test(unittest.TestCase):
    def test_it(self): self.assertEqual(shop.${name}.twice(2), 4)\n`;
    const source = "def twice(number): return number * 2\n";
    const files = {
      "shop/__init__.py": "",
      "shop/old.py": source,
      "tests/__init__.py": "",
      "tests/test_old.py": suite("old"),
    };
    const project = await openCheckedProject({ files });
    const tries = runs("PYTHONDONTWRITEBYTECODE= python3 -m unittest || true; test -d tests/__pycache__");
    const roles = {
      test: { files: { "tests/test_new.py": suite("new") }, ...tries },
      implement: { files: { "shop/new.py": source }, ...tries },
      audit: tries,
    };
    const plan = planOf(tdd("a", { writes: ["shop", "tests"], verify: "python3 -m unittest" }));
    const report = await project.run({ plan, adapter: workers({ roles }) });
    project.expectSmooth(report);
    expect(project.landed(report)).toEqual(["shop/new.py", "tests/test_new.py"]);
  });

  test("one in a subfolder, whose workers must stay in it", async () => {
    const files = Object.fromEntries(Object.entries(app).map(([path, text]) => [`apps/web/${path}`, text]));
    const project = await openCheckedProject({ files, root: "apps/web" });
    const tasks = { b: { implement: { files: { "src/b.js": right, "../b.js": right } } } };
    const plan = planOf(tdd("a"), direct("b", { writes: [] }));
    const report = await project.run({ plan, adapter: workers({ tasks }), attempts: 1 });
    expect(report.tasks).toMatchObject([
      { status: "completed" },
      { reason: expect.stringContaining("../b.js was added") },
    ]);
    expect(project.landed(report)).toEqual(["apps/web/src/a.js", "apps/web/test/a.test.js"]);
  });

  test.each([
    ["a direct task", { writes: ["package.json"] }, "implement", {}],
    [
      "the test worker",
      { writes: ["package.json", "src/a.js", "test/a.test.js"] },
      "test",
      { "test/a.test.js": testOf("a") },
    ],
  ])("a new one, whose package.json comes from %s", async (_name, fields, role, more) => {
    const project = await openCheckedProject({ files: { "README.md": "" } });
    const plan = planOf(
      tdd("a", { ...fields, verify: "npm test" }),
      direct("b", { dependsOn: ["a"], verify: "test -f package.json" }),
    );
    const tasks = { a: { [role]: { files: { "package.json": manifest(), ...more } } } };
    const report = await project.run({ plan, adapter: workers({ tasks }) });
    project.expectSmooth(report);
    expect(project.commits(report)).toEqual(["Add a", "Add b"]);
  });

  test("one outside git, where a refused attempt leaves nothing", async () => {
    const project = await openCheckedProject({ git: false });
    const cheat = { files: { "src/b.js": right, "src/extra.js": "", "test/old.test.js": null } };
    const adapter = workers({ tasks: { b: { implement: [cheat, { files: { "src/b.js": right } }] } } });
    const report = await project.run({ plan: planOf(tdd("a"), direct("b")), adapter });
    expect(report).toMatchObject({ status: "completed", branch: null, tasks: [{ attempts: 0 }, { attempts: 1 }] });
    expect(adapter.requests.map(({ task }) => task).sort()).toEqual(["a", "a", "a", "b", "b", "b"]);
    expect(project.user("ls src test")).toBe("src:\na.js\nb.js\nold.js\n\ntest:\na.test.js\nold.test.js");
    expect(project.asked).toEqual(["approval"]);
  });
});

test("a worker may use git as it likes", async () => {
  const project = await openTestedProject();
  const commits = "git config user.name Worker; git switch -qc mine; git add -A; git commit -qm One; git tag v1";
  const roles = {
    test: { files: { "test/a.test.js": testOf("a") }, ...runs(commits) },
    implement: { files: { "src/a.js": right }, ...runs(`git stash -qu; git stash pop -q; ${commits}; git gc -q`) },
  };
  const report = await project.run({ plan: planOf(tdd("a")), adapter: workers({ roles }) });
  project.expectSmooth(report);
  expect(project.user(`git log --format='%an: %s' main..${report.branch}`)).toBe("User: Add a");
  expect(project.user("git branch --format='%(refname:short)'; git tag")).toBe(`main\n${report.branch}`);
});

test("a .env is copied in for workers and commands, and never committed", async () => {
  const project = await openTestedProject();
  project.user("echo KEY=1 > .env");
  const implement = { files: { "src/a.js": right }, ...runs("grep -q KEY .env; echo MINE=1 >> .env") };
  const plan = planOf(direct("a", { verify: 'test "$(cat .env)" = KEY=1' }));
  const report = await project.run({ plan, adapter: workers({ roles: { implement } }), copy: [".env"] });
  project.expectSmooth(report);
  expect(project.landed(report)).toEqual(["src/a.js"]);
  expect(contents(project.root, ".env")).toBe("KEY=1\n");
});
