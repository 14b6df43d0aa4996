import { all, askWorker, definePhase, gate, notify, type Session, stop } from "@plangate/core";
import { simulate } from "@plangate/testing";
import { expect, test } from "vitest";
import { z } from "zod";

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
      if (session.records.all("worker").some(({ history }) => history.includes("closed"))) return done("completed");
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
  expect(first).toMatchObject({ status: "failed", reason: "My bug" });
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
