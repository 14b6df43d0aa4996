import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { milestoneWorkflow, queueWorkflow } from "@plangate/core";
import { parseYaml } from "@plangate/core/formats";
import { finishSession, previewRun } from "@plangate/runtime";
import { expect, test } from "vitest";
import {
  agreeing,
  feature,
  milestone,
  rolesFor,
  split,
} from "../packages/core/src/workflows/milestones/test-support.ts";
import { app, openProject, right, testOf, workers } from "./support.ts";

const workflow = milestoneWorkflow();
const nameIn = (brief) => /The task: Add (\w+)/.exec(brief)[1];
const hands = {
  test: ({ brief }) => ({ files: { [`test/${nameIn(brief)}.test.js`]: testOf(nameIn(brief)) } }),
  implement: ({ brief }) => ({ files: { [`src/${nameIn(brief)}.js`]: right } }),
};
const person =
  (more = {}) =>
  (questions) =>
    questions.flatMap(({ id, kind }) => {
      const value = { ...agreeing, ...more }[kind];
      return value ? { question: id, value } : [];
    });

async function open(files = {}) {
  const project = await openProject({ files: { ...app, ...files } });
  const read = (path) => readFileSync(join(project.root, path), "utf8");
  return { ...project, read, yaml: (path) => parseYaml(read(path), path).value };
}

test("a batch goes from one interview to merged code, through a restart and an insert", async () => {
  const { root, run, resume, read, yaml, user } = await open();
  const features = [feature("one"), feature("two", { after: [1], gate: "confirm" }), feature("three")];
  const operation = { type: "insert", feature: { title: "urgent" }, target: "F003" };
  const adapter = () => workers({ roles: { ...rolesFor(...features), ...hands, queue: { reply: { operation } } } });

  const first = await run({
    workflow,
    goal: "Numbers",
    milestones: { batch: true },
    checks: ["node --test"],
    adapter: adapter(),
    ask: person(),
  });
  expect([first.status, first.questions[0].text]).toEqual(["waiting", "Start F002, two?"]);
  const ask = person({ "queue-edit": "apply", start: "start" });
  const inserted = await run({ workflow: queueWorkflow(), goal: "Do urgent before three", adapter: adapter(), ask });
  expect([inserted.status, yaml(".pipeline/cycle.yaml").cycle.number]).toEqual(["completed", 1]);

  const last = await resume({ adapter: adapter(), ask, checks: ["node --test"] });
  expect([last.status, last.reason]).toEqual(["completed", null]);
  await finishSession({ cwd: root, session: last.session });
  expect(user("git log --reverse --format=%s main -- src").match(/Add \w+/g)).toEqual(
    ["one", "two", "urgent", "three"].map((name) => `Add ${name}`),
  );
  expect(yaml(".pipeline/feature-queue.yaml").features.map(({ id, status }) => `${id} ${status}`)).toEqual(
    ["F001", "F002", "F004", "F003"].map((id) => `${id} done`),
  );
  expect(yaml(".pipeline/log.yaml").entries.map(({ type }) => type)).toContain("feature_queue_update");
  expect(yaml(".pipeline/metrics.yaml").milestones[0]).toMatchObject({ id: "F001-M01", feature_id: "F001" });
  expect(read(".plan-state/batch-architecture.md")).toContain("feature0 --> feature1");
  expect(last.notices.filter((notice) => /edited|could not/.test(notice))).toEqual([]);
});

const tested = (method) => rolesFor(feature("one", { verification: { ...feature("one").verification, method } }));

test.each(["./e2e.sh", "node e2e.js", "npm run e2e", "no-such-program --e2e"])(
  "a session does not complete while its real test, %s, is not there",
  async (method) => {
    const { root, run } = await open();
    const adapter = workers({ roles: { ...tested(method), ...hands } });
    const outcome = await run({ workflow, goal: "One", yes: true, adapter, ask: person() });
    expect([outcome.code, outcome.reason]).toEqual(["real-test-failed", expect.stringContaining(method)]);
    expect(adapter.requests.filter(({ role }) => role === "implement")).toHaveLength(1);
    await expect(finishSession({ cwd: root })).rejects.toMatchObject({ code: "session-unfinished" });
  },
);

