import { readdirSync } from "node:fs";
import { answer, finishSession } from "@plangate/runtime";
import { describe, expect, test } from "vitest";
import { app, direct, openProject, planOf, right, runs, tdd, testOf, workers } from "./support.ts";

describe("what running the tests leaves behind is neither charged nor committed", () => {
  /** Every worker does its part, then runs this script. */
  async function landedAfter(script, task, files = {}) {
    const project = await openProject({ files: { ...app, ...files } });
    const tries = runs(`${script} || true`);
    const roles = {
      test: { files: { "test/a.test.js": testOf("a"), "test/data/input.log": "a fixture" }, ...tries },
      implement: { files: { "src/a.js": right, "src/notes.txt": "real work" }, ...tries },
      audit: tries,
    };
    const plan = planOf(tdd("a", { writes: ["src", "test"], ...task }));
    const report = await project.run({ plan, adapter: workers({ roles }) });
    project.expectSmooth(report);
    return project.landed(report);
  }
  const work = ["src/a.js", "src/notes.txt", "test/a.test.js", "test/data/input.log"];

  test("when the task's command writes it, in and out of the scope", async () => {
    const verify =
      "date +%N | tee -a last-run report.out test/times.csv run-$(date +%s%N).json; echo same > src/cache.bin; node test/a.test.js";
    expect(await landedAfter(verify, { verify }, { "last-run": "tracked" })).toEqual(work);
  });

  test("when the worker's own way of running them writes coverage and logs", async () => {
    const script =
      "touch src/debug.log junit.xml; NODE_V8_COVERAGE=coverage node test/a.test.js > test-output.log 2>&1";
    expect(await landedAfter(script)).toEqual(work);
  });

  test.each([
    ["a virtual environment", "python3 -m venv --without-pip env; test -e env/bin/python"],
    ["a lockfile of its own", "npm install --offline --no-audit --no-update-notifier; test -e package-lock.json"],
  ])("when the worker first makes %s", async (_name, script) => {
    const project = await openProject();
    const adapter = workers({ roles: { implement: { files: { "src/a.js": right }, ...runs(script) } } });
    const report = await project.run({ plan: planOf(direct("a")), adapter });
    project.expectSmooth(report);
    expect(project.landed(report)).toEqual(["src/a.js"]);
  });

  test("but new files that a formatter rewrites are still work", async () => {
    const verify = "sed -i s/x/x/ src/* test/*.js; node test/a.test.js";
    expect(await landedAfter(verify, { verify })).toEqual(work);
  });
});

describe("a project that is broken before any work", () => {
  test("has its failing command asked about once, and never counted as the failing run", async () => {
    const project = await openProject();
    const task = (id) => tdd(id, { verify: [{ run: "node lint.js" }, { run: `node test/${id}.test.js` }] });
    const adapter = workers({ tasks: { b: { test: { files: { "test/b.test.js": testOf("old") } } } } });
    const waiting = await project.run({ plan: planOf(task("a"), task("b")), adapter, attempts: 1 });
    expect(waiting).toMatchObject({
      workers: [],
      questions: [{ kind: "baseline", body: expect.stringContaining("lint.js") }],
    });

    await answer({ cwd: project.root, question: waiting.questions[0].id, value: "ignore" });
    const report = await project.resume({ adapter });
    expect(report.tasks).toMatchObject([
      { status: "completed" },
      { status: "blocked", reason: expect.stringContaining("pass without any implementation") },
    ]);
  });

  test("spends no attempt on a setup that fails, and goes on from there once it works", async () => {
    const generated = { paths: "list.txt", run: "true" };
    const project = await openProject();
    const waiting = await project.run({
      plan: planOf(tdd("a"), direct("b")),
      setup: "cat ~/network",
      generated: [generated],
    });
    expect(waiting).toMatchObject({
      status: "waiting",
      code: "setup-broken",
      reason: expect.stringMatching(/network.*`setup: \[\]`/s),
    });
    project.user("touch ~/network");
    const report = await project.resume();
    project.expectSmooth(report);
    expect(report.usage.workers).toBe(5);
  });

  test("still charges a worker who breaks the setup", async () => {
    const project = await openProject();
    const report = await project.run({
      plan: planOf(direct("a")),
      setup: "test ! -e src/a.js # src/a.js",
      attempts: 1,
    });
    expect(report.tasks[0]).toMatchObject({ status: "blocked", reason: expect.stringContaining("failed to set") });
  });
});

describe("a command", () => {
  test("that hangs is stopped with its children, and is no failing run", async () => {
    const project = await openProject();
    const verify = "sleep 600 & echo $! > ~/pid; wait # test/a.test.js";
    const report = await project.run({
      plan: planOf(tdd("a", { verify })),
      attempts: 1,
      timeouts: { command: "500ms" },
    });
    expect(report.tasks[0]).toMatchObject({ status: "blocked", reason: expect.stringContaining("ran longer than") });
    expect(report.workers.map(({ role }) => role)).toEqual(["test"]);
    expect(project.user("ps -o stat= -p $(cat ~/pid) || true")).toMatch(/^(Z.*)?$/);
  });

  test("that floods its output leaves only the end of it", async () => {
    const project = await openProject();
    const report = await project.run({ plan: planOf(direct("a", { verify: "yes | head -c 50000000; echo The end" })) });
    project.expectSmooth(report);
    expect(report.tasks[0].evidence[1].tail).toMatch(/^…[y\n]{1000,5000}The end\n$/);
    expect(Number.parseInt(project.user("du -sk .git/plangate"), 10)).toBeLessThan(2000);
  });
});

