import { simulate } from "@plangate/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { executePlan } from "../../execution/execute-plan.ts";
import { definePhase } from "../../kernel/phase.ts";
import { planTable } from "../../kernel/tables.ts";
import { notify } from "../../session/notice.ts";
import { replansTable } from "../../session/replans.ts";
import { approvalTable } from "../../session/revision.ts";
import { approvePlan } from "../approval.ts";
import { replan } from "./replan-phase.ts";

const task = (id, dependsOn = []) => ({ id, title: `Task ${id}`, dependsOn, writes: `${id}.js` });
const plan = { goal: "Chain", tasks: [task("A"), task("B", ["A"]), task("C", ["B"]), task("D")] };
const proposal = (...operations) => ({ reply: { reason: "As asked", operations } });
const rename = (id, title = "Renamed") => ({ type: "update", id, title });
const split = { type: "split", id: "B", parts: [task("B1"), task("B2")] };
const asking = {
  reply: {
    reason: "Unclear",
    questions: ["Store?", "Limit?"].map((question) => ({ question, options: ["One", "Two"] })),
  },
};
const briefs = (run) => run.requests.filter(({ role }) => role === "plan").map(({ brief }) => brief);

/** A workflow that ends as `completed` if the replan is applied, and tells why it is dropped. */
function replanning(request, replies, { mostTasks, ...options } = {}) {
  const name = "replanning";
  const start = () =>
    definePhase({
      ...{ name, state: z.null(), result: z.any() },
      next: (_state, { done }) =>
        replan({ text: "Make it so", ...request }).map((ending) =>
          ending.dropped
            ? done("cancelled", notify(ending.dropped))
            : done(ending === "applied" ? "completed" : ending),
        ),
    })(null);
  return simulate({ plan, workflow: { name, version: 1, start, mostTasks }, roles: { plan: replies }, ...options });
}

test("mid-run, the impact and diff are shown, finished work stays, and the rest runs as replanned", async () => {
  let requested = false;
  const phase = definePhase({
    name: "test",
    state: z.object({}),
    result: z.any(),
    next(state, { go, done, session: { records } }) {
      if (requested && !records.get(replansTable)) return replan({ text: "Split B" }).map(() => go(state));
      if (records.get(approvalTable)?.digest !== records.get(planTable).digest)
        return approvePlan().map(() => go(state));
      return executePlan().map((ending) => done(ending));
    },
  });
  const stopping = new AbortController();
  const first = await simulate({
    ...{ plan, yes: true, signal: stopping.signal, roles: { plan: proposal(split, rename("A")) } },
    workflow: { name: "test", version: 1, start: () => phase({}) },
    tasks: { A: { implement: { reply: { outcome: "done", summary: "Wrote the bucket" } } } },
    onEvent: (event) => event.type === "worker-started" && event.worker.task === "B" && stopping.abort(),
  });
  requested = true;
  const waiting = await first.resume();
  expect(briefs(waiting)[0]).toMatch(/Split B[\s\S]*"status":"completed".*Wrote the bucket/);
  expect(waiting.requests.at(-1).access).toBe("read");
  expect(waiting.tasks.map(({ id }) => id)).toEqual(["A", "B", "C", "D"]);
  for (const line of [
    "Changed: A, B, C, B1, B2",
    "starts again: B",
    "Removed B",
    '"A" is completed',
    "C now waits for B1 and B2, instead of B.",
  ]) {
    expect(waiting.questions[0].body).toContain(line);
  }

  const applied = await waiting.resume({ answers: { replan: "apply" } });
  expect(applied).toMatchObject({ approvedBy: null, questions: [{ kind: "approval" }] });
  // The person has just read the changes.
  expect(applied.notices).toEqual([]);
  const done = await applied.resume({ yes: true });
  expect(done.status).toBe("completed");
  expect(Object.keys(done.files).sort()).toEqual(["A.js", "B1.js", "B2.js", "C.js", "D.js"]);
  expect(done.tasks[0].evidence).toEqual(first.tasks[0].evidence);
});

