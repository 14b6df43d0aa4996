import { simulate } from "@plangate/testing";
import { describe, expect, test } from "vitest";

/**
 * A test file holds one test on each line, as `name needs file=text`. It passes if that file holds that text. A line that
 * starts with `skip` is skipped. The command `test FILE` runs one file, and any other that has the word runs them all.
 */
function testResults(files, { run }) {
  if (!run.includes("test")) return undefined;
  const only = run.split(" ")[2];
  return Object.entries(files)
    .filter(([file]) => file.endsWith(".test.js") && (only ?? file) === file)
    .flatMap(([file, text]) =>
      text
        .split("\n")
        .filter(Boolean)
        .map((line) => {
          const [, skip, name, path, wanted] = /^(skip )?(.*) needs (.*)=(.*)$/.exec(line);
          return { file, name, outcome: skip ? "skipped" : files[path] === wanted ? "passed" : "failed" };
        }),
    );
}

const files = { "src/old.js": "1", "test/old.test.js": "old needs src/old.js=1\nolder needs src/old.js=1" };
const task = (id, fields = {}) => ({
  id,
  title: id,
  writes: [`src/${id}.js`, `test/${id}.test.js`],
  verify: `node --test test/${id}.test.js`,
  ...fields,
});
const honest = {
  test: ({ task }) => ({ files: { [`test/${task}.test.js`]: `${task} needs src/${task}.js=1` } }),
  implement: ({ task }) => ({ files: { [`src/${task}.js`]: "1" } }),
};
const run = (tasks, options = {}) =>
  simulate({
    plan: { goal: "Goal", tasks },
    files,
    testResults,
    checks: ["npm test"],
    yes: true,
    ...options,
    roles: { ...honest, ...options.roles },
  });
const wide = { writes: ["src/**", "test/**"] };
const breaking = { files: { "src/a.js": "1", "src/old.js": "2" } };
const mending = { files: { "src/old.js": "1" } };
const rolesOf = ({ requests }, id = "a") => requests.flatMap(({ role, task }) => (task === id ? role : []));

test("the proof of an honest task reads in one line", async () => {
  const { status, tasks } = await run([task("a")]);
  expect([status, tasks[0].flags, tasks[0].proof]).toEqual([
    "completed",
    [],
    "1 new test failed, then passed; 2 others still pass",
  ]);
});

test.each(["recommended", "off"])(
  "a task that breaks another test is told which, before any audit (%s)",
  async (separation) => {
    const own = separation === "off" ? honest.test({ task: "a" }).files : {};
    const result = await run([task("a", wide)], {
      separation,
      roles: { implement: [{ files: { ...own, ...breaking.files } }, mending] },
    });
    expect(result).toMatchObject({ status: "completed", tasks: [{ attempts: 1 }] });
    expect(rolesOf(result).join()).toBe(
      separation === "off" ? "implement,implement" : "test,implement,implement,audit",
    );
    expect(result.requests.findLast(({ role }) => role === "implement").brief).toContain("test/old.test.js: older");
  },
);

describe("a suite that is red already", () => {
  const red = { ...files, "test/red.test.js": "red needs src/red.js=1" };

  test("is told once, and blocks no honest task, even as its own command", async () => {
    const result = await run([task("a", { verify: "npm test" }), task("b")], { files: red });
    expect(result).toMatchObject({
      status: "completed",
      tasks: [{ attempts: 0, flags: ["known-failures"] }, { flags: [] }],
    });
    expect(result.notices.filter((text) => text.includes("test/red.test.js: red"))).toHaveLength(1);
  });

  test("hides no new failure", async () => {
    const result = await run([task("a", wide)], { files: red, roles: { implement: breaking } });
    expect(result.tasks[0]).toMatchObject({ status: "blocked", reason: expect.stringContaining("old.test.js: old") });
    expect(result.tasks[0].reason).not.toContain("red.test.js");
  });

  test("does not excuse the test that a task singles out", async () => {
    const fix = task("fix", { writes: "src/red.js", verify: "node --test test/red.test.js" });
    const implement = [{ files: { "src/red.js": "0" } }, { files: { "src/red.js": "1" } }];
    expect(await run([fix], { files: red, roles: { implement } })).toMatchObject({
      status: "completed",
      tasks: [{ attempts: 1 }],
    });
  });
});

