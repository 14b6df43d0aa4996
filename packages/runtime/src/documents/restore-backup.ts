import type { Plan } from "@plangate/core";
import { isFinished, type Reader, replansTable } from "@plangate/core/internal";
import { orUndefined } from "../process/system-error.ts";

/** The replan whose whole backup is among these edited task files. Each file of a backup has the backup's number. */
export function restoredReplan(records: Reader, edits: { text: string }[]) {
  const copies = new Set(
    edits.map(({ text }) => {
      const file = orUndefined(() => JSON.parse(text));
      return `${file?.plangate?.backup} ${file?.id}`;
    }),
  );
  return records
    .get(replansTable)
    ?.findLast(({ before }, index) => before.tasks.every(({ id }) => copies.has(`${index + 1} ${id}`)));
}

/** The plan in the backup's order, without the tasks that were added since. One that is finished or `edited` stays. */
export function withoutLaterTasks(plan: Plan, backup: Plan, edited: Set<string>): Plan {
  const places = new Map(backup.tasks.map(({ id }, place) => [id, place]));
  const placeOf = (id: string) => places.get(id) ?? places.size;
  const kept = plan.tasks.filter(({ id, status }) => places.has(id) || isFinished(status) || edited.has(id));
  const gone = new Set(plan.tasks.map(({ id }) => id));
  for (const { id } of kept) gone.delete(id);
  const tasks = kept
    .sort((first, second) => placeOf(first.id) - placeOf(second.id))
    .map((task) => ({
      ...task,
      parent: gone.has(task.parent ?? "") ? undefined : task.parent,
      dependsOn: task.dependsOn.filter((id) => !gone.has(id)),
    }));
  return { ...plan, tasks };
}
