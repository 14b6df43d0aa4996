// Every field of a plan and every setting goes through a real file. One that the manual or a schema gains fails here
// until it has a sample.
import { milestoneWorkflow } from "@plangate/core";
import { readPlan } from "@plangate/runtime";
import type { Tokens } from "marked";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { z } from "zod";
import { PlanInputSchema } from "../../packages/core/src/plan/plan-schema.ts";
import { SettingsSchema } from "../../packages/core/src/settings/settings.ts";
import { loadSettings } from "../../packages/runtime/src/settings/load-settings.ts";
import { temporaryFolder } from "../../packages/runtime/src/test-support.ts";
import { sectionOf } from "./pages.ts";

const task = {
  ...{ id: "a", title: "Title", description: "Text", dependsOn: ["b"], parent: "c", approach: "direct" },
  ...{ writes: ["src"], writesAreHints: true, configures: ["package.json"], status: "blocked" },
  ...{
    verify: [{ run: "npm test", cwd: "site", report: "out.xml", prints: "0 failed" }],
    breaksChecks: true,
    commit: "feat: add it",
    acceptance: ["It works"],
    focusPaths: ["docs"],
  },
  ...{ artifacts: [{ path: "a.md", priority: "high", usage: "Read it" }], techStack: ["Node"] },
  meta: { points: 3, urgent: false },
};
const plan = { goal: "Goal", tasks: [task] };

/** None is the default. */
const settings = {
  ...{ host: "mine", model: "m", models: { simple: "s", standard: "t", complex: "c" } },
  roles: { audit: { host: "other", model: "o", brief: "Be strict.", agent: "auditor.md", fallback: "spare" } },
  reviewers: [{ role: "security", brief: "Look for injection." }],
  hosts: {
    claude: { executable: "bin/claude", projectSettings: true, sandbox: false },
    opencode: { url: "http://127.0.0.1:4096" },
    mine: { command: ["agent", "-q"], readArgs: ["-r"], writeArgs: ["-w"], modelFlag: "-m" },
    other: { command: ["agent", "--acp"], protocol: "acp", cost: true },
  },
  ...{
    separation: "strict",
    auditCanBlock: false,
    concurrency: 2,
    attempts: 5,
    stopOnBlocked: true,
    retryObstacles: false,
  },
  ...{ acceptCaution: true, commands: { allow: ["make check"] }, language: "ko" },
  ...{ workFeedbackActive: false, workFeedbackIntervalMinutes: 7 },
  ...{ tdd: true, skipInterview: true, shape: "nested", cliExecute: true, codeIndex: true },
  milestones: {
    ...{ mode: "auto", depth: "high", minRounds: 6, explicitConfirm: false, automation: "full", planningGate: "auto" },
    ...{ subagents: false, acceptance: "manual", remoteWrites: "never", fullRegression: true },
    ...{ analysisBoundaries: "manual", workflowKind: "analysis", preset: "implement-only" },
    testProfiles: { enabled: false, selection: "manual", compose: false, profiles: ["webapp"] },
    ...{ batch: true, decomposeMode: "just_in_time", failurePolicy: "stop", autoChain: false, defaultGate: "confirm" },
    ...{ planTool: false, context: ["audit", "explore:E001"] },
  },
  ...{ limits: { time: 60, tokens: 1000, cost: 2.5 }, price: { input: 3, output: 15 } },
  timeouts: { turn: 1, idle: 2, close: 3, command: 4, wait: 5 },
  tests: { assets: ["checks"], configuration: ["ci.js"], inline: ["**/*.zig"] },
  checks: [{ run: "make test", cwd: "site", when: "end", report: "out.xml" }],
  generated: [{ paths: ["api.json"], run: "make api", cwd: "site" }],
  ...{ strategy: "branch", branch: "work", hooks: false, setup: ["make"], copy: [".env"] },
  ...{ worktreeActive: false, worktreePath: "trees", worktreeBaseBranch: "develop", worktreeDockerIsolate: false },
};

const valueAt = (data: unknown, key: string): unknown =>
  key.split(".").reduce((inner, name) => Object(inner)[name], data);
