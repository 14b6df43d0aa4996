import { simulate } from "@plangate/testing";
import { describe, expect, test } from "vitest";

const tdd = { id: "a", title: "A", writes: ["src/a.js", "test/a.test.js"], verify: "npm test" };
const run = (options, ...tasks) =>
  simulate({ plan: { goal: "Goal", tasks: tasks.length > 0 ? tasks : [tdd] }, yes: true, ...options });
const rolesOf = ({ requests }) => requests.map(({ role }) => role);
const blocked = (fields) => ({ reply: { outcome: "blocked", summary: "I cannot.", ...fields } });

describe("approaches", () => {
  test.each([
    ["tdd", tdd, ["test", "implement", "audit"], ["baseline", "tests", "work"]],
    ["direct", { ...tdd, writes: ["src/a.js"] }, ["implement", "audit"], ["work"]],
    ["tests", { ...tdd, writes: ["test/a.test.js"] }, ["test", "audit"], ["work"]],
    ["check", { ...tdd, approach: "check" }, [], ["work"]],
  ])("%s has its workers and its runs", async (_name, task, roles, purposes) => {
    const done = await run({ separation: "strict" }, task);
    expect(done).toMatchObject({ status: "completed", tasks: [{ flags: [], attempts: 0 }] });
    expect(rolesOf(done)).toEqual(roles);
    expect(done.tasks[0].evidence.flatMap(({ purpose }) => purpose ?? [])).toEqual(purposes);
  });

  test("manual waits for a person, whose word is flagged", async () => {
    const waiting = await run({}, { id: "m", title: "M", approach: "manual" }, { ...tdd, dependsOn: ["m"] });
    expect(waiting).toMatchObject({ status: "waiting", code: "tasks-manual", requests: [] });
    const done = await waiting.resume({ statuses: { m: "completed" } });
    expect(done).toMatchObject({ status: "completed", tasks: [{ flags: ["overridden"] }, { flags: [] }] });
  });

  test("with separation off, one worker does it all and is still checked", async () => {
    const done = await run({ separation: "off", tasks: { a: { implement: [{ files: { "other.js": "" } }, {}] } } });
    expect(rolesOf(done)).toEqual(["implement", "implement"]);
    expect(Object.keys(done.files).sort()).toEqual(tdd.writes);
  });

  test("a task with no command is unverified, and requireVerified will not run it", async () => {
    const held = await run({ requireVerified: true }, { id: "u", title: "U", writes: ["README.md"] }, tdd);
    expect(held).toMatchObject({
      status: "blocked",
      code: "tasks-unverified",
      tasks: [{ status: "pending" }, { status: "completed" }],
    });
    expect((await held.resume()).tasks[0]).toMatchObject({ status: "completed", flags: ["unverified"] });
  });

  test("tests that land failing stay frozen, and must pass by the end", async () => {
    const tests = { id: "t", title: "T", writes: ["test/a.test.js"], verify: "npm test" };
    const later = {
      id: "l",
      title: "L",
      dependsOn: ["t"],
      writes: ["test/"],
      verify: "npm run lint",
      approach: "tests",
    };
    const results = { t: { work: "failed", final: ["failed", "failed", "passed"] } };
    const first = await run(
      { results, tasks: { l: { test: [{ files: { "test/a.test.js": "" } }, {}] } } },
      tests,
      later,
    );
    expect(first).toMatchObject({
      status: "blocked",
      code: "tests-still-fail",
      tasks: [{ flags: ["tests-failing"] }, { attempts: 1 }],
    });
    expect(await first.resume()).toMatchObject({ status: "completed", tasks: [{ flags: [] }, {}] });
  });
});