test("a real test that fails is repaired, and must still pass at finish", async () => {
  const e2e = 'require("node:assert").equal(require("./src/one.js")(3), Number(require("./six.json")));\n';
  const { root, run, commits, user } = await open({ "e2e.js": e2e, "six.json": "6" });
  const implement = ["module.exports = (number) => number + 2;\n", right].map((text) => ({
    files: { "src/one.js": text },
  }));
  const adapter = workers({ roles: { ...tested("node e2e.js"), ...hands, implement } });
  const outcome = await run({ workflow, goal: "One", yes: true, adapter, ask: person() });
  expect([outcome.status, commits(outcome)]).toEqual(["completed", ["Add one", "Repair: Add one"]]);
  user("echo 7 > six.json; git commit -qm Seven six.json");
  await expect(finishSession({ cwd: root })).rejects.toMatchObject({ code: "verify-failed" });
});

test("the metrics give no total where one of a worker's turns reported nothing", async () => {
  const { run, yaml } = await open();
  let turns = 0;
  const implement = (request) => (turns++ === 0 ? { text: "No JSON", usage: {} } : hands.implement(request));
  const adapter = workers({ roles: { ...rolesFor(feature("one")), ...hands, implement } });
  expect(await run({ workflow, goal: "One", adapter, ask: person() })).toMatchObject({ status: "completed" });
  const unknown = { token_count: "telemetry_unavailable", cost: "telemetry_unavailable" };
  expect(yaml(".pipeline/metrics.yaml")).toMatchObject({ cycles: [unknown], milestones: [unknown] });
});

