import { digest } from "../base/digest.ts";
import type { Command, Plan, Task } from "./plan.ts";

/** One plain line for each difference in what two plans ask for. Progress on a task is no difference. */
export function diffPlans(before: Plan, after: Plan): string[] {
  const [old, now] = [byId(before), byId(after)];
  const kept = (plan: Plan) => plan.tasks.flatMap(({ id }) => (old.has(id) && now.has(id) ? id : []));
  return [
    ...(before.goal === after.goal ? [] : [`The goal is now ${show(after.goal)}.`]),
    ...before.tasks.flatMap(({ id, title }) => (now.has(id) ? [] : `Removed ${id}: ${show(title)}.`)),
    ...after.tasks.flatMap((task) => {
      const was = old.get(task.id);
      if (was) return diffTasks(was, task);
      return [`Added ${task.id}: ${show(task.title)}.`, ...diffTasks({ id: task.id, title: task.title }, task)];
    }),
    ...(differ(kept(before), kept(after)) ? ["The tasks are listed in another order."] : []),
  ];
}

export function byId({ tasks }: Plan): Map<string, Task> {
  return new Map(tasks.map((task) => [task.id, task]));
}

/** The keys whose values are not the same data in both. */
export function changedKeys<Data extends object>(before: Data, after: Data): (keyof Data & string)[] {
  const keys = Object.keys({ ...after, ...before }) as (keyof Data & string)[];
  return keys.filter((key) => differ(before[key], after[key]));
}

function differ(first: unknown, second: unknown): boolean {
  return first !== second && digest([{ data: first }]) !== digest([{ data: second }]);
}

function diffTasks(before: Partial<Task>, after: Task): string[] {
  const { id } = after;
  return changedKeys(before, after).flatMap((field) => {
    const [was, now] = [before[field], after[field]];
    if (field === "status") return [];
    if (field === "dependsOn") return waiting(id, before.dependsOn, after.dependsOn);
    if (field === "meta") {
      const keys = changedKeys(before.meta ?? {}, after.meta);
      return keys.length > 0 ? `${id}: meta ${was ? "changes in" : "has"} ${keys.map(show).join(", ")}.` : [];
    }
    if (Array.isArray(now))
      return listChanges(Array.isArray(was) ? was : [], now).map((each) => `${id}: ${field} ${each}.`);
    return now === undefined
      ? `${id}: ${field} is no longer set.`
      : `${id}: ${field} is ${was ? "now " : ""}${show(now)}.`;
  });
}

function waiting(id: string, before: string[] | undefined, after: string[]): string[] {
  const named = (ids: string[]) => (ids.length > 1 ? `${ids.slice(0, -1).join(", ")} and ${ids.at(-1)}` : ids[0]);
  if (!before) return after.length > 0 ? [`${id} waits for ${named(after)}.`] : [];
  return [`${id} now waits for ${named(after) ?? "nothing"}, instead of ${named(before) ?? "nothing"}.`];
}

function listChanges(before: unknown[], after: unknown[]): string[] {
  const only = (items: unknown[], others: unknown[]) => {
    const known = new Set(others.map(digest));
    return items.filter((item) => !known.has(digest(item))).map(show);
  };
  const changes = Object.entries({ gains: only(after, before), loses: only(before, after) })
    .filter(([, items]) => items.length > 0)
    .map(([verb, items]) => `${verb} ${items.join(", ")}`);
  return changes.length === 0 && after.length > 0 ? ["has the same items, rearranged"] : changes;
}

/** Whole, because a person decides on it, and on one line. */
function show(value: unknown): string {
  const { run, cwd, prints }: Partial<Command> = Object(value);
  if (run === undefined) return JSON.stringify(value);
  return (
    show(run) + (cwd === undefined ? "" : ` in ${show(cwd)}`) + (prints ? `, which must print ${show(prints)}` : "")
  );
}