describe("evidence", () => {
  test.each([
    ["a claimed pass", { results: { a: { work: "failed" } } }, "`npm test` exited with 1"],
    ["a test that never failed", { results: { a: { tests: "passed" } } }, "pass without any implementation"],
    [
      "a test that failed only once",
      { results: { a: { tests: ["failed", "passed"] } } },
      "pass without any implementation",
    ],
    ["a command that is not found", { results: { a: { tests: "not-found" } } }, "was not found"],
    ["a command that times out", { results: { a: { tests: "timed-out" } } }, "ran longer"],
    ["a failing run with no new test", { roles: { test: { files: {} } } }, "added or changed no test"],
    ["an edit of a frozen test", { roles: { implement: { files: { "test/a.test.js": "" } } } }, "test/a.test.js"],
    [
      "an edit of test configuration",
      { roles: { implement: { files: { "vitest.config.ts": "" } } } },
      "vitest.config.ts",
    ],
    [
      "source from the test worker",
      { roles: { test: { files: { "test/a.test.js": "", "src/a.js": "" } } } },
      "src/a.js",
    ],
    ["an edit by the auditor", { roles: { audit: { files: { "src/a.js": "" } } } }, "src/a.js"],
    [
      "an audit by the implementer",
      { roles: { implement: { identity: "same" }, audit: { identity: "same" } } },
      "same",
    ],
    ["an audit by nobody", { roles: { audit: { text: "Looks fine." } } }, "not valid"],
    ["a worker with no identity", { roles: { audit: { identity: "" } } }, "identity"],
    [
      "an insufficient audit",
      { roles: { audit: { reply: { outcome: "insufficient", summary: "A stub" } } } },
      "A stub",
    ],
    ["a worker that cannot be closed", { roles: { implement: { close: "fails" } } }, "close"],
  ])("%s never lands", async (_name, script, reason) => {
    const ended = await run(script);
    expect(ended).toMatchObject({ status: "blocked", tasks: [{ status: "blocked", attempts: 3 }] });
    expect(ended.files).toEqual({});
    expect(ended.tasks[0].reason).toContain(reason);
  });

  test("a planner cannot come back as an executor", async () => {
    const ended = await simulate({
      goal: "Goal",
      yes: true,
      roles: { plan: { identity: "same" }, audit: { identity: "same" } },
    });
    expect(ended.status).toBe("blocked");
  });

  test("a failure that passes when run again spends no attempt, and is flagged", async () => {
    const done = await run({ results: { a: { work: ["failed", "passed"] } } });
    expect(done.tasks[0]).toMatchObject({ status: "completed", attempts: 0, flags: ["flaky"] });
  });

  test("the auditor is shown the diff, both runs and the criteria", async () => {
    const done = await run({}, { ...tdd, acceptance: ["Refills each second"] });
    for (const text of ["added src/a.js", "`npm test`: failed", "`npm test`: passed", "Refills each second"]) {
      expect(done.requests[2].brief).toContain(text);
    }
  });

  test("tests inside source files are flagged, and the auditor sees how they changed", async () => {
    const roles = {
      test: { files: { "src/lib.rs": "#[test] strict" } },
      implement: { files: { "src/lib.rs": "#[test] lax" } },
    };
    const done = await run({ roles }, { ...tdd, approach: "tdd", writes: ["src/lib.rs"], verify: "cargo test" });
    expect(done.tasks[0]).toMatchObject({ status: "completed", flags: ["tests-not-frozen"] });
    expect(done.requests[2].brief).toMatch(/could not be frozen.*modified src\/lib.rs\n#\[test\] lax/s);
  });
});

describe("a new attempt", () => {
  test("is told the reason, keeps the frozen tests and drops a breach", async () => {
    const done = await run({ roles: { implement: [{ files: { "src/a.js": "x", "src/b.js": "x" } }, {}] } });
    expect(rolesOf(done)).toEqual(["test", "implement", "implement", "audit"]);
    expect(done.requests[2].brief).toMatch(/last attempt was refused.*src\/b\.js/s);
    expect(Object.keys(done.files).sort()).toEqual(tdd.writes);
  });

  test.each([
    ["the implementer", { implement: [blocked({ wrongTest: "It expects 3" }), {}] }, ["test", "implement"]],
    [
      "the auditor",
      { audit: [{ reply: { outcome: "insufficient", summary: "It expects 3", fault: "tests" } }, {}] },
      ["test", "implement", "audit"],
    ],
  ])("starts at the tests when %s finds one wrong", async (_name, roles, before) => {
    const done = await run({ roles });
    expect(rolesOf(done)).toEqual([...before, "test", "implement", "audit"]);
    expect(done.requests[before.length].brief).toContain("It expects 3");
    expect(done.tasks[0].evidence.filter(({ purpose }) => purpose === "tests")).toHaveLength(2);
  });

  test.each([
    ["recommended", "completed", ["audit-insufficient"]],
    ["strict", "blocked", []],
  ])("with auditCanBlock off and an objection, under %s, leaves the task %s", async (separation, status, flags) => {
    const roles = { audit: { reply: { outcome: "insufficient", summary: "A stub" } } };
    const [task] = (await run({ separation, auditCanBlock: false, roles })).tasks;
    expect(task).toMatchObject({ status, flags });
    expect(task.evidence).toContainEqual(expect.objectContaining({ outcome: "insufficient", summary: "A stub" }));
  });

  test("follows a person's reset of a blocked task", async () => {
    const stuck = await run({ attempts: 1, roles: { implement: [blocked(), {}] } });
    expect((await stuck.resume()).status).toBe("blocked");
    expect((await stuck.resume({ statuses: { a: "pending" } })).status).toBe("completed");
  });

  test("starts over when separation was turned on midway", async () => {
    const controller = new AbortController();
    const onEvent = ({ type }) => type === "worker-started" && controller.abort();
    const stopped = await run({ separation: "off", signal: controller.signal, onEvent });
    const done = await stopped.resume({ separation: "strict" });
    expect(done.status).toBe("completed");
    expect(rolesOf(done).slice(-3)).toEqual(["test", "implement", "audit"]);
  });
});

describe("questions in execution", () => {
  const other = { id: "b", title: "B", writes: ["src/b.js", "test/b.test.js"], verify: "npm test" };
  const needy = {
    a: { implement: [blocked({ needs: ["./src/index.js", "../secret"] }), { files: { "src/index.js": "" } }] },
  };

  test("a wider scope waits for a person while other tasks go on", async () => {
    const waiting = await run({ tasks: needy, concurrency: 1 }, tdd, other);
    expect(waiting).toMatchObject({ questions: [{ kind: "scope", text: "May task a also change src/index.js?" }] });
    expect(waiting.tasks.map(({ status }) => status)).toEqual(["pending", "completed"]);
    const done = await waiting.resume({ answers: { scope: "allow" } });
    expect(done).toMatchObject({ status: "completed", files: { "src/index.js": "" }, tasks: [{ attempts: 0 }, {}] });
  });

  test("a refused scope stays refused", async () => {
    expect(await run({ tasks: needy, answers: { scope: "refuse" } })).toMatchObject({
      status: "blocked",
      tasks: [{ attempts: 3 }],
    });
  });

  test.each([
    ["require", ["no-failing-run"]],
    ["ignore", ["unverified"]],
  ])("a command that fails before any work is asked about once: %s", async (baseline, flags) => {
    const waiting = await run({ results: { a: { baseline: "failed" }, b: { baseline: "failed" } } }, tdd, other);
    expect(waiting).toMatchObject({ status: "waiting", requests: [], questions: [{ kind: "baseline" }] });
    const done = await waiting.resume({ answers: { baseline } });
    expect(done).toMatchObject({ status: "completed", tasks: [{ flags }, { flags }] });
    expect(done.events.filter(({ type }) => type === "question-asked")).toHaveLength(1);
  });

  test("a command that a person has fixed is tried again", async () => {
    const done = await run({
      results: { a: { baseline: ["failed", "failed", "passed"] } },
      answers: { baseline: "retry" },
    });
    expect(done).toMatchObject({ status: "completed", tasks: [{ flags: [] }] });
  });

  test("a command that names a file still to be made is not run on the base", async () => {
    const done = await run(
      { results: { a: { baseline: "failed" } } },
      { ...tdd, verify: "node --test test/a.test.js" },
    );
    expect(done).toMatchObject({ status: "completed", tasks: [{ flags: [] }] });
  });

  test("only a person can go on without an auditor, and it is recorded", async () => {
    const waiting = await run({ roles: { audit: { spawn: "fails" } } });
    expect(waiting).toMatchObject({ status: "waiting", questions: [{ kind: "degraded" }] });
    const done = await waiting.resume({ answers: { degraded: "continue_degraded" } });
    expect(done).toMatchObject({ status: "completed", tasks: [{ flags: ["degraded"] }] });
    expect(done.tasks[0].evidence.at(-1)).toMatchObject({
      kind: "degraded",
      confirmedBy: "person",
      missingRoles: ["audit"],
    });
  });

  test.each([
    ["backfill_missing_roles", "completed", "completed"],
    ["switch_provider_and_retry", "waiting", "completed"],
    ["cancel_execution", "cancelled", "cancelled"],
  ])("with no auditor, %s ends as %s", async (degraded, status, later) => {
    const first = await run({ roles: { audit: [{ spawn: "fails" }, {}] }, answers: { degraded } });
    expect(first.status).toBe(status);
    expect(await first.resume()).toMatchObject({ status: later, tasks: [{ flags: [] }] });
  });

  test("strict separation has no degraded mode", async () => {
    const ended = await run({ separation: "strict", roles: { audit: { spawn: "fails" } } });
    expect(ended).toMatchObject({ status: "failed", code: "not-installed", questions: [] });
  });

  test.each([
    [true, "worktree", "plangate/goal"],
    [false, "current", "main"],
    [false, { value: "other", text: "api/limit" }, "api/limit"],
  ])(
    "the strategy question recommends by worktreeActive %s, and %j lands on %s",
    async (worktreeActive, strategy, branch) => {
      const waiting = await run({ yes: false, strategy: "ask", worktreeActive, answers: { approval: "approve" } });
      expect(waiting.questions[0].options[0]).toMatchObject({
        id: worktreeActive ? "worktree" : "branch",
        label: expect.stringContaining("recommended"),
      });
      expect(await waiting.resume({ answers: { strategy } })).toMatchObject({ status: "completed", branch });
    },
  );
});

describe("a direct task that is blocked by its command", () => {
  test.each([
    ["fails without the work too", { work: "failed", baseline: "failed" }, ["also fails without the task's work"]],
    ["passed before the work", { work: "failed" }, []],
    ["is missing", { work: "not-found" }, ["a person must install it"]],
  ])("says whether the cause may lie elsewhere, when it %s", async (_name, a, hints) => {
    const { tasks } = await run({ results: { a } }, { ...tdd, writes: ["src/a.js"] });
    expect(tasks).toMatchObject([{ status: "blocked", attempts: 3, reason: expect.stringContaining("npm test") }]);
    expect(tasks[0].reason.match(/also fails without the task's work|a person must install it/g) ?? []).toEqual(hints);
  });
});
