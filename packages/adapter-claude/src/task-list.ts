import type { TaskListUpdate, ToolCall } from "@plangate/core";

/**
 * Claude Code numbers tasks itself, after any that its list holds already. A guessed id could change a task of the
 * user's, so an update names a placeholder, which matches no task until it is replaced.
 */
export function taskCalls({ changes }: TaskListUpdate): ToolCall[] {
  const idOf = (step: number) => `<id of step ${step}>`;
  const creations = changes
    .filter(({ type }) => type === "added")
    .map(({ item: { step, title, action } }) => ({
      name: "TaskCreate",
      input: { subject: title, description: action },
      returns: idOf(step),
    }));
  const updates = changes
    .filter(({ type, item }) => type !== "added" || item.status !== "pending")
    .map(({ item: { step, status } }) => ({
      name: "TaskUpdate",
      input: { taskId: idOf(step), status: status === "dropped" ? "deleted" : status },
    }));
  return [...creations, ...updates];
}

export function todoCalls({ items }: TaskListUpdate): ToolCall[] {
  const todos = items.map(({ title, status }) => ({ content: title, status, activeForm: title }));
  return [{ name: "TodoWrite", input: { todos } }];
}
