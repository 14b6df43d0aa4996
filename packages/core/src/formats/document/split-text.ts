import type { DocumentPart } from "../../session/document.ts";
import { boxOf, bullet, type Line, splitMarkdown } from "../markdown-lines.ts";
import { namesCriteria } from "../task-list/criteria.ts";
import { labelOf, saysDone } from "../task-list/labels.ts";
import { indentOf } from "../task-list/outline.ts";
import { statusLineOf } from "../task-list/status-line.ts";

interface Start extends Omit<DocumentPart, "text"> {
  line: Line;
  level?: number;
  /** Of a box or a numbered item. */
  indent?: number;
}

/**
 * A part starts at each heading, box, numbered item and XML element, or at each paragraph if there is none of these.
 * So does each plain list item, in a text whose only structure is headings.
 * A box within another is a part of its own only if one of the two is ticked.
 */
export function splitText(text: string): { title?: string | undefined; parts: DocumentPart[] } {
  const { lines } = splitMarkdown(text);
  const hasHeadings = lines.some((line) => !line.code && /^(?:#{1,6}\s|<\w+>\s*$)/.test(line.text));
  const isPlain = lines.every(
    (line) =>
      line.code || line.text.startsWith("#") || !(startOf(line, undefined, false, false) ?? statusLineOf([line])),
  );
  const starts: Start[] = [];
  let inCriteria = false;
  for (const [index, line] of lines.entries()) {
    if (line.code ? starts.length > 0 : !line.text.trim()) continue;
    const last = starts.at(-1);
    const isParagraph = !lines[index - 1]?.text.trim() && indentOf(line) === 0 && !bullet.test(line.text);
    // What follows a finished item is not finished with it.
    const isLoose =
      !last || (isParagraph && (!hasHeadings || (last.indent !== undefined && last.state === "finished")));
    const start = startOf(line, last, inCriteria, isPlain) ?? (isLoose ? { line, title: line.text } : undefined);
    if (start) starts.push(start);
    if (start?.level !== undefined) inCriteria = namesCriteria(start.title);
  }

  const parts: DocumentPart[] = [];
  let [from, finishedLevel] = [0, Infinity];
  for (const [index, { line, level, title, state: marked }] of starts.entries()) {
    const next = starts[index + 1]?.line;
    const body = lines.slice(line.number, next ? next.number - 1 : undefined);
    if (level !== undefined && level <= finishedLevel) {
      const isDone = marked === "finished" || statusLineOf(body)?.status === "completed";
      // The title's status is often that of the writing.
      finishedLevel = isDone && level > 1 ? level : Infinity;
    }
    // A bare heading or tag goes with what follows it.
    if (next && /^<[\w-]+>\s*$/.test(line.text) && !body.some(isFilled)) continue;
    if (level !== undefined && next && (starts[index + 1]?.level ?? Infinity) > level && !body.some(isFilled)) continue;
    const state = (level === undefined ? marked : undefined) ?? (finishedLevel < Infinity ? "finished" : undefined);
    const own = text.slice(from, next?.offset).trim();
    const name = /^\s*<task\b/.test(line.text) ? (textOf("name", own) ?? textOf("[\\w-]+", own)) : undefined;
    parts.push({ title: (name ?? title).replace(/\*\*|~~/g, ""), text: own, ...(state && { state }) });
    from = next?.offset ?? text.length;
  }
  const [first] = starts;
  const title = textOf("objective", text) ?? starts.find(({ level }) => level === 1)?.title;
  return { title: title ?? (hasHeadings ? undefined : first?.title), parts };
}

/** The first line in an XML element. */
const textOf = (tag: string, text: string): string | undefined =>
  new RegExp(`<${tag}>\\s*([^<\\s][^<\\n]*)`).exec(text)?.[1];

const isFilled = ({ text }: Line): boolean => text.trim() !== "";

/** A ✅ before a title may be an ornament, as in `✅ Requirements`. It says "finished" only of numbered work, or with words. */
function isOrnament(title: string): boolean {
  const [, rest] = /^✅\uFE0F?\s*(.*)/.exec(title) ?? [];
  if (rest === undefined) return false;
  return (
    namesCriteria(rest) || !/\d|\b(?:done|completed|finished)\b|\bcomplete\W*$|已完成|완료|conclu[ií]d/i.test(rest)
  );
}

function startOf(line: Line, last: Start | undefined, inCriteria: boolean, isPlain: boolean): Start | undefined {
  const [box, indent] = [boxOf(line), indentOf(line)];
  const isWithin = last?.indent !== undefined && indent > last.indent;
  const [, hashes, heading] = /^(#{1,6})\s+(.*\S)/.exec(line.text) ?? [];
  const stateOf = (title: string) => {
    const { checked, struck } = labelOf(title);
    const isTicked = checked && !(hashes ? isOrnament(title) : inCriteria);
    return box?.ticked || struck || (!box && (isTicked || saysDone(title))) ? "finished" : box && "open";
  };
  if (hashes && heading) return { line, level: hashes.length, title: heading, state: stateOf(heading) };
  if (box) {
    const state = stateOf(box.rest);
    return isWithin && last.state === state ? undefined : { line, indent, title: box.rest, state };
  }
  if (indent === 0 && /^\d+[.)]\s/.test(line.text))
    return { line, indent, title: line.text, state: stateOf(line.text.replace(bullet, "")) };
  if (isPlain && /^[-*+]\s.*[\p{L}\p{N}]/u.test(line.text)) {
    const title = line.text.replace(bullet, "");
    return { line, indent, title, state: stateOf(title) };
  }
  const tag = /^(?:\s*<(task)\b[^>]*>|<(?!tasks>)([a-z_-]+)>\s*$)/.exec(line.text);
  if (!tag) return undefined;
  // Only the element's own fields are within it.
  const isField = tag[2] !== undefined && /^(?:name|files|action|verify|done)$/.test(tag[2]);
  return isField ? undefined : { line, title: tag[1] ?? tag[2] ?? "", ...(tag[1] && { state: "open" }) };
}
