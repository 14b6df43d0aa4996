import { paragraphs } from "../base/markdown.ts";
import { proofOf, removedTests } from "../evidence/proof.ts";
import type { Change } from "../kernel/records.ts";
import type { Task } from "../plan/plan.ts";
import {
  evidenceTable,
  failingTestsTable,
  lastResults,
  type Progress,
  recordOf,
  type TaskFlag,
  updateTask,
} from "../session/task-record.ts";
import { beyondHints } from "./hints.ts";
import { followUp, hasUnheardRemarks } from "./tell.ts";

/** Marks a task as done, with the flags that its work has earned. */
export function completeTask(task: Task, progress: Progress, commit?: string): Change {
  return (draft) => {
    const { flags, summary, files, work, removed = [] } = progress;
    const flaky = draft.get(evidenceTable, task.id)?.some((entry) => entry.kind === "command" && entry.flaky);
    const noted: (TaskFlag | false | undefined)[] = [
      ...flags,
      flaky && "flaky",
      beyondHints(task, files).length > 0 && "beyond-hints",
      task.verify.length === 0 && "unverified",
    ];
    const [own = [], checks = []] = (["work", "checks"] as const).map((purpose) =>
      lastResults(draft, task.id, purpose, work),
    );
    const count = Math.max(removedTests([...own, ...checks]).count, removed.length);
    const result = {
      summary,
      files,
      removed,
      flags: noted.filter((flag) => typeof flag === "string"),
      proof: proofOf(own, checks, removed.length && count),
    };

    // A repair or a follow-up adds to the task's first result, whose proof stands unless there is a new one.
    const first = recordOf(draft, task);
    const both = <Item>(earlier: Item[] | undefined, later: Item[]) => [...new Set([...(earlier ?? []), ...later])];
    const repaired = first.repair && {
      files: both(first.files, files),
      removed: both(first.removed, removed),
      flags: both<TaskFlag>(first.flags, [...result.flags, "repaired"]),
    };
    const followed = first.followUp && {
      ...result,
      summary: paragraphs(first.summary, summary),
      proof:
        own.some(({ tests }) => tests?.proved) || removed.length > 0 ? result.proof : (first.proof ?? result.proof),
      files: both(first.files, files),
      removed: both(first.removed, removed),
      flags: both<TaskFlag>(first.flags, [...result.flags, "followed-up"]).filter(
        (flag) => flag !== "overridden" && (flag !== "unchanged" || files.length === 0),
      ),
    };
    const fields = followed || repaired || result;
    const cleared = { reason: undefined, resume: undefined, repair: undefined, followUp: undefined };
    updateTask(task, {
      status: "completed",
      commit: commit ?? (first.followUp ? first.commit : undefined),
      ...fields,
      removed: fields.removed.length > 0 ? fields.removed : undefined,
      ...cleared,
    })(draft);
    if (flags.includes("tests-failing")) draft.put(failingTestsTable, both(draft.get(failingTestsTable), [task.id]));
    if (progress.contributors.length > 0 && hasUnheardRemarks(draft, task, progress)) followUp(task)(draft);
  };
}
