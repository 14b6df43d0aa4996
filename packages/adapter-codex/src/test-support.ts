import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Activity, WorkerRequest } from "@plangate/core";
import { type ModelScript, type ModelStep, startScriptedModel } from "@plangate/testing";
import { onTestFinished } from "vitest";
import { type CodexOptions, codex } from "./index.ts";

/** The pinned Codex, as npm installs it: a launcher for Node that starts the binary. */
export const executable = createRequire(import.meta.url).resolve("@openai/codex/bin/codex.js");

export const patient = { signal: new AbortController().signal };

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: content.startsWith("#!") ? 0o755 : 0o644 });
  }
}

/** A folder that is removed when the test ends. */
export function folderWith(files: Record<string, string> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "plangate-codex-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  writeFiles(folder, files);
  return folder;
}

/** The adapter on the pinned binary and a scripted model, with a git repository to work in. */
export async function startHost(
  script: ModelScript | ModelStep[],
  { files, ...options }: CodexOptions & { files?: Record<string, string> } = {},
) {
  const model = await startScriptedModel(Array.isArray(script) ? () => script : script);
  onTestFinished(() => model.close());
  const env = { ...model.environment("codex"), ...options.env };
  const cwd = folderWith(files);
  const git = (...args: string[]) => execFileSync("git", args, { cwd, env, encoding: "utf8" });
  git("init", "--quiet", "--initial-branch=main");
  const adapter = codex({ executable, ...options, env });
  onTestFinished(() => adapter.dispose?.());

  const configFile = join(String(env.CODEX_HOME), "config.toml");
  const config = () => readFileSync(configFile, "utf8");
  const editConfig = (edit: (text: string) => string) => writeFileSync(configFile, edit(config()));

  const activities: Activity[] = [];
  const pids: number[] = [];
  const request = (fields: Partial<WorkerRequest> = {}): WorkerRequest => ({
    id: "worker-1",
    role: "implement",
    brief: "Do the task.",
    cwd,
    access: { write: ["src"] },
    env: {},
    ask: async () => undefined,
    report: (activity) => activities.push(activity),
    track: ({ pid }) => pids.push(pid),
    ...fields,
  });
  const spawn = (fields?: Partial<WorkerRequest>) => adapter.spawn(request(fields));
  const run = async (fields?: Partial<WorkerRequest>) => adapter.wait(await spawn(fields), patient);
  const results = () => model.turns.flatMap((turn) => turn.results);
  return { model, env, cwd, git, config, editConfig, adapter, activities, pids, spawn, run, results };
}
