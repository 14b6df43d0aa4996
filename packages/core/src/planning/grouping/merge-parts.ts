import { distinct } from "../../base/data.ts";
import { digest } from "../../base/digest.ts";
import { paragraphs } from "../../base/markdown.ts";
import { type Fields, isFields } from "../../base/parsed-file.ts";
import type { Task } from "../../plan/plan.ts";

/**
 * One task that does the work of all, under the first one's id. They come in dependency order. `meta.merged_from`
 * lists them, each with the values of its `meta` that had to give way.
 */
export function mergeParts(parts: readonly [Task, ...Task[]]): Task {
  const [first] = parts;
  if (parts.length === 1) return first;
  const all = <Item>(pick: (task: Task) => Item[]): Item[] => distinct(parts.flatMap(pick));
  const approach = parts.find((part) => part.approach)?.approach;

  let meta: Fields = {};
  const sources = parts.flatMap(({ id, title, meta: { merged_from: earlier, ...own } }) => {
    const { merged, displaced } = mergeFields(meta, own);
    meta = merged;
    const source = { id, title, ...(Object.keys(displaced).length > 0 && { meta: displaced }) };
    return [source, ...(earlier === undefined ? [] : [earlier].flat())];
  });
  return {
    ...first,
    ...(approach && { approach }),
    ...jointCommit(parts),
    title: all(({ title }) => [title]).join("; "),
    description: paragraphs(
      ...parts.map((part, index) => paragraphs(`Part ${index + 1}: ${part.title}`, part.description)),
    ),
    dependsOn: all((part) => part.dependsOn).filter((id) => !parts.some((part) => part.id === id)),
    writes: all((part) => part.writes),
    configures: all((part) => part.configures),
    verify: all((part) => part.verify),
    acceptance: all((part) => part.acceptance),
    artifacts: all((part) => part.artifacts),
    meta: { ...meta, merged_from: sources },
  };
}

/** The message of tasks that have become one: the first one's, with the others' as its body. */
export function jointCommit(parts: readonly Task[]): Pick<Task, "commit"> {
  const commit = paragraphs(...distinct(parts.map((part) => part.commit)));
  return commit ? { commit } : {};
}

const stepLists = ["implementation", "implementation_approach"];

/** Lists are joined, objects merged and estimates of lines added. Of two other values, the earlier one stands. */
export function mergeFields(earlier: Fields, later: Fields): { merged: Fields; displaced: Fields } {
  const merged = new Map(Object.entries(earlier));
  const displaced = new Map<string, unknown>();
  for (const [key, value] of Object.entries(later)) {
    const old = merged.get(key);
    if (old === undefined || old === null) merged.set(key, value);
    else if (Array.isArray(old) && Array.isArray(value)) {
      merged.set(key, stepLists.includes(key) ? joinSteps(old, value) : distinct([...old, ...value]));
    } else if (isFields(old) && isFields(value)) {
      const inner = mergeFields(old, value);
      merged.set(key, inner.merged);
      if (Object.keys(inner.displaced).length > 0) displaced.set(key, inner.displaced);
    } else if (key === "estimated_lines" && Number(old) + Number(value) >= 0) {
      merged.set(key, Number(old) + Number(value));
    } else if (value !== null && digest(old) !== digest(value)) displaced.set(key, value);
  }
  return { merged: Object.fromEntries(merged), displaced: Object.fromEntries(displaced) };
}

/** The later steps are numbered on, and those that waited for nothing wait for the last of the earlier ones. */
function joinSteps(earlier: unknown[], later: unknown[]): unknown[] {
  return [...numberSteps(earlier, 0), ...numberSteps(later, earlier.length)];
}

function numberSteps(steps: unknown[], offset: number): unknown[] {
  const numbers = new Map(steps.map((step, index) => [isFields(step) && String(step.step), offset + index + 1]));
  return steps.map((step, index) => {
    if (!isFields(step) || !/^\d+$/.test(String(step.step))) return step;
    const own = [step.depends_on ?? []].flat().map((number) => numbers.get(String(number)) ?? number);
    const awaited = own.length === 0 && offset > 0 ? [offset] : own;
    return { ...step, step: offset + index + 1, ...(awaited.length > 0 && { depends_on: awaited }) };
  });
}
