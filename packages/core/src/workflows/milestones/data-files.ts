import { ledgerPath } from "../../execution/analysis-task.ts";
import { contractData } from "../../execution/contract.ts";
import { need } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { cancelTable, headTable, runTable, sessionTable } from "../../kernel/tables.ts";
import type { Task } from "../../plan/plan.ts";
import type { Feature } from "../../queue/queue.ts";
import { logPath } from "../../queue/queue-store.ts";
import { recordOf } from "../../session/task-record.ts";
import { ledgerFile } from "./analysis.ts";
import { configurationFile, configurationInUse } from "./configuration.ts";
import { configPath, generatedFiles } from "./documents.ts";
import { metricsOf } from "./metrics.ts";
import { isDone, milestoneOf, milestonesOf, sliceOf } from "./milestone.ts";
import { cycleId, cycleNumber, milestonesRecord, pipelineAtStart } from "./milestones-record.ts";
import { presetFor } from "./presets.ts";
import { promptsFolder } from "./prompt.ts";

type Data = Record<string, unknown>;

/**
 * The YAML files, by path. A list whose items have an `id` is merged into what earlier cycles left, so lists that
 * belong to this cycle alone name their items otherwise.
 */
export function renderData(session: Session): Record<string, Data> {
  const { records, plan } = session;
  const { stage, discovery, features, rounds, log } = milestonesRecord(records);
  if (!stage) return {};
  const configuration = configurationInUse(records);
  const cycle_id = cycleId(records);
  const tasks = milestonesOf(records);
  const planState = (name: string) => `.plan-state/${discovery?.batch ? "batch-" : ""}${name}.yaml`;
  const phase =
    statusOf(session) === "active" ? (stage === "execute" ? "executing" : `plan_${stage}`) : statusOf(session);
  const files = {
    ".pipeline/cycle.yaml": { cycle: cycleData(session) },
    ".pipeline/state.yaml": { current: { phase } },
    ".plan-state/p0-configure.yaml": configuration && configurationFile(configuration),
    [planState("discover")]: discovery && {
      ...{ cycle_id, project: discovery.project, stack: discovery.stack, constraints: discovery.constraints },
      ...{ non_goals: discovery.nonGoals, assumptions: discovery.assumptions, rounds: rounds?.length },
      ...(discovery.batch
        ? {
            features: features.map((feature) => ({
              feature: feature.id,
              ...featureData(feature),
              depends_on: feature.dependsOn,
            })),
          }
        : featureData(features[0] as Feature)),
    },
    [planState("decompose")]: plan && { cycle_id, milestones: tasks.map(milestoneData) },
    ".plan-state/generate.yaml": plan && {
      ...{ cycle_id, mode: pipelineAtStart(records)?.exists ? "append" : "greenfield" },
      files: generatedFiles(session),
    },
    [configPath]: plan && configData(session),
    ".pipeline/metrics.yaml": plan && metricsData(session),
    [logPath]: log.length > 0 && { entries: log },
    ...Object.fromEntries(tasks.map((task) => [ledgerPath(task), ledgerFile(records, task)])),
  };
  return Object.fromEntries(Object.entries(files).flatMap(([path, data]) => (data ? [[path, data]] : [])));
}

function statusOf({ records }: Session): string {
  return records.get(cancelTable) ? "cancelled" : (records.get(headTable)?.ending ?? "active");
}

function cycleData(session: Session): Data {
  const { id, goal, records, settings } = session;
  const number = cycleNumber(records);
  const kind = milestonesRecord(records).features[0]?.workflowKind ?? settings.milestones.workflowKind;
  const ended = records.get(cancelTable)?.at ?? need(records, runTable).endedAt;
  return {
    ...{ number, name: goal.split("\n", 1)[0]?.slice(0, 120), session: id, status: statusOf(session) },
    ...{ workflow_kind: kind, preset: presetFor(kind, settings).name, previous_cycle: number > 1 ? number - 1 : null },
    // What another tool said of the last cycle is not true of this one.
    ...Object.fromEntries((pipelineAtStart(records)?.leftovers ?? []).map((key) => [key, null])),
    started: new Date(need(records, sessionTable).createdAt).toISOString(),
    finished: statusOf(session) !== "active" && ended ? new Date(ended).toISOString() : null,
  };
}

function featureData({ title, summary, category, desiredEffect, verification, ...feature }: Feature): Data {
  return {
    ...{ title, summary, category, desired_effect: desiredEffect, test_profiles: feature.testProfiles },
    ...{ workflow_kind: feature.workflowKind, analysis_kind: feature.analysisKind ?? null },
    verification: typeof verification === "object" ? contractData(verification) : verification,
  };
}

function milestoneData(task: Task): Data {
  const { objective, tests, outputs, prompt } = milestoneOf(task);
  return {
    ...{ milestone: task.id, title: task.title, objective, scope: task.writes, test_spec: tests },
    ...{ validation: task.verify.map(({ run }) => run), expected_artifacts: outputs, prompt_file: prompt },
    slice: sliceOf(task),
  };
}

/** Only what a person decided here. A default that was written down would pass for a choice in the next cycle. */
function configData({ records }: Session): Data {
  const { discovery, separation, authorization, backend } = milestonesRecord(records);
  const decided = separation ?? authorization ?? backend;
  return {
    pipeline: pipelineAtStart(records)?.isNamed ? undefined : { prompts_dir: promptsFolder, name: discovery?.project },
    ...(decided && { execution: { worker_separation: { mode: separation, backend, authorization } } }),
  };
}

function metricsData(session: Session): Data {
  const { records } = session;
  const { features, discovery, dropped = [] } = milestonesRecord(records);
  const entry = (id: string, status: string, tasks?: Task[]) => {
    const { tokens = "telemetry_unavailable", cost = "telemetry_unavailable" } = metricsOf(records, tasks);
    return { id, status, token_count: tokens, cost };
  };
  const batched = discovery?.batch ? features : [];
  return {
    cycle_id: cycleId(records),
    cycles: [entry(cycleId(records), statusOf(session))],
    features:
      batched.length === 0
        ? undefined
        : batched.map(({ id }) => {
            const tasks = milestonesOf(records, id);
            return entry(id, tasks.length > 0 && tasks.every((task) => isDone(records, task)) ? "done" : "open", tasks);
          }),
    milestones: [
      ...milestonesOf(records).map((task) => ({
        ...entry(task.id, recordOf(records, task).status, [task]),
        feature_id: discovery?.batch ? milestoneOf(task).feature : undefined,
      })),
      ...dropped.map((id) => ({ id, status: "dropped" })),
    ],
  };
}
