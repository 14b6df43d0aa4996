import { randomUUID } from "node:crypto";
import { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { ClientApp } from "@agentclientprotocol/sdk";
import { PlangateError, type WorkerRequest } from "@plangate/core";
import {
  type Environment,
  type HostFailure,
  howToInstallPeer,
  outputTail,
  readMarkedProcesses,
  spawnTracked,
  stopFamily,
} from "@plangate/runtime/hosts";
import { cannotRun, failureOfExit } from "./failures.ts";

export interface Agent {
  host: string;
  program: string;
  args: string[];
  env: Environment;
  cost: boolean;
  sdk: Awaited<ReturnType<typeof loadSdk>>;
}

export async function loadSdk() {
  try {
    return await import("@agentclientprotocol/sdk");
  } catch (cause) {
    const next = howToInstallPeer("@agentclientprotocol/sdk");
    throw new PlangateError("not-installed", `The Agent Client Protocol's SDK could not be loaded. ${next}`, { cause });
  }
}

/** Agents give each command a process group of its own, so what one leaves running is found by this variable. */
const mark = "PLANGATE_ACP_PROCESS";

/** Starts the agent for one worker, and connects `client` to its standard input and output. */
export function startAgent(request: WorkerRequest, { host, program, args, env, sdk }: Agent, client: ClientApp) {
  const id = randomUUID();
  const child = spawnTracked(request, program, args, { env: { ...env, [mark]: id }, detached: true });
  const stderr = outputTail();
  child.stderr.on("data", stderr.add);
  // The exit that follows a broken pipe says more.
  child.stdin.on("error", () => {});
  const output = Readable.toWeb(child.stdout) as ReadableStream<Uint8Array>;
  const connection = client.connect(sdk.ndJsonStream(Writable.toWeb(child.stdin), output));

  const ended = new Promise<HostFailure>((resolve) => {
    const exited = () => resolve(failureOfExit(host, child.signalCode ?? child.exitCode, stderr.text()));
    child.on("error", (cause) => resolve(cannotRun(host, cause.message)));
    child.on("close", exited);
    // A descendant may keep the pipes open.
    child.on("exit", () => setTimeout(exited, 1000).unref());
  });
  void ended.then((failure) => connection.close(failure));

  return {
    connection,
    /** Why the connection has closed, if it is because the process has ended or is about to. */
    exit: () => Promise.race([ended, sleep(2000, undefined, { ref: false })]),
    wasKilled: () => child.signalCode !== null,
    async stop(): Promise<void> {
      await child.stop();
      await stopFamily(readMarkedProcesses(mark, id));
      connection.close();
      for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
    },
  };
}
