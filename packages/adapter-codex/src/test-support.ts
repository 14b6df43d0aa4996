import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { type ModelScript, type ModelStep, startScriptedModel } from "@plangate/testing";
import { onTestFinished } from "vitest";
import { hire, repositoryWith } from "../../runtime/src/hosts/test-support.ts";
import { type CodexOptions, codex } from "./index.ts";

/** The pinned Codex, as npm installs it: a launcher for Node that starts the binary. */
export const executable = createRequire(import.meta.url).resolve("@openai/codex/bin/codex.js");

export { javaCheck, lacksJava, patient } from "../../runtime/src/hosts/test-support.ts";
export { temporaryFolder, writeFiles } from "../../runtime/src/test-support.ts";

/** The adapter on the pinned binary and a scripted model, with a git repository to work in. */
export async function startHost(
  script: ModelScript | ModelStep[],
  { files, ...options }: CodexOptions & { files?: Record<string, string> } = {},
) {
  const model = await startScriptedModel(Array.isArray(script) ? () => script : script);
  onTestFinished(() => model.close());
  const env = { ...model.environment("codex"), ...options.env };
  const { cwd, git } = repositoryWith(files, env);
  const adapter = codex({ executable, ...options, env });

  const configFile = join(String(env.CODEX_HOME), "config.toml");
  const config = () => readFileSync(configFile, "utf8");
  const editConfig = (edit: (text: string) => string) => writeFileSync(configFile, edit(config()));

  const results = () => model.turns.flatMap((turn) => turn.results);
  return { model, env, git, config, editConfig, results, ...hire(adapter, { cwd }) };
}
