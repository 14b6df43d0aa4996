import { declaredPaths } from "../../plan/graph/leaves.ts";
import type { Task } from "../../plan/plan.ts";

export const mostFiles = 6;
export const mostLines = 2500;

/** Whether these are too much for one worker. Each is taken to change at least one file. */
export function isOversized(parts: readonly Task[]): boolean {
  const files = new Set(parts.flatMap(declaredPaths)).size;
  const lines = parts.reduce((sum, { meta }) => sum + (Number(meta.estimated_lines) || 0), 0);
  return Math.max(files, parts.length) > mostFiles || lines > mostLines;
}
