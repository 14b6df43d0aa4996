import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Activity, WorkerRequest } from "@plangate/core";
import { type ModelScript, type ModelStep, startScriptedModel } from "@plangate/testing";
import { onTestFinished } from "vitest";
import { type ClaudeOptions, claude } from "./index.ts";

export const patient = { signal: new AbortController().signal };

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: content.startsWith("#!") ? 0o755 : 0o644 });
  }
}

/** A folder that is removed when the test ends. */
export function folderWith(files: Record<string, string> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "plangate-claude-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  writeFiles(folder, files);
  return folder;
}

/** The adapter on the pinned binary and a scripted model, with a git repository to work in. */
export async function startHost(
  script: ModelScript | ModelStep[],
  { files, ...options }: ClaudeOptions & { files?: Record<string, string> } = {},
) {
  const model = await startScriptedModel(Array.isArray(script) ? () => script : script);
  onTestFinished(() => model.close());
  const env = { ...model.environment("claude"), ...options.env };
  const cwd = folderWith(files);
  const git = (...args: string[]) => execFileSync("git", args, { cwd, env, encoding: "utf8" });
  git("init", "--quiet", "--initial-branch=main");
  const adapter = claude({ sandbox: false, ...options, env });
  onTestFinished(() => adapter.dispose?.());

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
  return { model, env, cwd, git, adapter, activities, pids, spawn, run, results };
}
