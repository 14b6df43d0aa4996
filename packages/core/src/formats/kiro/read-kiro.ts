import type { Line } from "../markdown-lines.ts";
import { labelOf } from "../task-list/labels.ts";
import type { OutlineItem } from "../task-list/outline.ts";

/** The star of an optional task, which formatters escape. Two stars begin bold text. */
const star = /^\\?\*\s+/;
const topNumber = /^(?:\*\*)?(\d+)\\?\.(?:\*\*)?\s+/;

/** Whether boxes are numbered `1.`, with subtasks, optional tasks or requirements as Kiro writes them. */
export function isKiro(lines: readonly Line[], items: readonly OutlineItem[]): boolean {
  const boxes = items.flatMap(({ box, id }) => (box ? { ...box, id } : []));
  const numbers = new Set(boxes.flatMap(({ rest }) => topNumber.exec(rest.replace(star, ""))?.[1] ?? []));
  if (numbers.size === 0) return false;
  return (
    boxes.some(({ rest, mark, id = "" }) => mark === "-" || star.test(rest) || numbers.has(id.split(".")[0] ?? "")) ||
    lines.some(({ text }) => /^\s*(?:[-*] )?[_*]Requirements:/.test(text))
  );
}

/** Gives the boxes under an item their numbers and marks, and puts `1.1` under `1.` whether or not it is indented. */
export function readKiro(item: OutlineItem): void {
  const nested: OutlineItem[] = [];
  for (const child of item.children) {
    if (child.box) {
      const text = child.box.rest.replace(star, "");
      const number = topNumber.exec(text)?.[1];
      const rest = text.replace(topNumber, /^\*\*\d+\\?\.\s/.test(text) ? "**" : "");
      Object.assign(child, labelOf(rest), number && { id: number });
      child.isOptional = star.test(child.box.rest);
      child.isActive = child.box.mark.trim() === "-";
    }
    readKiro(child);
    const above = nested.at(-1);
    if (above?.box && child.id?.startsWith(`${above.id}.`)) above.children.push(child);
    else nested.push(child);
  }
  // A parent does no work itself. But where its subtasks are only optional or only tests, the work is its own.
  item.children = nested.flatMap((child) => {
    const isExtra = ({ isOptional, title }: OutlineItem) => isOptional || /^write\b.*\btests?\b/i.test(title);
    const hasWork = child.box && !child.isOptional && !isExtra(child) && child.children.every(isExtra);
    return hasWork ? [{ ...child, children: [] }, ...child.children] : child;
  });
}
