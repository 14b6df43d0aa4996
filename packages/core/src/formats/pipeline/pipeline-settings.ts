import { isPlangateError, PlangateError } from "../../errors.ts";
import type { SettingsInput } from "../../settings/settings.ts";
import { checkLayer, type SettingsLayer } from "../../settings/settings-layer.ts";
import type { ParsedFile } from "../parsed-file.ts";
import { isFields } from "../parsed-file.ts";
import { fieldOf } from "./merge-data.ts";
import { textsOf, valueAt } from "./read-yaml.ts";

/** A config file's keys, and the settings that they give. Of two for one setting, the first wins. */
const settingKeys = {
  "plan.mode": "milestones.mode",
  "plan.default_mode": "milestones.mode",
  "plan.interaction_depth": "milestones.depth",
  "plan.interactive.min_rounds": "milestones.minRounds",
  "plan.interactive.require_explicit_confirm": "milestones.explicitConfirm",
  "automation.level": "milestones.automation",
  "automation.gates.planning": "milestones.planningGate",
  "acceptance.mode": "milestones.acceptance",
  "batch.decompose_mode": "milestones.decomposeMode",
  "batch.failure_policy": "milestones.failurePolicy",
  "batch.auto_chain": "milestones.autoChain",
  "batch.default_gate": "milestones.defaultGate",
  "execution.worker_separation.mode": "separation",
  "execution.steps.preset": "milestones.preset",
  "execution.analysis.interaction_mode": "milestones.analysisBoundaries",
  "execution.test_profiles.enabled": "milestones.testProfiles.enabled",
  "execution.test_profiles.selection": "milestones.testProfiles.selection",
  "execution.test_profiles.compose": "milestones.testProfiles.compose",
  "execution.test_profiles.profiles": "milestones.testProfiles.profiles",
  default_workflow_kind: "milestones.workflowKind",
  "output.language": "language",
  subagent_authorization: "milestones.subagents",
  pr_remote_write_policy: "milestones.remoteWrites",
  full_regression: "milestones.fullRegression",
};

/** Silence never accepts, so `timeout` needs a person too. */
const aliases: [keys: string[], written: unknown[], meant: string][] = [
  [["acceptance.mode", "acceptance_mode"], ["confirm", "timeout"], "manual"],
  [["default_workflow_kind"], ["showcase"], "build"],
];

/** The value that a key's alias stands for. */
export function spelledOut(key: string, value: unknown): unknown {
  return aliases.find(([keys, written]) => keys.includes(key) && written.includes(value))?.[2] ?? value;
}

/**
 * The settings in a `config.yaml`, a layer for each, and a fault for each value that cannot be used. Its other keys
 * belong to other tools. `followsGoal` says that it leaves the language to the conversation.
 */
export function pipelineSettings({ value: config, lineOf }: ParsedFile, file: string) {
  const layers: SettingsLayer[] = [];
  const faults: PlangateError[] = [];
  const refuse = (message: string, line: number) =>
    faults.push(new PlangateError("invalid-settings", message, { file, line }));
  const followsGoal = valueAt(config, "output.language") === "auto";
  // A group that is written as one value would otherwise pass for no setting at all.
  const groups = Object.keys(settingKeys).flatMap((key) =>
    key.split(".").map((_, depth, path) => path.slice(0, depth).join(".")),
  );
  for (const group of new Set(groups)) {
    const value = group ? valueAt(config, group) : config;
    if (isFields(value ?? {})) continue;
    refuse(
      `${group ? `"${group}"` : "The top level"} must hold keys with values. Correct it.`,
      lineOf(group.split(".")),
    );
  }

  for (const [key, setting] of Object.entries(settingKeys)) {
    const value = spelledOut(key, valueAt(config, key)) ?? undefined;
    if (value === undefined || (setting === "language" && followsGoal)) continue;
    const values = setting
      .split(".")
      .reduceRight<unknown>((inner, name) => ({ [name]: inner }), value) as SettingsInput;
    try {
      checkLayer({ source: "", values });
      layers.push({ source: file, values });
    } catch (error) {
      if (!isPlangateError(error)) throw error;
      refuse(error.message.slice(": ".length).replace(setting, key), lineOf(key.split(".")));
    }
  }
  return { layers, faults, followsGoal };
}

/** The settings in a `rules.yaml`. */
export function ruleSettings({ value }: ParsedFile, file: string): SettingsLayer[] {
  const name = "plan-tool-required";
  const rule = fieldOf(fieldOf(value, "rules"), name);
  const level = isFields(rule) ? (rule.enabled === false ? false : rule.severity) : rule;
  const isOff = level === "off" || level === false || textsOf(fieldOf(value, "disabled")).includes(name);
  return isOff ? [{ source: file, values: { milestones: { planTool: false } } }] : [];
}
