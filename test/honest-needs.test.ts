import { describe, expect, test } from "vitest";
import { asks, direct, manifest, openProject, planOf, right, runs, tdd, testOf, workers } from "./support.ts";

describe("a worker that needs more", () => {
  const allow = ([{ id, kind }]) => [{ question: id, value: kind === "approval" ? "approve" : "allow" }];

  test("hands its sound work on to the next, once a person has widened the scope", async () => {
    const project = await openProject();
    const first = { files: { "src/a.js": right, "src/index.js": "too soon" }, ...asks("src/index.js") };
    const second = runs("test ! -e src/index.js; echo > src/index.js");
    const adapter = workers({ roles: { implement: [first, second] } });
    const report = await project.run({ plan: planOf(tdd("a")), adapter, ask: allow });
    expect(report).toMatchObject({ status: "completed", tasks: [{ attempts: 0 }], usage: { workers: 4 } });
    expect(project.landed(report)).toEqual(["src/a.js", "src/index.js", "test/a.test.js"]);
  });

  test("does not audit the work that it handed on", async () => {
    const project = await openProject();
    const first = { files: { "src/a.js": right }, identity: "one", ...asks("src/index.js") };
    const adapter = workers({
      roles: { implement: [first, { files: { "src/a.js": right } }], audit: { identity: "one" } },
    });
    const report = await project.run({ plan: planOf(direct("a")), adapter, ask: allow, attempts: 1 });
    expect(report.tasks[0]).toMatchObject({ status: "blocked", reason: expect.stringContaining("also the implement") });
  });

  test.each([
    ["test configuration that `writes` names", ["tsconfig.json"], { "tsconfig.json": "{}" }],
    ["test configuration that it does not", [], { "tsconfig.json": "{}" }],
    ["more of a manifest than its dependencies", ["package.json"], { "package.json": manifest({ bin: "src/a.js" }) }],
  ])("asks once for %s, and is told what it allows", async (_name, named, files) => {
    const project = await openProject();
    const [path] = Object.keys(files);
    const task = tdd("a", { writes: ["src/a.js", "test/a.test.js", ...named] });
    const adapter = workers({ roles: { implement: [asks(path), { files: { "src/a.js": right, ...files } }] } });
    const waiting = await project.run({ plan: planOf(task), adapter });
    expect(waiting.questions).toMatchObject([{ kind: "scope", text: expect.stringContaining(path) }]);
    expect(waiting.questions[0].body).toContain("how the tests run");

    const report = await project.resume({ adapter, ask: allow });
    expect(report).toMatchObject({ status: "completed", tasks: [{ attempts: 0 }] });
    expect(project.landed(report)).toContain(path);
  });

  test("is foreseen at approval, where `writes` names configuration that the task does not declare", async () => {
    const project = await openProject();
    const plan = planOf(tdd("a", { writes: ["src", "test", "package.json", "tsconfig.json"] }));
    const { questions } = await project.run({ plan, ask: undefined });
    expect(questions[0].body).toContain("must ask before it changes `tsconfig.json`,");
  });

  test("has a test outside the scope changed by a test worker", async () => {
    const project = await openProject();
    const roles = {
      test: [{ files: { "test/a.test.js": testOf("a") } }, { files: { "test/old.test.js": testOf("a") } }],
      implement: [asks("test/old.test.js"), { files: { "src/a.js": right } }],
    };
    const report = await project.run({ plan: planOf(tdd("a")), adapter: workers({ roles }), ask: allow });
    expect(report).toMatchObject({ status: "completed", tasks: [{ attempts: 0 }] });
    expect(project.landed(report)).toContain("test/old.test.js");
  });

  test("troubles nobody for what no answer would allow", async () => {
    const project = await openProject();
    const adapter = workers({ roles: { implement: asks("plangate.yaml", "../other") } });
    const report = await project.run({ plan: planOf(direct("a")), adapter, attempts: 1 });
    expect(report).toMatchObject({ status: "blocked", tasks: [{ reason: "The worker gave up: I need more." }] });
  });
});
