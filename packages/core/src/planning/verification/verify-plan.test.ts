import { designWorkflow, taskWorkflow } from "@plangate/core";
import { simulate } from "@plangate/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { stop } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import { defineTable } from "../../kernel/records.ts";
import { planTable, runTable, sessionTable } from "../../kernel/tables.ts";
import { definePlan } from "../../plan/plan.ts";
import { proposePlan } from "../../session/revision.ts";
import { verificationTable } from "./verification.ts";
import { runVerification } from "./verify-plan.ts";

const taskOf = (id, fields = {}) => ({
  id,
  title: `Build ${id}`,
  writes: [`src/${id}.js`, `test/${id}.test.js`],
  verify: "node --test",
  ...fields,
});
const sound = [taskOf("bucket"), taskOf("limit", { dependsOn: "bucket" })];
const finding = (severity, fields = {}) => ({ dimension: "C", severity, summary: `A ${severity} matter.`, ...fields });
const replying = (...findings) => ({ verify: { reply: { findings } } });
const resultsOf = ({ verification }) => Object.values(verification.dimensions).join(" ");
const codesOf = ({ verification }) => verification.findings.map(({ code, dimension }) => `${dimension} ${code}`);

/** Verifies once in each run. `again` may change the tasks or take the host away. */
async function verify(tasks, { like = taskWorkflow(), source, records = {}, hasHost = true, ...options } = {}) {
  const world = { tasks, hasHost };
  const stored = {};
  const prepare = (draft) => {
    draft.put(runTable, { ...draft.get(runTable), hasHost: world.hasHost });
    draft.put(sessionTable, { ...draft.get(sessionTable), source });
    for (const [name, record] of Object.entries(records)) draft.put(defineTable(name, z.any()), record, record.id);
  };
  const read = (draft) =>
    Object.assign(stored, { verification: draft.get(verificationTable), plan: draft.get(planTable) });
  const phase = definePhase({
    name: "host",
    state: z.enum(["propose", "verify", "stop"]),
    result: z.literal("completed"),
    next(state, { go, session }) {
      if (state === "propose") return go("verify", prepare, proposePlan(session, definePlan({ tasks: world.tasks })));
      if (state === "verify") return runVerification().map(() => go("stop", read));
      return stop("waiting", "Verified").map(() => go("propose"));
    },
  });
  const workflow = { ...like, start: () => phase("propose") };
  const view = (run) => ({
    ...run,
    ...stored,
    again: async (changes) => Object.assign(world, changes) && view(await run.resume()),
  });
  return view(await simulate({ goal: "Rate-limit the API", workflow, ...options }));
}

test("a sound plan passes on every dimension, and is left as it was", async () => {
  const run = await verify(sound);
  expect(run.verification).toMatchObject({ verdict: "PROCEED", findings: [], reviewed: true, digest: run.plan.digest });
  expect(resultsOf(run)).toBe(Array(10).fill("PASS").join(" "));
  expect(run.plan).toMatchObject({ revision: 1, plan: definePlan({ tasks: sound }) });
  expect(run.requests).toMatchObject([{ role: "verify", access: "read" }]);
  expect(run.notices).toEqual([
    "Verdict: PROCEED, with 0 findings. See .workflow/active/WFS-rate-limit-the-api/.process/PLAN_VERIFICATION.md.",
  ]);
});

