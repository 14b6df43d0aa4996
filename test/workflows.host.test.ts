import { claude } from "@plangate/adapter-claude";
import { codex } from "@plangate/adapter-codex";
import { designWorkflow, milestoneWorkflow, stepWorkflow } from "@plangate/core";
import { finishSession } from "@plangate/runtime";
import { startScriptedModel } from "@plangate/testing";
import { expect, onTestFinished, test } from "vitest";
import { executable } from "../packages/adapter-codex/src/test-support.ts";
import { feature, milestone, split } from "../packages/core/src/workflows/milestones/test-support.ts";
import { honestDesign } from "../packages/testing/src/scripted/honest-design.ts";
import { honestRound } from "../packages/testing/src/scripted/honest-round.ts";
import { contents, direct, openProject, right } from "./support.ts";

const script = {
  explore: [{ reply: { summary: "An app.", findings: [{ file: "src/old.js", fact: "It doubles a number." }] } }],
  review: [{ reply: { issues: [] } }],
  implement: [{ write: "src/double.js", content: right }, { reply: { outcome: "done", summary: "Wrote it." } }],
  audit: [{ reply: { outcome: "sufficient", summary: "It doubles." } }],
};
const tasks = [direct("double", { verify: [{ run: "node --check src/double.js" }] })];

/** Runs a workflow to merged code, for a person who takes every question's first option. */
async function reachMain(workflow, plans: object[], adapterFor) {
  const model = await startScriptedModel(({ role, brief }) => {
    if (role === "interview")
      return [{ reply: honestRound(brief) ?? { project: "App", features: [feature("Doubling")] } }];
    return role === "plan" ? [{ reply: plans.shift() }] : script[role];
  });
  onTestFinished(() => model.close());
  const { root: cwd, run, user } = await openProject();
  const asked = new Set<string>();
  const ask = (questions) =>
    questions.map(({ id, kind, options }) => {
      asked.add(kind);
      return { question: id, value: options[0].id };
    });

  const outcome = await run({ workflow, goal: "Add doubling", adapter: adapterFor(model), ask });
  expect([outcome.status, outcome.reason, model.problems]).toEqual(["completed", null, []]);
  await finishSession({ cwd });
  expect([user("git branch --show-current"), contents(cwd, "src/double.js")]).toEqual(["main", right]);
  return { asked: [...asked], roles: outcome.workers.map(({ role }) => role).join(" ") };
}

test("claude: steps takes a goal to merged code", async () => {
  const plan = { title: "Doubling", tasks: tasks.map(({ id, ...step }) => step) };
  expect(await reachMain(stepWorkflow(), [plan], (model) => claude({ env: model.environment("claude") }))).toEqual({
    asked: ["approval", "strategy"],
    roles: "plan implement",
  });
});

test("codex: design takes a goal to merged code", async () => {
  const adapterFor = (model) => codex({ env: model.environment("codex"), executable });
  expect(await reachMain(designWorkflow(), [{ design: honestDesign }, { tasks }], adapterFor)).toEqual({
    asked: ["interview", "interview-end", "approval"],
    roles: "explore explore explore interview plan review plan implement audit",
  });
});

test("codex: milestones asks for authorization, and takes a goal to merged code", async () => {
  const adapterFor = (model) => codex({ env: model.environment("codex"), executable });
  const { writes, verify } = tasks[0];
  const { reply } = split(milestone("double", { writes: [writes].flat(), verify, untestable: true }));
  const workflow = { ...milestoneWorkflow(), defaults: { milestones: { depth: "low" } } };
  expect(await reachMain(workflow, [reply], adapterFor)).toEqual({
    asked: [
      "configuration",
      "interview",
      "interview-round",
      "interview-end",
      "authorization",
      "discovery",
      "split",
      "approval",
    ],
    roles: "interview interview interview plan implement audit",
  });
});