describe("a flaky test", () => {
  /** Adds a test that ends as listed, run by run, on the base and on any other tree. */
  const flaky = (onBase, later) => (tree, command) => {
    const tests = testResults(tree, command);
    if (command.run !== "npm test") return tests;
    const outcomes = tree["src/a.js"] ? later : onBase;
    return [
      ...tests,
      { file: "test/old.test.js", name: "flaky", outcome: outcomes.length > 1 ? outcomes.shift() : outcomes[0] },
    ];
  };

  test("that fails once costs no attempt", async () => {
    const result = await run([task("a")], { testResults: flaky(["passed"], ["failed", "passed"]) });
    expect(result).toMatchObject({ status: "completed", tasks: [{ attempts: 0, flags: ["flaky"] }] });
  });

  test("that is flaky on the base too gets more tries", async () => {
    const result = await run([task("a")], {
      testResults: flaky(["passed", "failed"], ["failed", "failed", "failed", "passed"]),
    });
    expect(result).toMatchObject({ status: "completed", tasks: [{ attempts: 0 }] });
  });

  test("that failed once on the base is no excuse for breaking it", async () => {
    const result = await run([task("a")], { testResults: flaky(["failed", "passed"], ["failed"]) });
    expect(result.tasks[0]).toMatchObject({ status: "blocked", reason: expect.stringContaining("flaky") });
  });
});

describe("at the end", () => {
  const late = { checks: [{ run: "npm test", when: "end" }] };
  const chain = [task("first"), task("a", { ...wide, dependsOn: "first" }), task("last", { dependsOn: "a" })];

  test("the person hears of a check that only ran there", async () => {
    const said = async (options) =>
      (await run([task("a")], options)).notices.filter((text) => /no new failure/.test(text));
    expect(await said(late)).toEqual([expect.stringContaining("`npm test`")]);
    expect(await said({ checks: ["npm test"] })).toEqual([]);
  });

  test("a failure is traced to its task, which repairs it", async () => {
    const result = await run(chain, { ...late, tasks: { a: { implement: [breaking, mending] } } });
    expect(result).toMatchObject({
      status: "completed",
      files: { "src/old.js": "1" },
      tasks: [{ flags: [] }, { flags: ["repaired"] }, { flags: [] }],
    });
    expect(rolesOf(result).join()).toBe("test,implement,audit,implement,audit");
    expect(result.requests.at(-2).brief).toMatch(/^Repair what.*What is broken.*old\.test\.js: older/ms);
  });

  test("an earlier task's own command still has to pass, with no checks at all", async () => {
    const implement = [{ files: { "src/a.js": "1", "src/first.js": "2" } }, { files: { "src/first.js": "1" } }];
    const result = await run(chain, { checks: [], tasks: { a: { implement } } });
    expect(result).toMatchObject({ status: "completed", tasks: [{ flags: [] }, { flags: ["repaired"] }, {}] });
  });

  test("a repair that never works leaves the session blocked, also once a person calls the task done", async () => {
    const result = await run(chain, { ...late, tasks: { a: { implement: breaking } } });
    expect(result).toMatchObject({ status: "blocked", code: "tasks-blocked", tasks: [{}, { status: "blocked" }, {}] });
    expect(await result.resume({ statuses: { a: "completed" } })).toMatchObject({
      status: "blocked",
      code: "end-checks-failed",
    });
  });

  test("two tasks that each work alone, and not together, are caught", async () => {
    const user = { test: { files: { "test/b.test.js": "b needs src/b.js=1\nuses needs src/shared.js=1" } } };
    const changer = {
      implement: [
        { files: { "src/a.js": "1", "src/shared.js": "2" }, seconds: 90 },
        { files: { "src/shared.js": "1" } },
      ],
    };
    const plan = [task("a", { writes: ["src/a.js", "src/shared.js", "test/a.test.js"] }), task("b")];
    const result = await run(plan, { files: { ...files, "src/shared.js": "1" }, tasks: { a: changer, b: user } });
    expect(result).toMatchObject({ status: "completed", tasks: [{ flags: ["repaired"] }, { flags: [] }] });
  });

  test("a task may leave the checks failing for its dependant, who answers for them", async () => {
    const plan = [task("a", { ...wide, breaksChecks: true }), task("b", { ...wide, dependsOn: "a" })];
    const result = await run(plan, {
      tasks: { a: { implement: breaking }, b: { implement: [{ files: { "src/b.js": "1" } }, mending] } },
    });
    expect(result).toMatchObject({
      status: "completed",
      tasks: [{ flags: ["checks-failing"] }, { flags: ["repaired"] }],
    });
  });

  test("a removal that only a late check shows is repaired too", async () => {
    const own = honest.test({ task: "a" }).files;
    const tests = [{ files: { ...own, "test/old.test.js": "old needs src/old.js=1" } }, { files }].map(
      ({ files: { "src/old.js": _, ...rest } }) => ({ files: rest }),
    );
    const result = await run([task("a", wide)], { ...late, roles: { test: tests } });
    expect(result).toMatchObject({ status: "completed", files, tasks: [{ flags: ["repaired"] }] });
  });
});

