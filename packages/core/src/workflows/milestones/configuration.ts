import type { Change, Reader, RunSetup } from "../../kernel/records.ts";
import { chooseSettings } from "../../session/choose-settings.ts";
import { MilestoneSettings } from "../../settings/milestone-settings.ts";
import { type Settings, SettingsSchema } from "../../settings/settings.ts";

/** The decisions that `settings.milestones` holds, by their names in `p0-configure.yaml`. */
const settingNames = {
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

const inheritanceOrder = [
  "cycle_explicit",
  "previous_cycle_snapshot",
  "project_config",
  "global_config",
  "built_in_default",
] as const;
export type DecisionSource = (typeof inheritanceOrder)[number];

/** Also its name in `run.sources`. */
export const globalConfigFile = "~/.hypo-workflow/config.yaml";

export type ResolvedDecisions = {
  [Key in DecisionKey]: { value: Decisions[Key]; source: DecisionSource; reused: boolean };
};

export interface Configuration {
  decisions: ResolvedDecisions;
  createdAt: number;
}

/** The values that a decision may take. */
export function choicesOf(key: DecisionKey): Decisions[DecisionKey][] {
  const schema =
    key === "worker_separation" ? SettingsSchema.shape.separation : MilestoneSettings.shape[settingNames[key]];
  const inner = schema.unwrap();
  return "options" in inner ? inner.options : [true, false];
}

/** Takes each decision from the first source that has it. `answers`, like a run's options, are this cycle's own. */
export function resolveDecisions(
  { settings, sources }: Pick<RunSetup, "settings" | "sources">,
  previous: Partial<Decisions>,
  answers: Partial<Decisions> = {},
): ResolvedDecisions {
  function resolve(key: DecisionKey): [Decisions[DecisionKey], DecisionSource] {
    const [value, source = "default"] =
      key === "worker_separation"
        ? [settings.separation, sources.separation]
        : [settings.milestones[settingNames[key]], sources[`milestones.${settingNames[key]}`]];
    if (answers[key] !== undefined || source === "options") return [answers[key] ?? value, "cycle_explicit"];
    if (previous[key] !== undefined) return [previous[key], "previous_cycle_snapshot"];
    if (source === "default") return [value, "built_in_default"];
    return [value, source === globalConfigFile ? "global_config" : "project_config"];
  }
  const decisions = decisionKeys.map((key) => {
    const [value, source] = resolve(key);
    return [key, { value, source, reused: source !== "cycle_explicit" && source !== "built_in_default" }];
  });
  return Object.fromEntries(decisions);
}

/** Stores the decisions and fixes them for the session. A default is not fixed, so it never looks like a choice. */
export function keepConfiguration(decisions: ResolvedDecisions): Change {
  const chosen = (key: DecisionKey) =>
    decisions[key].source === "built_in_default" ? undefined : decisions[key].value;
  const milestones = Object.entries(settingNames).map(([key, name]) => [name, chosen(key as DecisionKey)]);
  return (draft) => {
    draft.put("note", { decisions, createdAt: draft.now } satisfies Configuration, "configuration");
    const separation = chosen("worker_separation") as Decisions["worker_separation"] | undefined;
    chooseSettings({ separation, milestones: Object.fromEntries(milestones) })(draft);
  };
}

export function configurationOf(records: Reader): Configuration | undefined {
  return records.get("note", "configuration") as Configuration | undefined;
}

/** The data of `p0-configure.yaml`. */
export function configurationFile({ decisions, createdAt }: Configuration): Record<string, unknown> {
  return {
    stage: "P0 Configure",
    trigger: "after_cycle_new_before_discover",
    allow_reuse: true,
    inheritance_order: [...inheritanceOrder],
    questions: decisionKeys,
    decisions,
    audit: {
      reused: decisionKeys.some((key) => decisions[key].reused),
      created_at: new Date(createdAt).toISOString(),
      sources_checked: [...inheritanceOrder],
    },
  };
}
