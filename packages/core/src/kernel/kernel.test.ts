import {
  all,
  askWorker,
  definePhase,
  definePlan,
  gate,
  memoryStore,
  notify,
  proposePlan,
  type Session,
  stop,
} from "@plangate/core";
import { simulate } from "@plangate/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { workerTable } from "../session/worker-record.ts";

const Issues = z.object({ issues: z.array(z.string()) });
const Ending = z.enum(["completed", "cancelled", "failed"]);

const review = definePhase({
  name: "review",
  state: z.object({ at: z.enum(["review", "decide"]), issues: z.array(z.string()) }),
  result: Ending,
  next(state, { go, done }) {
    if (state.at === "review") {
      return askWorker({ role: "review", brief: () => "Review it.", output: Issues }).map((reply) => {
        if (!reply) return done("failed");
        return reply.issues.length > 0 ? go({ at: "decide", issues: reply.issues }) : done("completed");
      });
    }
    return gate({ kind: "review", text: state.issues.join(), options: ["again", "waive"] }).map(({ value }) =>
      value === "again" ? go({ ...state, at: "review" }) : done("completed", notify("Waived.")),
    );
  },
});

const workflowOf = (start, version = 1) => ({ workflow: { name: "mine", version, start }, goal: "Review" });
const reviewing = workflowOf(() => review({ at: "review", issues: [] }));
const once = (job, convert = () => "completed") =>
  definePhase({
    name: "once",
    state: z.null(),
    result: Ending,
    next: (_state, { done }) => job().map((value) => done(convert(value))),
  })(null);

test("a user's phase loops through workers and gates", async () => {
  const run = await simulate({
    ...reviewing,
    roles: { review: [{ reply: { issues: ["typo"] } }, { reply: { issues: ["gap"] } }] },
    answers: { review: ["again", "waive"] },
  });
  expect(run).toMatchObject({ status: "completed", notices: ["Waived."], usage: { workers: 2, seconds: 120 } });
  expect(run.workers.map(({ history }) => history)).toEqual(
    Array(2).fill(["requested", "started", "completed", "closed"]),
  );
});

test("a phase goes on from its stored state in a later run", async () => {
  const first = await simulate({ ...reviewing, roles: { review: { reply: { issues: ["typo"] } } } });
  expect(first).toMatchObject({ status: "waiting", phase: "decide", questions: [{ kind: "review", text: "typo" }] });
  expect(await first.resume({ answers: { review: "waive" } })).toMatchObject({
    status: "completed",
    usage: { workers: 1 },
  });
});

test("all runs its jobs at once and gives results in the order of its keys", async () => {
  const keys = ["slow", "__proto__", "quick"];
  const results = [];
  const ask = (key) => askWorker({ role: "explore", brief: () => `<${key}>`, output: Issues });
  const run = await simulate({
    ...workflowOf(() =>
      once(
        () => all(keys, ask),
        (value) => results.push(...value) && "completed",
      ),
    ),
    roles: {
      explore: ({ brief }) => ({
        seconds: brief.includes("<slow>") ? 90 : 5,
        reply: { issues: [/<(.*?)>/.exec(brief)[1]] },
      }),
    },
  });
  expect(results).toEqual(keys.map((key) => ({ issues: [key] })));
  expect(run.usage.seconds).toBe(90);
});

test("questions that open together are asked together, and each is decided alone", async () => {
  const ask = (text) => gate({ kind: "pick", text, options: ["yes", "no"] });
  const first = await simulate({
    ...workflowOf(() => once(() => all(["one", "two"], ask))),
    answers: { pick: ({ text }) => (text === "two" ? "yes" : undefined) },
  });
  expect(first.questions.map(({ text }) => text)).toEqual(["one"]);
  expect((await first.resume({ answers: { pick: "no" } })).status).toBe("completed");
});

test("leaving a state aborts its effects and closes its workers", async () => {
  const race = definePhase({
    name: "race",
    state: z.null(),
    result: Ending,
    next(_state, { done, session }: { done; session: Session }) {
      if (session.records.all(workerTable).some(({ history }) => history.includes("closed"))) return done("completed");
      return all(["quick", "slow"], (role) => askWorker({ role, brief: () => "", output: z.object({}) })).map(() =>
        done("failed"),
      );
    },
  });
  const run = await simulate({ ...workflowOf(() => race(null)), roles: { slow: { seconds: 9999 } } });
  expect(run).toMatchObject({ status: "completed", usage: { seconds: 60 } });
  expect(run.workers[1]).toMatchObject({
    role: "slow",
    interrupted: true,
    history: ["requested", "started", "failed", "closed"],
  });
});

test("a stop ends the run with its status, and the next run goes past it", async () => {
  const first = await simulate(workflowOf(() => once(() => stop("blocked", "Plug it in."))));
  expect(first).toMatchObject({ status: "blocked", reason: "Plug it in.", ended: false });
  expect((await first.resume()).status).toBe("completed");
});

