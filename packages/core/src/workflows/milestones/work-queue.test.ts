import { expect, test } from "vitest";
import { parseQueue } from "../../formats.ts";
import { queuePath } from "../../queue/queue-store.ts";
import { asked, feature, milestone, plan, rolesFor, split, workersOf } from "./test-support.ts";

const features = [feature("one"), feature("two", { after: [1] }), feature("three")];
const batch = ({ milestones, ...options } = {}) =>
  plan({ roles: rolesFor(...features), ...options, milestones: { batch: true, ...milestones } });
const statusesOf = ({ projectFiles }) =>
  parseQueue(projectFiles[queuePath], queuePath).features.map(({ status }) => status);
const failing = { "F001-M01": { work: "failed" } };
const order = ({ requests }) =>
  requests.flatMap(({ role, task }) => (role === "plan" ? role : role === "test" ? task : []));

test("upfront plans every feature before one approval, and writes the queue only then", async () => {
  const waiting = await batch({ answers: { approval: undefined } });
  expect(waiting.projectFiles[queuePath]).toBeUndefined();
  const run = await waiting.resume({ answers: { approval: "approve" } });
  expect(order(run)).toEqual(["plan", "plan", "plan", "F001-M01", "F002-M01", "F003-M01"]);
  expect([run.status, statusesOf(run)]).toEqual(["completed", ["done", "done", "done"]]);
  expect(run.tasks.map(({ dependsOn }) => dependsOn)).toEqual([[], ["F001-M01"], []]);
});

test("just in time plans each feature when it is current, and has each approved", async () => {
  const run = await batch({ milestones: { decomposeMode: "just_in_time" } });
  expect(order(run)).toEqual(["plan", "F001-M01", "plan", "F002-M01", "plan", "F003-M01"]);
  expect(run.events.filter(({ closing }) => closing).map(({ text }) => text)).toEqual([
    expect.stringContaining("Plan complete: 3 steps"),
  ]);
  expect([run.status, asked(run).filter((kind) => kind === "approval").length]).toEqual(["completed", 3]);
});

test.each([
  ["skip_defer", "queue-stuck", ["deferred", "decomposed", "done"], 3],
  ["stop", "queue-halted", ["blocked", "decomposed", "decomposed"], 3],
  ["retry", "queue-halted", ["blocked", "decomposed", "decomposed"], 9],
])("a failure under %s ends as %s", async (failurePolicy, code, statuses, attempts) => {
  const run = await batch({ milestones: { failurePolicy }, results: failing });
  expect([run.status, run.code, statusesOf(run)]).toEqual(["blocked", code, statuses]);
  expect(workersOf(run).filter((worker) => worker === "F001-M01 implement")).toHaveLength(attempts);
});

test("a gate holds even the first feature, and no policy opens it", async () => {
  const run = await batch({ yes: true, milestones: { defaultGate: "confirm", planningGate: "auto" } });
  expect([run.questions[0].text, workersOf(run)]).toEqual(["Start F001, one?", []]);
});

test("without chaining, each later feature waits", async () => {
  const run = await batch({ milestones: { autoChain: false }, answers: { start: ["start", "later"] } });
  expect([run.code, statusesOf(run)]).toEqual(["start-later", ["done", "done", "decomposed"]]);
});

test("a batch appends to a queue, and keeps what people wrote in it", async () => {
  const text =
    "# Ours\nowner: docs\nfeatures:\n  - { id: F007, title: Old, status: completed, priority: 70 } # shipped\n";
  const run = await batch({ files: { [queuePath]: text } });
  expect(run.tasks.map(({ id }) => id)).toEqual(["F008-M01", "F009-M01", "F010-M01"]);
  expect(run.projectFiles[queuePath]).toMatch(/# Ours\n.*owner: docs\n.*# shipped/s);
  expect([run.status, statusesOf(run)]).toEqual(["completed", ["done", "done", "done", "done"]]);
});

test("a queue with a cycle stops the run with its place, and is left as it is", async () => {
  const files = { [queuePath]: "features:\n  - { id: A, title: A, depends_on: [A] }\n" };
  const run = await batch({ files });
  expect([run.status, run.projectFiles[queuePath]]).toEqual(["failed", files[queuePath]]);
  expect(run.reason).toContain(`${queuePath}:2`);
});

const queueOf = ({ projectFiles }) => parseQueue(projectFiles[queuePath], queuePath);

test("the summary and the approval show all that would run, with what the queue held before", async () => {
  const features =
    "  - { id: F001, title: Shipped, status: done }\n  - { id: F002, title: Left over, gate: confirm }\n";
  const { events } = await batch({ files: { [queuePath]: `features:\n${features}` } });
  for (const kind of ["discovery", "approval"]) {
    const { body } = events.find(
      (event) => event.type === "question-answered" && event.question.kind === kind,
    ).question;
    expect(body).toMatch(/\| F002 .* confirm .* Left over \|.*\| F004 .* after F003 {4}\| two \|/s);
    expect(body).not.toContain("Shipped");
  }
});

test("a queue keeps its own defaults, but for those that a setting gives", async () => {
  const files = { [queuePath]: "defaults: { failure_policy: stop, default_gate: confirm }\nfeatures: []\n" };
  const run = await batch({ files, milestones: { autoChain: false } });
  expect(queueOf(run).defaults).toMatchObject({ failurePolicy: "stop", defaultGate: "confirm", autoChain: false });
  expect(run.questions[0].text).toBe("Start F001, one?");
});

test("the queue shows each milestone as it is planned and as it ends", async () => {
  const roles = { ...rolesFor(feature("one")), plan: split(milestone("first"), milestone("second")) };
  const milestones = { automation: "manual", decomposeMode: "just_in_time" };
  const shown = async (...start) =>
    queueOf(await batch({ roles, milestones, answers: { start } })).features[0].milestones.map(({ status }) => status);
  expect(await shown("later")).toEqual(["planned", "planned"]);
  expect(await shown("start", "later")).toEqual(["done", "planned"]);
});

test("a delivered feature that is given more to do runs again", async () => {
  const waiting = await batch({ milestones: { autoChain: false }, answers: { start: "later" } });
  const run = await waiting.resume({ statuses: { "F001-M01": "pending" }, answers: { start: "start" } });
  expect(run.tasks.map(({ status }) => status)).toEqual(["completed", "completed", "completed"]);
});

test("the approval and the check-ins speak of milestones", async () => {
  const { events } = await batch({ tasks: { "F001-M01": { implement: { seconds: 400 } } } });
  expect(events.find(({ question }) => question?.kind === "approval").question.body).toMatch(
    /\d milestones?, \d workers/,
  );
  expect(events.find(({ type }) => type === "checked-in").text).toContain("| # | Milestone | Status |");
});