describe("a repository", () => {
  test("with files and no commit stops with the next step, and then goes on", async () => {
    const project = await openProject({ init: "git init -q" });
    expect(await project.run({ plan: planOf(direct("a")) })).toMatchObject({ status: "waiting", code: "no-commits" });
    project.user("git add -A; git commit -qm Start");
    project.expectSmooth(await project.resume());
  });

  test.each(["worktree", "branch", "current"])("that is empty is started with strategy %s", async (strategy) => {
    const project = await openProject({
      files: { "plan.json": JSON.stringify(planOf(direct("a"))) },
      init: "git init -q",
    });
    project.expectSmooth(await project.run({ plan: "plan.json", strategy }));
    await finishSession({ cwd: project.root });
    expect(project.user("git log --format=%s main; git status --porcelain")).toBe(
      "Add a\nInitial commit\n?? plan.json",
    );
  });

  test("with a detached HEAD takes the work there", async () => {
    const project = await openProject();
    project.user("git switch -q --detach");
    project.expectSmooth(await project.run({ plan: planOf(direct("a")), strategy: "current" }));
    expect(project.user("git log --format=%s main..HEAD; git status --porcelain")).toBe("Add a");
  });

  test("with a detached HEAD is told to name the branch to finish into", async () => {
    const project = await openProject();
    project.user("git switch -q --detach");
    project.expectSmooth(await project.run({ plan: planOf(direct("a")) }));
    await expect(finishSession({ cwd: project.root })).rejects.toThrow("Name the branch");
    await finishSession({ cwd: project.root, into: "main" });
    expect(project.user("git log --format=%s HEAD..main")).toBe("Add a");
  });

  test("with no identity, and hooks that would fail, gets its commits", async () => {
    const project = await openProject();
    project.user(`rm ~/.gitconfig; git config user.useConfigOnly true
      for hook in pre-commit post-checkout reference-transaction; do ln -s /bin/false .git/hooks/$hook; done`);
    project.expectSmooth(await project.run({ plan: planOf(direct("a")), strategy: "current" }));
    expect(project.user("git log -1 --format='%an: %s'")).toBe("plangate: Add a");
  });

  test("with awkward names and converted line endings shows a worker only its own changes", async () => {
    const files = { ...app, "dos.txt": "one\r\ntwo\r\n", "-a b'\".txt": "" };
    const init =
      "git init -q; git add -A; echo '* text=auto' > .gitattributes; git add .gitattributes; git commit -qm Start";
    const project = await openProject({ files, init });
    const path = "app/[id]/(my page) é.js";
    const adapter = workers({ roles: { implement: { files: { [path]: right }, ...runs("touch dos.txt") } } });
    const report = await project.run({
      plan: planOf(direct("a", { writes: [path], verify: `node "${path}"` })),
      adapter,
    });
    project.expectSmooth(report);
    expect(report.tasks[0].files).toEqual([path]);
  });
});

describe("a session over several runs", () => {
  test("hands a task's findings to its dependant, within a limit", async () => {
    const project = await openProject();
    const reply = { outcome: "done", summary: `Use twice(number). ${"More. ".repeat(20_000)}` };
    const plan = planOf(direct("a"), direct("b", { dependsOn: ["a"] }));
    await project.run({
      plan,
      adapter: workers({ roles: { implement: { files: { "src/a.js": right }, reply } } }),
      only: ["a"],
    });
    const adapter = workers();
    const report = await project.resume({ adapter });
    project.expectSmooth(report);
    expect(adapter.requests[0].brief).toContain("a: Use twice(number).");
    expect(adapter.requests[0].brief.length).toBeLessThan(6000);
  });

  test("counts attempts and money across them", async () => {
    const project = await openProject();
    const adapter = workers({ roles: { implement: { files: { "src/a.js": "" }, usage: { cost: 1 } } } });
    const untilFailure = (launch) => {
      const controller = new AbortController();
      return launch({ adapter, signal: controller.signal }).on("attempt-failed", () => controller.abort()).outcome;
    };
    const plan = planOf(direct("a"));
    expect((await untilFailure((options) => project.start({ plan, ...options }))).tasks[0].attempts).toBe(1);
    expect((await untilFailure(project.restart)).tasks[0].attempts).toBe(2);
    expect(await project.resume({ adapter })).toMatchObject({ status: "blocked", usage: { workers: 3, cost: 3 } });
    expect(await project.resume({ adapter })).toMatchObject({ status: "blocked", tasks: [{ attempts: 3 }] });
    expect(adapter.requests).toHaveLength(3);
  });
});

test("twelve tasks finish within a limit of three workers, though one never closes", async () => {
  const project = await openProject();
  const ids = [..."abcdefghijkl"];
  const honest = { files: { "src/a.js": right } };
  const adapter = workers({ tasks: { a: { implement: [{ ...honest, close: "hangs" }, honest] } } });
  const plan = planOf(...ids.map((id) => direct(id, { verify: [] })));
  const run = project.start({ plan, adapter, concurrency: 3, timeouts: { close: "500ms" } });
  const open = [];
  const report = await run.on("worker-started", () => open.push(adapter.open.length)).outcome;
  expect(report.status).toBe("completed");
  expect(project.commits(report).sort()).toEqual(ids.map((id) => `Add ${id}`));
  expect(report.workers.filter(({ history }) => history.includes("close_failed"))).toHaveLength(1);
  expect(Math.max(...open)).toBeLessThanOrEqual(3);
  expect(readdirSync(project.temporary)).toEqual([]);
});
