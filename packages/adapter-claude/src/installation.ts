import { createRequire } from "node:module";
import { type Diagnosis, PlangateError } from "@plangate/core";
import {
  type Environment,
  findInstallation,
  findProgram,
  type HostInstallation,
  type HostProgram,
  howToInstallPeer,
  runProgram,
} from "@plangate/runtime/hosts";
import type { ClaudeOptions } from "./options.ts";
import { canSandbox } from "./sandbox.ts";

const sdkName = "@anthropic-ai/claude-agent-sdk";
const program: HostProgram = {
  title: "Claude Code",
  command: "claude",
  testedVersion: "2.1.358",
  // Older versions expand `@path` and `/command` in a brief.
  oldestVersion: "2.1.248",
  install: "npm install -g @anthropic-ai/claude-code",
  update: "claude update",
};

/**
 * Whether `claude` is on PATH, or the Claude Agent SDK, which brings its own, is installed. Starts and loads nothing.
 * A worker needs the SDK in either case; if it is missing, `spawn` says how to install it.
 */
export function isClaudeInstalled(env: Record<string, string | undefined> = process.env): boolean {
  if (findProgram("claude", env)) return true;
  try {
    return Boolean(createRequire(import.meta.url).resolve(sdkName));
  } catch {
    return false;
  }
}

export async function loadSdk() {
  try {
    return await import("@anthropic-ai/claude-agent-sdk");
  } catch (cause) {
    const next = howToInstallPeer(sdkName);
    throw new PlangateError("not-installed", `The Claude Agent SDK could not be loaded. ${next}`, { cause });
  }
}

/** The user's own Claude Code. `undefined` stands for the one that comes with the SDK. */
export async function chooseInstallation(
  named: string | undefined,
  env: Environment,
): Promise<HostInstallation | undefined> {
  return named || findProgram(program.command, env) ? findInstallation(program, named, env) : undefined;
}

export async function diagnose({ executable, env, sandbox }: ClaudeOptions & { env: Environment }): Promise<Diagnosis> {
  await loadSdk();
  const { path, version, warning } =
    (await chooseInstallation(executable, env)) ?? (await findInstallation(program, bundledProgram(), env));
  const loggedIn = await runProgram(path, ["auth", "status"], env).then(
    () => true,
    (error) => (error.code === 1 ? false : undefined),
  );
  const unconfined = sandbox === undefined && !(await canSandbox(env));
  const advice =
    "Writers' commands get no sandbox unless your own settings give one. On Linux, install bubblewrap and socat.";
  return {
    path,
    version,
    loggedIn,
    warnings: [warning, unconfined && advice].filter((text) => typeof text === "string"),
  };
}

/** The SDK finds this for itself when it starts a worker. */
function bundledProgram(): string | undefined {
  const besideSdk = createRequire(createRequire(import.meta.url).resolve(sdkName));
  const name = `${sdkName}-${process.platform}-${process.arch}`;
  for (const file of [`${name}/claude`, `${name}/claude.exe`, `${name}-musl/claude`]) {
    try {
      return besideSdk.resolve(file);
    } catch {}
  }
  return undefined;
}
