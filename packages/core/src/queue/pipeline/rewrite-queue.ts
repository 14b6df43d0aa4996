import { digest } from "../../base/digest.ts";
import { PlangateError } from "../../base/errors.ts";
import { type Fields, isFields } from "../../base/parsed-file.ts";
import { contractData } from "../../execution/contract.ts";
import { blockers } from "../next-feature.ts";
import { type Feature, isWaiting, type Queue, queueRevision } from "../queue.ts";
import { hasDependencies } from "../render-queue.ts";
import { mergeYaml } from "./merge-yaml.ts";
import { parseQueue } from "./parse-queue.ts";

/**
 * The file's text with only what differs changed. A value that the file leaves to a default may shift with the first
 * pass, and a list that loses items is cleared by it, so passes go on until the text reads as `queue`.
 */
export function rewriteQueue(source: string | undefined, queue: Queue, file: string, timestamp: string): string {
  let text = source;
  let held = parseQueue(text ?? "", file);
  for (let pass = 0; pass < 3; pass += 1) {
    const changed = difference(held ? queueData(held) : undefined, queueData(queue, timestamp));
    text = mergeYaml(text, changed as Fields, file, { reorder: true });
    held = parseQueue(text, file);
    if (queueRevision(held) === queueRevision(queue)) return text;
  }
  const advice = "Check that its milestones have distinct ids, and write out any YAML aliases in its features.";
  throw new PlangateError("unreadable-file", `The change cannot be written into this file. ${advice}`, { file });
}

function queueData(queue: Queue, timestamp?: string): Fields {
  const { decomposeMode, failurePolicy, autoChain, defaultGate } = queue.defaults;
  const linked = hasDependencies(queue);
  const waitsFor = blockers(queue);
  const links = (feature: Feature) => ({
    depends_on: feature.dependsOn,
    blocked_by: waitsFor(feature),
    unlocks: queue.features.filter(({ dependsOn }) => dependsOn.includes(feature.id)).map(({ id }) => id),
    ready_reason: !isWaiting(feature)
      ? feature.status
      : waitsFor(feature).length > 0
        ? "waits for dependencies"
        : "ready",
  });
  return {
    version: 1,
    cycle_id: queue.cycle,
    current_feature: queue.current,
    updated_at: timestamp,
    defaults: {
      decompose_mode: decomposeMode,
      failure_policy: failurePolicy,
      auto_chain: autoChain,
      default_gate: defaultGate,
    },
    features: queue.features.map((feature) => featureData(feature, linked ? links(feature) : {})),
  };
}

function featureData(feature: Feature, links: Fields): Fields {
  const { id, title, priority, status, gate, source, summary, category, verification, metrics } = feature;
  return {
    ...{ id, title, priority, status, gate },
    decompose_mode: feature.decomposeMode,
    failure_policy: feature.failurePolicy,
    ...links,
    ...{ source, summary, category },
    workflow_kind: feature.workflowKind,
    analysis_kind: feature.analysisKind,
    desired_effect: feature.desiredEffect,
    verification: typeof verification === "object" ? contractData(verification) : verification,
    test_profiles: feature.testProfiles,
    execution_hint: feature.executionHint,
    handoff_hint: feature.handoffHint,
    acceptance_boundary: feature.acceptanceBoundary,
    milestones: feature.milestones.map(({ id, title, status, promptFile }) => ({
      ...{ id, title, status },
      prompt_file: promptFile,
    })),
    metric_summary: {
      duration_ms: metrics?.durationMs ?? "n/a",
      token_count: metrics?.tokens ?? "n/a",
      cost: metrics?.cost ?? "n/a",
    },
  };
}

/** What `mergeYaml` needs to turn `before` into `after`. It removes nothing, so what has gone is left empty. */
function difference(before: unknown, after: unknown): unknown {
  if (before === undefined) return after;
  if (after === undefined) return Array.isArray(before) ? [] : null;
  if (digest(before) === digest(after)) return undefined;
  if (isFields(before) && isFields(after))
    return Object.fromEntries(
      Object.keys({ ...after, ...before }).map((key) => [key, difference(before[key], after[key])]),
    );
  if (!isItems(before) || !Array.isArray(after)) return after;
  const [old, kept] = [new Map(before.map((item) => [item.id, item])), new Set(after.map(({ id }) => id))];
  if (before.some(({ id }) => !kept.has(id))) return null;
  return after.map((item) => ({ ...(difference(old.get(item.id), item) as Fields | undefined), id: item.id }));
}

function isItems(value: unknown): value is Fields[] {
  return Array.isArray(value) && value.length > 0 && value.every(isFields);
}