test("planning over an existing pipeline appends, and keeps what people wrote", async () => {
  const { root, run, read, yaml } = await open({
    ".pipeline/config.yaml": "# Ours\nplan:\n  interaction_depth: low # quick\nowner: docs\n",
    ".pipeline/cycle.yaml": "cycle:\n  number: 4\n  status: completed\n  summary: Old work\n",
    ".pipeline/architecture.md": "# Architecture\r\n\r\nOne module.\r\n",
    ".pipeline/prompts/06-old.md": "Old\n",
    ".pipeline/log.yaml": "- type: note\n  summary: By hand\n",
  });
  const adapter = workers({ roles: { ...hands, plan: split(milestone("one", { title: "Add one | [x]" })) } });
  const codex = { ...adapter, capabilities: { authorization: true } };
  const outcome = await run({ workflow, goal: "One", adapter: codex, ask: person({ authorization: "strict" }) });

  expect([outcome.status, outcome.tasks[0].id]).toEqual(["completed", "M08"]);
  expect(readdirSync(join(root, ".pipeline/prompts"))).toEqual(["06-old.md", "07-add-one-x.md", "derived"]);
  expect(read(".pipeline/prompts/07-add-one-x.md").match(/^#+ .*/gm)).toEqual([
    "# M08: Add one \\| \\[x\\]",
    ...[
      "Objective",
      "Requirements",
      "Boundaries",
      "Non-Goals",
      "Expected Tests",
      "Validation Commands",
      "Evidence",
      "Human QA",
    ].map((name) => `## ${name}`),
    ...["## Subworker Assignment Plan", "### test", "### implement", "### audit", "## Steps", "## Expected Outputs"],
  ]);
  expect(read(".pipeline/architecture.md")).toMatch(/^# Architecture\n\nOne module.\n\n# Architecture, cycle C5/);
  expect(read(".pipeline/config.yaml")).toMatch(/^# Ours\nplan:\n {2}interaction_depth: low # quick\nowner: docs\n/);
  expect(read(".pipeline/log.yaml")).toContain("By hand");
  expect(yaml(".pipeline/cycle.yaml").cycle).toMatchObject({ number: 5, status: "completed", summary: null });
  expect(yaml(".pipeline/archives/C4/cycle.yaml").cycle).toEqual({
    number: 4,
    status: "completed",
    summary: "Old work",
  });
  expect(yaml(".plan-state/discover.yaml")).toMatchObject({
    rounds: 2,
    verification: { pass_signal: "No test fails." },
  });

  // What was saved stands for the next cycle.
  const second = {
    ...workers({ roles: { ...hands, plan: split(milestone("two")) } }),
    capabilities: codex.capabilities,
  };
  const next = await run({ workflow, goal: "Two", adapter: second, ask: person({ separation: undefined }) });
  expect([next.status, next.tasks[0].id]).toEqual(["completed", "M09"]);
  expect(yaml(".plan-state/p0-configure.yaml").decisions.worker_separation).toMatchObject({ value: "strict" });
});

test("no prompt, architecture or configuration is written before the split is confirmed", async () => {
  const { root, run, yaml } = await open();
  await run({ workflow, goal: "One", ask: person({ split: undefined }) });
  expect(readdirSync(join(root, ".pipeline"))).toEqual(["cycle.yaml", "design-spec.md", "state.yaml"]);
  expect([yaml(".pipeline/state.yaml").current.phase, existsSync(join(root, ".plan-state/decompose.yaml"))]).toEqual([
    "plan_decompose",
    false,
  ]);
});

test("a host's only backend is saved with the separation, unasked", async () => {
  const { run, yaml } = await open();
  const own = workers({ roles: { plan: split(milestone("one")) } });
  const adapter = { ...own, capabilities: { backends: { here: "scripted", absent: "other" } } };
  await run({ workflow, goal: "One", adapter, ask: person({ backend: undefined, approval: undefined }) });
  expect(yaml(".pipeline/config.yaml").execution.worker_separation.backend).toBe("here");
});

test("the backend that a person chooses gets the workers, in that very run", async () => {
  const { run, yaml } = await open();
  const own = workers({ roles: { plan: split(milestone("one")) } });
  const other = workers({ roles: hands });
  const adapter = { ...own, capabilities: { backends: { here: "scripted", there: "other", absent: "third" } } };
  const ask = (questions) => {
    if (questions[0].kind === "backend") expect(questions[0].options.map(({ id }) => id)).toEqual(["here", "there"]);
    return person({ backend: "there" })(questions);
  };
  const outcome = await run({ workflow, goal: "One", adapter, adapters: { other }, ask });
  expect([outcome.status, other.requests.map(({ role }) => role)]).toEqual([
    "completed",
    ["test", "implement", "audit"],
  ]);
  expect(yaml(".pipeline/config.yaml").execution.worker_separation.backend).toBe("there");
});

test("a backend that was chosen needs no authorization after a restart either", async () => {
  const { run, resume } = await open();
  const hosts = () => ({
    adapter: {
      ...workers({ roles: { plan: split(milestone("one")) } }),
      capabilities: { backends: { here: "scripted", there: "other" } },
    },
    adapters: { other: { ...workers({ roles: hands }), capabilities: { authorization: true } } },
  });
  await run({ workflow, goal: "One", ...hosts(), ask: person({ backend: "there", approval: undefined }) });
  expect((await resume({ ...hosts(), ask: person() })).status).toBe("completed");
});

// Like every example, it imports the built package.
test("the example's features are merged", () => {
  const example = fileURLToPath(new URL("../examples/milestones.js", import.meta.url));
  const options = { env: { PATH: process.env.PATH, HOME: "/nonexistent" }, encoding: "utf8", timeout: 100_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [example], options);
  expect(status, stderr).toBe(0);
  expect(stdout.split("On main:")[1]).toContain("double.js\ndouble.test.js\npackage.json\nquadruple.js");
});

test("a preview foresees no question that full automation answers", async () => {
  const { root, run } = await open();
  const adapter = workers({ roles: rolesFor(feature("one")) });
  await run({ workflow, goal: "One", strategy: "ask", adapter, ask: person({ approval: undefined }) });
  const foreseen = async (automation) =>
    (await previewRun({ cwd: root, milestones: { automation } })).questions.map(({ kind }) => kind);
  expect([await foreseen("balanced"), await foreseen("full")]).toEqual([["approval", "strategy"], ["approval"]]);
});
