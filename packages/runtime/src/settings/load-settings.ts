import { existsSync } from "node:fs";
import { join } from "node:path";
import type { SettingsInput, Workflow } from "@plangate/core";
import {
  messageOf,
  type ResolvedSettings,
  resolveSettings,
  type SettingsLayer,
  settingsFromFile,
} from "@plangate/core/internal";
import { parseIfPresent } from "./parse-if-present.ts";
import { pipelineLayers } from "./pipeline-layers.ts";

const settingsFile = "plangate.yaml";
const preferencesFile = ".dev-team-agents/resolved/preferences.json";
const preferenceKeys = {
  language: "language",
  work_feedback_active: "workFeedbackActive",
  work_feedback_interval_minutes: "workFeedbackIntervalMinutes",
  worktree_active: "worktreeActive",
  worktree_base_branch: "worktreeBaseBranch",
  worktree_path: "worktreePath",
  worktree_docker_isolate: "worktreeDockerIsolate",
};

/** Resolves the options, then `plangate.yaml`, then the workflow's own files, the preferences file and the defaults. */
export async function loadSettings(
  root: string,
  options: SettingsInput,
  run: {
    workflow?: Pick<Workflow, "name" | "defaults">;
    goal?: string;
    env?: Record<string, string | undefined> | undefined;
  } = {},
): Promise<ResolvedSettings & { warnings: string[] }> {
  const warnings: string[] = [];
  const warn = (error: unknown) => void warnings.push(`${messageOf(error)} Until then it is ignored.`);
  const layers: SettingsLayer[] = [{ source: "options", values: options }];
  const parsed = await parseIfPresent(join(root, settingsFile), settingsFile);
  if (parsed) layers.push(settingsFromFile(parsed, settingsFile));
  if (existsSync(join(root, "plangate.yml"))) warnings.push(`plangate.yml is not read. Use the name ${settingsFile}.`);
  if (["milestones", "queue"].includes(run.workflow?.name ?? ""))
    layers.push(...(await pipelineLayers(root, run, warn)));
  layers.push(...(await readPreferences(root, warn)), { source: "default", values: run.workflow?.defaults ?? {} });
  return { ...resolveSettings(layers), warnings };
}

/** The file is another tool's, so a fault in it only warns, and costs only the key that has it. */
async function readPreferences(root: string, warn: (error: unknown) => undefined): Promise<SettingsLayer[]> {
  const parsed = await parseIfPresent(join(root, preferencesFile), preferencesFile).catch(warn);
  if (!parsed || parsed.value === null) return [];
  if (typeof parsed.value !== "object" || Array.isArray(parsed.value)) {
    warn(`${preferencesFile}: This is not a JSON object. Correct it.`);
    return [];
  }
  const preferences = new Map(Object.entries(parsed.value));
  return Object.entries(preferenceKeys).flatMap(([written, key]) => {
    const values = { [key]: preferences.get(written) ?? undefined };
    const layer = { source: preferencesFile, values, lineOf: () => parsed.lineOf([written]) };
    try {
      resolveSettings([layer]);
      return [layer];
    } catch (error) {
      warn(messageOf(error).replace(key, written));
      return [];
    }
  });
}
