import { execFile } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, delimiter, isAbsolute, join, resolve } from "node:path";
import { promisify } from "node:util";
import { PlangateError } from "@plangate/core";
import { messageOf } from "@plangate/core/internal";

export type Environment = Record<string, string | undefined>;

const sdkName = "@anthropic-ai/claude-agent-sdk";
const testedVersion = "2.1.358";
/** Older versions expand `@path` and `/command` in a brief. */
const oldestVersion = "2.1.248";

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
    const next = `Install it beside plangate with: npm install ${sdkName}`;
    throw new PlangateError("not-installed", `The Claude Agent SDK could not be loaded. ${next}`, { cause });
  }
}

/** The Claude Code to run, once it is known to start and be new enough. `undefined` stands for the SDK's own. */
export async function chooseExecutable(named: string | undefined, env: Environment): Promise<string | undefined> {
  const path = named && basename(named) !== named ? resolve(named) : findProgram(named || "claude", env);
  if (!path && !named) return undefined;
  const next = "Install Claude Code, or set the `executable` option to its path.";
  if (!path || !isProgram(path)) throw new PlangateError("not-installed", `There is no program "${named}". ${next}`);

  const output = await run(path, ["--version"], env).catch((cause) => {
    throw new PlangateError("not-installed", `${path} does not start: ${messageOf(cause).trim()}\n${next}`, { cause });
  });
  const version = /\d+\.\d+\.\d+/.exec(output)?.[0];
  const isBefore = (other: string) =>
    version !== undefined && version.localeCompare(other, "en", { numeric: true }) < 0;
  const older = (than: string) => `${path} is Claude Code ${version}, older than ${than}. Run "claude update".`;
  if (isBefore(oldestVersion))
    throw new PlangateError("not-installed", older(`the ${oldestVersion} that plangate needs`));
  if (isBefore(testedVersion)) process.emitWarning(older(`the ${testedVersion} that plangate is tested with`));
  return path;
}

export async function run(program: string, args: string[], env: Environment): Promise<string> {
  return (await promisify(execFile)(program, args, { env, timeout: 30_000, windowsHide: true })).stdout;
}

/** Skips relative entries of PATH, which would find a program in whatever repository is open. */
export function findProgram(name: string, env: Environment): string | undefined {
  const folders = (env.PATH ?? env.Path ?? "").split(delimiter).filter(isAbsolute);
  const file = process.platform === "win32" && !name.endsWith(".exe") ? `${name}.exe` : name;
  return folders.map((folder) => join(folder, file)).find(isProgram);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
