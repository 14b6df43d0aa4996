import type { WorkerRequest } from "@plangate/core";
import { onTestFinished } from "vitest";
import { temporaryFolder } from "../process/test-support.ts";
import { type CommandAdapterOptions, commandAdapter } from "./command-adapter.ts";

export const patient = { signal: new AbortController().signal };

/** A command adapter with a folder to work in. Both go when the test ends. */
export function workersOn(options: CommandAdapterOptions) {
  const cwd = temporaryFolder();
  const adapter = commandAdapter(options);
  onTestFinished(() => adapter.dispose?.());
  const pids: number[] = [];
  const spawn = (fields: Partial<WorkerRequest> = {}) =>
    adapter.spawn({
      id: "worker-1",
      role: "audit",
      brief: "Do the task.",
      cwd,
      access: "read",
      env: {},
      ask: async () => undefined,
      report() {},
      track: ({ pid }) => pids.push(pid),
      ...fields,
    });
  const run = async (fields?: Partial<WorkerRequest>) => adapter.wait(await spawn(fields), patient);
  return { adapter, cwd, pids, spawn, run };
}
