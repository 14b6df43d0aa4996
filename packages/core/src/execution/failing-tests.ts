import type { Change, Reader } from "../kernel/records.ts";
import type { Command, Task } from "../plan/plan.ts";
import { commandDigest, sessionLeaves } from "../session/leaves.ts";
import { failingTestsTable } from "../session/task-record.ts";

/** The tasks whose tests landed failing under one of these commands. */
export function tasksWithFailingTests(records: Reader, commands: Command[]): string[] {
  const isShared = (owed: Command) => commands.some((command) => commandDigest(command) === commandDigest(owed));
  return (records.get(failingTestsTable) ?? []).filter((id) => sessionLeaves(records).get(id)?.verify.some(isShared));
}

/** A task that depends on failing tests is taken to be what makes them pass. */
export function fixesFailingTests(records: Reader, task: Task): boolean {
  return records.get(failingTestsTable)?.some((id) => task.dependsOn.includes(id)) ?? false;
}

/** Whether a task's commands would fail on another's tests, which one of the tasks under way is making pass. */
export function awaitsFix(records: Reader, task: Task, underWay: () => Task[]): boolean {
  if (fixesFailingTests(records, task)) return false;
  return tasksWithFailingTests(records, task.verify).some((id) =>
    underWay().some(({ dependsOn }) => dependsOn.includes(id)),
  );
}

export function clearFailingTests(task: string): Change {
  return (draft) => {
    const failing = draft.get(failingTestsTable);
    if (failing?.includes(task))
      draft.put(
        failingTestsTable,
        failing.filter((id) => id !== task),
      );
  };
}
