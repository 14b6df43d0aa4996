import {
  approvePlan,
  definePhase,
  designWorkflow,
  executePlan,
  memoryStore,
  milestoneWorkflow,
  stepWorkflow,
  taskWorkflow,
} from "@plangate/core";
import { builtInWorkflow, decide, Ledger, remarking, requesting, undoing } from "@plangate/core/internal";
import { simulate } from "@plangate/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";

const task = (id, fields = {}) => ({ id, title: id, writes: [`src/${id}.js`], verify: "npm test", ...fields });
const change = async (store, made) =>
  decide(await Ledger.open(store, (await store.list())[0]), { type: "test", at: 0, by: "me" }, made);
const replanning = (text) => requesting({ type: "replan", text }, builtInWorkflow);
const writes = ({ task, brief }) => ({
  files: { [`src/${task}.js`]: brief.includes("Do better") ? "better" : "first" },
});
const agree = new Proxy(
  {},
  {
    get:
      () =>
      ({ kind, options }) =>
        kind === "confirmation" ? "execute" : options[0].id,
  },
);

/** Gives the session after `made` was decided between its commits `number` and the next. */
async function racing(options, number, made) {
  const inner = memoryStore();
  let refusal: Error | undefined;
  const store = {
    ...inner,
    async append(session, commit) {
      if (commit.number === number)
        await change(inner, made).catch((error) => {
          refusal = error;
        });
      return inner.append(session, commit);
    },
  };
  const ended = await simulate({ ...options, store });
  return { report: await ended.resume({ yes: true }), refusal };
}

describe("whenever it comes", () => {
  const options = {
    plan: { tasks: [task("a"), task("b", { dependsOn: ["a"] }), task("c")] },
    yes: true,
    roles: { implement: writes },
  };
  const moments = async () => {
    const store = memoryStore();
    const { session } = await simulate({ ...options, store });
    return Array.from({ length: (await store.load(session)).number - 2 }, (_, index) => index + 3);
  };

  test("a remark is followed, and costs no attempt", async () => {
    for (const number of await moments()) {
      const { report, refusal } = await racing(options, number, remarking("a", "Do better", "me"));
      const file = report.requests.some(({ role, brief }) => role === "audit" && brief.includes("Do better"));
      expect({ number, refusal, status: report.status, file }).toEqual({ number, status: "completed", file: true });
      expect(report.tasks.map(({ status, attempts }) => [status, attempts])).toEqual(Array(3).fill(["completed", 0]));
    }
  });

  test("an undo is refused as too early, or takes the task and its dependant out", async () => {
    const results = new Set();
    for (const number of await moments()) {
      const { report, refusal } = await racing(options, number, undoing("a", "me", true));
      results.add(
        `${refusal?.message ?? ""} ${report.status} ${Object.keys(report.files).sort()} ${report.tasks.map(({ status }) => status)}`.trim(),
      );
    }
    expect([...results]).toEqual([
      'Task "a" has landed nothing to undo. To drop it, set it to skipped. completed src/a.js,src/b.js,src/c.js completed,completed,completed',
      "completed src/c.js skipped,skipped,completed",
    ]);
  });
});

