import { execFile } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, parse, resolve } from "node:path";
import { promisify } from "node:util";
import { PlangateError } from "@plangate/core";
import { messageOf } from "@plangate/core/internal";
import type { Environment } from "../git/git.ts";
import { programFiles, startable } from "../process/windows.ts";

export interface HostProgram {
  /** Such as `Claude Code`. */
  title: string;
  command: string;
  testedVersion: string;
  /** An older one is refused. */
  oldestVersion?: string;
  /** The commands that install it, and that update it. */
  install: string;
  update: string;
}

export interface HostInstallation {
  path: string;
  version: string | undefined;
  /** Set when it is older than the tested version. */
  warning: string | undefined;
}

/** The user's own copy of a host, once it is known to start and to be new enough. Throws `not-installed`. */
export async function findInstallation(
  host: HostProgram,
  named: string | undefined,
  env: Environment,
): Promise<HostInstallation> {
  const name = named || host.command;
  const path = basename(name) === name ? findProgram(name, env) : resolve(name);
  const next = `Install ${host.title} (${host.install}), or set the \`executable\` option to its path.`;
  if (!path || !isProgram(path)) throw new PlangateError("not-installed", `There is no program "${name}". ${next}`);

  const output = await runProgram(path, ["--version"], env).catch((cause) => {
    throw new PlangateError("not-installed", `${path} does not start: ${messageOf(cause).trim()}\n${next}`, { cause });
  });
  const version = /\d+\.\d+\.\d+/.exec(output)?.[0];
  return { path, version, warning: judgeVersion(host, path, version) };
}

/** A warning if the version is older than the tested one. Throws `not-installed` if it is too old to use. */
export function judgeVersion(host: HostProgram, place: string, version: string | undefined): string | undefined {
  const { title, testedVersion, oldestVersion, update } = host;
  const isBefore = (other: string) =>
    version !== undefined && version.localeCompare(other, "en", { numeric: true }) < 0;
  const older = (than: string) => `${place} is ${title} ${version}, older than ${than}. Run "${update}".`;
  if (oldestVersion && isBefore(oldestVersion)) {
    throw new PlangateError("not-installed", older(`the ${oldestVersion} that plangate needs`));
  }
  return isBefore(testedVersion) ? older(`the ${testedVersion} that plangate is tested with`) : undefined;
}

/** A host that the user gives as a program and its arguments. `locate` throws `not-installed`. */
export function hostCommand({ command, host }: { command: readonly string[]; host?: string }, env: Environment) {
  const [name, ...args] = Array.isArray(command) ? (command as string[]) : [];
  if (!name) {
    const next = 'Give the program and each argument as a list, such as ["gemini", "--skip-trust"].';
    throw new PlangateError("invalid-usage", `The command ${JSON.stringify(command)} names no program. ${next}`);
  }

  /** Never looks in a worker's folder, where an earlier worker may have put a program of that name. */
  const locate = (): string => {
    const path =
      basename(name) === name ? findProgram(name, env) : findProgram(basename(name), { PATH: dirname(resolve(name)) });
    if (path) return path;
    const next = "Install it, or start `command` with its path. Each argument is an item of its own in that list.";
    throw new PlangateError("not-installed", `There is no program "${name}". ${next}`);
  };

  return { host: host ?? parse(name).name, args, locate };
}

/** Its standard output. Rejects unless it exits with 0. */
export async function runProgram(
  program: string,
  args: string[],
  env: Environment,
  options: { cwd?: string; signal?: AbortSignal } = {},
): Promise<string> {
  const limits = { timeout: 30_000, maxBuffer: 2 ** 24 };
  return (await promisify(execFile)(...startable(program, args, { ...options, ...limits, env, windowsHide: true })))
    .stdout;
}

/** Skips relative entries of PATH, which would find a program in whatever repository is open. */
export function findProgram(name: string, env: Environment): string | undefined {
  const folders = (env.PATH ?? env.Path ?? "").split(delimiter).filter(isAbsolute);
  return folders.flatMap((folder) => programFiles(name).map((file) => join(folder, file))).find(isProgram);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** How to get an optional peer, which plangate can import only from where it is itself installed. */
export const howToInstallPeer = (name: string): string =>
  `Install it beside plangate, adding --global if that is global: npm install ${name}`;
