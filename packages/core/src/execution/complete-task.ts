import type { Change } from "../kernel/records.ts";
import type { Task } from "../plan/plan.ts";
import { evidenceTable, failingTestsTable, type Progress, type TaskFlag, updateTask } from "../session/task-record.ts";
import { beyondHints } from "./hints.ts";

/** Marks a task as done, with the flags that its work has earned. */
export function completeTask(task: Task, { flags, summary, files }: Progress, commit?: string): Change {
  return (draft) => {
    const flaky = draft.get(evidenceTable, task.id)?.some((entry) => entry.kind === "command" && entry.flaky);
    const noted: TaskFlag[] = [
      ...flags,
      ...(flaky ? (["flaky"] as const) : []),
      ...(beyondHints(task, files).length > 0 ? (["beyond-hints"] as const) : []),
      ...(task.verify.length > 0 ? [] : (["unverified"] as const)),
    ];
    updateTask(task, {
      status: "completed",
      flags: noted,
      summary,
      files,
      commit,
      reason: undefined,
      resume: undefined,
    })(draft);
    if (flags.includes("tests-failing"))
      draft.put(failingTestsTable, [...(draft.get(failingTestsTable) ?? []), task.id]);
  };
}
