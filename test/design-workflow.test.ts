import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { designWorkflow } from "@plangate/core";
import { finishSession, requestReplan } from "@plangate/runtime";
import { expect, test } from "vitest";
import { honestDesign } from "../packages/testing/src/scripted/honest-design.ts";
import { app, direct, openProject, openTestedProject, right, workers } from "./support.ts";

const workflow = designWorkflow();
const planned = { reply: { design: honestDesign, tasks: [direct("one")] } };
const rolesOf = ({ requests }) => requests.map(({ role }) => role);

test("context that was prepared for the goal is used and kept, and another host reviews", async () => {
  const context = ".workflow/active/WFS-numbers/context.json";
  const text = '{ "key_files": ["src/old.js"], "patterns": ["One export each"] }';
  const { root, run } = await openTestedProject({ files: { ...app, [context]: text } });
  const [adapter, second] = [workers({ roles: { plan: planned } }), workers()];
  const outcome = await run({
    ...{ workflow, goal: "Numbers", skipInterview: true, adapter },
    ...{ adapters: { second }, roles: { review: { host: "second" } } },
  });

  expect(outcome.status).toBe("completed");
  expect([rolesOf(adapter), rolesOf(second)]).toEqual([["plan", "plan", "implement", "audit"], ["review"]]);
  expect(adapter.requests[0].brief).toContain("One export each");
  expect(readFileSync(join(root, context), "utf8")).toBe(text);
  expect(existsSync(join(root, ".workflow/active", outcome.session, "tasks/verify.json"))).toBe(true);
});

test("a task that a replan adds is waited for, and its worker can read the design", async () => {
  const { root: cwd, run, resume } = await openTestedProject();
  const replanned = { reply: { reason: "As asked", operations: [{ type: "add", ...direct("two") }] } };
  const read = [];
  const implement = ({ task, brief }) => ({
    files: { [`src/${task}.js`]: right },
    act: (request) => read.push(readFileSync(join(request.cwd, /docs\/plans\/[\w.-]+/.exec(brief)[0]), "utf8")),
  });
  const adapter = workers({ roles: { plan: [planned, planned, replanned], implement } });
  await run({ workflow, goal: "Numbers", adapter, yes: true, planOnly: true });
  await requestReplan({ cwd, text: "Add a second" });
  const ask = (questions) => questions.map(({ id, options }) => ({ question: id, value: options[0].id }));
  const outcome = await resume({ workflow, adapter, ask });

  expect(outcome.status).toBe("completed");
  expect(outcome.tasks.at(-1)).toMatchObject({ id: "verify", dependsOn: ["one", "two"] });
  expect(read).toEqual([expect.stringContaining("| two |"), expect.stringContaining("| two |")]);
});

test("expected output is found early in a long output, and the task that gets it wrong repairs it", async () => {
  const cli = 'console.log("\\x1b[1mTotal:\\x1b[0m  " + require("./src/one.js")(2)); console.log("-".repeat(200000));';
  const { run, commits } = await openTestedProject({
    files: { ...app, "cli.js": cli, ".husky/commit-msg": 'head -1 "$1" | grep -qE "^[a-z]+: "' },
  });
  const verification = [{ criterion: "2 is doubled", command: "node cli.js", expected: "Four", prints: "Total: 4" }];
  const plan = { reply: { design: { ...honestDesign, verification }, tasks: [direct("one", { acceptance: ["V1"] })] } };
  const implement = [right.replace("2", "20"), right].map((text) => ({ files: { "src/one.js": text } }));
  const adapter = workers({ roles: { plan, implement } });
  const outcome = await run({ workflow, goal: "Numbers", skipInterview: true, adapter });
  expect([outcome.status, commits(outcome)]).toEqual([
    "completed",
    ["feat: add one", "fix: repair Add one", expect.stringMatching(/^docs: add docs.*design\.md$/)],
  ]);
});

test.each([
  ["test ! -e src/one.js", "blocked", []],
  ["no-such-program", "waiting", ["baseline"]],
])("with the baseline %s the run is %s", async (baseline, status, kinds) => {
  const { run, resume } = await openTestedProject();
  const adapter = workers({ roles: { plan: { reply: { ...planned.reply, design: { ...honestDesign, baseline } } } } });
  const outcome = await run({ workflow, goal: "Numbers", skipInterview: true, attempts: 1, checks: [], adapter });
  expect([outcome.status, outcome.questions.map(({ kind }) => kind)]).toEqual([status, kinds]);
  if (status === "blocked") return expect(outcome.tasks[0].reason).toContain(baseline);
  expect(rolesOf(adapter)).not.toContain("implement");
  const ask = ([{ id }]) => [{ question: id, value: "ignore" }];
  expect((await resume({ workflow, adapter, ask })).status).toBe("completed");
});

