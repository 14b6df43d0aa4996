import { digest } from "../base/digest.ts";
import { isFields } from "../base/parsed-file.ts";
import type { Language } from "../messages/languages.ts";
import { type Message, message, render } from "../messages/message.ts";
import type { Command, Plan, Task } from "./plan.ts";

/** One plain line for each difference in what two plans ask for. Progress on a task is no difference. */
export function diffPlans(before: Plan, after: Plan, language?: Language): string[] {
  const [old, now] = [byId(before), byId(after)];
  const kept = (plan: Plan) => plan.tasks.flatMap(({ id }) => (old.has(id) && now.has(id) ? id : []));
  return [
    ...(before.goal === after.goal ? [] : [message("diff-goal", { goal: show(after.goal) })]),
    ...before.tasks.flatMap(({ id, title }) =>
      now.has(id) ? [] : message("diff-removed", { id, title: show(title) }),
    ),
    ...after.tasks.flatMap((task) => {
      const { id, title } = task;
      const was = old.get(id);
      return was
        ? diffTasks(was, task)
        : [message("diff-added", { id, title: show(title) }), ...diffTasks({ id, title }, task)];
    }),
    ...(differ(kept(before), kept(after)) ? [message("diff-order")] : []),
  ].map((line) => render(line, language));
}

/** The same for two states of a design, whatever its fields. */
export function diffDesigns<Design extends object>(before: Design, after: Design, language?: Language): string[] {
  const lines = (was: object, now: object): Message[] =>
    changedKeys(was as Record<string, unknown>, now as Record<string, unknown>).flatMap((key) => {
      const [old, value] = [Object(was)[key], Object(now)[key]];
      if (isFields(old) && isFields(value) && !("name" in value)) return lines(old, value);
      return diffField(
        id,
        key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
        old,
        value,
      );
    });
  const id = render(message("diff-design"), language);
  return lines(before, after).map((line) => render(line, language));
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

/** The fields of `meta` that a planner writes, by its names for them. */
const plannersMeta = new Map([
  ["implementation", "steps"],
  ["target_files", "targets"],
  ["type", "type"],
  ["complexity", "complexity"],
]);

function diffTasks(before: Partial<Task>, after: Task): Message[] {
  const { id } = after;
  return changedKeys(before, after).flatMap((field) => {
    if (field === "status") return [];
    if (field === "dependsOn") {
      const [was, now] = [before.dependsOn, after.dependsOn];
      return was || now.length > 0 ? message("diff-waits", { id, was, now }) : [];
    }
    if (field !== "meta") return diffField(id, field, before[field], after[field]);
    return changedKeys(before.meta ?? {}, after.meta).flatMap((key) => {
      const name = plannersMeta.get(key);
      const lines = name ? diffField(id, name, before.meta?.[key], after.meta[key]) : [];
      return lines.length > 0 ? lines : message("diff-meta", { id, key: show(key) });
    });
  });
}

function diffField(id: string, field: string, was: unknown, now: unknown): Message[] {
  if (now === undefined || (now === "" && was)) return [message("diff-unset", { id, field })];
  if (!Array.isArray(now)) return [message("diff-set", { id, field, value: show(now), isNew: !was })];
  const before: unknown[] = Array.isArray(was) ? was : [];
  const only = (items: unknown[], others: unknown[]) => {
    const known = new Set(others.map(digest));
    return items.filter((item) => !known.has(digest(item))).map(show);
  };
  const changes = Object.entries({ "diff-gains": only(now, before), "diff-loses": only(before, now) })
    .filter(([, items]) => items.length > 0)
    .map(([key, items]) => message(key as "diff-gains", { id, field, items: items.join(", ") }));
  return changes.length === 0 && now.length > 0 ? [message("diff-rearranged", { id, field })] : changes;
}

/** Whole, because a person decides on it, and on one line. A record is its words, without its keys. */
function show(value: unknown): string {
  if (!isFields(value)) return JSON.stringify(value);
  const { run, cwd, prints }: Partial<Command> = value;
  if (run !== undefined)
    return (
      show(run) + (cwd === undefined ? "" : ` in ${show(cwd)}`) + (prints ? `, which must print ${show(prints)}` : "")
    );
  const words = (data: unknown): string[] =>
    typeof data === "string" ? [data] : Object.values(Object(data)).flatMap(words);
  return show(words(value).filter(Boolean).join(" | "));
}
