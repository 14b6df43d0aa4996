import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type AgentAdapter, PlangateError, type Settings } from "@plangate/core";
import { messageOf } from "@plangate/core/internal";
import { commandAdapter } from "@plangate/runtime";
import type { Environment, Invocation } from "./invocation.ts";
import { type HostSettings, knownHosts } from "./known-hosts.ts";

type Surroundings = Pick<Invocation, "env" | "adapters"> & { cwd: string };

const howToChoose = (own = {}): string =>
  `Give --host, or set host in plangate.yaml, to ${Object.keys({ ...own, ...knownHosts }).join(", ")}, a name under hosts, or the path of an adapter module.`;

/**
 * The default host, each that a role names and, with `backends`, each installed one that it offers. A host is opened
 * once, however many roles it has.
 */
export async function openHosts(
  settings: Settings,
  surroundings: Surroundings,
  { backends }: { backends: boolean },
): Promise<{ adapter: AgentAdapter; adapters: Record<string, AgentAdapter> }> {
  const { env, adapters: own = {} } = surroundings;
  const open = (host: string) => openHost(host, settings, surroundings);
  const main = settings.host ?? Object.keys(own)[0] ?? (await onlyInstalled(env));
  const adapter = await open(main);
  const adapters = new Map([[main, adapter]]);
  for (const host of Object.values(settings.roles).flatMap((role) => [role.host, role.fallback])) {
    if (host !== undefined && !adapters.has(host)) adapters.set(host, await open(host));
  }
  for (const host of Object.values((backends && adapter.capabilities?.backends) || {})) {
    if (adapters.has(host)) continue;
    const isThere =
      Object.hasOwn(own, host) || (Object.hasOwn(knownHosts, host) && (await knownHosts[host]?.isInstalled(env)));
    if (isThere) adapters.set(host, await open(host));
  }
  return { adapter, adapters: Object.fromEntries(adapters) };
}

/** A module's path runs its code. */
export async function openHost(
  name: string,
  { hosts }: Settings,
  { cwd, env, adapters = {} }: Surroundings,
): Promise<AgentAdapter> {
  const entry = <Value>(table: Record<string, Value>) => (Object.hasOwn(table, name) ? table[name] : undefined);
  const [own, known, given = {}] = [entry(adapters), entry(knownHosts), entry(hosts)];
  if (own) return own;
  // A relative path is the project's, wherever the command was typed.
  const located = (program: string) => (/[/\\]/.test(program) ? resolve(cwd, program) : program);
  if (known) {
    refuseOthers(name, given, known.takes);
    return known.open(env, { ...given, executable: given.executable && located(given.executable) });
  }
  const [program, ...args] = given.command ?? [];
  if (program !== undefined) {
    const options = { ...given, command: [located(program), ...args], host: name, env };
    refuseOthers(name, given, [
      "command",
      "protocol",
      ...(given.protocol ? ["cost"] : ["readArgs", "writeArgs", "modelFlag"]),
    ]);
    return given.protocol ? (await import("@plangate/adapter-acp")).acp(options) : commandAdapter(options);
  }
  if (isModulePath(name)) return loadModule(resolve(cwd, name));
  const next = entry(hosts) ? `Give hosts.${name} a command.` : howToChoose(adapters);
  throw new PlangateError("unknown-host", `There is no host ${JSON.stringify(name)}. ${next}`);
}

export function isModulePath(name: string): boolean {
  return /[/\\]|\.[cm]?[jt]s$/.test(name);
}

function refuseOthers(name: string, given: HostSettings, takes: string[]): void {
  const other = Object.keys(given).find((key) => !takes.includes(key));
  if (other)
    throw new PlangateError(
      "invalid-settings",
      `The host ${name} has no setting "${other}". It takes: ${takes.join(", ")}.`,
    );
}

async function onlyInstalled(env: Environment): Promise<string> {
  const installed: string[] = [];
  for (const [name, host] of Object.entries(knownHosts)) if (await host.isInstalled(env)) installed.push(name);
  const [only, another] = installed;
  if (only && !another) return only;
  const problem = only
    ? `Several hosts are installed (${installed.join(", ")}), and none is chosen.`
    : "No host is installed or chosen.";
  throw new PlangateError("unknown-host", `${problem} ${howToChoose()}`);
}

async function loadModule(file: string): Promise<AgentAdapter> {
  const refuse = (message: string, cause?: unknown) => new PlangateError("unknown-host", message, { file, cause });
  if (!existsSync(file)) throw refuse(`There is no such host module. ${howToChoose()}`);
  let adapter: unknown;
  try {
    const { default: exported } = await import(pathToFileURL(file).href);
    adapter = typeof exported === "function" ? await exported() : exported;
  } catch (cause) {
    const next = messageOf(cause).includes("Cannot find package 'plangate'")
      ? "A module cannot import a global package. Install plangate in the module's folder too, without --global."
      : "Fix it, or choose another host (--host).";
    throw refuse(`The host module did not load: ${messageOf(cause)}\n${next}`, cause);
  }
  const { contract, host, spawn, wait, close }: Partial<AgentAdapter> = Object(adapter);
  const missing = [
    contract !== 1 && "contract: 1",
    (typeof host !== "string" || !host) && "host",
    ...Object.entries({ spawn, wait, close }).map(([method, value]) => typeof value !== "function" && `${method}()`),
  ].filter(Boolean);
  if (missing.length === 0) return adapter as AgentAdapter;
  throw refuse(`Its default export lacks ${missing.join(", ")}. Export an adapter, or a function that returns one.`);
}
