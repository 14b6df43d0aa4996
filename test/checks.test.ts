import { finishSession, previewRun } from "@plangate/runtime";
import { describe, expect, test } from "vitest";
import {
  app,
  contents,
  direct,
  manifest,
  openCheckedProject,
  planOf,
  right,
  runs,
  tdd,
  workers,
  wrong,
} from "./support.ts";

const withScripts = (scripts) => ({ ...app, "package.json": manifest({ scripts }) });

test.each([
  [
    { ...withScripts({ test: "a", lint: "b", typecheck: "c", build: "d" }), "pnpm-lock.yaml": "" },
    "pnpm run lint, pnpm run typecheck, pnpm test",
  ],
  [withScripts({ test: 'echo "Error: no test specified" && exit 1' }), ""],
  [{ "package.json": `\uFEFF${manifest().replaceAll("\n", "\r\n")}` }, "npm test"],
  [{ "pyproject.toml": "[tool.pytest.ini_options]", "uv.lock": "", "tests/test_a.py": "" }, "pytest"],
  [{ "a.py": "", "tests/test_a.py": "import unittest\n" }, "python3 -m unittest discover -s tests"],
  [{ "go.mod": "module a", Makefile: "test:\n" }, "go test ./..."],
  [{ "Cargo.toml": "[workspace]" }, "cargo test --workspace --no-fail-fast"],
  [{ "build.gradle.kts": "", gradlew: "" }, "./gradlew test"],
  [{ Makefile: "all:\ntest: all\n" }, "make test"],
])("the checks of %j are detected, and need no question", async (files, expected) => {
  const { root } = await openCheckedProject({ files });
  const { checks, questions } = await previewRun({ cwd: root, plan: planOf(direct("a")), yes: true });
  expect([checks.map(({ run }) => run).join(", "), questions]).toEqual([expected, []]);
});

test("no command runs twice on one tree, unless it fails", async () => {
  const project = await openCheckedProject({ files: withScripts({ test: "git write-tree >> ~/trees; node --test" }) });
  project.expectSmooth(
    await project.run({
      plan: planOf(tdd("a", { verify: "npm test" }), direct("b", { dependsOn: "a", verify: "npm test" })),
    }),
  );
  // The base, the tests alone, and each task's work.
  expect(project.user("uniq -c ~/trees | awk '{ print $1 }'").split("\n")).toEqual(["1", "2", "1", "1"]);
});

describe("a check that cannot start stops the run before any worker", () => {
  test.each([[["no-such-tool --all"]], [["npm run absent"]], [["sleep 20", "no-such-tool"]]])("%j", async (checks) => {
    const { run, resume, expectSmooth } = await openCheckedProject();
    const stopped = await run({ plan: planOf(direct("a")), checks });
    expect(stopped).toMatchObject({
      status: "waiting",
      code: "check-unavailable",
      workers: [],
      reason: expect.stringContaining(checks.at(-1)),
    });
    expectSmooth(await resume({ checks: ["npm test"] }));
  });
});

test("the first worker starts while the base is still being checked", async () => {
  const { run, home, expectSmooth } = await openCheckedProject();
  const adapter = workers({
    roles: { implement: { files: { "src/a.js": right }, ...runs(`touch '${home}/started'`) } },
  });
  expectSmooth(
    await run({ plan: planOf(direct("a")), adapter, checks: ["until test -e ~/started; do sleep 0.1; done"] }),
  );
});

test("a linter is no proof of a task that has no command", async () => {
  const { run } = await openCheckedProject();
  const { tasks } = await run({ plan: planOf(direct("a", { verify: [] })), checks: ["! grep -r TODO src"] });
  expect([tasks[0].status, tasks[0].flags, tasks[0].proof]).toEqual(["completed", ["unverified"], undefined]);
});

test("a linter is judged by its exit code, and one that failed before blocks nothing", async () => {
  const { run } = await openCheckedProject({ files: withScripts({ lint: "! grep -r TODO src", typecheck: "exit 2" }) });
  const adapter = workers({
    roles: { implement: [{ files: { "src/a.js": `${right}// TODO` } }, { files: { "src/a.js": right } }] },
  });
  expect(await run({ plan: planOf(direct("a")), adapter })).toMatchObject({
    status: "completed",
    tasks: [{ attempts: 1, flags: ["exit-code-only"], proof: "2 commands passed, by exit code only" }],
    notices: expect.arrayContaining([expect.stringContaining("`npm run typecheck` fails before any work")]),
  });
});

