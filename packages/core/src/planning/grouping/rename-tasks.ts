import { isFields } from "../../base/parsed-file.ts";
import type { Task } from "../../plan/plan.ts";

/** Gives tasks their new ids all at once, and rewrites every link to them and every sure mention of them. */
export function renameTasks(tasks: readonly Task[], names: ReadonlyMap<string, string>): Task[] {
  const rename = (id: string): string => names.get(id) ?? id;
  const linksOf = new Map(tasks.map(({ id, parent, dependsOn }) => [id, new Set([id, parent, ...dependsOn])]));
  return tasks.map((task) => {
    const isLinked = (id: string) => linksOf.get(task.id)?.has(id) || linksOf.get(id)?.has(task.id);
    const renamed = rewriteText(task, (text) =>
      text.replace(mention, (whole, label: string | undefined, tick = "", id = "") => {
        const isSure = /^\p{L}+[-_]\d/u.test(id) || (/\d/.test(id) && (label || (/\p{L}/u.test(id) && isLinked(id))));
        return isSure ? `${label ?? ""}${tick}${rename(id)}${tick}` : whole;
      }),
    );
    return {
      ...renamed,
      id: rename(task.id),
      dependsOn: [...new Set(task.dependsOn.map(rename))],
      ...(task.parent !== undefined && { parent: rename(task.parent) }),
    };
  });
}

/**
 * A whole word, path or address, with any "task" before it, or else a stretch of code. `IMPL-2` can only be an id, but
 * `A4` may be a size of paper and `queue` a queue.
 */
const mention = /(\btask )?(`?)(?<![./\\:@-])([\w./\\:@-]*\w)\2|```.*?```|`[^`\n]*`/gis;

/** Changes a task's prose, in `meta` too. The record of what was merged into it is history, and stays. */
export function rewriteText(task: Task, rewrite: (text: string) => string): Task {
  const walk = (value: unknown): unknown => {
    if (typeof value === "string") return rewrite(value);
    if (Array.isArray(value)) return value.map(walk);
    if (!isFields(value) || value instanceof Date) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => [key, key === "merged_from" ? inner : walk(inner)]),
    );
  };
  return {
    ...task,
    title: rewrite(task.title),
    ...(task.description !== undefined && { description: rewrite(task.description) }),
    acceptance: task.acceptance.map(rewrite),
    meta: walk(task.meta) as Task["meta"],
  };
}
