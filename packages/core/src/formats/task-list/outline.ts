import type { TaskInput } from "../../plan/plan.ts";
import { type Box, boxOf, bullet, type Line } from "../markdown-lines.ts";
import { type Label, labelOf } from "./labels.ts";

/** A heading or a checkbox, with all that lies under it. */
export interface OutlineItem extends Label {
  line: Line;
  /** A heading's, from 1. */
  level?: number;
  box?: Box;
  /** The lines under it that belong to none of its children. */
  body: Line[];
  children: OutlineItem[];
  /** Prose, such as a bold line that stands for a heading, parts it from the box before. */
  parted: boolean;
  /** Kiro's marks: `[-]`, and a `*` after the box. */
  isActive?: boolean;
  isOptional?: boolean;
  /** For a heading: its boxes are notes beside the list. */
  isAside?: boolean;
  /** For a heading that is one task: the boxes that tell whether it is done, if nothing else does. */
  ticks?: Box[];
  /** What its format tells of its task. */
  fields?: Pick<TaskInput, "commit" | "meta">;
}

/** The whole file, as a heading of level 0. */
export function parseOutline(lines: readonly Line[]): OutlineItem {
  const itemOf = (line: Line, text: string): OutlineItem => ({
    ...labelOf(text),
    line,
    body: [],
    children: [],
    parted: false,
  });
  const root: OutlineItem = { ...itemOf({ text: "", offset: 0, number: 1, code: false }, ""), level: 0 };
  const open = [root];
  const inner = (): OutlineItem => open.at(-1) ?? root;
  const closeWhile = (ends: (item: OutlineItem) => boolean): void => {
    while (inner() !== root && ends(inner())) open.pop();
  };
  let parted = false;

  for (const [index, line] of lines.entries()) {
    const previous = lines[index - 1];
    const heading = headingOf(line, previous, lines[index + 1]);
    const box = boxOf(line);
    const isRule = !line.code && /^\s*([-*_=])(?:\s*\1){2,}\s*$/.test(line.text);
    const isBlank = (each?: Line): boolean => !each?.text.trim();
    // As in Markdown, a line that only goes on with a sentence needs no indent.
    const goesOn = line.code
      ? previous?.code
      : !isBlank(previous) && !isRule && !bullet.test(line.text) && !/^\*\*/.test(line.text);

    if (heading) closeWhile(({ level = Infinity }) => level >= heading.level);
    else if (box || !(isBlank(line) || goesOn)) {
      // A single space is a slip of typing, and nests nothing.
      closeWhile((item) => item.level === undefined && indentOf(line) < indentOf(item.line) + 2);
    }
    if (heading || box?.rest) {
      const item = { ...itemOf(line, box?.rest ?? heading?.text ?? ""), level: heading?.level, box, parted };
      inner().children.push(item);
      open.push(item);
      parted = false;
    } else if (!isRule && !box) {
      inner().body.push(line);
      parted ||= inner().level !== undefined && !isBlank(line);
    }
  }
  return root;
}

function headingOf(line: Line, previous?: Line, next?: Line): { level: number; text: string } | undefined {
  if (line.code) return undefined;
  const [, hashes, text = ""] = /^\s{0,3}(#{1,6})(?:\s+|(?=\p{Lu}))(.*)/su.exec(line.text) ?? [];
  if (hashes) return { level: hashes.length, text: text.trimEnd().replace(/\s#+$/, "") };
  const isUnderlined = /^(?:={3,}|-{3,})\s*$/.test(next?.text ?? "") && /^[\p{L}\p{N}]/u.test(line.text);
  if (!isUnderlined || previous?.text.trim() || boxOf(line)) return undefined;
  return { level: next?.text.startsWith("=") ? 1 : 2, text: line.text };
}

export function indentOf({ text }: Line): number {
  return text.slice(0, text.length - text.trimStart().length).replaceAll("\t", "    ").length;
}

export function descendantsOf(item: OutlineItem): OutlineItem[] {
  return item.children.flatMap((child) => [child, ...descendantsOf(child)]);
}

/** Makes these children of an item, with all that lies under them, lines of its body. */
export function absorb(item: OutlineItem, children: readonly OutlineItem[]): void {
  if (children.length === 0) return;
  const gone = new Set(children);
  const lines = children
    .flatMap((child) => [child, ...descendantsOf(child)])
    .flatMap(({ line, body }) => [line, ...body]);
  item.body = [...item.body, ...lines].sort((first, second) => first.number - second.number);
  item.children = item.children.filter((child) => !gone.has(child));
}

/** A heading such as `Task 1` or `T001`. A bare number is not enough. */
export function namesTask({ level, id, line }: OutlineItem): boolean {
  return level !== undefined && id !== undefined && !/^[#\s*_[]*\d/.test(line.text);
}
