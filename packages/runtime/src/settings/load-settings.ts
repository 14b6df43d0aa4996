import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { SettingsInput, Workflow } from "@plangate/core";
import type { ParsedFile } from "@plangate/core/formats";
import {
  messageOf,
  preferencesFile,
  type ResolvedSettings,
  resolveSettings,
  type SettingsLayer,
  settingsFromFile,
} from "@plangate/core/internal";
import { readBytes } from "../files/read-files.ts";
import { hasCode } from "../process/system-error.ts";

const settingsFile = "plangate.yaml";

/** Resolves the options, then `plangate.yaml`, then the workflow's own files, the preferences file and the defaults. */
export async function loadSettings(
  root: string,
  options: SettingsInput,
  run: {
    workflow?: Pick<Workflow, "defaults" | "settingsFiles">;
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
  const { goal = "", env = process.env, workflow } = run;
  const home = env.HOME || env.USERPROFILE || homedir();
  for (const { path: file, strict, read } of [...(workflow?.settingsFiles ?? []), preferencesFile]) {
    const onFault = (error: unknown, setting = ""): undefined => {
      if (strict && !strict.except.includes(setting)) throw error;
      warn(error);
    };
    const path = file.startsWith("~/") ? join(home, file.slice(2)) : join(root, file);
    const theirs = await parseIfPresent(path, file).catch(onFault);
    if (theirs) layers.push(...read(theirs, { file, goal, onFault }));
  }
  layers.push({ source: "default", values: workflow?.defaults ?? {} });
  return { ...resolveSettings(layers), warnings };
}

/** Reads YAML or JSON. `file` is its name in messages. */
async function parseIfPresent(path: string, file: string): Promise<ParsedFile | undefined> {
  const bytes = await readBytes(path, file).catch((error: Error) => {
    if (!hasCode(error.cause, "ENOENT", "ENOTDIR")) throw error;
  });
  if (!bytes) return undefined;
  const { decodeText, parseJson, parseYaml } = await import("@plangate/core/formats");
  const text = decodeText(bytes, file);
  return file.endsWith(".json") ? parseJson(text, file, { lastKeyWins: true }) : parseYaml(text, file);
}
