import { describe, expect, test } from "vitest";
import { parseQueue } from "../../formats.ts";
import { queuePath } from "../../queue/queue-store.ts";
import { agreeing, feature, milestone, plan, rolesFor, split, workersOf } from "./test-support.ts";

const contract = { method: "Call it", scenario: "A real call", passSignal: "It answers", validator: "The audit" };
const command = "./e2e.sh";
const two = split(milestone("one"), milestone("two"));
const agreed = (fields, planned = two) => ({
  ...rolesFor(feature("one", { verification: { ...contract, ...fields } })),
  plan: planned,
});
const realTests = ({ tasks }) =>
  tasks.flatMap(({ evidence }) => evidence.flatMap((run) => (run.purpose === "final" ? run.command.run : [])));
const kindsOf = ({ questions }) => questions.map(({ kind }) => kind);
const repairers = (run) =>
  workersOf(run)
    .slice(6)
    .filter((worker) => worker.endsWith("implement"));
const unattended = { yes: true, milestones: { planningGate: "auto" } };
/** The real test has one test, which fails with this message until `passes` holds. */
const endToEnd =
  (passes, message) =>
  (files, { run }) =>
    run === command ? [{ name: "end to end", outcome: passes(files) ? "passed" : "failed", message }] : undefined;

describe("a command", () => {
  test("is shown for approval, and runs after the last milestone", async () => {
    const waiting = await plan({ roles: agreed({ command, prints: "ok" }), answers: { approval: undefined } });
    expect(waiting.questions[0].body).toContain("is followed by the real test, `./e2e.sh`, which must print `ok`");
    const run = await waiting.resume({ answers: agreeing });
    expect([run.status, realTests(run)]).toEqual(["completed", [command]]);
  });

  test("waits for a person if policy approved the plan, even when a person has done the milestones", async () => {
    const waiting = await plan({ roles: agreed({ command }), ...unattended });
    expect([kindsOf(waiting), waiting.questions[0].body]).toEqual([["commands"], expect.stringContaining(command)]);
    const planned = await plan({ roles: agreed({ command }), ...unattended, planOnly: true });
    const done = await planned.resume({ yes: true, statuses: { M01: "completed", M02: "completed" } });
    expect([kindsOf(done), realTests(done)]).toEqual([["commands"], []]);
    const allowed = await plan({
      roles: agreed({ command }),
      ...unattended,
      commands: { allow: ["default", command] },
    });
    expect(allowed.status).toBe("completed");
  });

  test("that was agreed is not the planner's to replace", async () => {
    const weaker = { reply: { ...two.reply, verification: { ...contract, command: "npm test", human: false } } };
    expect(realTests(await plan({ roles: agreed({ command }, weaker) }))).toEqual([command]);
    expect(realTests(await plan({ roles: agreed({}, weaker) }))).toEqual(["npm test"]);
  });

  test.each([
    ["at src/one.js:3", "M01"],
    ["It differs", "M02"],
  ])("that fails with %j is repaired by %s", async (message, id) => {
    const tasks = { [id]: { implement: [{}, { files: { [id === "M01" ? "src/one.js" : "src/two.js"]: "mended" } }] } };
    const testResults = endToEnd((files) => Object.values(files).includes("mended"), message);
    const run = await plan({ roles: agreed({ command }), tasks, testResults });
    expect([run.status, repairers(run)]).toEqual(["completed", [`${id} implement`]]);
    expect(run.requests.findLast(({ role }) => role === "implement").brief).toContain(message);
  });

  test.each([
    ["failed before the work too", { testResults: endToEnd(() => false) }],
    ["runs no test", { testResults: (_files, { run }) => (run === command ? [] : undefined) }],
    ["does not print its signal", { output: () => "not yet" }],
  ])("that %s is no pass", async (_fault, options) => {
    const run = await plan({ roles: agreed({ command, prints: "ok" }), attempts: 1, ...options });
    expect([run.status, repairers(run)]).toEqual(["blocked", ["M02 implement"]]);
  });

  test("that is the whole suite is not held to a test that failed before", async () => {
    const tests = [
      { name: "old", outcome: "failed" },
      { name: "other", outcome: "passed" },
    ];
    const testResults = (_files, { run }) => (run === "npm test" ? tests : undefined);
    expect((await plan({ roles: agreed({ command: "npm test" }), testResults })).status).toBe("completed");
  });

  test("that cannot start costs no worker, and skipping the last milestone does not get round it", async () => {
    const run = await plan({ roles: agreed({ command }), results: { M02: { final: "not-found" } } });
    expect([run.code, repairers(run)]).toEqual(["real-test-failed", []]);
    expect((await run.resume({ statuses: { M02: "skipped" } })).code).toBe("real-test-failed");
  });

  test("that a later feature breaks is traced to it", async () => {
    const roles = rolesFor(feature("one", { verification: { ...contract, command } }), feature("two"));
    const implement = ["breaks", "mended"].map((text) => ({ files: { "src/two.js": text } }));
    const testResults = endToEnd((files) => files["src/one.js"] && files["src/two.js"] !== "breaks");
    const run = await plan({ roles, tasks: { "F002-M01": { implement } }, testResults, milestones: { batch: true } });
    expect([run.status, run.tasks.map(({ flags }) => flags)]).toEqual(["completed", [[], ["repaired"]]]);
  });
});

