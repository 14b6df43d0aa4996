import type { Finding } from "../plan/findings.ts";
import { orderTasks } from "../plan/graph/order-tasks.ts";
import type { Queue } from "./queue.ts";

/** Duplicate ids, unknown dependencies and cycles. A finding's `tasks` are features; for a cycle, its path. */
export function checkQueue({ features }: Pick<Queue, "features">): Finding[] {
  return (orderTasks(features).findings ?? []).map((finding) => ({ ...finding, message: reword(finding.message) }));
}

/** Replaces "task" with "feature" in a message, except in what it quotes. */
function reword(message: string): string {
  const words: Record<string, string> = { Task: "Feature", task: "feature" };
  return message.replace(/"(?:\\.|[^"\\])*"|\b[Tt]ask/g, (found) => words[found] ?? found);
}
