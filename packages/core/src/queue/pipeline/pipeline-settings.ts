import { fieldOf, textsOf } from "../../base/data.ts";
import { isFields, type ParsedFile } from "../../base/parsed-file.ts";
import type { Language } from "../../messages/languages.ts";
import { mapSettings, type ReadContext, type SettingsFile } from "../../settings/settings-files.ts";
import type { SettingsLayer } from "../../settings/settings-layer.ts";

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

/** plangate never accepts work because time has passed, so `timeout` means `manual` too. */
const aliases: [keys: string[], written: unknown[], meant: string][] = [
  [["acceptance.mode", "acceptance_mode"], ["confirm", "timeout"], "manual"],
  [["default_workflow_kind"], ["showcase"], "build"],
];

/** The value that a key's alias stands for. */
export function spelledOut(key: string, value: unknown): unknown {
  return aliases.find(([keys, written]) => keys.includes(key) && written.includes(value))?.[2] ?? value;
}

/** Its other keys belong to other tools. */
function configSettings(parsed: ParsedFile, context: ReadContext): SettingsLayer[] {
  return mapSettings(parsed, context, settingKeys, (key, value) =>
    key === "output.language" && value === "auto" ? languageOfScript(context.goal) : spelledOut(key, value),
  );
}

export const globalConfigFile = "~/.hypo-workflow/config.yaml";

export const pipelineSettingsFiles: SettingsFile[] = [
  // Other tools know more languages and presets than we do, and no check rests on either.
  { path: ".pipeline/config.yaml", read: configSettings, strict: { except: ["language", "milestones.preset"] } },
  { path: ".pipeline/rules.yaml", read: ruleSettings },
  { path: globalConfigFile, read: configSettings },
];

/** Undefined for a script that several languages share. */
function languageOfScript(text: string): Language | undefined {
  if (/\p{Script=Hangul}/u.test(text)) return "ko";
  return /\p{Script=Han}/u.test(text) && !/[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text) ? "zh-CN" : undefined;
}

function ruleSettings({ value }: ParsedFile, { file }: ReadContext): SettingsLayer[] {
  const name = "plan-tool-required";
  const rule = fieldOf(fieldOf(value, "rules"), name);
  const level = isFields(rule) ? (rule.enabled === false ? false : rule.severity) : rule;
  const isOff = level === "off" || level === false || textsOf(fieldOf(value, "disabled")).includes(name);
  return isOff ? [{ source: file, values: { milestones: { planTool: false } } }] : [];
}
