import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { milestoneWorkflow, stepWorkflow } from "@plangate/core";
import { answer, requestReplan, setTaskStatus, verifyPlan } from "@plangate/runtime";
import { describe, expect, test } from "vitest";
import { feature, milestone, rolesFor, split } from "../packages/core/src/workflows/milestones/test-support.ts";
import { app, contents, direct, openProject, planOf, workers, write } from "./support.ts";

const proposal = (...operations) => ({ reply: { reason: "As asked", operations } });
const retitle = (id, title) => proposal({ type: "update", id, title });
const planning = (plan) => workers({ roles: { plan } });
const titles = ({ tasks }) => tasks.map(({ title }) => title);
const briefs = ({ requests }) => requests.filter(({ role }) => role === "plan").map(({ brief }) => brief);
const silent = { ask: () => undefined };
const unattended = { yes: true, planOnly: true };
const plan = planOf(direct("a"), direct("b"));
const byWords = ({ brief }) => (brief.includes("Do SECOND") ? retitle("b", "Second") : retitle("a", "First"));

describe("requests", () => {
  test("two replans of a waiting session both happen, in order", async () => {
    const { root: cwd, run, resume } = await openProject();
    const adapter = planning(byWords);
    await run({ plan, ...silent });
    await requestReplan({ cwd, text: "Do FIRST" });
    const [question] = (await resume({ adapter, ...silent })).questions;
    await requestReplan({ cwd, text: "Do SECOND" });
    await requestReplan({ cwd, text: "Do SECOND" });
    expect(await resume({ adapter, ...silent })).toMatchObject({
      questions: [{ id: question.id }],
      notices: [expect.stringContaining("waits for an earlier request: Do SECOND")],
    });
    const report = await resume({ adapter, ...unattended });
    expect([report.code, titles(report)]).toEqual(["plan-only", ["First", "Second"]]);
    expect(briefs(adapter).map((brief) => brief.includes('"title":"First"'))).toEqual([false, true]);
  });

  test("a live run takes a second replan while the first is being planned", async () => {
    const { root: cwd, run } = await openProject();
    const adapter = workers({
      roles: {
        implement: ({ task }) => ({
          files: { [`src/${task}.js`]: "number" },
          act: () => briefs(adapter).length === 0 && requestReplan({ cwd, text: "Do FIRST" }),
        }),
        plan: (request) => ({
          ...byWords(request),
          act: () => briefs(adapter).length === 1 && requestReplan({ cwd, text: "Do SECOND" }),
        }),
      },
    });
    const report = await run({
      plan: planOf(direct("a"), direct("b", { dependsOn: "a" })),
      adapter,
      yes: true,
      commands: { allow: ["grep"] },
    });
    expect([report.reason, titles(report), briefs(adapter).length]).toEqual([null, ["First", "Second"], 2]);
  });

  test("a replan waits for a verification that was cut short", async () => {
    const { root: cwd, run, resume } = await openProject();
    await run({ plan, ...silent });
    await verifyPlan({ cwd, adapter: workers({ roles: { verify: { error: "not-logged-in" } } }) }).outcome;
    await requestReplan({ cwd, text: "Do FIRST" });
    const adapter = planning(byWords);
    await resume({ adapter, ...silent });
    expect(adapter.requests.map(({ role }) => role)).toEqual(["verify", "plan"]);
  });

  test.each([false, true])(
    "an adjustment outlives a replan that interrupts it (planner started: %s)",
    async (started) => {
      const { root: cwd, run, resume } = await openProject();
      const { questions } = await run({ plan, ...silent });
      await answer({ cwd, question: questions[0].id, value: "adjust", text: "Do FIRST" });
      if (started) await resume({ adapter: planning({ error: "not-installed" }), ...silent });
      await requestReplan({ cwd, text: "Do SECOND" });
      expect(titles(await resume({ adapter: planning(byWords), ...unattended }))).toEqual(["First", "Second"]);
    },
  );

  test.each([
    ["goes beyond its scope", proposal({ type: "remove", id: "b" }), 'may not remove "b"'],
    ["changes nothing", proposal(), "proposes no change"],
    ["is no proposal", { text: "Sorry" }, "The replan is dropped"],
  ])("a replan that %s stops the run, and approves nothing", async (_name, reply, reason) => {
    const { root: cwd, run, resume } = await openProject();
    await run({ plan, ...silent });
    await requestReplan({ cwd, text: "Drop b" });
    expect(await resume({ adapter: planning(reply), yes: true })).toMatchObject({
      ...{ status: "blocked", code: "replan-dropped", approvedBy: null, branch: null },
      reason: expect.stringContaining(reason),
    });
    await requestReplan({ cwd, text: "Drop b" });
    expect((await resume({ adapter: planning(reply), yes: true })).code).toBe("replan-dropped");
    expect((await resume()).status).toBe("completed");
  });
});

