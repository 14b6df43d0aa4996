import { z } from "zod";
import type { Reader } from "../../kernel/records.ts";
import { type Change, defineNote, need } from "../../kernel/records.ts";
import type { RunSetup } from "../../kernel/tables.ts";
import { runTable } from "../../kernel/tables.ts";
import { message } from "../../messages/message.ts";
import { type DecisionKey, type Decisions, decisionKeys, settingNames } from "../../queue/pipeline/decisions.ts";
import { globalConfigFile } from "../../queue/pipeline/pipeline-settings.ts";
import { checksOf, planChecks } from "../../session/checks.ts";
import { chooseSettings } from "../../session/choose-settings.ts";
import { notify } from "../../session/notice.ts";

const inheritanceOrder = [
  "cycle_explicit",
  "previous_cycle_snapshot",
  "project_config",
  "global_config",
  "built_in_default",
] as const;
type DecisionSource = (typeof inheritanceOrder)[number];

type ResolvedDecisions = {
  [Key in DecisionKey]: { value: Decisions[Key]; source: DecisionSource; reused: boolean };
};
const ResolvedDecisions = z.record(
  z.enum(decisionKeys),
  z.object({ value: z.union([z.string(), z.boolean()]), source: z.enum(inheritanceOrder), reused: z.boolean() }),
) as z.ZodType<ResolvedDecisions>;

export const Configuration = z.object({
  decisions: ResolvedDecisions,
  createdAt: z.number(),
  /** The decisions that the person answered one by one, if they chose to. */
  asked: z.array(z.string()).optional(),
});
export type Configuration = z.infer<typeof Configuration>;

export const configurationNote = defineNote("configuration", Configuration);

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
export function storeConfiguration(decisions: ResolvedDecisions, asked?: string[]): Change {
  const chosen = (key: DecisionKey) =>
    decisions[key].source === "built_in_default" ? undefined : decisions[key].value;
  const milestones = Object.entries(settingNames).map(([key, name]) => [name, chosen(key as DecisionKey)]);
  return (draft) => {
    draft.put(configurationNote, { decisions, createdAt: draft.now, asked });
    const separation = chosen("worker_separation") as Decisions["worker_separation"] | undefined;
    chooseSettings({ separation, milestones: Object.fromEntries(milestones) })(draft);
    if (!decisions.full_regression.value) return;
    planChecks({ onEachTask: true })(draft);
    if (checksOf(draft).length === 0) notify(message("no-regression"))(draft);
  };
}

/** The decisions that the session really runs under, since a later answer or option may have replaced one. */
export function configurationInUse(records: Reader): Configuration | undefined {
  const stored = records.get(configurationNote);
  if (!stored) return undefined;
  const now = resolveDecisions(need(records, runTable), {});
  const decisions = decisionKeys.map((key) => {
    const { value, source } = stored.decisions[key];
    return [key, (source === "built_in_default" || value !== now[key].value ? now : stored.decisions)[key]];
  });
  return { ...stored, decisions: Object.fromEntries(decisions) };
}

/** The preset `analysis` gives the kind of work, unless that is set, or the preset is only what a past cycle saved. */
export const followPreset: Change = (draft) => {
  const { settings, sources } = need(draft, runTable);
  const isChosen =
    settings.milestones.preset === "analysis" && sources["milestones.preset"] !== ".pipeline/config.yaml";
  if (isChosen && (sources["milestones.workflowKind"] ?? "default") === "default")
    chooseSettings({ milestones: { workflowKind: "analysis" } })(draft);
};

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
