import { byId, changedKeys } from "./diff-plans.ts";
import type { Plan, Task } from "./plan.ts";

/**
 * The plan with a person's edits. `written` is its files as they read before the edits, and `edited` as they read
 * now. Only what differs between those is taken, so a field that the files cannot hold exactly stays as it was.
 */
export function editedPlan(plan: Plan, written: Plan, edited: Plan): Plan {
  const [old, now, stored] = [byId(written), byId(edited), byId(plan)];
  const kept = plan.tasks.flatMap((task): Task[] => {
    const [before, after] = [old.get(task.id), now.get(task.id)];
    if (!before || !after) return before ? [] : [task];
    return [{ ...carry(task, before, after), status: task.status, meta: carry(task.meta, before.meta, after.meta) }];
  });
  const added = [...now.values()].filter(({ id }) => !stored.has(id));
  return { ...plan, tasks: [...kept, ...added.map((task): Task => ({ ...task, status: "pending" }))] };
}

function carry<Data extends object>(data: Data, before: Data, after: Data): Data {
  const changed = Object.fromEntries(changedKeys(before, after).map((key) => [key, after[key]]));
  return Object.fromEntries(Object.entries({ ...data, ...changed }).filter(([, value]) => value !== undefined)) as Data;
}