test("the reviewer is given the goal, the plan and what was recorded", async () => {
  const records = {
    context: { conflict_risk: "low", constraints: ["Keep the public routes"] },
    conflicts: { summary: "The old throttle overlaps", conflicts: [], resolvedAt: 0 },
    design: { summary: "", approach: "One bucket for each client", decisions: [], risks: [] },
    brainstorm: [".brainstorming/system-architect/analysis.md"],
  };
  const [{ brief }] = (await verify(sound, { records })).requests;
  const parts = ["Rate-limit the API", "src/limit.js", "public routes", "old throttle", "bucket for each client"];
  for (const part of [...parts, `WFS-rate-limit-the-api/${records.brainstorm[0]}`]) expect(brief).toContain(part);
  expect((await verify(sound)).requests[0].brief).not.toMatch(/## (Conflicts|The brainstorm|What a survey)/);
});

test.each([
  ["low", "PASS", "PROCEED"],
  ["medium", "WARN", "PROCEED_WITH_CAUTION"],
  ["HIGH", "FAIL", "PROCEED_WITH_FIXES"],
  ["critical", "FAIL", "BLOCK_EXECUTION"],
])("a %s finding gives %s and %s, whatever verdict the reviewer claims", async (severity, result, verdict) => {
  const run = await verify(sound, {
    roles: { verify: { reply: { verdict: "PROCEED", findings: [finding(severity)] } } },
  });
  expect(run.verification).toMatchObject({ verdict, dimensions: { B: "PASS", C: result } });
  expect(run.plan.verdict).toBe(verdict);
});

test("findings are numbered within their severity, gravest first", async () => {
  const located = finding("high", { tasks: "limit", files: ["src/app.js"], recommendation: "Rename it." });
  const run = await verify(sound, { roles: replying(finding("low"), located, finding("low"), finding("critical")) });
  expect(run.verification.findings.map(({ id }) => id)).toEqual(["C1", "H1", "L1", "L2"]);
  expect(run.verification.findings[1]).toMatchObject({ location: ["limit", "src/app.js"], tasks: ["limit"] });
  expect(run.plan.reviewed[1].message).toBe("A high matter. Rename it.");
});

test("the plan's check and a user's rules count once, and no reviewer can lower them", async () => {
  const tasks = [taskOf("a", { dependsOn: "b" }), taskOf("b", { dependsOn: ["a", "c"] })];
  const rules = [() => [{ code: "constructor", severity: "medium", message: "Look.", tasks: [] }]];
  const roles = replying(finding("low", { dimension: "D", code: "dependency-cycle", tasks: ["a", "b"] }));
  const run = await verify(tasks, { rules, roles });
  expect(codesOf(run)).toEqual(["D unknown-dependency", "D dependency-cycle", "I constructor", "D review"]);
  expect(run.verification).toMatchObject({ verdict: "BLOCK_EXECUTION", dimensions: { D: "FAIL", I: "WARN" } });
  expect(run.plan.findings).toHaveLength(4);
});

test("a requirement with no task blocks the plan", async () => {
  const requirements = [
    { requirement: "A bucket", tasks: ["bucket"] },
    { requirement: "A Retry-After header", tasks: [] },
  ];
  const run = await verify(sound, { roles: { verify: { reply: { requirements, findings: [] } } } });
  expect(run.verification).toMatchObject({ verdict: "BLOCK_EXECUTION", requirements, dimensions: { B: "FAIL" } });
  expect(run.verification.findings).toMatchObject([{ message: expect.stringContaining("Retry-After") }]);
});

const steps = (...implementation) => ({ meta: { implementation } });
const nested = (...list) => ({ meta: { flow_control: { implementation_approach: list } } });

test.each([
  ["no criteria and no command", { verify: [] }, ["F no-criteria"], "PROCEED_WITH_CAUTION"],
  [
    "nothing to check",
    { verify: [], acceptance: "Works", approach: "check" },
    ["F no-criteria"],
    "PROCEED_WITH_CAUTION",
  ],
  ["criteria alone", { verify: [], acceptance: "Works" }, ["F no-command"], "PROCEED"],
  ["manual work", { verify: [], writes: [], acceptance: "Signed", approach: "manual" }, [], "PROCEED"],
  ["no paths", { writes: [] }, ["F no-writes"], "PROCEED"],
  ["a wildcard focus", { focusPaths: "src/*.js" }, ["F vague-focus"], "PROCEED"],
  ["seven files", { writes: [..."abcdefg"] }, ["H large-task"], "PROCEED"],
  ["a shared file", { writes: "src/bucket.js" }, ["H write-collision"], "PROCEED"],
  ["good steps", steps({ step: 1 }, { step: 2, depends_on: [1] }, "Tidy up"), [], "PROCEED"],
  ["a gap in its steps", steps({ step: 1 }, { step: 3 }), ["F invalid-steps"], "PROCEED_WITH_CAUTION"],
  ["a foreign step", nested({ step: 1, depends_on: ["IMPL-2"] }), ["F invalid-steps"], "PROCEED_WITH_CAUTION"],
  ["a twin", { ...sound[0], id: "x", dependsOn: "limit" }, ["G duplicate-task"], "PROCEED_WITH_CAUTION"],
])("a task with %s", async (_name, fields, codes, verdict) => {
  const run = await verify([...sound, taskOf("x", fields)]);
  expect(codesOf(run)).toEqual(codes);
  expect([run.verification.verdict, run.plan.verdict]).toEqual([verdict, verdict]);
});

test("subtasks inherit criteria, and may share a title under different parents", async () => {
  const family = (id) => [
    { id, title: id, acceptance: "Works" },
    { id: `${id}.1`, title: "Write tests", parent: id },
  ];
  expect((await verify([...family("a"), ...family("b")])).verification.verdict).toBe("PROCEED");
});

test("finished tasks are not criticised", async () => {
  const tasks = [...sound, { id: "old", title: "Old", status: "skipped" }, { id: "ran", title: "Ran" }];
  const records = { task: { id: "ran", status: "completed", attempts: 1, flags: [] } };
  const roles = replying(finding("high", { tasks: ["old", "ran"] }), finding("low", { tasks: ["ran", "limit"] }));
  expect((await verify(tasks, { records, roles })).verification.findings).toMatchObject([{ id: "L1", code: "review" }]);
});

test("the limits bind only a plan that the tasks workflow made", async () => {
  const tasks = Array.from({ length: 8 }, (_, index) => taskOf(`t${index}`));
  tasks.push({ id: "p", title: "P" }, { id: "q", title: "Q", parent: "p" }, taskOf("r", { parent: "q" }));
  expect(codesOf(await verify(tasks))).toEqual(["H too-many-tasks", "H too-deep"]);
  expect(codesOf(await verify(tasks.slice(1)))).toEqual(["H too-deep"]);
  expect(codesOf(await verify(tasks, { source: { path: "plan.yaml", format: "plangate" } }))).toEqual([]);
  expect(codesOf(await verify(tasks, { like: designWorkflow() }))).toEqual([]);
});

test.each([
  ["there is no host", { hasHost: false }],
  ["the reviewer crashes", { roles: { verify: { error: "crashed" } } }],
  ["the reviewer gives only a verdict", { roles: { verify: { reply: { verdict: "PROCEED" } } } }],
])("when %s, it says what was not assessed and does not proceed", async (_name, options) => {
  const run = await verify(sound, options);
  expect(resultsOf(run).replaceAll("NOT_ASSESSED", "-")).toBe("- - - PASS - PASS PASS PASS - -");
  expect(run.verification).toMatchObject({ verdict: "PROCEED_WITH_CAUTION", reviewed: false });
  expect(run.plan.verdict).toBe("PROCEED_WITH_CAUTION");
  expect(run.notices[0]).toContain("dimensions A, B, C, E, I, J");
  expect(run.requests.length > 0).toBe(options.hasHost !== false);
});

test("a reply that names an unknown task goes back", async () => {
  const turns = ["buckit", "bucket"].map((id) => ({ reply: { findings: [finding("low", { tasks: [id] })] } }));
  expect((await verify(sound, { roles: { verify: turns } })).verification.findings).toMatchObject([
    { tasks: ["bucket"] },
  ]);
});

test("a reviewer's findings last until another review or another plan", async () => {
  const roles = { verify: [{ reply: { findings: [finding("critical")] } }, {}] };
  const hostless = await (await (await verify(sound, { roles })).again({ hasHost: false })).again({});
  expect(codesOf(hostless)).toEqual(["C review", "A not-assessed"]);
  expect(hostless.plan).toMatchObject({ verdict: "BLOCK_EXECUTION", findings: [{}, {}] });
  expect((await hostless.again({ hasHost: true })).plan).toMatchObject({ verdict: "PROCEED", findings: [] });

  const changed = await (await verify(sound, { roles })).again({ hasHost: false, tasks: sound.slice(0, 1) });
  expect(codesOf(changed)).toEqual(["A not-assessed"]);
});