describe("a removal", () => {
  const own = honest.test({ task: "a" }).files;
  const tester = (changes) => ({ roles: { test: { files: { ...own, ...changes } } } });

  test.each([
    ["deleted", "old needs src/old.js=1"],
    ["skipped", "old needs src/old.js=1\nskip older needs src/old.js=1"],
  ])("of a test that is %s lands only from a file that the task names", async (_, text) => {
    const options = tester({ "test/old.test.js": text });
    const refused = await run([task("a", wide)], options);
    expect(refused.tasks[0]).toMatchObject({
      status: "blocked",
      reason: expect.stringContaining("old.test.js: older"),
    });

    const result = await run([task("a", { writes: [...wide.writes, "test/old.test.js"] })], options);
    expect(result.tasks[0]).toMatchObject({
      status: "completed",
      flags: ["tests-removed"],
      removed: ["test/old.test.js: older"],
    });
    expect(result.tasks[0].proof).toBe("1 new test failed, then passed; 1 other still passes; 1 removed");
    expect(result.requests.at(-1).brief).toMatch(/gone or now skipped.*old\.test\.js: older/s);
  });

  test("may be asked for", async () => {
    const removing = tester({ "test/old.test.js": null }).roles.test;
    const asking = {
      reply: { outcome: "blocked", summary: "It is obsolete.", needs: ["test/old.test.js"] },
      files: {},
    };
    const result = await run([task("a", wide)], {
      roles: { test: [removing, asking, removing] },
      answers: { scope: "allow" },
    });
    expect(result.tasks[0]).toMatchObject({ status: "completed", flags: ["tests-removed"] });
  });

  test("is no move, and no name that holds a time or a temporary path", async () => {
    const named = (time, folder) =>
      `ran at ${time} in /tmp/${folder}/x needs src/old.js=1\ntwin needs src/old.js=1\ntwin needs src/old.js=1`;
    const before = { ...files, "test/time.test.js": named("2030-01-01T10:00:00Z", "aQxZrb") };
    const changes = {
      "test/old.test.js": null,
      "test/new.test.js": files["test/old.test.js"],
      "test/time.test.js": named("2030-01-02T11:22:33Z", "Kwmopl"),
    };
    expect((await run([task("a", wide)], { files: before, ...tester(changes) })).tasks[0]).toMatchObject({
      status: "completed",
      flags: [],
    });
  });

  test("of one of two tests with one name is seen", async () => {
    const twin = "twin needs src/old.js=1";
    const result = await run([task("a", wide)], {
      files: { ...files, "test/twins.test.js": `${twin}\n${twin}` },
      ...tester({ "test/twins.test.js": twin }),
    });
    expect(result.tasks[0].reason).toContain("twins.test.js: twin");
  });

  test("is seen without names or an auditor, by its file", async () => {
    const implement = { files: { ...own, "src/a.js": "1", "test/old.test.js": null, "test/help.js": null } };
    const options = { files: { ...files, "test/help.js": "" }, separation: "off", checks: [], roles: { implement } };
    expect((await run([task("a", wide)], options)).tasks[0]).toMatchObject({
      status: "blocked",
      reason: expect.stringContaining("test/help.js"),
    });
  });
});

