import { builtInWorkflow } from "@plangate/core/internal";
import { expect, test } from "vitest";
import { write } from "../repository/test-support.ts";
import { temporaryFolder } from "../test-support.ts";
import { loadSettings } from "./load-settings.ts";

const config = ".pipeline/config.yaml";
const global = "~/.hypo-workflow/config.yaml";

function load(files, { name = "milestones", goal = "Add things", options = {} } = {}) {
  const root = temporaryFolder();
  write(root, files);
  return loadSettings(root, options, { workflow: builtInWorkflow(name), goal, env: { HOME: `${root}/~` } });
}

test("plangate.yaml beats the project's config, which beats the global one", async () => {
  const { settings, sources, warnings } = await load({
    "plangate.yaml": "milestones:\n  depth: low\n",
    [config]: "plan:\n  interaction_depth: high\nexecution:\n  mode: self\n  worker_separation:\n    mode: off\n",
    [global]: "plan:\n  default_mode: auto\nexecution:\n  worker_separation:\n    mode: strict\n",
    ".pipeline/rules.yaml": "rules:\n  plan-tool-required: off\n",
  });
  expect(settings).toMatchObject({ separation: "off", milestones: { depth: "low", mode: "auto", planTool: false } });
  expect(settings.milestones).not.toHaveProperty("minRounds");
  expect(sources).toMatchObject({
    separation: config,
    "milestones.mode": global,
    "milestones.planningGate": "default",
  });
  expect(warnings).toEqual([]);
});

test("every key and alias of a config file is read", async () => {
  const text = `
plan: { mode: auto, default_mode: interactive, interactive: { min_rounds: 4, require_explicit_confirm: false } }
automation: { level: full, gates: { planning: auto } }
acceptance: { mode: timeout }
batch: { decompose_mode: just_in_time, failure_policy: retry, auto_chain: false, default_gate: confirm }
default_workflow_kind: showcase
output: { language: zh }
execution:
  steps: { preset: implement-only }
  worker_separation: { acceptance: { audit_can_block_acceptance: false } }
  analysis: { interaction_mode: manual }
  test_profiles: { enabled: false, selection: manual, compose: false, profiles: [webapp] }
`;
  expect((await load({ [config]: text }, { name: "queue" })).settings).toMatchObject({
    language: "zh-CN",
    auditCanBlock: false,
    milestones: {
      ...{ mode: "auto", minRounds: 4, explicitConfirm: false, automation: "full", planningGate: "auto" },
      ...{ acceptance: "manual", decomposeMode: "just_in_time", failurePolicy: "retry", autoChain: false },
      ...{ defaultGate: "confirm", workflowKind: "build", preset: "implement-only", analysisBoundaries: "manual" },
      testProfiles: { enabled: false, selection: "manual", compose: false, profiles: ["webapp"] },
    },
  });
});

test("other workflows do not read these files", async () => {
  expect(await load({ [config]: "[", [global]: "[" }, { name: "tasks" })).toEqual(await load({}));
});

test.each([
  ["添加限流", "zh-CN"],
  ["속도 제한 추가", "ko"],
  ["制限を追加する", "en"],
  ["Add a limit", "en"],
])("the language auto reads %s as %s", async (goal, language) => {
  expect((await load({ [config]: "output:\n  language: auto\n" }, { goal })).settings.language).toBe(language);
});

test.each([
  ["a: 1\nb: [\nc", "unreadable-file", `${config}:3: Invalid YAML`],
  [
    "a: 1\nplan:\n  mode: atuo\n",
    "invalid-settings",
    `${config}:3: "plan.mode" cannot be "atuo". Give one of interactive, auto.`,
  ],
  [
    "execution:\n  worker_separation: strict\n",
    "invalid-settings",
    `${config}:2: "execution.worker_separation" must hold keys`,
  ],
])("%j stops a run in the project's file, and only warns in the global one", async (text, code, message) => {
  await expect(load({ [config]: text })).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
  const { settings, warnings } = await load({ [global]: text, [config]: "plan: { interaction_depth: low }" });
  expect(settings.milestones.depth).toBe("low");
  expect(warnings).toEqual([expect.stringContaining(message.replace(config, global))]);
});

test("a language or preset that only another tool knows is passed over with a warning", async () => {
  const { warnings } = await load({ [config]: "output: { language: ja }\nexecution: { steps: { preset: custom } }" });
  expect(warnings).toEqual([
    expect.stringContaining('"execution.steps.preset"'),
    expect.stringContaining('"output.language"'),
  ]);
});

test("an unknown context source is refused with those that there are", async () => {
  const loadWith = (context) => load({}, { options: { milestones: { context } } });
  expect((await loadWith(["audit", "explore:E12"])).settings.milestones.context).toEqual(["audit", "explore:E12"]);
  await expect(loadWith(["audit", "explore:../x"])).rejects.toThrow('cannot be "explore:../x". Give audit, patches,');
});
