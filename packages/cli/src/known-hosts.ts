import { type AgentAdapter, PlangateError, type Settings } from "@plangate/core";
import { howToInstallPeer } from "@plangate/runtime/hosts";
import type { Environment } from "./invocation.ts";

export type HostSettings = Settings["hosts"][string];

interface KnownHost {
  /** Whether the user has this host at all. */
  isInstalled(env: Environment): Promise<boolean>;
  /** The keys of its `hosts` entry. */
  takes: (keyof HostSettings)[];
  open(env: Environment, settings: HostSettings): Promise<AgentAdapter>;
}

/** The only place that maps a host's name to its adapter. */
export const knownHosts: Record<string, KnownHost> = {
  claude: {
    isInstalled: async (env) => (await import("@plangate/adapter-claude")).isClaudeInstalled(env),
    takes: ["executable", "projectSettings", "sandbox"],
    async open(env, settings) {
      const { claude, isClaudeInstalled } = await import("@plangate/adapter-claude");
      // With no PATH, only the SDK counts, and a worker needs it even where `claude` is installed.
      if (isClaudeInstalled({})) return claude({ ...settings, env });
      const next = howToInstallPeer("@anthropic-ai/claude-agent-sdk");
      throw new PlangateError("not-installed", `The host claude needs the Claude Agent SDK. ${next}`);
    },
  },
  codex: {
    isInstalled: async (env) => (await import("@plangate/adapter-codex")).isCodexInstalled(env),
    takes: ["executable", "projectSettings", "sandbox"],
    open: async (env, settings) => (await import("@plangate/adapter-codex")).codex({ ...settings, env }),
  },
  opencode: {
    isInstalled: async (env) => (await import("@plangate/adapter-opencode")).isOpenCodeInstalled(env),
    takes: ["executable", "projectSettings", "url"],
    async open(env, { url, ...settings }) {
      const { opencode } = await import("@plangate/adapter-opencode");
      return opencode({ ...settings, env, ...(url && { server: { url, password: env.OPENCODE_SERVER_PASSWORD } }) });
    },
  },
};
