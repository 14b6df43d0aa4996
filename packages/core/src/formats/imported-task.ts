import { quote } from "../base/suggest.ts";
import type { Finding } from "../plan/findings.ts";
import type { Task, TaskInput } from "../plan/plan.ts";
import { parsePlanInput } from "../plan/plan-schema.ts";

/** Checks a task that a reader has put together, and leaves out its empty fields. */
export function importedTask(input: TaskInput, fail: (problem: string) => Error): Task {
  const filled = Object.entries(input).filter(([, value]) => value !== undefined && value !== "");
  const result = parsePlanInput({ tasks: [Object.fromEntries(filled)] });
  if ("problem" in result) throw fail(result.problem);
  return result.plan.tasks[0] as Task;
}

/** A parent's criteria reach every task below it, and no single one of those should be failed for the whole. */
export function criteriaOfParent(id: string, criteria: string[]): string[] {
  return criteria.map((criterion) => `Once all parts of ${id} are done: ${criterion}`);
}

const severities = {
  "duplicate-id": "critical",
  "missing-task": "high",
  "unknown-status": "medium",
  "ignored-dependency": "medium",
  "task-held": "low",
} as const;

export type ImportCode = keyof typeof severities;

export function importFinding(code: ImportCode, file: string, line: number, tasks: string[], fault: string): Finding {
  return { code, severity: severities[code], message: `Line ${line}: ${fault}`, tasks, file };
}

export function unknownStatus(word: string): string {
  return `has the unknown status ${quote(word)}. It counts as pending; correct the file if that is wrong.`;
}
