import { messageOf, PlangateError } from "../../base/errors.ts";
import type { Language } from "../../messages/languages.ts";
import type { SettingsInput } from "../../settings/settings.ts";
import { checkLayer, type SettingsLayer } from "../../settings/settings-layer.ts";
import { isFields, type ParsedFile } from "../../base/parsed-file.ts";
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
  "execution.worker_separation.acceptance.audit_can_block_acceptance": "auditCanBlock",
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

/** Other tools know more languages and presets than we do, and no check rests on either. */
const optional = ["language", "milestones.preset"];

/**
 * The settings in a `config.yaml`, a layer for each. Its other keys belong to other tools. A value that cannot be used
 * throws `invalid-settings` if `strict`, and is otherwise passed over with a warning.
 */
export function pipelineSettings(
  { value: config, lineOf }: ParsedFile,
  { file, goal, strict, warn }: { file: string; goal: string; strict: boolean; warn(error: PlangateError): void },
): SettingsLayer[] {
  function refuse(key: string, message: string, stops: boolean): void {
    const error = new PlangateError("invalid-settings", message, { file, line: lineOf(key.split(".")) });
    if (stops) throw error;
    warn(error);
  }

  // A group that is written as one value would otherwise pass for no setting at all.
  const groupsOf = (key: string) => key.split(".").map((_, depth, path) => path.slice(0, depth).join("."));
  for (const group of new Set(Object.keys(settingKeys).flatMap(groupsOf))) {
    if (isFields((group ? valueAt(config, group) : config) ?? {})) continue;
    refuse(group, `${group ? `"${group}"` : "The top level"} must hold keys with values. Correct it.`, strict);
  }

  return Object.entries(settingKeys).flatMap(([key, setting]) => {
    const written = spelledOut(key, valueAt(config, key));
    if (written === undefined || written === null) return [];
    const value = setting === "language" && written === "auto" ? languageOfScript(goal) : written;
    const values = setting
      .split(".")
      .reduceRight<unknown>((inner, name) => ({ [name]: inner }), value) as SettingsInput;
    try {
      checkLayer({ source: "", values });
      return [{ source: file, values }];
    } catch (error) {
      refuse(key, messageOf(error).slice(": ".length).replace(setting, key), strict && !optional.includes(setting));
      return [];
    }
  });
}

/** Nothing for a script that several languages share. */
function languageOfScript(text: string): Language | undefined {
  if (/\p{Script=Hangul}/u.test(text)) return "ko";
  return /\p{Script=Han}/u.test(text) && !/[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text) ? "zh-CN" : undefined;
}

/** The settings in a `rules.yaml`. */
export function ruleSettings({ value }: ParsedFile, file: string): SettingsLayer[] {
  const name = "plan-tool-required";
  const rule = fieldOf(fieldOf(value, "rules"), name);
  const level = isFields(rule) ? (rule.enabled === false ? false : rule.severity) : rule;
  const isOff = level === "off" || level === false || textsOf(fieldOf(value, "disabled")).includes(name);
  return isOff ? [{ source: file, values: { milestones: { planTool: false } } }] : [];
}
