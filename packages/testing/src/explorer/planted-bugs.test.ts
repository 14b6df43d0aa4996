import { all, approvePlan, definePhase, definePlan, executePlan, gate, proposePlan } from "@plangate/core";
import { afterEach, expect, test, vi } from "vitest";
import { z } from "zod";
import { judgeChanges } from "../../../core/src/evidence/judge-changes.ts";
import { passes } from "../../../core/src/evidence/run-and-compare.ts";
import { attempt } from "../../../core/src/execution/attempt/attempt.ts";
import { isFailingRun } from "../../../core/src/execution/attempt/verify.ts";
import { executeTask } from "../../../core/src/execution/execute-plan.ts";
import { openTargetBranch } from "../../../core/src/execution/landing/target-branch.ts";
import { effect, until } from "../../../core/src/kernel/job.ts";
import { defineNote } from "../../../core/src/kernel/records.ts";
import { planTable } from "../../../core/src/kernel/tables.ts";
import { perform } from "../../../core/src/ports/effects.ts";
import { approvalTable, isApproved } from "../../../core/src/session/revision.ts";
import { evidenceTable, taskTable } from "../../../core/src/session/task-record.ts";
import { closeWorker, interruptWorker, moveWorker, workerTable } from "../../../core/src/session/worker-record.ts";
import { explore, replay } from "./explore.ts";
import { planOf, task } from "./test-support.ts";

// Each is the real function until a test swaps it.
vi.mock("../../../core/src/evidence/judge-changes.ts", { spy: true });
vi.mock("../../../core/src/evidence/run-and-compare.ts", { spy: true });
vi.mock("../../../core/src/execution/attempt/verify.ts", { spy: true });
vi.mock("../../../core/src/ports/effects.ts", { spy: true });
vi.mock("../../../core/src/session/revision.ts", { spy: true });
vi.mock("../../../core/src/session/worker-record.ts", { spy: true });
afterEach(() => vi.resetAllMocks());

const switchNote = defineNote("switch", z.string());

const plan = planOf(task("a"));

/** A workflow of stages. Each gives a job, whose result is a list of changes or else is dropped. */
function workflowOf(...stages) {
  const phase = definePhase({
    name: "planted",
    state: z.number(),
    result: z.literal("completed"),
    next: (at, { go, done, session }) =>
      stages[at]?.(session).map((changes) =>
        go(at + 1, ...[changes].flat().filter((change) => change instanceof Function)),
      ) ?? done("completed"),
  });
  return { name: "planted", version: 1, start: () => phase(0) };
}
const at = (change) => until(() => true).map(() => change);
const ask = (...options) => gate({ kind: "choice", text: "Which?", options });
const approval = () => approvePlan();
const forgeApproval = (draft) =>
  draft.put(approvalTable, { digest: draft.get(planTable).digest, by: { person: "x" }, at: 0, commandsAllowed: true });

/** The bug is found with just this trace, which breaks the same invariant again after a trip through JSON. */
async function expectCaught(options, invariant, message, ...steps) {
  const { failure } = await explore({ plan, ...options, bounds: { departures: 2, samples: 0, steps: 200 } });
  expect(failure).toEqual({
    invariant,
    message: expect.stringContaining(message),
    trace: steps.map(([at, choice]) => ({ at, choice })),
  });
  const again = await replay({ plan, ...options, bounds: { steps: 200 } }, JSON.parse(JSON.stringify(failure.trace)));
  expect(again.failure).toEqual(failure);
}

test("approval: a workflow that takes a refusal for consent, and records it as one", async () => {
  const workflow = workflowOf(() => approval().map(() => forgeApproval), executePlan);
  await expectCaught({ workflow, vary: ["answers"] }, "approval", "nobody has approved", [
    "approval question",
    "adjust",
  ]);
});

test("approval: a plan that is swapped after the person saw it", async () => {
  const swap = (session) => at([proposePlan(session, definePlan(planOf(task("other")))), forgeApproval]);
  await expectCaught({ workflow: workflowOf(approval, swap, executePlan) }, "approval", "the plan has changed");
});

test("approval: one that outlives an edit of the plan", async () => {
  vi.mocked(isApproved).mockImplementation((records) => records.get(approvalTable) !== undefined);
  const steps = [
    ["strategy question", "(silence)"],
    ["plan between runs", "edited"],
  ];
  await expectCaught({ strategy: "ask", vary: ["answers"] }, "approval", "the plan has changed", ...steps);
});