test("the planner hears the answers to its one round of questions, and then each adjustment", async () => {
  const waiting = await replanning({}, [asking, asking, proposal(rename("B")), proposal(rename("B", "Better"))]);
  expect(waiting.questions.map(({ kind, text }) => [kind, text])).toEqual([
    ["clarification", "Store?"],
    ["clarification", "Limit?"],
  ]);
  const run = await waiting.resume({
    answers: {
      clarification: ["2", { value: "other", text: "Ninety" }],
      replan: [{ value: "adjust", text: "Be brief" }, "apply"],
    },
  });
  expect(run).toMatchObject({ status: "completed", tasks: [{}, { title: "Better" }, {}, {}] });
  expect(briefs(run)).toHaveLength(3);
  expect(briefs(run)[2]).toMatch(/Store\?\s+Answer: Two[\s\S]*Answer: Ninety[\s\S]*Renamed[\s\S]*Be brief/);
});

test("with yes nothing is asked, and only content changes", async () => {
  const run = await replanning({}, [asking, proposal(split), proposal(rename("B"))], { yes: true });
  expect(run).toMatchObject({ status: "completed", tasks: [{}, { title: "Renamed" }, {}, {}] });
});

test.each([
  ["is cancelled", proposal(split), []],
  ["has no operations", proposal(), ["The planner proposes no change: As asked"]],
  ["changes nothing", proposal(rename("B", "Task B")), ["The planner proposes no change: As asked"]],
])("a proposal that %s leaves the plan as it was", async (_name, reply, notices) => {
  const run = await replanning({}, reply, { answers: { replan: "cancel" } });
  expect(run).toMatchObject({ status: "cancelled", notices, tasks: plan.tasks.map(({ id }) => ({ id })) });
});

const relink = proposal({ type: "update", id: "D", dependsOn: ["A"] });
const redesign = { reply: { reason: "As asked", design: { summary: "New" } } };
const adding = (count) =>
  proposal(...Array.from({ length: count }, (_, index) => ({ type: "add", id: `N${index}`, title: "New" })));
const before = (id) => proposal({ type: "add", id: "N", title: "New" }, { type: "update", id, dependsOn: ["N"] });

test.each([
  [{ scope: "tasks_only" }, relink, 'may not change dependsOn of "D"'],
  [{ scope: "tasks_only" }, redesign, "may not change the design"],
  [{ scope: "tasks_only" }, proposal({ type: "update", id: "B", dependsOn: ["A"], title: "New" }), null],
  [{ scope: "plan_update" }, relink, null],
  [{ scope: "plan_update" }, redesign, null],
  [{ scope: "plan_update" }, proposal(split), 'may not split "B"'],
  [{ scope: "task_restructure" }, proposal(split), null],
  [{ scope: "task_restructure" }, redesign, "may not change the design"],
  [{ task: "B" }, proposal(split, rename("C")), null],
  [{ task: "B" }, before("B"), null],
  [{ task: "B" }, before("D"), '"D" does not follow'],
  [{ task: "B" }, adding(1), '"N0" does not follow'],
  [{ task: "B" }, proposal({ type: "merge", id: "B", others: ["A"] }), '"A" does not follow'],
  [{}, proposal(rename("Z")), 'no task "Z"'],
  [{}, proposal({ type: "update", id: "B", writes: ["../x"] }), "outside the project"],
  [{}, adding(6), null],
  [{}, adding(7), "at most 10"],
])("request %j, proposal %#", async (request, reply, refusal) => {
  const run = await replanning({ ...request }, reply, { mostTasks: 10, answers: { replan: "apply" } });
  if (refusal)
    expect(run).toMatchObject({
      status: "cancelled",
      notices: [expect.stringContaining(refusal)],
      tasks: { length: 4 },
    });
  else expect(run.status).toBe("completed");
});

test("a plan that the user brought has no limit", async () => {
  expect((await replanning({}, adding(7), { answers: { replan: "apply" } })).tasks).toHaveLength(11);
});

test("an unknown task starts no planner", async () => {
  const run = await replanning({ task: "Z" }, proposal(split));
  expect(run).toMatchObject({ status: "cancelled", requests: [], notices: [expect.stringContaining('no task "Z"')] });
});

test("a proposal is not applied to a task that was finished while it waited", async () => {
  const waiting = await replanning({}, [proposal(split), proposal()]);
  const run = await waiting.resume({ statuses: { B: "completed" }, answers: { replan: "apply" } });
  expect(run).toMatchObject({ status: "cancelled", tasks: [{}, { id: "B", status: "completed" }, {}, {}] });
});
