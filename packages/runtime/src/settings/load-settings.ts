import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { PlangateError, type SettingsInput } from "@plangate/core";
import type { ParsedFile } from "@plangate/core/formats";
import {
  messageOf,
  type ResolvedSettings,
  resolveSettings,
  type SettingsLayer,
  settingsFromFile,
} from "@plangate/core/internal";
import { hasCode } from "../process/system-error.ts";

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

/** Resolves the options, then `plangate.yaml`, then the preferences file, then the defaults. */
export async function loadSettings(
  root: string,
  options: SettingsInput,
  defaults: SettingsInput = {},
): Promise<ResolvedSettings & { warnings: string[] }> {
  const warnings: string[] = [];
  const layers: SettingsLayer[] = [{ source: "options", values: options }];
  const parsed = await parseIfPresent(root, settingsFile);
  if (parsed) layers.push(settingsFromFile(parsed, settingsFile));
  if (existsSync(join(root, "plangate.yml"))) warnings.push(`plangate.yml is not read. Use the name ${settingsFile}.`);
  layers.push(...(await readPreferences(root, warnings)), { source: "default", values: defaults });
  return { ...resolveSettings(layers), warnings };
}

/** The file is another tool's, so a fault in it only warns, and costs only the key that has it. */
async function readPreferences(root: string, warnings: string[]): Promise<SettingsLayer[]> {
  const warn = (error: unknown) => void warnings.push(`${messageOf(error)} Until then it is ignored.`);
  const parsed = await parseIfPresent(root, preferencesFile).catch(warn);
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

async function parseIfPresent(root: string, file: string): Promise<ParsedFile | undefined> {
  const bytes = await readFile(join(root, file)).catch((cause) => {
    if (hasCode(cause, "ENOENT", "ENOTDIR")) return undefined;
    const message = `It cannot be read (${messageOf(cause)}). Make it a readable file, or remove it.`;
    throw new PlangateError("unreadable-file", message, { file, cause });
  });
  if (!bytes) return undefined;
  const { decodeText, parseJson, parseYaml } = await import("@plangate/core/formats");
  const text = decodeText(bytes, file);
  return file.endsWith(".json") ? parseJson(text, file, { lastKeyWins: true }) : parseYaml(text, file);
}