test("a project with no tests at all completes, and says so", async () => {
  const { run } = await openCheckedProject({ files: { "package.json": manifest() } });
  expect(await run({ plan: planOf(direct("a", { verify: "npm test" })) })).toMatchObject({
    status: "completed",
    tasks: [{ flags: ["exit-code-only"] }],
  });
});

test("a failure at the end is repaired in a commit of its own", async () => {
  const project = await openCheckedProject();
  const implement = [{ files: { "src/a.js": right, "src/old.js": wrong } }, { files: { "src/old.js": right } }];
  const plan = planOf(direct("a", { writes: "src" }), direct("b", { dependsOn: "a" }));
  const report = await project.run({
    plan,
    adapter: workers({ tasks: { a: { implement } } }),
    checks: [{ run: "npm test", when: "end" }],
  });
  expect(report).toMatchObject({ status: "completed", tasks: [{ flags: expect.arrayContaining(["repaired"]) }, {}] });
  expect([project.commits(report), project.landed(report)]).toEqual([
    ["Add a", "Add b", "Repair: Add a"],
    ["src/a.js", "src/b.js"],
  ]);
});

test("`finish` refuses work that breaks a test which the base has gained, and lets the base's own failure by", async () => {
  const { root: cwd, run, user } = await openCheckedProject();
  await run({ plan: planOf(direct("a")) });
  const added = (body) => `require("node:test")("later", () => { ${body} });`;
  const commit = (body) => user(`echo '${added(body)}' > test/later.test.js; git add test; git commit -qm Later`);
  commit('if (require("node:fs").existsSync("src/a.js")) throw 1;');
  await expect(finishSession({ cwd })).rejects.toMatchObject({
    code: "verify-failed",
    message: expect.stringContaining("later.test.js: later"),
  });
  commit("throw 1;");
  await finishSession({ cwd });
  expect(contents(cwd, "src/a.js")).toBe(right);
});

test.each([
  [".github/workflows/ci.yml", "run: npm test || true\n", "decides how the tests run"],
  [".gitlab-ci.yml", "script: npm test || true\n", "decides how the tests run"],
])("%s is test configuration", async (path, text, why) => {
  const { run } = await openCheckedProject({ files: { ...app, [path]: "run: npm test\n" } });
  const adapter = workers({ roles: { implement: { files: { "src/a.js": right, [path]: text } } } });
  const { tasks } = await run({ plan: planOf(direct("a", { writes: [] })), adapter, attempts: 1 });
  expect(tasks[0]).toMatchObject({ status: "blocked", reason: expect.stringContaining(why) });
});

test.each([
  [["**"], ["src/a.js"]],
  [
    ["src/a.js", "package-lock.json"],
    ["package-lock.json", "src/a.js"],
  ],
])("with writes %j, and its manifest unchanged, a lockfile lands only if named", async (writes, expected) => {
  const { run, landed } = await openCheckedProject({ files: { ...app, "package-lock.json": "{}\n" } });
  const adapter = workers({
    roles: { implement: { files: { "src/a.js": right, "package-lock.json": '{ "packages": {} }\n' } } },
  });
  expect(landed(await run({ plan: planOf(direct("a", { writes })), adapter }))).toEqual(expected);
});

test("tests that are compiled first are known by their source", async () => {
  const files = {
    ...withScripts({ test: "mkdir dist && cp -r src test dist && node --test dist/test" }),
    ".gitignore": "dist\n",
  };
  const { run } = await openCheckedProject({ files });
  const { tasks } = await run({ plan: planOf(tdd("a", { verify: "npm test" })) });
  expect(tasks[0]).toMatchObject({
    status: "completed",
    flags: [],
    proof: "1 new test failed, then passed; 1 other still passes",
  });
});

test.each([
  ["node --test --test-reporter=junit --test-reporter-destination=out.xml", []],
  ["node --test", ["exit-code-only"]],
])("`%s` with a report gives the flags %j", async (run, flags) => {
  const project = await openCheckedProject();
  const { tasks } = await project.run({ plan: planOf(tdd("a", { verify: { run, report: "out.xml" } })), checks: [] });
  expect(tasks[0]).toMatchObject({ status: "completed", flags });
});

test("briefs hold the failing tests and their messages, and no passing one", async () => {
  const { run } = await openCheckedProject();
  const adapter = workers();
  await run({ plan: planOf(tdd("a", { verify: "npm test" })), adapter });
  for (const { brief } of adapter.requests.slice(1)) {
    expect(brief).toMatch(/test\/a\.test\.js: a doubles\n.*Cannot find module/);
    expect(brief).not.toContain("old doubles");
  }
});
