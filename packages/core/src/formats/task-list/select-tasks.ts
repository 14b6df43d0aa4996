import type { Line } from "../markdown-lines.ts";
import { descendantsOf, namesTask, type OutlineItem } from "./outline.ts";
import { type StatusLine, statusLineOf } from "./status-line.ts";

/** A part of the outline that is a task: a box, a heading such as `Task 1.1`, or a heading that groups some of these. */
export interface ListedTask extends Omit<OutlineItem, "children"> {
  children: ListedTask[];
  statusLine?: StatusLine;
  /** It is a heading that has no status and no work of its own. */
  isGroup: boolean;
}

/** The tasks of an outline, and the file's title. */
export function selectTasks(root: OutlineItem): { title: string; entries: ListedTask[] } {
  const items = descendantsOf(root);
  const boxed = new Set(items.flatMap(({ box, id }) => (box && id) || []));
  const hasStatus = ({ level, body }: OutlineItem): boolean => level !== undefined && statusLineOf(body) !== undefined;
  const taskLevels = new Set(
    items.filter((item) => item.id !== undefined && hasStatus(item)).map(({ level }) => level),
  );
  /** `Task 1.1` and `T001` are enough. A bare number needs a status too, and no id needs others like it that have one. */
  function isTaskHeading(item: OutlineItem): boolean {
    if (item.level === undefined || boxed.has(item.id ?? "")) return false;
    return namesTask(item) || (taskLevels.has(item.level) && hasStatus(item));
  }

  function select(item: OutlineItem): ListedTask[] {
    const below = descendantsOf(item);
    if (item.level === undefined) return [{ ...item, children: item.children.flatMap(select), isGroup: false }];
    const isTask = item.box !== undefined || isTaskHeading(item);
    const statusLine = isTask && !item.box ? statusLineOf(item.body) : undefined;
    const withoutStatus = (lines: Line[]): Line[] =>
      lines.flatMap((line) => (line === statusLine?.line ? (statusLine.remainder ?? []) : line));

    // Under a heading that has its own status, boxes without ids are its criteria.
    const holdsTasks = below.some(
      (each) => isTaskHeading(each) || (each.box && (each.id || !(statusLine || item.box))),
    );
    if (isTask && !holdsTasks) {
      const body = [...item.body, ...below.flatMap(({ line, body }) => [line, ...body])].sort(
        (first, second) => first.number - second.number,
      );
      return [{ ...item, body: withoutStatus(body), children: [], statusLine, isGroup: false }];
    }
    const children = item.children.flatMap(select);
    const isGroup = !item.box && !statusLine;
    const id = isGroup && boxed.has(item.id ?? "") ? undefined : item.id;
    return children.length > 0 ? [{ ...item, id, body: withoutStatus(item.body), children, statusLine, isGroup }] : [];
  }

  const headings = root.children.filter(({ level }) => level === 1);
  const entries = root.children.flatMap(select);
  const [first] = headings;
  const isTitle = (entry: ListedTask): boolean =>
    entry.line === first?.line && entry.isGroup && entries.every((other) => other === entry || other.level !== 1);
  const isPhase = entries.some((entry) => entry.line === first?.line && !isTitle(entry));
  return {
    title: isPhase ? "" : (first?.title ?? ""),
    entries: entries.flatMap((entry) => (isTitle(entry) ? entry.children : entry)),
  };
}

export function flatten(entries: readonly ListedTask[]): ListedTask[] {
  return entries.flatMap((entry) => [entry, ...flatten(entry.children)]);
}
