import { all, askWorker, definePhase, gate } from "@plangate/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { explore, replay } from "./explore.ts";
import { planOf, task } from "./test-support.ts";

function workflowOf(length, job) {
  const phase = definePhase({
    name: "test",
    state: z.number(),
    result: z.literal("completed"),
    next: (at, { go, done }) => (at < length ? job(at).map(() => go(at + 1)) : done("completed")),
  });
  return { name: "test", version: 1, start: () => phase(0) };
}
const quiz = (length) => workflowOf(length, (at) => gate({ kind: `q${at}`, text: "Well?", options: ["yes", "no"] }));
const answersIn = ({ events }) =>
  events.flatMap((event) => (event.type === "question-answered" ? event.decision.value : []));
const survey = (role) => askWorker({ role, brief: () => "Look.", output: z.object({ risk: z.string().optional() }) });

test("every path within the bound is taken once, and the result says so", async () => {
  const seen = new Set();
  const invariants = { note: (run) => void (run.ended && seen.add(answersIn(run).join())) };
  const found = await explore({
    workflow: quiz(2),
    vary: ["answers"],
    bounds: { departures: 2, samples: 5 },
    invariants,
  });
  expect([...seen].sort()).toEqual(["no,no", "no,yes", "yes,no", "yes,yes"]);
  // The honest path; "no" or silence at either question; then 2 × 2 across both, and 2 after each silence.
  expect(found.exhaustive).toEqual({ runs: 1 + 4 + 8, departures: 2, complete: false });
  expect(found.summary).toMatch(
    /^No invariant broke. Exhaustive up to 2 departures in 13 runs, then 5 seeded runs .* \(seed 1\)\. Endings: 18 completed\.$/,
  );
});

test("when no path is left, nothing is sampled", async () => {
  const found = await explore({ workflow: quiz(1), vary: ["orders"] });
  expect(found.summary).toBe("No invariant broke. Exhaustive over every path in 1 run. Endings: 1 completed.");
});

test("a seed finds what lies beyond the bound, the same each time, and the trace is cut to what matters", async () => {
  const invariants = { "not both": (run) => !(answersIn(run)[1] === "no" && answersIn(run)[4] === "no") };
  const options = { workflow: quiz(6), vary: ["answers"], invariants, seed: 3 };
  const found = await explore(options);
  expect(found.failure.trace).toEqual([
    { at: "q1 question", choice: "no" },
    { at: "q4 question", choice: "no" },
  ]);
  expect(found.seeded.departures).toBeGreaterThan(2);
  expect(found.summary).toMatch(/^Invariant "not both" broke in seeded run \d+ \(seed 3\).*\n {2}q1 question: no\n/);
  expect(await explore(options)).toEqual(found);
  expect((await explore({ ...options, seed: 4 })).seeded.runs).not.toBe(found.seeded.runs);
});

test("three workers side by side finish in every order", async () => {
  const orders = new Set();
  const closed = ({ events }) => events.flatMap((event) => (event.type === "worker-closed" ? event.worker.role : []));
  const workflow = workflowOf(1, () => all(["a", "b", "c"], survey));
  const invariants = { note: (run) => orders.add(closed(run).join("")) };
  await explore({ workflow, vary: ["orders"], bounds: { departures: 2, samples: 0 }, invariants });
  expect([...orders].sort()).toEqual(["abc", "acb", "bac", "bca", "cab", "cba"]);
});

test("a crash loses what was in flight, and the next run goes on from the store", async () => {
  const { log, run, failure } = await replay({ plan: planOf(task("a")) }, [
    { at: "storing wait (implement worker of a)", choice: "crash-before" },
    { at: "storing publish", choice: "crash-before" },
  ]);
  expect([failure, run.status]).toEqual([undefined, "completed"]);
  expect(run.workers.map(({ role, interrupted }) => (interrupted ? `${role}!` : role)).join()).toBe(
    "test,implement!,implement,audit",
  );
  const count = (line) => log.filter((each) => each === line).length;
  expect(["close (implement worker of a)", "merge", "publish"].map(count)).toEqual([1, 1, 2]);
});

test("a user's own turns are tried, and an invariant may be an assertion", async () => {
  const { failure } = await explore({
    workflow: workflowOf(1, () => survey("scout")),
    vary: ["workers"],
    alternatives: { scout: { costly: { usage: { inputTokens: 9000 } } } },
    invariants: { cheap: async ({ usage }) => expect(usage.atLeast.tokens).toBeLessThan(100) },
  });
  expect(failure).toEqual({
    invariant: "cheap",
    message: "expected 9000 to be less than 100",
    trace: [{ at: "scout worker", choice: "costly" }],
  });
});

test.each([
  [{ bounds: { departures: -1 } }, "bounds.departures"],
  [{ bounds: { depth: 2 } }, '"depth"'],
  [{ vary: ["crash"] }, "vary"],
  [{ invariants: { cheap: true } }, "invariants.cheap"],
  [{ plan: { tasks: [{ id: "a" }] } }, "title"],
])("%j is refused", async (options, cause) => {
  await expect(explore({ workflow: quiz(1), ...options })).rejects.toThrow(cause);
});

test("a trace that no longer fits is refused, not passed", async () => {
  await expect(replay({ workflow: quiz(1) }, [{ at: "q0 question", choice: "maybe" }])).rejects.toThrow(
    'never offers "maybe" at "q0 question"',
  );
});