describe("a completed session", () => {
  const own = definePhase({
    name: "own",
    state: z.boolean(),
    result: z.enum(["completed", "cancelled"]),
    next: (isApproved, { go, done }) =>
      isApproved ? executePlan().map(() => done("completed")) : approvePlan().map(() => go(true)),
  });
  const planned = { ...task("IMPL-1"), acceptance: ["It works"] };
  const outline = {
    title: "One",
    context: "None.",
    inScope: ["One"],
    outOfScope: ["Two"],
    approach: "One file.",
    done: ["It is there"],
  };
  const cases = [
    ["tasks", { workflow: taskWorkflow(), goal: "Goal", roles: { plan: { reply: { tasks: [planned] } } } }],
    ["steps", { workflow: stepWorkflow(), goal: "Goal", roles: { plan: { reply: { ...outline, tasks: [planned] } } } }],
    ["design", { workflow: designWorkflow(), goal: "Goal" }],
    ["milestones", { workflow: milestoneWorkflow(), goal: "Goal" }],
    ["milestones in a batch", { workflow: milestoneWorkflow(), goal: "Goal", milestones: { batch: true } }],
    ["a user's own", { workflow: { name: "own", version: 1, start: () => own(false) }, plan: { tasks: [planned] } }],
  ];

  test.each(cases)("of %s takes a follow-up and an undo, with no planner", async (_name, options) => {
    const store = memoryStore();
    const first = await simulate({ ...options, store, answers: agree });
    const { id } = first.tasks[0];
    expect(first.status).toBe("completed");
    await change(store, remarking(id, "Do better", "me"));
    const followed = await first.resume({ answers: agree });
    expect(followed).toMatchObject({ status: "completed" });
    expect(followed.tasks[0].flags).toContain("followed-up");
    expect(followed.requests.slice(first.requests.length).filter((request) => request.task !== id)).toEqual([]);

    await change(store, undoing(id, "me", true));
    const undone = await followed.resume({ answers: agree });
    expect([undone.status, undone.tasks[0].flags, undone.files]).toEqual(["completed", ["undone"], {}]);
  });

  test("is replanned, and runs only the new task", async () => {
    const store = memoryStore();
    const roles = {
      plan: { reply: { reason: "More.", operations: [{ type: "add", ...task("b"), verify: ["npm test"] }] } },
    };
    const first = await simulate({ plan: { tasks: [task("a")] }, yes: true, store, roles });
    await change(store, replanning("Add b"));
    const done = await first.resume({ yes: true });
    expect(done).toMatchObject({ status: "completed", tasks: [{ status: "completed" }, { status: "completed" }] });
    expect(done.requests.filter(({ role }) => role === "implement").map((request) => request.task)).toEqual(["a", "b"]);
  });
});

describe("a replan", () => {
  const retitle = { reply: { reason: "As asked.", operations: [{ type: "update", id: "a", title: "Other" }] } };

  async function duringWork(plan, replan) {
    const store = memoryStore();
    const onEvent = ({ type, worker }) =>
      type === "worker-started" && worker.id.startsWith("implement-1-") && change(store, replanning("Change it"));
    const roles = { plan, implement: { seconds: 600 } };
    const tasks = [task("a"), task("b")];
    return simulate({
      plan: { tasks },
      concurrency: 1,
      store,
      onEvent,
      roles,
      answers: { approval: "approve", replan },
    });
  }
  const stopped = ({ workers }) => workers.filter(({ interrupted }) => interrupted).map(({ id }) => id);

  test("that is cancelled has stopped no worker", async () => {
    const done = await duringWork(retitle, "cancel");
    expect([done.status, stopped(done)]).toEqual(["completed", []]);
  });

  test.each([
    ["is not answered", retitle, "waiting"],
    ["comes to nothing", { reply: { reason: "No." } }, "blocked"],
  ])("that %s lets the running work go on, and starts and lands nothing", async (_name, plan, status) => {
    const paused = await duringWork(plan, undefined);
    expect([paused.status, stopped(paused), paused.files]).toEqual([status, [], {}]);
    expect(paused.requests.map(({ role }) => role)).toEqual(["implement", "plan", "audit"]);
    const done = await paused.resume({ answers: { replan: "cancel" } });
    expect([done.status, done.requests.slice(3).map((request) => request.task)]).toEqual(["completed", ["b", "b"]]);
  });

  test("stops the workers once it is applied", async () => {
    const done = await duringWork(retitle, "apply");
    expect([done.status, stopped(done)]).toEqual(["completed", [expect.stringMatching(/^implement-1-/)]]);
  });

  test("tells its planner why a task is blocked", async () => {
    const store = memoryStore();
    const roles = { plan: retitle, implement: { reply: { outcome: "blocked", summary: "The API is gone." } } };
    const blocked = await simulate({ plan: { tasks: [task("a")] }, yes: true, store, roles });
    await change(store, replanning("Mend it"));
    expect((await blocked.resume()).requests.at(-1).brief).toContain("The API is gone.");
  });
});
