import type { TaskListUpdate, ToolCall } from "@plangate/core";

/** Each call replaces the whole list. OpenCode's schema allows an `id` without naming it. */
export function taskListCalls({ items }: TaskListUpdate): ToolCall[] {
  const todos = items.map(({ step, title, status }) => ({
    id: `step-${step}`,
    content: title,
    status,
    priority: "medium",
  }));
  return [{ name: "todowrite", input: { todos } }];
}
