import {
  askWorker,
  defineNotes,
  definePhase,
  diffBranch,
  memoryStore,
  notify,
  restorePlan,
  runOnBranch,
  stepWorkflow,
  tasksOf,
} from "@plangate/core";
import { builtInWorkflow, decide, Ledger, overrideTask, remarking, requesting, undoing } from "@plangate/core/internal";
import { simulate } from "@plangate/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { workflow as tidy } from "../examples/docs/tidy.ts";
import { workflow } from "../examples/reviewed-workflow.ts";

const task = (id) => ({ id, title: `Write ${id}`, writes: [`src/${id}.js`], verify: "npm test", approach: "direct" });
const change = async (store, made) =>
  decide(await Ledger.open(store, (await store.list())[0]), { type: "test", at: 0, by: "me" }, made);
const replanning = (text) => requesting({ type: "replan", text }, builtInWorkflow);
const briefs = ({ requests }, role) => requests.filter((each) => each.role === role).map(({ brief }) => brief);

describe("the workflow with a final review", () => {
  const roles = {
    plan: ({ brief }) => ({
      reply: brief.includes("wants the plan below changed")
        ? { reason: "As asked.", operations: [{ type: "add", ...task("b") }] }
        : { tasks: [task("a")] },
    }),
    implement: ({ task, brief }) => ({
      files: { [`src/${task}.js`]: brief.includes("Do better") ? "better" : "first" },
    }),
    "final-review": { reply: { problems: [] } },
  };
  const objecting = {
    ...roles,
    "final-review": ({ brief }) => ({ reply: { problems: /better|src\/b/.test(brief) ? [] : ["It lacks b."] } }),
  };
  const start = async (more = {}) => {
    const store = memoryStore();
    return { store, first: await simulate({ goal: "Goal", workflow, yes: true, roles, store, ...more }) };
  };

  test("plans for what its review finds, and reviews again with its notes", async () => {
    const { first } = await start({ roles: objecting, answers: { problems: "fix" } });
    expect([first.status, Object.keys(first.files)]).toEqual(["completed", ["src/a.js", "src/b.js"]]);
    expect(briefs(first, "final-review")).toEqual([
      expect.not.stringContaining("It lacks b."),
      expect.stringMatching(/Write a: .*Write b: .*It lacks b\..*src\/a\.js.*src\/b\.js/s),
    ]);
    // Only the first planner and verifier come before any work.
    const readers = first.requests.filter(({ task }) => !task).map(({ role, commit }) => [role, Boolean(commit)]);
    expect(readers).toEqual([
      ...["plan", "verify"].map((role) => [role, false]),
      ...["final-review", "plan", "verify", "final-review"].map((role) => [role, true]),
    ]);
  });

  test.each([
    ["tell", remarking("a", "Do better", "me"), { "src/a.js": "better" }],
    ["undo", undoing("a", "me"), {}],
    ["replan", replanning("Add b"), { "src/a.js": "first", "src/b.js": "first" }],
  ])("reviews again after %s on the completed session", async (_, made, files) => {
    const { store, first } = await start();
    await change(store, made);
    const second = await first.resume({ yes: true });
    expect([first.status, second.status, second.files]).toEqual(["completed", "completed", files]);
    expect(briefs(second, "final-review")).toHaveLength(2);
    expect(second.requests.at(-1).role).toBe("final-review");
  });

  test.each([
    ["tell", remarking("a", "Do better", "me"), "completed"],
    ["undo", undoing("a", "me"), "waiting"],
  ])("reviews again after %s while its own question is open", async (_, made, status) => {
    const { store, first } = await start({ roles: objecting });
    expect(first.questions).toMatchObject([{ kind: "problems" }]);
    await change(store, made);
    const problems = ({ id }) => (id === first.questions[0].id ? "accept" : undefined);
    const second = await first.resume({ yes: true, answers: { problems } });
    expect([second.status, briefs(second, "final-review").length]).toEqual([status, 2]);
  });

  test("unless it is restartable, takes no replan, and only executes again", async () => {
    const { store, first } = await start({ workflow: { ...workflow, restartable: false } });
    await expect(change(store, replanning("Add b"))).rejects.toThrow('workflow "reviewed", which cannot replan');
    await change(store, remarking("a", "Do better", "me"));
    const second = await first.resume({ yes: true });
    expect([second.files, briefs(second, "final-review").length]).toEqual([{ "src/a.js": "better" }, 1]);
  });
});