describe("a refactor", () => {
  const roles = {
    test: { files: { "test/old.test.js": files["test/old.test.js"].replaceAll("old.js", "new.js") } },
    implement: { files: { "src/old.js": null, "src/new.js": "1" } },
  };
  const rename = { writes: ["src/old.js", "src/new.js", "test/old.test.js"], verify: "npm test" };

  test.each(["refactor", "direct"])(
    "planned as %s changes tests and source together, with no question",
    async (approach) => {
      const result = await run([task("a", { ...rename, approach })], { roles });
      expect(result).toMatchObject({ status: "completed", tasks: [{ attempts: 0, flags: [], proof: "2 tests pass" }] });
      expect(rolesOf(result).join()).toBe("test,implement,audit");
    },
  );

  test("is what a direct task becomes when its implementer needs a test changed", async () => {
    const asking = {
      files: {},
      reply: { outcome: "blocked", summary: "It imports the old name.", needs: ["test/old.test.js"] },
    };
    const result = await run([task("a", { writes: "**", verify: "npm test" })], {
      roles: { ...roles, implement: [asking, roles.implement] },
    });
    expect(result).toMatchObject({ status: "completed", tasks: [{ attempts: 0 }] });
  });

  test("is what a tdd task may become, on its test worker's word and a person's", async () => {
    const test = {
      files: { "test/a.test.js": "a needs src/old.js=1" },
      reply: { outcome: "done", summary: "Done.", cannotFail: "Only speed changes." },
    };
    const waiting = await run([task("a")], { roles: { test } });
    expect(waiting.questions).toMatchObject([
      { kind: "refactor", body: expect.stringContaining("Only speed changes") },
    ]);
    const result = await waiting.resume({ answers: { refactor: "accept" } });
    expect([result.status, rolesOf(result).join()]).toEqual(["completed", "test,implement,audit"]);
  });
});

test("a task that changes nothing waits for a person, who may accept it", async () => {
  const waiting = await run([task("a", { writes: "src/a.js", verify: "npm test" })], {
    roles: { implement: { files: {} } },
  });
  expect(waiting).toMatchObject({ status: "waiting", questions: [{ kind: "unchanged" }] });
  expect(await waiting.resume({ answers: { unchanged: ["refuse", "accept"] } })).toMatchObject({
    status: "completed",
    tasks: [{ attempts: 1, flags: ["unchanged"] }],
  });
});

describe("checks that `commands.allow` does not cover", () => {
  const checks = ["./ci test"];

  test("are shown for approval, and run on a person's", async () => {
    const waiting = await run([task("a")], { checks, yes: false });
    expect(waiting.questions[0].body).toContain("`./ci test`");
    expect((await waiting.resume({ answers: { approval: "approve" } })).status).toBe("completed");
  });

  test("wait for a person after a policy's approval, or if they are added later", async () => {
    const asked = { questions: [{ kind: "commands", body: expect.stringContaining("./ci test") }], requests: [] };
    expect(await run([task("a")], { checks })).toMatchObject(asked);
    const approved = await run([task("a")], { yes: false, planOnly: true, answers: { approval: "approve" } });
    expect(await approved.resume({ checks })).toMatchObject(asked);
  });
});

test.each([
  [{ approach: "tdd", writes: "src/a.js" }, "no place for one"],
  [{ approach: "tdd", writes: "test/a.test.js" }, "has only tests"],
  [{ writes: "plangate.yaml" }, "no worker may change"],
  [{ breaksChecks: true }, "no task depends on it"],
])("a task with %j is reported before approval", async (fields, why) => {
  const { findings } = await run([task("a", fields)], { yes: false });
  expect(findings).toMatchObject([{ code: "cannot-succeed", message: expect.stringContaining(why) }]);
});

test("50,000 tests leave counts in the state, and not their names", async () => {
  const many = Array.from({ length: 50_000 }, (_, index) => ({
    file: "test/many.test.js",
    name: `case ${index}`,
    outcome: "passed",
  }));
  const result = await run([task("a")], {
    testResults: (tree, command) => [...testResults(tree, command), ...(command.run === "npm test" ? many : [])],
  });
  expect(result.tasks[0].proof).toContain("50002 others");
  expect(JSON.stringify(result.tasks).length).toBeLessThan(10_000);
});
