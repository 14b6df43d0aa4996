import { expect, test } from "vitest";
import { agreeing, asked, feature, milestone, plan, rolesFor, split, workersOf } from "./test-support.ts";

const roundsOf = ({ requests }) => requests.filter(({ brief }) => brief.includes("This round")).length;
const kindsOf = ({ questions }) => questions.map(({ kind }) => kind);
const two = { plan: split(milestone("one"), milestone("two")) };

test("the stages come in order, and milestones run one after another", async () => {
  const run = await plan({ roles: two });
  const round = ["interview", "interview-round"];
  expect(asked(run)).toEqual([
    ...["configuration", ...round, ...round, "interview", "interview-end"],
    ...["separation", "discovery", "split", "approval"],
  ]);
  expect(workersOf(run)).toEqual(["M01", "M02"].flatMap((id) => [`${id} test`, `${id} implement`, `${id} audit`]));
  expect(run.status).toBe("completed");
  expect(run.requests.at(-1).brief).toContain("Reply `insufficient` to a mock");
  const lists = run.events.filter(({ type, items }) => type === "task-list-changed" && items[0].step < 0);
  const current = lists.map(({ items }) => items.find(({ status }) => status === "in_progress")?.title);
  expect(current).toEqual(["Configure", "Discover", "Decompose", "Confirm", undefined]);
});

test("a run that stops at every question still ends the same", async () => {
  let run = await plan({
    roles: two,
    answers: Object.fromEntries(Object.keys(agreeing).map((kind) => [kind, undefined])),
  });
  for (let stops = 0; run.status === "waiting" && stops < 30; stops += 1) {
    const [{ id, kind }] = run.questions;
    run = await run.resume({ answers: { [kind]: (question) => (question.id === id ? agreeing[kind] : undefined) } });
  }
  const straight = await plan({ roles: two });
  expect([run.status, run.files, run.requests.length]).toEqual(["completed", straight.files, straight.requests.length]);
});

test.each([
  [{ depth: "low" }, 2],
  [{}, 3],
  [{ depth: "high", minRounds: 1 }, 5],
  [{ depth: "low", minRounds: 4 }, 4],
])("with %j the interview has %i rounds", async (milestones, rounds) => {
  const files = { ".pipeline/audits/1.md": "The parser leaks." };
  const run = await plan({ files, milestones: { ...milestones, context: ["audit", "debug"] } });
  expect(roundsOf(run)).toBe(rounds);
  expect(run.requests[0].brief).toContain("The parser leaks.");
  expect(run.notices).toContain("Context from debug: it is empty, and is passed over.");
});

test("only the person's word ends the interview, unless that is turned off", async () => {
  const answers = { "interview-end": { value: "not enough" } };
  expect(kindsOf(await plan({ answers }))).toEqual(["interview-end"]);
  const ended = await plan({ answers, milestones: { explicitConfirm: false } });
  expect([ended.status, roundsOf(ended), asked(ended).at(-1)]).toEqual(["completed", 3, "approval"]);
});

test("a first round without one of the big questions goes back, and a correction reaches the summary", async () => {
  const options = [
    { label: "A", tradeOff: "a", recommended: true },
    { label: "B", tradeOff: "b" },
  ];
  const questions = ["task category", "desired effect"].map((topic) => ({ topic, question: topic, options }));
  const answers = { "interview-round": { value: "correct", text: "It is for tablets" } };
  const refused = await plan({ roles: { interview: { reply: { questions } } } });
  expect(refused.reason).toContain("The topic verification method is required");
  const run = await plan({ answers });
  expect(run.requests.find(({ brief }) => brief.includes("Sum up")).brief).toContain("It is for tablets");
});

test.each([
  [{ yes: true }, "waiting"],
  [{ milestones: { mode: "auto", automation: "full" } }, "waiting"],
  [{ milestones: { planningGate: "auto" }, answers: agreeing }, "waiting"],
  [{ yes: true, milestones: { planningGate: "auto" } }, "completed"],
  [{ milestones: { mode: "auto", planningGate: "auto" } }, "completed"],
])("with %j, confirmation leaves the run %s", async (options, status) => {
  const silent = Object.fromEntries(Object.keys(agreeing).map((kind) => [kind, undefined]));
  const run = await plan({ ...options, answers: { ...silent, ...options.answers, approval: undefined } });
  expect([run.status, kindsOf(run)]).toEqual([status, status === "waiting" ? ["approval"] : []]);
});

test("an unattended run waits when something critical is unanswered", async () => {
  const interview = { reply: { project: "Notes", missing: ["Which database?"], features: [feature("one")] } };
  const run = await plan({ yes: true, roles: { interview }, answers: { discovery: undefined } });
  expect([kindsOf(run), run.questions[0].body]).toEqual([["discovery"], expect.stringContaining("Which database?")]);
});

test("a planning worker that did not close is shown, and no policy confirms the plan", async () => {
  const run = await plan({
    ...{ yes: true, milestones: { planningGate: "auto" }, answers: { approval: undefined } },
    roles: { plan: { close: "fails" } },
  });
  expect(run.questions[0].body).toContain(
    `**Degraded.** These planning workers did not close, and may still be running: ${run.workers[1].id}.`,
  );
});

