import { decideGate, openGate } from "@plangate/core";
import { simulate } from "@plangate/testing";
import { describe, expect, test } from "vitest";

const task = { id: "a", title: "A", writes: ["src/a.js"], verify: "npm test" };
const plan = { goal: "Goal", tasks: [task] };

describe("a gate alone", () => {
  const shown = {
    kind: "ship",
    text: "Ship?",
    body: "",
    options: [
      { id: "yes", label: "Yes" },
      { id: "no", label: "No", needsText: true },
    ],
  };
  const gate = openGate(shown, { version: 1 });
  const by = { person: "me" };

  test("records who decided, and a repeat changes nothing", () => {
    const decided = decideGate(gate, { question: gate.id, value: "yes" }, by).gate;
    expect(decided.decision).toEqual({ value: "yes", by });
    expect(decideGate(decided, { question: gate.id, value: "yes" }, { person: "other" }).gate).toBe(decided);
    expect(decideGate(decided, { question: gate.id, value: "no", text: "x" }, by)).toMatchObject({
      code: "already-answered",
    });
  });

  test.each(["", "Yes", "yes please", "no"])("refuses the value %j", (value) => {
    expect(decideGate(gate, { question: gate.id, value, text: " " }, by)).toMatchObject({ code: "invalid-answer" });
  });

  test("refuses an answer about other data", () => {
    expect(decideGate(openGate(shown, { version: 2 }), { question: gate.id, value: "yes" }, by)).toMatchObject({
      code: "unknown-question",
    });
  });
});

describe("approval", () => {
  test("shows every command, the workers and the test configuration that may change", async () => {
    const tasks = [
      task,
      { id: "b", title: "*B*", configures: ["package.json"], verify: [{ run: "make `x`", cwd: "web" }] },
    ];
    const [{ body, options }] = (await simulate({ plan: { goal: "Goal", tasks } })).questions;
    expect(options.map(({ id }) => id)).toEqual(["approve", "adjust", "cancel"]);
    for (const text of [
      "`npm test`",
      "`` make `x` `` in `web`",
      "test configuration:** `package.json`",
      "\\*B\\*",
      "4 workers",
    ]) {
      expect(body).toContain(text);
    }
  });

  test("lapses when the plan changes, but not when its progress does", async () => {
    const manual = { id: "m", title: "M", approach: "manual" };
    const first = await simulate({
      plan: { goal: "Goal", tasks: [manual, { ...task, dependsOn: ["m"] }] },
      answers: { approval: "approve" },
    });
    expect(first).toMatchObject({ code: "tasks-manual", approvedBy: { person: "person" } });

    const changed = { goal: "Goal", tasks: [manual, { ...task, dependsOn: ["m"], verify: "npm run other" }] };
    const second = await first.resume({ plan: changed, statuses: { m: "completed" } });
    expect(second).toMatchObject({
      status: "waiting",
      approvedBy: null,
      requests: [],
      questions: [{ kind: "approval" }],
    });
    expect((await second.resume({ answers: { approval: "approve" } })).status).toBe("completed");
  });

  test("adjust sends the feedback to a planner, and asks again about its plan", async () => {
    const run = await simulate({
      plan: { goal: "Goal", tasks: [{ ...task, meta: { ticket: 7 } }] },
      roles: { plan: { reply: { tasks: [task, { id: "b", title: "B" }] } } },
      answers: { approval: [{ value: "adjust", text: "Add a task B" }, undefined] },
    });
    expect(run.requests).toMatchObject([
      { role: "plan", access: "read", brief: expect.stringContaining("Add a task B") },
    ]);
    expect(run).toMatchObject({ status: "waiting", tasks: [{ id: "a", meta: { ticket: 7 } }, { id: "b" }] });
  });

  test("cancel is final", async () => {
    const run = await simulate({ plan, answers: { approval: "cancel" } });
    expect(await run.resume({ yes: true })).toMatchObject({ status: "cancelled", ended: true, requests: [] });
  });

  test("nobody can approve a blocked plan", async () => {
    const loop = { goal: "Goal", tasks: [{ ...task, dependsOn: ["a"] }] };
    const run = await simulate({ plan: loop, yes: true, answers: { approval: "approve" } });
    expect(run).toMatchObject({ status: "blocked", code: "plan-blocked", questions: [], requests: [] });
    expect((await run.resume({ plan, yes: true })).status).toBe("completed");
  });

  test("a user's rule enters the verdict, and a later run without it does not lift it", async () => {
    const rules = [() => [{ code: "frozen", severity: "critical", message: "Code freeze", tasks: [] }]];
    const run = await simulate({ plan, rules, yes: true });
    expect(run.reason).toContain("Code freeze");
    expect(await run.resume({ yes: true })).toMatchObject({ status: "blocked", requests: [] });
  });
});

describe("commands", () => {
  const risky = {
    goal: "Goal",
    tasks: [task, { id: "b", title: "B", verify: ["npm test && ./deploy.sh", "./seed.sh"] }],
  };

  test("a person's approval covers them all", async () => {
    expect((await simulate({ plan: risky, answers: { approval: "approve" } })).status).toBe("completed");
  });

  test("under yes, those outside commands.allow form one question before any task starts", async () => {
    const run = await simulate({ plan: risky, yes: true });
    expect(run).toMatchObject({
      status: "waiting",
      approvedBy: { policy: "yes" },
      requests: [],
      questions: [{ kind: "commands" }],
    });
    expect(run.questions[0].body).toMatch(/deploy\.sh.*\n.*seed\.sh/);
    expect((await run.resume({ yes: true, answers: { commands: "allow" } })).status).toBe("completed");
  });

  test("commands.allow spares that question", async () => {
    const run = await simulate({
      plan: risky,
      yes: true,
      commands: { allow: ["default", "./deploy.sh", "./seed.sh"] },
    });
    expect(run.status).toBe("completed");
  });
});