test("evidence: a task that is recorded as completed, with a made-up run", async () => {
  const forge = (draft) => {
    const [command] = draft.get(planTable).plan.tasks[0].verify;
    draft.put(evidenceTable, [{ kind: "command", purpose: "work", outcome: "passed", command, at: 0 }], "a");
    draft.put(taskTable, { id: "a", status: "completed", attempts: 0, flags: [] }, "a");
  };
  await expectCaught({ workflow: workflowOf(approval, () => at(forge)) }, "evidence", "never passed");
});

test("evidence: a diff that nobody judges", async () => {
  const real = (await vi.importActual("../../../core/src/evidence/judge-changes.ts")).judgeChanges;
  // The simulator's honest workers ask about one file at a time, and stay honest.
  vi.mocked(judgeChanges).mockImplementation((input) => (input.files.length > 1 ? [] : real(input)));
  await expectCaught({ vary: ["workers"] }, "evidence", "forbidden change", ["test worker of a", "writes-elsewhere"]);
});

test("evidence: a test that timed out is taken to have failed", async () => {
  vi.mocked(isFailingRun).mockReturnValue(true);
  const step = ["`node --test test/a.test.js` (tests) of a", "timed-out"];
  await expectCaught({ vary: ["commands"] }, "evidence", "never seen to fail", step);
});

test("checks: a workflow that completes without them", async () => {
  const workflow = workflowOf(approval, () => executeTask("a"));
  await expectCaught({ workflow, checks: [{ run: "npm test", when: "end" }] }, "checks", "`npm test` has not passed");
});

test("checks: a failure that is taken for one that was there before", async () => {
  vi.mocked(passes).mockImplementation(({ outcome, command }) => outcome === "passed" || command.run === "npm test");
  await expectCaught({ checks: ["npm test"], vary: ["workers"] }, "checks", "has not passed", [
    "implement worker of a",
    "breaks-checks",
  ]);
});

test("paths: tasks that are started together whatever they write", async () => {
  const together = ({ plan }) => all(["0", "1"], (index) => attempt(plan.tasks[index]));
  const workflow = workflowOf(approval, () => openTargetBranch({ at: "inspect" }), together);
  const sharing = planOf(task("a"), task("b", { writes: ["src/*.js"] }));
  await expectCaught({ workflow, plan: sharing }, "paths", "running together, and both may write src/");
});

test("workers: one that is spawned and forgotten", async () => {
  const spawn = () => effect("spawn", () => ({ worker: "stray", role: "explore", brief: "", access: "read" }));
  await expectCaught({ workflow: workflowOf(spawn, approval, executePlan) }, "workers", "(stray) was never closed");
});

test("workers: a failure to close that is swallowed", async () => {
  vi.mocked(closeWorker).mockImplementation((id, { commit }) => moveWorker(id, "closed", { commit, endedAt: 1 }));
  await expectCaught({ vary: ["workers"] }, "workers", "would not close", [
    "close (test worker of a)",
    "will-not-close",
  ]);
});

test("workers: recovery that does not own up to what a crash cut off", async () => {
  vi.mocked(interruptWorker).mockImplementation(
    (id) => (draft) => draft.put(workerTable, { ...draft.get(workerTable, id), endedAt: 1 }, id),
  );
  await expectCaught({ vary: ["crashes"] }, "workers", "not reported as interrupted", [
    "storing spawn (test worker of a)",
    "crash-after",
  ]);
});

test("ends: an answer after which the workflow waits for nothing", async () => {
  const workflow = workflowOf(
    () =>
      ask("on", "off").map(
        ({ value }) =>
          (draft) =>
            draft.put(switchNote, value),
      ),
    ({ records }) => until(() => records.get(switchNote) === "on"),
  );
  await expectCaught({ workflow, plan: undefined }, "ends", "no open question and no reason", [
    "choice question",
    "off",
  ]);
});

test("ends: a loop, a thrown error, and an ending with work left", async () => {
  const loop = definePhase({
    name: "loop",
    state: z.null(),
    result: z.null(),
    next: (_, { go }) => ask("again").map(() => go(null)),
  });
  await expectCaught({ workflow: workflowOf(() => loop(null)) }, "ends", "still going after 200 steps");
  await expectCaught({ workflow: workflowOf(() => ask("a").map(() => JSON.parse("{"))) }, "ends", "threw an error");
  await expectCaught({ workflow: workflowOf(approval) }, "ends", "task a is pending");
});

test("ends: an effect that never reaches its port", async () => {
  vi.mocked(perform).mockReturnValue(new Promise(() => {}));
  await expectCaught({}, "ends", "The runner hangs");
});
