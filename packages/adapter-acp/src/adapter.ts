import type { AgentAdapter } from "@plangate/core";
import { defineAdapter, hostCommand } from "@plangate/runtime/hosts";
import { loadSdk } from "./agent-process.ts";
import { openSession } from "./session.ts";

export interface AcpOptions {
  /** The program and the arguments that make it speak the protocol, such as `["gemini", "--acp"]`. No shell reads them. */
  command: readonly string[];
  /** The host's name in messages and records. By default, the program's. */
  host?: string | undefined;
  /** The workers' whole environment, and the PATH that is searched. By default, `process.env`. */
  env?: Record<string, string | undefined> | undefined;
  /** Set it if the agent reports its cost in US dollars. The protocol cannot tell that before a turn has run. */
  cost?: boolean | undefined;
}

/**
 * Runs each worker as one process of an agent that speaks the Agent Client Protocol, which has no environment for a
 * session. An agent need not ask before it writes, so the adapter promises neither read-only workers nor path limits.
 */
export function acp(options: AcpOptions): AgentAdapter {
  const { env = process.env, cost = false } = options;
  const { host, args, locate } = hostCommand(options, env);
  return defineAdapter({
    host,
    // Token counts are no stable part of the protocol, and some agents give those of a turn's last response alone.
    capabilities: { activity: true, cost, tokens: false },
    offers: ["send"],
    open: async (request) => openSession(request, { host, program: locate(), args, env, cost, sdk: await loadSdk() }),
    // The program is not started: it would load the settings and hooks of whatever folder this is.
    async diagnose() {
      await loadSdk();
      return { path: locate(), warnings: [] };
    },
  });
}