describe("a person", () => {
  test.each([
    [{ validator: "Maria", human: true }, []],
    [{ validator: "Maria", human: true, command: "npm test" }, ["npm test"]],
    [{ validator: "Maria" }, []],
    [{}, []],
    [{ command: "echo ok" }, []],
  ])("is asked about %j, also with yes", async (fields, commands) => {
    const waiting = await plan({ roles: agreed(fields), ...unattended });
    expect([kindsOf(waiting), realTests(waiting)]).toEqual([["validation"], commands]);
    expect(waiting.questions[0]).toMatchObject({
      text: `${fields.validator ?? "The audit"}: does one pass its real test?`,
      body: expect.stringContaining("It answers"),
    });
    expect((await waiting.resume({ answers: { validation: "pass" } })).status).toBe("completed");
  });

  const validation = [{ value: "fail", text: "The page is blank" }, "pass"];

  test("who fails it gets a correction, and is asked again", async () => {
    const run = await plan({ roles: agreed({ human: true }, [two, split(milestone("fix"))]), answers: { validation } });
    expect(run.requests.findLast(({ role }) => role === "plan").brief).toContain("The page is blank");
    const asked = run.events.filter(
      ({ type, question }) => type === "question-answered" && question.kind === "validation",
    );
    expect([run.status, run.tasks.length, asked.length]).toEqual(["completed", 3, 2]);
  });

  test("can have the command changed with no further milestone, and the new one needs approval", async () => {
    const changed = { reply: { ...split().reply, verification: { ...contract, command: "./other.sh", human: false } } };
    const answers = { validation, approval: ["approve", undefined] };
    const waiting = await plan({ roles: agreed({ command, human: true }, [two, changed]), answers });
    expect([waiting.questions[0].body, realTests(waiting)]).toEqual([expect.stringContaining("./other.sh"), [command]]);
    const run = await waiting.resume({ answers: agreeing });
    expect([kindsOf(run), realTests(run), run.tasks.length]).toEqual([["validation"], [command, "./other.sh"], 2]);
  });
});

describe("in a queue", () => {
  const queued = (verification, options) =>
    plan({
      files: { [queuePath]: `features:\n  - { id: F001, title: old, priority: 1, verification: ${verification} }\n` },
      roles: rolesFor(
        feature("new", { verification: { ...contract, command: "npm test", prints: "ok", human: false } }),
      ),
      milestones: { batch: true },
      ...options,
    });
  const featuresOf = ({ projectFiles }) => parseQueue(projectFiles[queuePath], queuePath).features;

  test.each([
    ["It works from end to end", "node --test"],
    ["{ command: ./e2e.sh }", command],
  ])("the verification %j is held to %s, and a failure defers its feature", async (verification, run) => {
    const stuck = await queued(verification, { results: { "F001-M01": { final: "not-found" } } });
    expect([stuck.code, realTests(stuck).sort()]).toEqual(["queue-stuck", [run, "npm test"].sort()]);
    expect(featuresOf(stuck).map(({ status }) => status)).toEqual(["deferred", "done"]);
    expect(featuresOf(stuck)[1].verification).toMatchObject({ command: "npm test", prints: "ok", human: false });
    expect(stuck.notices.join()).toContain("The real test of F001 does not pass");
  });

  test("a validator that the file names is asked, whatever the planner says", async () => {
    const waiting = await queued("{ independent_validator: Maria }");
    expect([waiting.questions[0].text, featuresOf(waiting)[0].status]).toEqual([
      expect.stringContaining("Maria"),
      "active",
    ]);
    expect((await waiting.resume({ answers: { validation: "pass" } })).status).toBe("completed");
  });
});
