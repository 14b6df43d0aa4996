import type { AgentAdapter } from "@plangate/core";
import type { Environment } from "../invocation.ts";

/** The clients call themselves `claude-code`, `codex-mcp-client` and `opencode`. Any other has no list that we know. */
export async function taskListCallsOf(client: string, env: Environment): Promise<AgentAdapter["taskListCalls"]> {
  if (/^claude(-code)?$/i.test(client)) {
    const taskList = /^(false|0)$/i.test(env.CLAUDE_CODE_ENABLE_TASKS ?? "") ? "TodoWrite" : "TaskCreate";
    return (await import("@plangate/adapter-claude")).claude({ env, taskList }).taskListCalls;
  }
  if (/^codex/i.test(client)) return (await import("@plangate/adapter-codex")).codex({ env }).taskListCalls;
  if (/^opencode/i.test(client)) return (await import("@plangate/adapter-opencode")).opencode({ env }).taskListCalls;
  return undefined;
}
