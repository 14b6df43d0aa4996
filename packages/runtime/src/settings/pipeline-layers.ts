import { homedir } from "node:os";
import { join } from "node:path";
import { globalConfigFile, type SettingsLayer } from "@plangate/core/internal";
import { parseIfPresent } from "./parse-if-present.ts";

const configFile = ".pipeline/config.yaml";
const rulesFile = ".pipeline/rules.yaml";

/** The project's `.pipeline/` settings, then the user's global ones, in which a fault only warns. */
export async function pipelineLayers(
  root: string,
  { goal = "", env = process.env }: { goal?: string; env?: Record<string, string | undefined> | undefined },
  warn: (error: unknown) => undefined,
): Promise<SettingsLayer[]> {
  const { pipelineSettings, ruleSettings } = await import("@plangate/core/formats");
  const home = env.HOME || env.USERPROFILE || homedir();
  const config = await parseIfPresent(join(root, configFile), configFile);
  const rules = await parseIfPresent(join(root, rulesFile), rulesFile).catch(warn);
  const global = await parseIfPresent(join(home, globalConfigFile.slice(2)), globalConfigFile).catch(warn);
  return [
    ...(config ? pipelineSettings(config, { file: configFile, goal, warn, strict: true }) : []),
    ...(rules ? ruleSettings(rules, rulesFile) : []),
    ...(global ? pipelineSettings(global, { file: globalConfigFile, goal, warn, strict: false }) : []),
  ];
}
