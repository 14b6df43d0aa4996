import { rmSync } from "node:fs";
import { join } from "node:path";
import { definePhase, definePlan, gate, type Workflow } from "@plangate/core";
import { importedWorkflow } from "@plangate/core/internal";
import { archiveSession, resumeRun, startRun } from "@plangate/runtime";
import { scriptedAdapter } from "@plangate/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { contents, createProject, write } from "../repository/test-support.ts";

const [state, other, prompt] = [".pipeline/state.yaml", ".plan-state/other.yaml", ".pipeline/prompts/00-a.md"];
const documents = (renderData): Workflow["documents"] => ({
  folder: (session) => `.workflow/active/${session}`,
  render: () => ({ "notes.md": "Notes\n" }),
  renderOutside: () => ({ [prompt]: "Prompt\n" }),
  renderData,
  paths: [".pipeline", ".plan-state"],
});
const waiting = definePhase({
  name: "waiting",
  state: z.null(),
  result: z.literal("completed"),
  next: (_, { done }) => gate({ kind: "end", text: "End?", options: ["yes"], yes: "yes" }).map(() => done("completed")),
});

async function setUp(files = {}) {
  const { root: cwd } = await createProject({ files: { "README.md": "Hello\n", ...files } });
  let launch = (options) => startRun({ ...options, goal: "Add things" });
  function run(data, yes = false) {
    const workflow = { name: "test", version: 1, start: () => waiting(null), documents: documents(() => data) };
    const { outcome } = launch({ cwd, workflow, yes });
    launch = resumeRun;
    return outcome;
  }
  return { cwd, run };
}

test("only values that have changed are written, so a person's edit outlasts later runs", async () => {
  const { cwd, run } = await setUp({ [state]: "# Ours\nowner: ops\nphase: old\n" });
  await run({ [state]: { phase: "one", mode: "strict" } });
  expect(contents(cwd, state)).toBe("# Ours\nowner: ops\nphase: one\nmode: strict\n");

  write(cwd, { [state]: "phase: one\r\nmode: recommended # mine\r\n" });
  await run({ [state]: { phase: "two", mode: "strict" } });
  expect(contents(cwd, state)).toBe("phase: two\r\nmode: recommended # mine\r\n");

  rmSync(join(cwd, state));
  await run({ [state]: { phase: "three", mode: "strict" } });
  expect(contents(cwd, state)).toBe("phase: three\nmode: strict\n");
});

test("a broken file is reported and left alone, holds up no other, and catches up once it is mended", async () => {
  const { cwd, run } = await setUp({ [state]: "a: 1\nb: [\nc" });
  const data = { [state]: { phase: "one" }, [other]: { count: 1 } };
  expect(JSON.stringify(await run(data))).toContain(`${state}:3: Invalid YAML`);
  expect([state, other, prompt].map((path) => contents(cwd, path))).toEqual([
    "a: 1\nb: [\nc",
    "count: 1\n",
    "Prompt\n",
  ]);
  write(cwd, { [state]: "a: 1\n" });
  await run(data);
  expect(contents(cwd, state)).toBe("a: 1\nphase: one\n");
});

test("shared files stay when they are no longer rendered, and when the session is archived", async () => {
  const { cwd, run } = await setUp();
  await run({ [state]: { phase: "one" }, [other]: { count: 1 } });
  const { session } = await run({ [state]: { phase: "two" } }, true);
  await archiveSession({ cwd, session });
  const paths = [state, other, prompt, `.workflow/archives/${session}/notes.md`];
  expect(paths.map((path) => contents(cwd, path))).toEqual(["phase: two\n", "count: 1\n", "Prompt\n", "Notes\n"]);
});

test("the plan's own folders are no uncommitted work, and no worker's change to them lands", async () => {
  const { root: cwd, user } = await createProject({ files: { [state]: "phase: old\n" } });
  const workflow = { ...importedWorkflow(), documents: documents(() => ({ [state]: { phase: "new" } })) };
  const plan = definePlan({
    goal: "Add a",
    tasks: [{ id: "a", title: "Add a", writes: "a.js", acceptance: "It exists" }],
  });
  const adapter = scriptedAdapter({
    roles: { implement: { files: { "a.js": "a", [state]: "phase: done\n", [other]: "" } } },
  });
  write(cwd, { ".pipeline/rules.yaml": "" });
  const outcome = await startRun({ cwd, workflow, plan, adapter, yes: true, strategy: "current" }).outcome;
  expect(outcome.status).toBe("completed");
  expect(JSON.stringify(outcome)).not.toContain(".pipeline");
  expect([user("git diff --name-only HEAD~"), contents(cwd, state)]).toEqual([`${state}\na.js`, "phase: new\n"]);
  expect(user("git show --name-only --format=")).toBe("a.js");
});
