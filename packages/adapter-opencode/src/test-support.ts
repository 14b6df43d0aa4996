import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Activity, AgentAdapter, WorkerRequest } from "@plangate/core";
import { type ModelScript, type ModelStep, startScriptedModel } from "@plangate/testing";
import { onTestFinished } from "vitest";
import { patient, repositoryWith } from "../../runtime/src/hosts/test-support.ts";
import { type OpenCodeOptions, opencode } from "./index.ts";

/** The pinned binary, which has this name on every platform. */
export const executable = join(
  dirname(createRequire(import.meta.url).resolve("opencode-ai/package.json")),
  "bin/opencode.exe",
);

export { patient } from "../../runtime/src/hosts/test-support.ts";
export { temporaryFolder } from "../../runtime/src/test-support.ts";
export const eventually = { timeout: 60_000 };

/** An environment with more in its inline configuration. */
export function withConfig(env: Record<string, string>, config: object): Record<string, string> {
  return {
    ...env,
    OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...JSON.parse(env.OPENCODE_CONFIG_CONTENT ?? "{}"), ...config }),
  };
}

/** A scripted model that plays each worker its own steps, so that many tests can share it and a server. */
export async function startModel() {
  const scripts = new Map<string, ModelScript | ModelStep[]>();
  const model = await startScriptedModel((prompt) => {
    const script = scripts.get(prompt.task ?? "") ?? [];
    return Array.isArray(script) ? script : script(prompt);
  });
  const env = model.environment("opencode");
  const adapterWith = (options: OpenCodeOptions = {}) => opencode({ executable, env, ...options });

  /** A worker that is yet to be spawned, with a git repository of its own. It is closed when the test ends. */
  function prepare(
    adapter: AgentAdapter,
    script: ModelScript | ModelStep[],
    { files, brief = "", ...fields }: Partial<WorkerRequest> & { files?: Record<string, string> } = {},
  ) {
    const task = `task-${scripts.size}`;
    scripts.set(task, script);
    const { cwd, git } = repositoryWith(files, env);
    git("add", "--all");
    git("-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--allow-empty", "--message=Start");
    const activities: Activity[] = [];
    const tracked: Parameters<WorkerRequest["track"]>[0][] = [];
    const request: WorkerRequest = {
      id: task,
      session: "session",
      role: "implement",
      brief: `Task: ${task}\n${brief}`,
      cwd,
      access: { write: ["src"] },
      env: {},
      ask: async () => undefined,
      report: (activity) => activities.push(activity),
      track: (process) => tracked.push(process),
      ...fields,
    };
    async function spawn() {
      const worker = await adapter.spawn(request);
      onTestFinished(() => adapter.close(worker));
      return worker;
    }
    const turns = () => model.turns.filter((turn) => turn.task === task);
    return {
      ...{ cwd, git, request, activities, tracked, spawn, turns },
      run: async () => adapter.wait(await spawn(), patient),
      results: () => turns().flatMap((turn) => turn.results),
      requests: () => model.requests.filter(({ conversation }) => conversation === turns()[0]?.conversation),
    };
  }

  return { model, env, adapterWith, prepare };
}