describe("milestones", () => {
  async function setUp(reply) {
    const { root: cwd, run, resume } = await openProject();
    const roles = rolesFor(feature("one"));
    const options = { adapter: workers({ roles }), ...unattended };
    await run({ goal: "Notes", workflow: milestoneWorkflow(), ...options });
    const adapter = planning(reply);
    return { cwd, adapter, go: () => resume({ ...options, adapter }) };
  }
  const two = split(milestone("one"), milestone("two"));

  test("two replans both reach the planner", async () => {
    const { cwd, adapter, go } = await setUp([{ error: "not-installed" }, two]);
    await requestReplan({ cwd, text: "Do FIRST" });
    await go();
    await requestReplan({ cwd, text: "Do SECOND" });
    expect(titles(await go())).toEqual(["Add one", "Add two"]);
    expect(briefs(adapter).at(-1)).toMatch(/Do FIRST\s+Do SECOND/);
  });

  test.each([
    ["tasks_only", two, "scope tasks_only"],
    ["comprehensive", split(milestone("one")), "same milestones"],
  ])("a replan of scope %s that comes to nothing stops one run", async (scope, reply, reason) => {
    const { cwd, go } = await setUp(reply);
    await requestReplan({ cwd, text: "Split it", scope });
    const report = await go();
    expect([report.code, report.reason, titles(report)]).toEqual([
      "replan-dropped",
      expect.stringContaining(reason),
      ["Add one"],
    ]);
    expect((await go()).code).not.toBe("replan-dropped");
  });

  test("a narrow scope still lets a milestone's content change", async () => {
    const { cwd, go } = await setUp(split(milestone("other")));
    await requestReplan({ cwd, text: "Rename it", scope: "tasks_only" });
    expect(titles(await go())).toEqual(["Add other"]);
  });
});

test("steps keep to a replan's scope", async () => {
  const { root: cwd, run, resume } = await openProject();
  const steps = (...names) => ({ reply: { tasks: names.map((title) => ({ title, approach: "manual" })) } });
  const options = { adapter: planning([steps("a"), steps("a", "b"), steps("c")]), strategy: "current" };
  await run({ goal: "Tidy", workflow: stepWorkflow(), ...options });
  await requestReplan({ cwd, text: "Do c", scope: "tasks_only" });
  expect(titles(await resume({ ...options, ...silent }))).toEqual(["c"]);
});

describe("an adjustment outlives an edit of the plan's file", () => {
  async function adjustThenFix(path, text, planner) {
    const { root: cwd, run } = await openProject({ files: { ...app, [path]: text } });
    const options = { plan: path, adapter: planning(planner), ...silent };
    const { questions, tasks } = await run(options);
    await answer({ cwd, question: questions[0].id, value: "adjust", text: "Do MORE" });
    await run(options);
    write(cwd, { [path]: text.replace("Frist", "First") });
    return { before: tasks, after: (await run(options)).tasks };
  }
  const adjusted = (id) => ({
    reply: {
      tasks: [
        direct(id, { title: "Frist", verify: ["npm test"] }),
        direct("more", { dependsOn: [id], verify: ["npm test"] }),
      ],
    },
  });
  const expected = (id) => [
    { id, title: "First", verify: [{ run: "npm test" }] },
    { id: "more", dependsOn: [id] },
  ];

  test("of our own format", async () => {
    const { after } = await adjustThenFix(
      "plan.json",
      JSON.stringify(planOf(direct("a", { title: "Frist" }))),
      adjusted("a"),
    );
    expect(after).toMatchObject(expected("a"));
  });

  test.each(["- [ ] T001 Frist\n", "- [ ] Frist\n"])("whose commands a planner proposed: %j", async (text) => {
    const { after } = await adjustThenFix("tasks.md", text, ({ brief }) => {
      const id = /"id": ?"(.+?)"/.exec(brief)[1];
      return brief.includes("Do MORE")
        ? adjusted(id)
        : { reply: { tasks: [{ id, writes: ["src"], verify: ["node old.js"] }] } };
    });
    expect(after).toMatchObject(expected(after[0].id));
  });
});

describe("restoring a backup", () => {
  async function setUp() {
    const { root: cwd, run, resume } = await openProject();
    const add = (id) => ({ type: "add", id, title: `Add ${id}`, writes: [`src/${id}.js`] });
    const tasks = ["a", "b"].map((id) => direct(id, { verify: ["npm test"] }));
    const adapter = planning([{ reply: { tasks } }, proposal(add("c"), add("d"))]);
    const { session } = await run({ goal: "Numbers", adapter, ...silent });
    await requestReplan({ cwd, text: "More", scope: "comprehensive" });
    expect(titles(await resume({ adapter, ...unattended }))).toHaveLength(4);
    const folder = join(cwd, ".workflow/active", session);
    const [backup] = readdirSync(join(folder, ".process/backup"));
    async function restore(file = "") {
      cpSync(join(folder, ".process/backup", backup, ".task", file), join(folder, ".task", file), { recursive: true });
      return titles(await resume({ adapter, ...silent, planOnly: true }));
    }
    return { cwd, folder, restore };
  }

  test("removes the tasks that were added since, with their files, unless they are finished", async () => {
    const { cwd, folder, restore } = await setUp();
    await setTaskStatus({ cwd, task: "d", status: "completed" });
    expect(await restore()).toEqual(["Add a", "Add b", "Add d"]);
    expect(readdirSync(join(folder, ".task"))).toEqual(["a.json", "b.json", "d.json"]);
    expect(contents(folder, ".task/a.json")).not.toContain("backup");
  });

  test("removes nothing when only one of its files is copied", async () => {
    expect(await (await setUp()).restore("a.json")).toHaveLength(4);
  });
});
