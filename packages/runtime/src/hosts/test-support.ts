import { execFileSync } from "node:child_process";
import type { Activity, AgentAdapter, WorkerRequest } from "@plangate/core";
import { onTestFinished } from "vitest";
import { temporaryFolder } from "../test-support.ts";
import { type CommandAdapterOptions, commandAdapter } from "./command-adapter.ts";
import { findProgram } from "./programs.ts";

export const patient: { signal: AbortSignal } = { signal: new AbortController().signal };

export function repositoryWith(files: Record<string, string> | undefined, env: Record<string, string | undefined>) {
  const cwd = temporaryFolder(files);
  const git = (...args: string[]) => execFileSync("git", args, { cwd, env, encoding: "utf8" });
  git("init", "--quiet", "--initial-branch=main");
  return { cwd, git };
}

/** Starts workers on an adapter, and keeps what they report. The adapter is disposed of when the test ends. */
export function hire(adapter: AgentAdapter, usual: Partial<WorkerRequest> & { cwd: string }) {
  onTestFinished(() => adapter.dispose?.());
  const activities: Activity[] = [];
  const pids: number[] = [];
  const spawn = (fields?: Partial<WorkerRequest>) =>
    adapter.spawn({
      id: "worker-1",
      session: "session",
      role: "implement",
      brief: "Do the task.",
      access: { write: ["src"] },
      env: {},
      ask: async () => undefined,
      report: (activity) => activities.push(activity),
      track: ({ pid }) => pids.push(pid),
      ...usual,
      ...fields,
    });
  const run = async (fields?: Partial<WorkerRequest>) => adapter.wait(await spawn(fields), patient);
  return { adapter, cwd: usual.cwd, activities, pids, spawn, run };
}

/** A command adapter with a folder to work in. */
export function workersOn(options: CommandAdapterOptions) {
  return hire(commandAdapter(options), { cwd: temporaryFolder(), role: "audit", access: "read" });
}

const java = findProgram("java", process.env);
export const lacksJava: boolean = !java && !process.env.PLANGATE_REQUIRE_RUNNERS;

/** Prints "writable" if Java's temporary folder and Gradle's caches are, and its init scripts are not. */
export const javaCheck: string = `folder=$(${java} -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.io.tmpdir = //p')
touch "\${folder:?}/made" && rm "$folder/made" && mkdir ~/.gradle/native/made && ! mkdir ~/.gradle/init.d 2>/dev/null && echo writable`;
