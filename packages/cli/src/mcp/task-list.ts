import type { AgentAdapter, TaskListChange, TaskListItem } from "@plangate/core";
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

/** What takes the caller's list from `shown` to `items`, whoever ran the session and however many steps lie between. */
export function changesBetween(shown: TaskListItem[], items: TaskListItem[]): TaskListChange[] {
  const before = new Map(shown.map(({ step, status }) => [step, status]));
  const kept = new Set(items.map(({ step }) => step));
  const dropped = shown
    .filter(({ step, status }) => !kept.has(step) && status !== "completed")
    .map((item): TaskListChange => ({ type: "dropped", item: { ...item, status: "dropped" } }));
  const moved = items
    .filter(({ step, status }) => before.get(step) !== status)
    .map((item): TaskListChange => ({ type: before.has(item.step) ? "updated" : "added", item }));
  return [...dropped, ...moved];
}