test.each([
  [{ verify: [] }, "no closed loop"],
  [{ verify: ["echo done"] }, "no closed loop"],
  [{ tests: [] }, "postpones its checking"],
  [{ writes: ["src/one.js"] }, "both its test files and its source"],
  [{ writes: ["../one.js"] }, "../one.js"],
  [{ writes: ["src/one.js", "test/one.test.js", "plangate.yaml"] }, "cannot succeed"],
])("a milestone with %j is refused", async (fields, reason) => {
  const run = await plan({ roles: { plan: split(milestone("one", fields)) } });
  expect([run.status, run.reason, run.tasks]).toEqual(["failed", expect.stringContaining(reason), []]);
});

test("a test profile's evidence is required of the planner", async () => {
  const run = await plan({ roles: rolesFor(feature("page", { testProfiles: ["webapp"] })) });
  expect([run.status, run.reason]).toEqual(["failed", expect.stringContaining("needs `e2e-run`")]);
});

test("feedback on the split and on the plan reaches the planner, and nothing runs before approval", async () => {
  const answers = {
    split: [{ value: "adjust", text: "Make it two" }, "confirm"],
    approval: [{ value: "adjust", text: "Rename the second" }, undefined],
  };
  const roles = { plan: [split(milestone("one")), two.plan, split(milestone("one"), milestone("other"))] };
  const run = await plan({ roles, answers });
  const briefs = run.requests.filter(({ role }) => role === "plan").map(({ brief }) => brief);
  expect(briefs.slice(1)).toEqual([
    expect.stringContaining("Make it two"),
    expect.stringContaining("Rename the second"),
  ]);
  expect([run.tasks.map(({ title }) => title), workersOf(run)]).toEqual([["Add one", "Add other"], []]);
});

test("with manual acceptance each milestone waits, even unattended, and a revision adds a milestone", async () => {
  const roles = { plan: [two.plan, split(milestone("fix"), milestone("two"))] };
  const first = await plan({ roles, yes: true, milestones: { acceptance: "manual" } });
  expect([kindsOf(first), workersOf(first).length]).toEqual([["acceptance"], 3]);
  const acceptance = [{ value: "revise", text: "It rounds wrongly" }, "accept"];
  const run = await first.resume({ answers: { ...agreeing, acceptance } });
  expect(run.requests.findLast(({ role }) => role === "plan").brief).toContain("About M01: It rounds wrongly");
  expect([run.status, run.tasks.map(({ id, title }) => `${id} ${title}`)]).toEqual([
    "completed",
    ["M01 Add one", "M02 Add fix", "M03 Add two"],
  ]);
});

test("with manual automation, no milestone starts unasked", async () => {
  const run = await plan({ roles: two, milestones: { automation: "manual" }, answers: { start: ["start", "later"] } });
  expect([run.code, workersOf(run).length]).toEqual(["start-later", 3]);
});

test("a blocked milestone stops the run until a person deals with it", async () => {
  const blocked = await plan({ roles: two, results: { M01: { work: "failed" } } });
  expect([blocked.code, blocked.tasks.map(({ status }) => status)]).toEqual(["tasks-blocked", ["blocked", "pending"]]);
  expect((await blocked.resume()).code).toBe("tasks-blocked");
  expect((await blocked.resume({ statuses: { M01: "skipped" } })).status).toBe("completed");
});

test.each([
  [true, [["npm test"], ["npm test"]], "- `npm test`\n"],
  [false, [[], []], "- `npm test`, at the end only"],
])("with a full regression %s, each milestone is held to the late checks %j", async (fullRegression, held, shown) => {
  const checks = [{ run: "npm test", when: "end" }];
  const waiting = await plan({ roles: two, checks, milestones: { fullRegression }, answers: { approval: undefined } });
  expect(waiting.questions[0].body).toContain(shown);
  const { status, tasks } = await waiting.resume({ answers: agreeing });
  const checked = ({ evidence }) =>
    evidence.flatMap(({ purpose, command }) => (purpose === "checks" ? command.run : []));
  expect([status, tasks.map(checked), tasks.map(({ verify }) => verify.length)]).toEqual(["completed", held, [1, 1]]);
});

test("a full regression without checks says so", async () => {
  expect((await plan({ milestones: { fullRegression: true } })).notices.join()).toContain("no checks to run");
});

test("a milestone that changes existing tests, and can have none that fails first, is a refactor", async () => {
  const roles = { plan: split(milestone("one", { untestable: true })) };
  const run = await plan({ roles, files: { "test/one.test.js": "old" }, answers: { approval: undefined } });
  expect(run.questions[0].body).toContain("Add one (refactor)");
});

test("implement-only has no test worker", async () => {
  const run = await plan({ roles: two, milestones: { preset: "implement-only" } });
  expect(workersOf(run)).toEqual(["M01 implement", "M01 audit", "M02 implement", "M02 audit"]);
});

test("an investigation becomes questions that change no code", async () => {
  const { interview } = rolesFor(feature("Why slow", { workflowKind: "analysis", analysisKind: "metric" }));
  const writing = await plan({ roles: { interview, plan: split(milestone("report", { question: "Why?" })) } });
  expect(writing.reason).toContain("it may change no file");
  const run = await plan({ roles: { interview } });
  expect([run.status, run.tasks[0].meta.analysis.kind, run.files]).toEqual(["completed", "metric", {}]);
});
