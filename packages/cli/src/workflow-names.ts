import type { Workflow } from "@plangate/core";

/** The workflows that can plan a goal, the default first. */
export function workflowNames(own: readonly Workflow[] = []): string[] {
  return [...new Set([...own.map(({ name }) => name), "tasks", "steps", "design", "milestones"])];
}