// Like every example, it imports the built package.
test("the example's design is fixed after its review, and its work is merged", () => {
  const example = fileURLToPath(new URL("../examples/design.js", import.meta.url));
  const options = { env: { PATH: process.env.PATH }, encoding: "utf8", timeout: 100_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [example], options);
  expect(status, stderr).toBe(0);
  expect(stdout).toContain("Review: passed (2 reviews)");
  expect(stdout.split("On main:")[1]).toContain("slug.js\nslug.test.js");
});

const rows = ["one", "two"].map((name) => ({
  criterion: `${name} is there`,
  command: `test -f src/${name}.js`,
  expected: "Exit 0",
}));
const revised = { inScope: ["A second number"], verification: rows.toReversed() };
const citing = {
  reply: { design: { ...honestDesign, verification: [rows[0]] }, tasks: [direct("one", { acceptance: ["V1"] })] },
};
const adding = {
  reply: {
    reason: "As asked",
    design: revised,
    operations: [{ type: "add", ...direct("two", { acceptance: ["V1"] }) }],
  },
};
const agree = (questions) => questions.map(({ id, options }) => ({ question: id, value: options[0].id }));

test.each(["worktree", "current"])(
  "a replan changes a design that has landed, with the strategy %s",
  async (strategy) => {
    const { root: cwd, run, resume, commits, user } = await openProject();
    const read = [];
    const implement = ({ task, brief }) => ({
      files: { [`src/${task}.js`]: right },
      act: (request) => read.push(readFileSync(join(request.cwd, /docs\/plans\/[\w.-]+/.exec(brief)[0]), "utf8")),
    });
    const adapter = workers({ roles: { plan: [citing, citing, adding], implement } });
    await run({ workflow, goal: "Numbers", adapter, skipInterview: true, strategy });
    await requestReplan({ cwd, text: "Add a second" });
    const outcome = await resume({ adapter, ask: agree });

    expect(
      commits(outcome)
        .join()
        .replace(/docs[^,]*/g, "design"),
    ).toBe("Add one,Add design,Add two,Update design");
    expect(read.map((text) => text.includes("A second number"))).toEqual([false, true]);
    expect(rolesOf(adapter).filter((role) => role === "review")).toHaveLength(2);
    expect(outcome.tasks.at(-1).evidence.map(({ command }) => command?.run)).toContain("test -f src/two.js");
    await finishSession({ cwd });
    expect([user("git show HEAD:$(git ls-files docs)"), user("git status --porcelain")]).toEqual([
      expect.stringContaining("A second number"),
      "",
    ]);
  },
);

test("a replan's design is shown in words, kept only if applied, and followed by the tasks after its review's fix", async () => {
  const { root: cwd, run, resume, user } = await openProject();
  const mended = { reply: { design: { ...honestDesign, ...revised, problem: "Mended" } } };
  const following = { reply: { tasks: [direct("one", { acceptance: ["V2"] }), direct("three")] } };
  const issues = [{ category: "goal_alignment", severity: "error", detail: "A gap" }];
  const review = [{}, { reply: { issues } }, {}];
  const adapter = workers({ roles: { plan: [citing, citing, adding, adding, mended, following], review } });
  await run({ workflow, goal: "Numbers", adapter, skipInterview: true, planOnly: true });
  await requestReplan({ cwd, text: "Add a second" });
  const [{ id, body }] = (await resume({ adapter })).questions;
  expect(body).toContain('Design: in scope gains "A second number".');
  expect(body).toContain('one: acceptance gains "V2: one is there');
  expect(body).not.toMatch(/[{}]/);
  await resume({ adapter, planOnly: true, ask: () => [{ question: id, value: "cancel" }] });
  expect(user("cat docs/plans/*")).not.toContain("A second number");

  await requestReplan({ cwd, text: "Add a second" });
  const outcome = await resume({ adapter, planOnly: true, ask: agree });
  expect(outcome.tasks.map(({ id }) => id)).toEqual(["one", "three", "verify"]);
  expect(user("cat docs/plans/*")).toMatch(/Mended.*\| three \|/s);
});
