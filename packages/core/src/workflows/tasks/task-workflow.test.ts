import { simulate } from "@plangate/testing";
import { expect, test } from "vitest";

const goal = "Rate-limit the API";
const bucket = {
  id: "bucket",
  title: "Token bucket",
  writes: ["src/bucket.js", "test/bucket.test.js"],
  verify: "node --test",
};
const planned = { reply: { tasks: [bucket] } };
const rolesOf = (run) => run.requests.map(({ role }) => role);
const ruleOf = (severity) => [() => [{ code: "mine", severity, message: "Look", tasks: [] }]];

test("a goal is surveyed, planned, confirmed and executed", async () => {
  const context = { reply: { conflict_risk: "low", patterns: ["Handlers live in src/routes"] } };
  const run = await simulate({ goal, roles: { context, plan: planned }, answers: { confirmation: "execute" } });
  expect(run).toMatchObject({
    status: "completed",
    session: "WFS-rate-limit-the-api",
    branch: "plangate/rate-limit-the-api",
  });
  expect(rolesOf(run)).toEqual(["context", "plan", "test", "implement", "audit"]);
  expect(run.requests[1]).toMatchObject({
    access: "read",
    brief: expect.stringContaining("Handlers live in src/routes"),
  });
  expect(Object.keys(run.files).sort()).toEqual(bucket.writes);
  expect(run.events.map(({ type }) => type).filter((type) => /^(plan|task|question|phase)/.test(type))).toEqual([
    ...["phase-started", "phase-started", "plan-proposed", "phase-started", "question-asked", "question-answered"],
    ...["plan-approved", "phase-started", "task-started", "task-completed"],
  ]);
});

test("verify asks again, and review stops with the question open", async () => {
  const run = await simulate({
    goal,
    roles: { plan: planned },
    answers: { confirmation: ["verify", "review", "execute"] },
  });
  expect(run).toMatchObject({
    status: "waiting",
    notices: ["Verdict: PROCEED, with 0 findings."],
    questions: [{ kind: "confirmation" }],
  });
  expect((await run.resume({ answers: { confirmation: "execute" } })).status).toBe("completed");
});

test.each([
  ["low", false, "completed"],
  ["medium", false, "waiting"],
  ["medium", true, "completed"],
  ["high", true, "waiting"],
])("with yes, a %s finding and acceptCaution %s end as %s", async (severity, acceptCaution, status) => {
  expect((await simulate({ goal, yes: true, acceptCaution, rules: ruleOf(severity) })).status).toBe(status);
});

test("a plan that a later rule blocks cannot be started", async () => {
  const run = await (await simulate({ goal })).resume({
    rules: ruleOf("critical"),
    answers: { confirmation: "execute" },
  });
  expect(run.questions[0].options.map(({ id }) => id)).toEqual(["verify", "review"]);
  expect(await run.resume({ yes: true })).toMatchObject({ status: "blocked", usage: { workers: 2 } });
});

test("planOnly stops before the first task", async () => {
  const run = await simulate({ goal, yes: true, planOnly: true });
  expect(run).toMatchObject({ status: "waiting", code: "plan-only", branch: null, usage: { workers: 2 } });
  expect((await run.resume()).status).toBe("completed");
});

test.each([
  ["prose", `Here is the plan {as asked}: ${JSON.stringify(planned.reply)} Good luck!`],
  ["a code fence", `\`\`\`json\n${JSON.stringify(planned.reply)}\n\`\`\``],
])("a plan inside %s is read", async (_name, text) => {
  expect((await simulate({ goal, roles: { plan: { text } } })).tasks).toMatchObject([{ id: "bucket" }]);
});

test.each([
  ["is cut off", { text: JSON.stringify(planned.reply).slice(0, -2) }],
  ["has a cycle", { reply: { tasks: [{ ...bucket, dependsOn: ["bucket"] }] } }],
  ["has no task", { reply: { tasks: [] } }],
  ["has eleven tasks", { reply: { tasks: Array.from({ length: 11 }, (_, id) => ({ id: `t${id}`, title: "T" })) } }],
  ["writes outside the project", { reply: { tasks: [{ ...bucket, writes: ["../x"] }] } }],
])("a plan that %s goes back twice, then fails with no half plan, and can be tried again", async (_name, bad) => {
  const run = await simulate({ goal, yes: true, roles: { plan: [bad, bad, bad, planned] } });
  expect(run).toMatchObject({ status: "failed", code: "invalid-output", tasks: [], usage: { workers: 2 } });
  const again = await run.resume({ yes: true });
  expect(again.status).toBe("completed");
  expect(rolesOf(again).slice(0, 3)).toEqual(["context", "plan", "plan"]);
});

test("a planner that crashes is replaced", async () => {
  const run = await simulate({ goal, roles: { plan: [{ error: "crashed" }, planned] } });
  expect(run).toMatchObject({ status: "waiting", tasks: [{ id: "bucket" }], usage: { workers: 3 } });
});

test("a host that is not logged in stops the run at once", async () => {
  const run = await simulate({ goal, roles: { context: [{ error: "not-logged-in" }, {}] } });
  expect(run).toMatchObject({ status: "failed", code: "not-logged-in", usage: { workers: 1 } });
  expect((await run.resume({ yes: true })).status).toBe("completed");
});

test("limits cover planning", async () => {
  const run = await simulate({
    goal,
    limits: { tokens: 100 },
    roles: { context: { usage: { inputTokens: 90, outputTokens: 10 } } },
  });
  expect(run).toMatchObject({ status: "waiting", code: "token-limit", usage: { workers: 1 } });
});

test("a blank goal makes no session", async () => {
  await expect(simulate({ goal: " " })).rejects.toMatchObject({ code: "invalid-usage" });
});