const nest = (key: string, value: unknown) => key.split(".").reduceRight((inner, name) => ({ [name]: inner }), value);
const inSnakeCase = (text: string) =>
  text.replace(/\b[a-z]+[A-Z]\w*(?="?:)/g, (key) => key.replace(/[A-Z]/g, "_$&").toLowerCase());

/** The keys of a schema, at any depth, that none of the samples has. */
function untried(schema: unknown, samples: unknown[], path = ""): string[] {
  const { properties = {}, anyOf = [], items, additionalProperties } = Object(schema);
  const entries = samples.flatMap((sample) => Object.values(Object(sample)));
  return [
    ...Object.entries(properties).flatMap(([key, field]) => {
      const values = samples.map((sample) => Object(sample)[key]).filter((value) => value !== undefined);
      return values.length === 0 ? path + key : untried(field, values, `${path}${key}.`);
    }),
    ...anyOf.flatMap((form: unknown) => untried(form, samples, path)),
    ...[items, additionalProperties].flatMap((inner) => (inner ? untried(inner, entries, path) : [])),
  ];
}

/** The rows of the tables under a heading, each cell as the names that it has in backticks. */
function rowsUnder(page: string, heading: string): string[][][] {
  const tables = sectionOf(page, heading).filter((token): token is Tokens.Table => token.type === "table");
  return tables.flatMap(({ rows }) =>
    rows.map((row) => row.map(({ text }) => text.match(/(?<=`)[\w.]+(?=[`<])/g) ?? [])),
  );
}

describe("a plan", () => {
  test("has a sample of every field in the schema and the manual", () => {
    expect(untried(z.toJSONSchema(PlanInputSchema, { io: "input" }), [plan])).toEqual([]);
    const documented = rowsUnder("docs/plans.md", "Task fields").flatMap(([names]) => names);
    expect(documented.sort()).toEqual(Object.keys(task).sort());
  });

  test.each([
    ["plan.yaml", stringify(plan)],
    ["plan.json", JSON.stringify(plan)],
    ["snake.yaml", inSnakeCase(stringify(plan))],
    ["snake.json", inSnakeCase(JSON.stringify(plan))],
  ])("is read whole from %s", async (file, text) => {
    const read = await readPlan(file, { cwd: temporaryFolder({ [file]: text }) });
    expect({ plan: read.plan, findings: read.findings }).toEqual({ plan, findings: [] });
  });

  test("takes true or false for writesAreHints, and says so of anything else", async () => {
    const read = (value: string) =>
      readPlan(temporaryFolder({ "plan.yaml": `- id: a\n  title: A\n  writesAreHints: ${value}` }));
    expect((await read("false")).plan.tasks[0].writesAreHints).toBe(false);
    await expect(read("perhaps")).rejects.toThrow('plan.yaml:3: Task "a": "writesAreHints" must be true or false');
  });
});

describe("the settings", () => {
  const load = (files: Record<string, string>) => {
    const root = temporaryFolder(files);
    return loadSettings(root, {}, { workflow: milestoneWorkflow(), env: { HOME: `${root}/home` } });
  };

  test("have a sample of every key in the schema", () => {
    expect(untried(z.toJSONSchema(SettingsSchema, { io: "input" }), [settings])).toEqual([]);
  });

  test.each([
    ["camelCase", stringify(settings)],
    ["snake_case", inSnakeCase(stringify(settings))],
  ])("are read whole from plangate.yaml, in %s", async (_, text) => {
    const loaded = await load({ "plangate.yaml": text });
    expect([loaded.settings, loaded.warnings]).toEqual([settings, []]);
  });

  test.each([
    ["plan.mode", "milestones.mode"],
    ["plan.default_mode", "milestones.mode"],
    ["plan.interaction_depth", "milestones.depth"],
    ["plan.interactive.min_rounds", "milestones.minRounds"],
    ["plan.interactive.require_explicit_confirm", "milestones.explicitConfirm"],
    ["automation.level", "milestones.automation"],
    ["automation.gates.planning", "milestones.planningGate"],
    ["subagent_authorization", "milestones.subagents"],
    ["acceptance.mode", "milestones.acceptance"],
    ["pr_remote_write_policy", "milestones.remoteWrites"],
    ["full_regression", "milestones.fullRegression"],
    ["execution.analysis.interaction_mode", "milestones.analysisBoundaries"],
    ["default_workflow_kind", "milestones.workflowKind"],
    ["execution.steps.preset", "milestones.preset"],
    ["execution.test_profiles", "milestones.testProfiles"],
    ["batch.decompose_mode", "milestones.decomposeMode"],
    ["batch.failure_policy", "milestones.failurePolicy"],
    ["batch.auto_chain", "milestones.autoChain"],
    ["batch.default_gate", "milestones.defaultGate"],
    ["execution.worker_separation.mode", "separation"],
    ["execution.worker_separation.acceptance.audit_can_block_acceptance", "auditCanBlock"],
    ["output.language", "language"],
  ])("take %s from either config.yaml as %s", async (key, setting) => {
    for (const file of [".pipeline/config.yaml", "home/.hypo-workflow/config.yaml"]) {
      const loaded = await load({ [file]: stringify(nest(key, valueAt(settings, setting))) });
      expect([valueAt(loaded.settings, setting), loaded.warnings]).toEqual([valueAt(settings, setting), []]);
    }
  });

  test("take planTool from rules.yaml", async () => {
    const loaded = await load({ ".pipeline/rules.yaml": "rules: { plan-tool-required: off }" });
    expect(loaded.settings.milestones.planTool).toBe(false);
  });

  test.each([
    ...["language", "work_feedback_active", "work_feedback_interval_minutes"],
    ...["worktree_active", "worktree_path", "worktree_base_branch", "worktree_docker_isolate"],
  ])("take %s from preferences.json", async (key) => {
    const setting = key.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
    const text = JSON.stringify({ [key]: valueAt(settings, setting) });
    const loaded = await load({ ".dev-team-agents/resolved/preferences.json": text });
    expect(loaded.settings).toHaveProperty(setting, valueAt(settings, setting));
  });
});
