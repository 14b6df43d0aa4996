import { valueAt } from "../base/data.ts";
import { messageOf, PlangateError } from "../base/errors.ts";
import { isFields, type ParsedFile } from "../base/parsed-file.ts";
import type { SettingsInput } from "./settings.ts";
import { checkLayer, type SettingsLayer } from "./settings-layer.ts";

/** Another tool's file that gives some of our settings. */
export interface SettingsFile {
  /** From the project, or from the home folder if it starts with `~/`. It is also the source of its settings. */
  path: string;
  /** Whether a fault in it stops the run. Otherwise it only warns, and costs only the key that has it. */
  strict?: { except: string[] };
  read(parsed: ParsedFile, context: ReadContext): SettingsLayer[];
}

export interface ReadContext {
  file: string;
  goal: string;
  /** Told of a key that cannot be used, with the setting that it would have given. */
  onFault(error: PlangateError, setting?: string): void;
}

/** A layer for each of the file's keys that `settings` maps to one of ours. Both are written with dots. */
export function mapSettings(
  { value: data, lineOf }: ParsedFile,
  { file, onFault }: ReadContext,
  settings: Record<string, string>,
  convert = (_key: string, value: unknown): unknown => value,
): SettingsLayer[] {
  const refuse = (key: string, message: string) =>
    onFault(new PlangateError("invalid-settings", message, { file, line: lineOf(key.split(".")) }), settings[key]);

  // A group that is written as one value would otherwise pass for no setting at all.
  const groupsOf = (key: string) => key.split(".").map((_, depth, path) => path.slice(0, depth).join("."));
  for (const group of new Set(Object.keys(settings).flatMap(groupsOf))) {
    if (isFields((group ? valueAt(data, group.split(".")) : data) ?? {})) continue;
    refuse(group, `${group ? `"${group}"` : "The top level"} must hold keys with values. Correct it.`);
  }

  return Object.entries(settings).flatMap(([key, setting]) => {
    const written = valueAt(data, key.split("."));
    if (written === undefined || written === null) return [];
    const nest = (inner: unknown, name: string) => ({ [name]: inner });
    const values = setting.split(".").reduceRight(nest, convert(key, written)) as SettingsInput;
    try {
      checkLayer({ source: "", values });
      return [{ source: file, values }];
    } catch (error) {
      refuse(key, messageOf(error).slice(": ".length).replace(setting, key));
      return [];
    }
  });
}

export const preferencesFile: SettingsFile = {
  path: ".dev-team-agents/resolved/preferences.json",
  read: (parsed, context) =>
    mapSettings(parsed, context, {
      language: "language",
      work_feedback_active: "workFeedbackActive",
      work_feedback_interval_minutes: "workFeedbackIntervalMinutes",
      worktree_active: "worktreeActive",
      worktree_base_branch: "worktreeBaseBranch",
      worktree_path: "worktreePath",
      worktree_docker_isolate: "worktreeDockerIsolate",
    }),
};
