import { askWorker, definePhase, gate } from "@plangate/core";
import { explore, type SimulateOptions, scriptedAdapter, simulate } from "@plangate/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";

const task = (id: string, fields = {}) => ({ id, title: id, writes: [`src/${id}.js`], verify: "npm test", ...fields });
const plan = { tasks: [task("limit")] };
const crash = { error: "crashed" };
const refusal = (text: string) => ({ code: "invalid-usage", message: expect.stringContaining(text) });

/** Asks whether to go on, then has a worker look, and asks again if that gave no reply. */
const workflow = {
  name: "own",
  version: 1,
  start: () =>
    definePhase({
      name: "own",
      state: z.enum(["ask", "look", "failed"]),
      result: z.enum(["completed", "cancelled"]),
      next(at, { go, done }) {
        if (at === "ask") return gate({ kind: "proceed", text: "Go on?", options: ["yes"] }).map(() => go("look"));
        if (at === "failed")
          return gate({ kind: "give-up", text: "End?", options: ["yes"] }).map(() => done("cancelled"));
        return askWorker({ role: "scout", brief: () => "Look.", output: z.object({}) }).map((reply) =>
          reply ? done("completed") : go("failed"),
        );
      },
    })("ask"),
};

describe("simulate", () => {
  test.each<[SimulateOptions, string]>([
    [
      { plan, tasks: { limits: { implement: crash } } },
      '`tasks` names an unknown task, "limits". Did you mean "limit"?',
    ],
    [{ plan, results: { other: { work: "failed" } } }, '`results` names an unknown task, "other"'],
    [{ plan, results: { limit: { test: "passed" } as object } }, 'unknown tree, "test". Did you mean "tests"?'],
    [{ plan: { tasks: [task("a"), task("b", { parent: "a" })] }, tasks: { a: {} } }, "use one of: b."],
    [{ goal: "Goal", yes: true, tasks: { "IMPL-9": {} } }, 'unknown task, "IMPL-9"'],
    [{ plan, roles: { auditor: crash } }, 'unknown role, "auditor". Did you mean "audit"?'],
    [{ plan, roles: { security: crash } }, 'unknown role, "security"'],
    [{ plan, tasks: { limit: { plan: crash } } }, '`tasks.limit` names an unknown role, "plan"'],
    [{ plan, answers: { approve: "approve" } }, 'unknown question kind, "approve". Did you mean "approval"?'],
    [{ workflow, answers: { procede: "yes" } }, 'Did you mean "proceed"?'],
    [{ workflow, answers: { proceed: "yes" }, roles: { finder: crash } }, 'unknown role, "finder"'],
  ])("refuses a script with a name that does not exist (%#)", async (options, text) => {
    await expect(simulate(options)).rejects.toMatchObject(refusal(text));
  });

  test("checks the answers of a later run too", async () => {
    const waiting = await simulate({ plan });
    await expect(waiting.resume({ answers: { aproval: "approve" } })).rejects.toMatchObject(refusal('"aproval"'));
  });

  test("takes built-in names that do not come up, and a workflow's own before they do", async () => {
    const unused = { answers: { scope: "allow" }, roles: { plan: crash } };
    expect((await simulate({ plan, yes: true, ...unused })).status).toBe("completed");
    const waiting = await simulate({ workflow, roles: { scout: crash } });
    expect((await waiting.resume({ answers: { proceed: "yes", "give-up": "yes" } })).status).toBe("cancelled");
  });
});

describe("explore", () => {
  const quick = { vary: ["workers" as const], bounds: { samples: 0 } };

  test("refuses such a script, and knows the names of every path", async () => {
    await expect(explore({ plan, alternatives: { audits: {} } })).rejects.toMatchObject(refusal('"audits"'));
    await expect(explore({ workflow, answers: { quit: "yes" }, ...quick })).rejects.toMatchObject(refusal('"quit"'));
    expect((await explore({ workflow, answers: { "give-up": "yes" }, ...quick })).failure).toBeUndefined();
  });

  test("tries a worker that never gives a valid reply", async () => {
    const { failure } = await explore({
      workflow,
      ...quick,
      invariants: { goesOn: (run) => run.status !== "cancelled" },
    });
    expect(failure?.trace).toEqual([{ at: "scout worker", choice: "never-valid" }]);
  });

  test("fails if no path completes, unless that is expected", async () => {
    const options = { workflow, roles: { scout: crash }, ...quick };
    const { failure, summary } = await explore(options);
    expect([failure?.invariant, summary]).toEqual(["completes", expect.stringContaining("ends as cancelled")]);
    expect((await explore({ ...options, mustComplete: false })).failure).toBeUndefined();
  });
});

test("scriptedAdapter refuses a task's script for a planning role", () => {
  expect(() => scriptedAdapter({ tasks: { a: { plan: {} } } })).toThrow('"plan", which is no role of a task');
});