test("a phase that throws fails the run, closes its workers and keeps the session", async () => {
  let broken = true;
  const convert = () => {
    if (broken) throw new Error("My bug");
    return "completed";
  };
  const first = await simulate(
    workflowOf(() => once(() => askWorker({ role: "plan", brief: () => "", output: z.object({}) }), convert)),
  );
  expect(first).toMatchObject({ status: "failed", reason: expect.stringContaining("My bug") });
  expect(first.workers[0].history.at(-1)).toBe("closed");
  broken = false;
  expect((await first.resume()).status).toBe("completed");
});

test("a phase that never waits is refused by name", async () => {
  const spin = definePhase({ name: "spin", state: z.number(), result: Ending, next: (count, { go }) => go(count + 1) });
  expect(await simulate(workflowOf(() => spin(0)))).toMatchObject({
    code: "invalid-workflow",
    reason: expect.stringContaining('"spin"'),
  });
});

test("stored state that no longer fits its schema is refused", async () => {
  let state = z.string();
  const wait = () =>
    definePhase({
      name: "wait",
      state,
      result: Ending,
      next: (_state, { done }) => stop("waiting", "Later.").map(() => done("completed")),
    })("text");
  const first = await simulate(workflowOf(wait));
  state = z.number();
  expect(await first.resume()).toMatchObject({ status: "failed", code: "invalid-workflow" });
});

test("another version of the workflow cannot resume a session", async () => {
  const options = workflowOf(() => once(() => stop("waiting", "Later.")));
  const first = await simulate(options);
  options.workflow.version = 2;
  await expect(first.resume()).rejects.toMatchObject({ code: "invalid-workflow" });
});

const Topic = z.object({ topic: z.string() });
const about = (topic) => askWorker({ role: "review", brief: () => `Review ${topic}.`, output: Topic });
const asking = definePhase({
  name: "asking",
  state: z.string(),
  result: Topic,
  next: (topic, { done }) => about(topic).map((reply) => done(reply)),
});
const propose = definePhase({
  name: "propose",
  state: z.null(),
  result: z.null(),
  next: (_state, { done, session }) =>
    gate({ kind: "go", text: "Go?", options: ["yes"] }).map(() =>
      done(null, proposePlan(session, definePlan({ tasks: [{ id: "a", title: "A" }] }))),
    ),
});
/** Runs `job` while another branch gives the session a plan. */
function besideProposal(job) {
  const work = definePhase({
    name: "work",
    state: z.null(),
    result: z.null(),
    next: (_state, { done, session }) => job(session).map(({ topic }) => done(null, notify(topic))),
  });
  return simulate({
    ...workflowOf(() => once(() => all(["work", "plan"], (key) => (key === "work" ? work(null) : propose(null))))),
    roles: { review: ({ brief }) => ({ reply: { topic: /Review (the \w+)/.exec(brief)?.[1] } }) },
    answers: { go: "yes" },
  });
}

test.each([
  ["askWorker", about],
  ["call of a phase", asking],
])("when `next` moves to another %s, that one starts and gives its own reply", async (_, job) => {
  const run = await besideProposal((session) => job(session.plan ? "the plan" : "the goal"));
  expect(run).toMatchObject({ status: "completed", notices: ["the plan"] });
  expect(run.workers.map(({ interrupted }) => interrupted)).toEqual([true, undefined]);
});

test("a worker whose assignment stays the same goes on when the session changes", async () => {
  expect(await besideProposal(() => about("the goal"))).toMatchObject({ notices: ["the goal"], workers: [{}] });
});

test("a brief that reads a clock starts one worker", async () => {
  let time = 0;
  const job = () => askWorker({ role: "review", brief: () => `It is ${time++}.`, output: Issues });
  const run = await simulate({ ...workflowOf(() => once(job)), roles: { review: { reply: { issues: [] } } } });
  expect(run).toMatchObject({ status: "completed", workers: [{}] });
});

test("a gate whose text never settles is an error that names its phase", async () => {
  let count = 0;
  const restless = () => once(() => gate({ kind: "go", text: `Go ${count++}?`, options: ["yes"] }));
  const run = await simulate(workflowOf(() => all(["a"], restless).map(() => "completed")));
  expect(run).toMatchObject({ status: "failed", code: "invalid-workflow" });
  expect(run.reason).toMatch(/^Phase "once" names another job each time/);
});

test("a workflow's exception names its phase and keeps its stack", async () => {
  function readTotal() {
    throw new RangeError("No total");
  }
  const run = await simulate(workflowOf(() => once(readTotal)));
  expect(run).toMatchObject({ status: "failed", code: "crashed" });
  expect(run.reason).toMatch(/^Phase "once" threw RangeError: No total\n +at readTotal .*kernel\.test\.ts/);
});

test("a stored record that does not fit its table is refused by name", async () => {
  const store = memoryStore();
  const first = await simulate({ ...reviewing, store, roles: { review: { reply: { issues: ["typo"] } } } });
  const { number, records } = await store.load(first.session);
  const { id } = first.workers[0];
  const damaged = { worker: { [id]: { ...records.worker[id], history: "closed" } } };
  await store.append(first.session, { number: number + 1, event: { type: "damaged", at: 0 }, records: damaged });
  await expect(first.resume()).rejects.toMatchObject({
    code: "state-damaged",
    message: expect.stringMatching(/worker\/review-1.*at history/s),
  });
});
