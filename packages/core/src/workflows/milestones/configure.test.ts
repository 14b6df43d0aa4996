import { type SimulateOptions, simulate } from "@plangate/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { memoryFiles, mergeYaml, readPipeline } from "../../formats.ts";
import { definePhase, gate, type Settings, type Workflow } from "../../index.ts";
import { runTable } from "../../kernel/tables.ts";
import type { Decisions } from "../../queue/pipeline/decisions.ts";
import { globalConfigFile } from "../../queue/pipeline/pipeline-settings.ts";
import { resolveSettings } from "../../settings/resolve-settings.ts";
import { type Configuration, configurationFile, configurationNote, resolveDecisions } from "./configuration.ts";
import { configure } from "./configure.ts";

/** Configures twice, and then waits, so that what the session sees can be looked at. */
async function run(previous: Partial<Decisions>, options: SimulateOptions = {}) {
  const seen: { settings?: Settings; record?: Configuration; sources?: Record<string, string> } = {};
  const phase = definePhase({
    name: "test",
    state: z.number(),
    result: z.literal("completed"),
    next(count, { go, done, session }) {
      if (count < 2) return configure(previous).map(() => go(count + 1));
      const { settings, records } = session;
      Object.assign(seen, {
        settings,
        record: records.get(configurationNote),
        sources: records.get(runTable)?.sources,
      });
      return gate({ kind: "end", text: "End?", options: ["yes"] }).map(() => done("completed"));
    },
  });
  const workflow: Workflow = { name: "test", version: 1, start: () => phase(0) };
  return { seen, ...(await simulate({ workflow, goal: "Add things", ...options })) };
}

test("each decision comes from the first of the five sources that has it", () => {
  const setup = resolveSettings([
    { source: "options", values: { separation: "strict" } },
    { source: "plangate.yaml", values: { milestones: { acceptance: "manual", fullRegression: true } } },
    { source: ".pipeline/config.yaml", values: { milestones: { automation: "balanced" } } },
    { source: globalConfigFile, values: { milestones: { automation: "full", analysisBoundaries: "auto" } } },
  ]);
  expect(resolveDecisions(setup, { worker_separation: "off", full_regression: false })).toEqual({
    worker_separation: { value: "strict", source: "cycle_explicit", reused: false },
    full_regression: { value: false, source: "previous_cycle_snapshot", reused: true },
    acceptance_mode: { value: "manual", source: "project_config", reused: true },
    automation_level: { value: "balanced", source: "project_config", reused: true },
    analysis_boundaries: { value: "auto", source: "global_config", reused: true },
    subagent_authorization: { value: true, source: "built_in_default", reused: false },
    pr_remote_write_policy: { value: "single_confirmation", source: "built_in_default", reused: false },
  });
});

test("one question shows the decisions with their sources, and silence settles none", async () => {
  const { status, questions, seen } = await run({ worker_separation: "strict" });
  expect([status, questions.map(({ kind }) => kind), seen]).toEqual(["waiting", ["configuration"], {}]);
  expect(questions[0]?.body).toContain("| Worker separation | strict | the last cycle |");
  expect(questions[0]?.body).toContain("| Full regression | no | the default |");
});

test("reused decisions hold at once and in later runs, and a default stays a default", async () => {
  const { seen, resume } = await run(
    { worker_separation: "strict", acceptance_mode: "manual" },
    { yes: true, attempts: 7 },
  );
  const expected = {
    settings: { separation: "strict", attempts: 7, milestones: { acceptance: "manual", subagents: true } },
    sources: { separation: "options", "milestones.subagents": "default", concurrency: "default" },
  };
  expect(seen).toMatchObject(expected);
  expect((await resume()).questions.map(({ kind }) => kind)).toEqual(["end"]);
  expect(seen).toMatchObject(expected);
});

test("changing asks the seven, also across a restart, and the next cycle reads the answers", async () => {
  const first = { "automation-level": "full", "subagent-authorization": "false", "acceptance-mode": "auto" };
  const { seen, questions, resume } = await run(
    {},
    { milestones: { workflowKind: "analysis" }, answers: { configuration: "change", ...first } },
  );
  expect(questions[0]?.options[0]).toEqual({
    id: "single_confirmation",
    intent: "go",
    label: "single_confirmation (current): when you run finish --pr",
  });
  const rest = { "pr-remote-write-policy": "never", "full-regression": "true", "analysis-boundaries": "manual" };
  await resume({ answers: { ...rest, "worker-separation": "off" } });
  expect(seen.settings).toMatchObject({ separation: "off", milestones: { subagents: false, fullRegression: true } });

  const data = configurationFile(seen.record as Configuration);
  expect(data.audit).toMatchObject({ reused: false, created_at: "2030-01-01T00:00:00.000Z" });
  const files = memoryFiles({ ".plan-state/p0-configure.yaml": mergeYaml(undefined, data, "") });
  expect((await readPipeline(files, {})).previous).toEqual({
    automation_level: "full",
    subagent_authorization: false,
    acceptance_mode: "auto",
    pr_remote_write_policy: "never",
    full_regression: true,
    analysis_boundaries: "manual",
    worker_separation: "off",
  });
});

test("yes ends the questions midway without passing a default off as a choice", async () => {
  const { seen, resume } = await run({}, { answers: { configuration: "change", "automation-level": "manual" } });
  await resume({ yes: true });
  expect(seen.record?.decisions).toMatchObject({
    automation_level: { value: "manual", source: "cycle_explicit" },
    subagent_authorization: { source: "built_in_default" },
    worker_separation: { source: "built_in_default" },
  });
});
