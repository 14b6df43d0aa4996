import { type ModelScript, type ModelStep, startScriptedModel } from "@plangate/testing";
import { onTestFinished } from "vitest";
import { hire, repositoryWith } from "../../runtime/src/hosts/test-support.ts";
import { type ClaudeOptions, claude } from "./index.ts";

export { query } from "@anthropic-ai/claude-agent-sdk";
export { javaCheck, lacksJava, patient } from "../../runtime/src/hosts/test-support.ts";
export { temporaryFolder, writeFiles } from "../../runtime/src/test-support.ts";

/** The adapter on the pinned binary and a scripted model, with a git repository to work in. */
export async function startHost(
  script: ModelScript | ModelStep[],
  { files, ...options }: ClaudeOptions & { files?: Record<string, string> } = {},
) {
  const model = await startScriptedModel(Array.isArray(script) ? () => script : script);
  onTestFinished(() => model.close());
  const env = { ...model.environment("claude"), ...options.env };
  const { cwd, git } = repositoryWith(files, env);
  const adapter = claude({ sandbox: false, ...options, env });

  const results = () => model.turns.flatMap((turn) => turn.results);
  return { model, env, git, results, ...hire(adapter, { cwd }) };
}
