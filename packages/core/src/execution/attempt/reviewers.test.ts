import { importedWorkflow } from "@plangate/core/internal";
import { type SimulateOptions, type Simulation, simulate } from "@plangate/testing";
import { describe, expect, test } from "vitest";

const task = { id: "a", title: "A", writes: ["src/a.js", "test/a.test.js"], verify: "npm test" };
const plan = { goal: "Goal", tasks: [task] };
const security = { role: "security", brief: "Look for injection." };
const licence = { role: "licence", brief: "Look for copied code." };
const run = (options: SimulateOptions) => simulate({ plan, yes: true, reviewers: [security], ...options });
const rolesOf = ({ requests }: Simulation) => requests.map(({ role }) => role).join(" ");
const briefsOf = ({ requests }: Simulation, role: string) =>
  requests.flatMap((request) => (request.role === role ? request.brief : []));
const objects = (summary: string, fault?: string) => ({ reply: { outcome: "insufficient", summary, fault } });

describe("reviewers", () => {
  test("read the change beside the auditor, and are in the approval and the evidence", async () => {
    const asked = await run({ yes: false, reviewers: [security, licence] });
    expect(asked.questions[0]?.body).toMatch(/reviewers: `security`, `licence`[\s\S]*5 workers/);
    const done = await asked.resume({ answers: { approval: "approve" } });
    expect(rolesOf(done)).toBe("test implement audit security licence");
    expect(done.requests[3]).toMatchObject({ access: "read", task: "a" });
    expect(briefsOf(done, "security")[0]).toMatch(/src\/a\.js[\s\S]*## What to judge\n\nLook for injection/);
    expect(briefsOf(done, "audit")[0]).not.toContain("injection");
    expect(new Set(done.workers.slice(2).map(({ startedAt }) => startedAt)).size).toBe(1);
    expect(done.status).toBe("completed");
    expect(done.tasks[0]?.evidence.slice(-3)).toMatchObject(
      ["audit", "security", "licence"].map((role) => ({ kind: "turn", role, outcome: "sufficient" })),
    );
  });

  test("all objections reach the next worker, and cost one attempt", async () => {
    const done = await run({
      roles: { audit: [objects("It is slow."), {}], security: [objects("It uses eval."), {}] },
    });
    expect(rolesOf(done)).toBe("test implement audit security implement audit security");
    expect(briefsOf(done, "implement")[1]).toMatch(/It is slow\.[\s\S]*security reviewer .*It uses eval\./);
    expect(done).toMatchObject({ status: "completed", tasks: [{ attempts: 1 }] });
  });

  test("one can send the work back to the test worker", async () => {
    const done = await run({ roles: { security: [objects("No test has a quote.", "tests"), {}] } });
    expect(briefsOf(done, "test")[1]).toContain("No test has a quote.");
  });

  const refuses = { security: objects("It uses eval.") };
  test.each<[string, SimulateOptions, string]>([
    ["objects", { roles: refuses }, "It uses eval."],
    ["objects with separation off", { separation: "off", roles: refuses }, "It uses eval."],
    ["objects where the audit cannot block", { auditCanBlock: false, roles: refuses }, "It uses eval."],
    ["objects while no auditor can start", { roles: { ...refuses, audit: { spawn: "fails" } } }, "It uses eval."],
    ["crashes", { roles: { security: { error: "crashed" } } }, "The security worker failed"],
    ["gives no verdict", { roles: { security: { text: "Fine." } } }, "not valid"],
    ["edits", { roles: { security: { files: { "src/a.js": "mended" } } } }, "only reads"],
    [
      "was the implementer",
      { roles: { implement: { identity: "x" }, security: { identity: "x" } } },
      "also the implement",
    ],
    ["is the auditor", { roles: { audit: { identity: "x" }, security: { identity: "x" } } }, "also the audit"],
  ])("nothing lands if one %s", async (_name, options, reason) => {
    const done = await run(options);
    expect(done).toMatchObject({ status: "blocked", files: {}, landed: [] });
    expect(done.tasks[0]?.reason).toContain(reason);
  });

  test("one whose host is missing cannot be waived, and costs no attempt", async () => {
    const stopped = await run({ roles: { security: [{ spawn: "fails" }, {}] } });
    expect(stopped).toMatchObject({ status: "failed", code: "not-installed", questions: [], tasks: [{ attempts: 0 }] });
    expect((await stopped.resume()).status).toBe("completed");
  });

  test("a waived audit waives no reviewer, not even one that was added meanwhile", async () => {
    const answers = { degraded: "continue_degraded" };
    const roles = { audit: { spawn: "fails" as const } };
    const waived = await run({ roles, answers });
    expect([waived.tasks[0]?.flags, rolesOf(waived)]).toEqual([["degraded"], "test implement audit security"]);
    const later = await (await run({ roles })).resume({ answers, reviewers: [security, licence] });
    expect([later.status, briefsOf(later, "licence").length]).toEqual(["completed", 1]);
  });

  test("they judge a repair", async () => {
    const done = await run({
      checks: [{ run: "make test", when: "end" }],
      roles: { implement: [{ files: { "src/a.js": "breaks" } }, { files: { "src/a.js": "mended" } }] },
      testResults: (files, command) =>
        command.run === "make test"
          ? [{ name: "old", outcome: files["src/a.js"] === "breaks" ? "failed" : "passed" }]
          : undefined,
    });
    expect(done.tasks[0]?.flags).toContain("repaired");
    expect(briefsOf(done, "security")[1]).toMatch(/its repair[\s\S]*mended/);
  });

  test.each([
    [[{ ...security, role: "Audit" }], '"reviewers.0.role" cannot be "audit", a name that plangate uses itself'],
    [[{ ...security, role: "plan" }], "plangate uses itself"],
    [[security, security], "another reviewer has"],
    [[{ ...security, role: "../x" }], "at most 40 letters"],
    [[{ ...security, brief: " " }], '"reviewers.0.brief"'],
  ])("%j is refused", async (reviewers, text) => {
    await expect(run({ reviewers })).rejects.toMatchObject({
      code: "invalid-settings",
      message: expect.stringContaining(text),
    });
  });
});

test("a role's `brief` is added to its own workers' briefs", async () => {
  const defaults = { roles: { implement: { brief: "Use no regex." }, security: { brief: "Use no regex." } } };
  const { requests } = await run({ workflow: { ...importedWorkflow(), defaults } });
  const told = requests.filter(({ brief }) => brief.includes("Use no regex."));
  expect(told.map(({ role }) => role)).toEqual(["implement", "security"]);
});
