import { describe, expect, test } from "vitest";
import { agreeing, asked, plan, workersOf } from "./test-support.ts";

const hosts = {
  "needs authorization": { authorization: true },
  "offers backends": { backends: { own: "one", other: "two" } },
  "needs nothing": {},
};
const three = ["M01 test", "M01 implement", "M01 audit"];
const saved = (fields) => ({
  ".pipeline/config.yaml": `execution: { worker_separation: { authorization: ${fields} } }\n`,
});

describe.each(Object.entries(hosts))("on a host that %s", (_, capabilities) => {
  describe.each([false, true])("unattended: %s", (yes) => {
    describe.each([undefined, "off", "recommended", "strict"])("separation configured as %s", (separation) => {
      test.each([undefined, "recommended", "strict", "blocked", "off"])(
        "authorization answered %s",
        async (outcome) => {
          const answers = { authorization: outcome, backend: "own" };
          const run = await plan({ capabilities, yes, separation, answers, milestones: { planningGate: "auto" } });
          const needs = capabilities.authorization === true;

          expect(asked(run).includes("authorization")).toBe(needs && outcome !== undefined);
          if (needs && outcome === undefined) {
            expect([run.status, run.questions.map(({ kind }) => kind)]).toEqual(["waiting", ["authorization"]]);
            expect([run.tasks, run.requests.filter(({ role }) => role !== "interview")]).toEqual([[], []]);
          } else if (needs && outcome === "blocked") {
            expect([run.code, run.tasks.length, workersOf(run)]).toEqual(["blocked-until-authorized", 1, []]);
          } else {
            const mode = needs ? outcome : separation;
            expect([run.status, workersOf(run)]).toEqual(["completed", mode === "off" ? ["M01 implement"] : three]);
            expect(asked(run).includes("backend")).toBe("backends" in capabilities);
            expect(asked(run).includes("separation")).toBe(!needs && separation === undefined);
          }
        },
      );
    });
  });
});

const capabilities = { authorization: true };

test("a blocked session asks at every run, and goes on once it is authorized", async () => {
  const blocked = await plan({ capabilities, answers: { authorization: ["blocked", undefined] } });
  const approval = blocked.events.find(({ question }) => question?.kind === "approval");
  expect(approval.question.body).toContain("Blocked until authorized");
  const unattended = await blocked.resume({ yes: true, separation: "off" });
  expect([unattended.questions.map(({ kind }) => kind), workersOf(unattended)]).toEqual([["authorization"], []]);
  expect(workersOf(await unattended.resume({ answers: { authorization: "strict" } }))).toEqual(three);
});

test.each([
  ['{ status: authorized, scope: ["/hw:start", "/hw:resume"] }', undefined, false],
  ["{ status: authorized, scope: [test, implement, audit] }", undefined, false],
  ['{ status: authorized, scope: ["/hw:start"] }', undefined, true],
  ['{ status: not_authorized, scope: ["/hw:start", "/hw:resume"] }', undefined, true],
  ["{ status: downgraded_off, confirmed_by_user: true }", "off", false],
  ["{ status: downgraded_off, confirmed_by_user: true }", "strict", true],
  ["{ status: downgraded_off }", "off", true],
])("with the saved authorization %s and separation %s, asking is %s", async (fields, separation, asks) => {
  const run = await plan({ capabilities, separation, files: saved(fields), answers: { authorization: "strict" } });
  expect([run.status, asked(run).includes("authorization")]).toEqual(["completed", asks]);
});

test("a single worker's consent does not cover three", async () => {
  const planned = await plan({ capabilities, planOnly: true, answers: { authorization: "off" } });
  const run = await planned.resume({ separation: "strict", answers: agreeing });
  expect([run.questions.map(({ kind }) => kind), workersOf(run)]).toEqual([["authorization"], []]);
});

test("a person who turned subagents off is asked on any host", async () => {
  const run = await plan({ milestones: { subagents: false } });
  expect(run.questions.map(({ kind }) => kind)).toEqual(["authorization"]);
});

test("a host with backends offers no single worker", async () => {
  const run = await plan({
    capabilities: hosts["offers backends"],
    answers: { backend: "own", separation: undefined },
  });
  expect(run.questions[0].options.map(({ id }) => id)).toEqual(["recommended", "strict"]);
});
