import { MilestoneSettings } from "../../settings/milestone-settings.ts";
import { type Settings, SettingsSchema } from "../../settings/settings.ts";

/** The decisions that `settings.milestones` holds, by their names in `p0-configure.yaml`. */
export const settingNames = {
  automation_level: "automation",
  subagent_authorization: "subagents",
  acceptance_mode: "acceptance",
  pr_remote_write_policy: "remoteWrites",
  full_regression: "fullRegression",
  analysis_boundaries: "analysisBoundaries",
} as const;

export type Decisions = {
  -readonly [Key in keyof typeof settingNames]: Settings["milestones"][(typeof settingNames)[Key]];
} & { worker_separation: Settings["separation"] };

export type DecisionKey = keyof Decisions;

export const decisionKeys = [...Object.keys(settingNames), "worker_separation"] as DecisionKey[];

/** The values that a decision may take. */
export function allowedValues(key: DecisionKey): Decisions[DecisionKey][] {
  const schema =
    key === "worker_separation" ? SettingsSchema.shape.separation : MilestoneSettings.shape[settingNames[key]];
  const inner = schema.unwrap();
  return "options" in inner ? inner.options : [true, false];
}
