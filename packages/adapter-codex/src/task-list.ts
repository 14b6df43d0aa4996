import type { TaskListUpdate, ToolCall } from "@plangate/core";

/** Codex offers this tool only with `tools.update_plan.enabled`. Each call replaces the whole list. */
export function taskListCalls({ items }: TaskListUpdate): ToolCall[] {
  return [{ name: "update_plan", input: { plan: items.map(({ title, status }) => ({ step: title, status })) } }];
}