test("the manual's workflow plans again on an adjustment", async () => {
  const explore = ({ brief }) => ({ reply: { chores: [brief.includes("Only one") ? "Drop one" : "Drop all"] } });
  const approval = [{ value: "adjust", text: "Only one" }, "approve"];
  const done = await simulate({
    goal: "Tidy",
    workflow: tidy,
    roles: { explore },
    answers: { approval },
    planOnly: true,
  });
  expect(done).toMatchObject({ code: "plan-only", tasks: [{ title: "Drop one" }] });
});

test("steps replans on the branch once a step has landed", async () => {
  const step = (id) => ({ ...task(id), id: undefined });
  const plan = [{ reply: { tasks: [step("a"), step("b")] } }, { reply: { tasks: [step("c")] } }];
  const tasks = { 2: { implement: { reply: { outcome: "blocked", summary: "No." } } } };
  const answers = { approval: "approve", strategy: "worktree" };
  const done = await simulate({ goal: "Goal", workflow: stepWorkflow(), roles: { plan }, tasks, answers });
  const planners = done.requests.filter(({ role }) => role === "plan");
  expect([done.status, planners.map(({ commit }) => commit)]).toEqual([
    "completed",
    [undefined, done.landed[0].commit],
  ]);
});

describe("the pieces", () => {
  /** A workflow of one state. */
  const single = (next) => {
    const phase = definePhase({ name: "single", state: z.null(), result: z.literal("completed"), next });
    return { name: "single", version: 1, start: () => phase(null) };
  };
  const plan = { tasks: [task("a")] };

  test("a worker is replaced when a task's status makes `next` name another", async () => {
    const store = memoryStore();
    const workflow = single((_, { done, session }) => {
      const status = tasksOf(session)[0].status;
      return askWorker({ role: "look", brief: () => `It is ${status}`, output: z.object({ said: z.string() }) }).map(
        ({ said }) => done("completed", notify(said)),
      );
    });
    const look = ({ brief }) => ({ seconds: 600, reply: { said: /It is (\w+)/.exec(brief)[1] } });
    const onEvent = ({ type, worker }) =>
      type === "worker-started" && worker.id.startsWith("look-1-") && change(store, overrideTask("a", "skipped", "me"));
    expect((await simulate({ plan, workflow, store, roles: { look }, onEvent })).notices).toEqual(["skipped"]);
  });

  test.each([
    ["the diff is empty", () => diffBranch().map(({ files }) => `${files.length}`), "0"],
    ["a command runs on the user's commit", () => runOnBranch("true").map(({ outcome }) => outcome), "passed"],
  ])("before there is a branch, %s", async (_, job, said) => {
    const workflow = single((_, { done }) => job().map((text) => done("completed", notify(text))));
    expect(await simulate({ goal: "Goal", workflow })).toMatchObject({ status: "completed", notices: [said] });
  });

  const counted = defineNotes("counted", z.object({ count: z.number() }), { count: 0 });
  test.each([
    [() => counted.update({ count: Number.NaN }), /"counted" would not fit their schema.*at count/s],
    [() => defineNotes("branch", z.object({}), {}), /a name that plangate uses/],
    [() => restorePlan({}), /only what savePlan gave/],
    [() => runOnBranch(" "), /runOnBranch/],
  ])("a slip fails the run and leaves the session open: %s", async (made, reason) => {
    const workflow = single((_, { done }) => done("completed", made()));
    const run = await simulate({ goal: "Goal", workflow });
    expect(run).toMatchObject({ status: "failed", ended: false, reason: expect.stringMatching(reason) });
  });
});
