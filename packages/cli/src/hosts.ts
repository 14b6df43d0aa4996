import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type AgentAdapter, PlangateError } from "@plangate/core";
import { messageOf } from "@plangate/core/internal";
import type { Environment } from "./invocation.ts";

interface Host {
  /** Whether the user has this host at all. */
  isInstalled(env: Environment): Promise<boolean>;
  /** Throws `not-installed` if no worker could start. */
  open(env: Environment): Promise<AgentAdapter>;
}

/** The only place that maps a host's name to its adapter. */
const hosts: Record<string, Host> = {
  claude: {
    isInstalled: async (env) => (await import("@plangate/adapter-claude")).isClaudeInstalled(env),
    async open(env) {
      const { claude, isClaudeInstalled } = await import("@plangate/adapter-claude");
      // With no PATH, only the SDK counts, and a worker needs it even where `claude` is installed.
      if (isClaudeInstalled({})) return claude({ env });
      const next = "Install it beside plangate with: npm install @anthropic-ai/claude-agent-sdk";
      throw new PlangateError("not-installed", `The host claude needs the Claude Agent SDK. ${next}`);
    },
  },
};

const howToChoose = `Give --host, or set host in plangate.yaml, to ${Object.keys(hosts).join(", ")} or the path of an adapter module.`;

/** The named host, or else the only one installed. A module's path runs its code. */
export async function openHost(name: string | undefined, cwd: string, env: Environment): Promise<AgentAdapter> {
  if (name === undefined) return (await onlyInstalled(env)).open(env);
  const host = Object.hasOwn(hosts, name) ? hosts[name] : undefined;
  if (host) return host.open(env);
  if (/[/\\]|\.[cm]?[jt]s$/.test(name)) return loadModule(resolve(cwd, name));
  throw new PlangateError("unknown-host", `There is no host ${JSON.stringify(name)}. ${howToChoose}`);
}

async function onlyInstalled(env: Environment): Promise<Host> {
  const installed: Host[] = [];
  for (const host of Object.values(hosts)) if (await host.isInstalled(env)) installed.push(host);
  const [only, another] = installed;
  if (only && !another) return only;
  const problem = only ? "Several hosts are installed, and none is chosen." : "No host is installed or chosen.";
  throw new PlangateError("unknown-host", `${problem} ${howToChoose}`);
}

async function loadModule(file: string): Promise<AgentAdapter> {
  const refuse = (message: string, cause?: unknown) => new PlangateError("unknown-host", message, { file, cause });
  if (!existsSync(file)) throw refuse(`There is no such host module. ${howToChoose}`);
  let adapter: unknown;
  try {
    const { default: exported } = await import(pathToFileURL(file).href);
    adapter = typeof exported === "function" ? await exported() : exported;
  } catch (cause) {
    throw refuse(`The host module did not load: ${messageOf(cause)}\nFix it, or choose another host (--host).`, cause);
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
