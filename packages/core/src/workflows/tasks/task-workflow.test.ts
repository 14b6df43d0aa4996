import { simulate } from "@plangate/testing";
import { describe, expect, test } from "vitest";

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
    ...[
      "plan-approved",
      "phase-started",
      "task-list-changed",
      "task-list-changed",
      "task-started",
      "task-completed",
      "task-list-changed",
    ],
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
    verification: { verdict: "PROCEED", reviewed: true },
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
  expect(run.questions[0].options.map(({ id }) => id)).toEqual(["adjust", "verify", "review", "cancel"]);
  expect(run.questions[0].body).toContain("The plan cannot run until");
  expect(await run.resume({ yes: true })).toMatchObject({ status: "blocked", usage: { workers: 3 } });
});

test("planOnly stops before the first task", async () => {
  const run = await simulate({ goal, yes: true, planOnly: true });
  expect(run).toMatchObject({ status: "waiting", code: "plan-only", branch: null, usage: { workers: 3 } });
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

test("with yes, the plan is verified first, and a failed or doubtful review does not start it", async () => {
  const finding = { dimension: "A", severity: "high", summary: "It limits the wrong thing" };
  for (const verify of [{ error: "crashed" }, { reply: { findings: [finding] } }]) {
    const run = await simulate({ goal, yes: true, acceptCaution: true, roles: { plan: planned, verify } });
    expect(run).toMatchObject({ status: "waiting", approvedBy: null, questions: [{ kind: "confirmation" }] });
  }
});

test("a strict host's nulls read as absent", async () => {
  const reply = { summary: null, risks: null, tasks: [{ ...bucket, dependsOn: null, steps: null, parent: null }] };
  expect((await simulate({ goal, roles: { plan: { reply } } })).tasks).toMatchObject([{ id: "bucket", dependsOn: [] }]);
});

describe("the approval", () => {
  const described = {
    ...bucket,
    description: "Refill once a second.",
    acceptance: ["A burst is refused"],
    commit: "feat: limit",
  };
  const plan = { reply: { decisions: ["Counts stay in memory"], tasks: [described] } };

  test("shows what each task will do, its criteria and the decisions, and then paths and commands", async () => {
    const { questions } = await simulate({ goal, roles: { plan } });
    expect(questions[0].body).toMatch(
      /Refill once a second.*A burst is refused.*stay in memory.*bucket\.js.*node --test/s,
    );
  });

  test("shows the commit that each task will make", async () => {
    expect((await simulate({ goal, roles: { plan } })).questions[0].body).toContain("feat: limit");
  });

  test("recommends verifying only until that is done, so the first option always leads on", async () => {
    const offered = [];
    const confirmation = ({ options }) => {
      offered.push(options.map(({ id, intent, label }) => `${id} ${intent}${/recommended/.test(label) ? "*" : ""}`));
      return options[0].id;
    };
    expect((await simulate({ goal, roles: { plan }, answers: { confirmation } })).status).toBe("completed");
    expect(offered).toEqual([
      ["verify change*", "execute go", "adjust change", "review stop", "cancel stop"],
      ["execute go", "adjust change", "verify change", "review stop", "cancel stop"],
    ]);
  });

  test.each([
    ["approve", "completed"],
    [{ value: "adjust", text: "Looks good" }, "completed"],
    ["cancel", "cancelled"],
  ])("takes %j", async (confirmation, status) => {
    expect(await simulate({ goal, roles: { plan }, answers: { confirmation } })).toMatchObject({ status, ended: true });
  });

  test("hands feedback to a planner with the plan so far, and asks about the new one", async () => {
    const changed = {
      reply: { decisions: ["Counts live in Redis"], tasks: [{ ...described, title: "Shared bucket" }] },
    };
    const answers = { confirmation: [{ value: "adjust", text: "Use Redis" }, undefined] };
    const run = await simulate({ goal, roles: { plan: [plan, changed] }, answers });
    expect(run.requests.at(-1).brief).toMatch(/Counts stay in memory.*Token bucket.*Use Redis/s);
    expect(run).toMatchObject({
      approvedBy: null,
      questions: [{ body: expect.stringMatching(/Shared bucket.*in Redis/s) }],
    });
  });
});

describe("a survey that hands in the only task", () => {
  const surveyed = (task, more = {}) => ({
    context: { reply: { conflict_risk: "low", task, ...more } },
    plan: planned,
  });

  test.each([{ yes: true }, { answers: { confirmation: ({ options }) => options[0].id } }])(
    "spares the planner and the reviewer, with %j",
    async (options) => {
      const run = await simulate({ goal, roles: surveyed(bucket, { decisions: ["No new library"] }), ...options });
      expect([run.status, ...rolesOf(run)]).toEqual(["completed", "context", "test", "implement", "audit"]);
      expect(run.requests[2].brief).toContain("No new library");
    },
  );

  test.each([
    ["is unsound", surveyed({ ...bucket, writes: ["../x"] }), ["context", "plan", "verify"]],
    [
      "has a conflict",
      surveyed(bucket, { conflict_risk: "high", conflict_areas: ["Login"] }),
      ["context", "conflicts", "plan", "verify"],
    ],
    ["has nothing to tell when it is done", surveyed({ ...bucket, verify: [] }), ["context", "verify"]],
  ])("is not taken on trust if it %s", async (_name, roles, expected) => {
    expect(rolesOf(await simulate({ goal, roles, yes: true, planOnly: true }))).toEqual(expected);
  });
});

describe("conflicts", () => {
  const conflict = (area, strategy) => ({
    area,
    strategy,
    severity: "high",
    description: "It clashes.",
    impact: "Breaks",
  });
  const roles = {
    context: { reply: { conflict_risk: "medium", conflict_areas: ["Sessions"] } },
    conflicts: {
      reply: { summary: "Two", conflicts: [conflict("Sessions", "refactor"), conflict("Logging", "adapt")] },
    },
  };
  const decisions = ({ requests }) =>
    requests.find(({ role }) => role === "plan").brief.match(/Decided: \w+|Nothing was decided/g);

  test.each([
    [{ answers: { conflicts: "accept_all" } }, ["Decided: refactor", "Decided: adapt"]],
    [{ yes: true }, ["Decided: refactor", "Decided: adapt"]],
    [{ answers: { conflicts: "review_each", conflict: ["defer", "isolate"] } }, ["Decided: defer", "Decided: isolate"]],
    [{ answers: { conflicts: "skip" } }, ["Nothing was decided", "Nothing was decided"]],
  ])("%j reaches the planner", async (options, expected) => {
    expect(decisions(await simulate({ goal, roles, ...options }))).toEqual(expected);
  });

  test("no planner starts while they are undecided", async () => {
    const run = await simulate({ goal, roles });
    expect([rolesOf(run), run.questions[0].kind]).toEqual([["context", "conflicts"], "conflicts"]);
    expect(run.requests[1]).toMatchObject({ access: "read", brief: expect.stringContaining("- Sessions") });
  });

  test("none is analysed where the goal asks for every change", async () => {
    const context = { reply: { conflict_risk: "high", conflict_areas: [] } };
    const run = await simulate({ goal, roles: { ...roles, context } });
    expect([rolesOf(run), run.notices]).toEqual([["context", "plan"], []]);
  });

  test("a failed analysis is reported and passed over", async () => {
    const run = await simulate({ goal, roles: { ...roles, conflicts: { error: "crashed" } } });
    expect(run).toMatchObject({
      notices: [expect.stringContaining("analysis failed")],
      questions: [{ kind: "confirmation" }],
    });
  });
});

describe("generation", () => {
  const task = (id, title, fields = {}) => ({ id, title, writes: [`src/${title}.js`], verify: "npm test", ...fields });

  test("modules are planned side by side with the decisions, then joined and renumbered by code", async () => {
    const points = [
      { path: "web", module: "web" },
      { path: "api", module: "api" },
    ];
    const links = [{}, { links: [{ reference: "CROSS::api::whatever", tasks: ["B2"] }] }];
    const plan = ({ brief }) => {
      if (brief.includes("Your part: web"))
        return { reply: { tasks: [task("A1", "form", { dependsOn: ["CROSS::api::login", "CROSS::api::whatever"] })] } };
      if (brief.includes("Your part: api")) return { reply: { tasks: [task("B1", "login"), task("B2", "logout")] } };
      return { reply: links.shift() };
    };
    const conflicts = [{ area: "Cookies", strategy: "adapt", severity: "low", description: "", impact: "" }];
    const roles = {
      plan,
      context: { reply: { conflict_risk: "high", integration_points: points } },
      conflicts: { reply: { summary: "", conflicts } },
    };
    const run = await simulate({ goal, roles, answers: { conflicts: "accept_all" } });

    expect(run.tasks.map(({ id, title, dependsOn }) => [id, title, dependsOn])).toEqual([
      ["IMPL-1", "login", []],
      ["IMPL-2", "logout", []],
      ["IMPL-3", "form", ["IMPL-1", "IMPL-2"]],
    ]);
    const [web, api] = run.workers.filter(({ role }) => role === "plan");
    expect([web.startedAt, links]).toEqual([api.startedAt, []]);
    expect(run.requests.filter(({ brief }) => /Cookies.*Decided: adapt/.test(brief))).toHaveLength(2);
  });

  test.each([
    [[6, 1, 0], [6, 1, 0], 0],
    [[6, 4, 2], [5, 3, 2], 2],
    [[6, 6, 1], [5, 4, 1], 2],
  ])("modules that need %j tasks get %j", async (needs, shares, again) => {
    const names = ["A", "B", "C"];
    const plan = ({ brief }) => {
      const name = /Your part: (\w)/.exec(brief)?.[1];
      const length = name ? Number(/your share is (\d)/.exec(brief)?.[1] ?? needs[names.indexOf(name)]) : 0;
      return { reply: { tasks: Array.from({ length }, (_, n) => task(`${name}${n + 1}`, `${name}${n}`)) } };
    };
    const context = {
      reply: { conflict_risk: "low", integration_points: names.map((path) => ({ path, module: path })) },
    };
    const run = await simulate({ goal, roles: { context, plan } });
    expect(names.map((name) => run.tasks.filter(({ title }) => title[0] === name).length)).toEqual(shares);
    expect(run.requests.filter(({ brief }) => brief.includes("your share"))).toHaveLength(again);
  });

  test("tasks of one context are merged", async () => {
    const tasks = [
      task("x", "one", { focusPaths: ["src"] }),
      task("y", "two", { focusPaths: ["src"] }),
      task("z", "three", { dependsOn: ["y"] }),
    ];
    const run = await simulate({ goal, roles: { plan: { reply: { tasks } } } });
    expect(run.tasks).toMatchObject([
      { id: "IMPL-1", writes: ["src/one.js", "src/two.js"] },
      { id: "IMPL-2", dependsOn: ["IMPL-1"] },
    ]);
  });

  test("test-first surveys the tests, insists on three phases, and hands red to the test worker alone", async () => {
    const steps = ["red", "green", "refactor"].map((phase) => ({ phase, title: phase, description: `Step-${phase}` }));
    const feature = { ...bucket, type: "feature", approach: "tdd" };
    const plan = [{ reply: { tasks: [feature] } }, { reply: { tasks: [{ ...feature, steps }] } }];
    const run = await simulate({ goal, tdd: true, yes: true, roles: { plan } });
    expect([run.status, ...rolesOf(run)]).toEqual([
      "completed",
      "context",
      "context",
      "plan",
      "verify",
      "test",
      "implement",
      "audit",
    ]);
    const seen = run.requests.slice(4, 6).map(({ brief }) => brief.match(/Step-\w+/g));
    expect(seen).toEqual([["Step-red"], ["Step-green", "Step-refactor"]]);
  });
});
