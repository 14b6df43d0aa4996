import type { TextEdit } from "../base/decode-text.ts";
import { blank } from "../base/parsed-file.ts";
import { statusOf } from "../plan/status-words.ts";

export interface Line {
  /** With spaces in place of comments and front matter, so that every character keeps its offset. */
  text: string;
  offset: number;
  /** Counted from 1. */
  number: number;
  /** It belongs to a fenced block. */
  code: boolean;
}

/** A line that was saved from a terminal, within its colour codes. */
const coloured = /^((?:\p{Cc}\[[\d;]*m)+)(.*?)(?:\p{Cc}\[[\d;]*m)?$/su;

/**
 * A Markdown file's lines, and the first that opens a fence or comment that is left open and so hides a task. People
 * quote a file that has fences within a fence of the same length, so fences nest, unless that leaves one open.
 */
export function splitMarkdown(source: string, nests = true): { lines: Line[]; unclosed?: Line } {
  // A file that was copied from a chat may lie in a fence as a whole.
  const wrapper = /^\s*```+(?:markdown|md)[ \t]*\n/i.exec(source)?.[0].length ?? 0;
  const text = wrapper > 0 ? source.replace(/\n```+\s*$/, "") : source;
  const start =
    wrapper +
    (/^---[ \t]*\n(?:[\w-]+:.*\n)(?:(?![-*] \[).*\n)*?---[ \t]*\n/.exec(text.slice(wrapper))?.[0].length ?? 0);

  const lines: Line[] = [];
  let open: { closer: string; line: Line; hidesTask?: boolean; isInner?: boolean } | undefined;
  let unclosed: Line | undefined;
  let offset = 0;
  const raws = text.split("\n");
  for (const [index, whole] of raws.entries()) {
    const [, colour = "", raw = whole] = coloured.exec(whole) ?? [];
    const line = { text: offset < start ? "" : raw, offset: offset + colour.length, number: index + 1, code: false };
    lines.push(line);
    offset += whole.length + 1;
    if (open) open.hidesTask ||= /^\s*(?:[-*+]\s*\[[ xX]?\]|#+\s+(?:Task |T)\d)/.test(raw);
    if (open && open.closer !== "-->") {
      line.code = true;
      if (nests && open.isInner) {
        open.isInner = raw.trim() !== open.closer;
        continue;
      }
      open.isInner = nests && opensInner(open, raw, raws[index - 1], raws[index + 1]);
      if (open.isInner) continue;
      // The next block begins, and its end would pass for the end of this one.
      if (open.hidesTask && /^\s*([`~]+)\w+\s*$/.exec(raw)?.[1] === open.closer) unclosed ??= open.line;
      if (/^(`+|~+)$/.test(raw.trim()) && raw.trim().startsWith(open.closer)) open = undefined;
      continue;
    }
    if (open) {
      if (raw.includes("-->")) open = undefined;
      line.text = open ? "" : raw.replace(/^.*?-->/s, blank);
    }
    const fence = /^\s*(?:[-*+]\s+)?(`{3,}(?=[^`]*$)|~{3,}(?!.*~~))/.exec(line.text)?.[1];
    if (fence) [open, line.code] = [{ closer: fence, line }, true];
    else {
      line.text = line.text.replace(/`[^`]*`|<!--.*?(-->|$)/gs, (found, closer) => {
        if (closer === "") open = { closer: "-->", line };
        return closer === undefined ? found : blank(found);
      });
    }
  }
  if (nests && open) return splitMarkdown(source, false);
  return { lines, unclosed: unclosed ?? (open?.hidesTask ? open.line : undefined) };
}

/** A fence with a language cannot close a block. In quoted Markdown, nor does one that lies as an opening one does. */
function opensInner({ closer, line }: { closer: string; line: Line }, raw: string, before = "", after = ""): boolean {
  const [, fence, language] = /^\s*(`+|~+)(\w[\w+-]*)?\s*$/.exec(raw) ?? [];
  if (fence !== closer) return false;
  if (language) return true;
  const isIntroduced = !before.trim() || /:\**$/.test(before.trimEnd());
  return /(?:markdown|md)$/i.test(line.text.trimEnd()) && isIntroduced && /^\s*(?![-*] \[|#+ Task|```)\S/.test(after);
}

export interface Box {
  /** What lies between the brackets, and where. */
  mark: string;
  start: number;
  ticked: boolean;
  /** The rest of the line. */
  rest: string;
}

export const bullet = /^\s*(?:[-*+•–]|\d+[.)])\s+/;

/**
 * The checkbox that starts a line. In a list, it may also hold a letter or a status such as `done`, but `- [P] tasks` is
 * a legend.
 */
export function boxOf({ text, offset, code }: Line): Box | undefined {
  const signed =
    /^(\s*(?:(?:[-*+•–]|\d+[.)]|#+)\s*)?\[)(\s*(?:(?:[xX]|[^\p{L}\p{N}\s\]])\uFE0F?\s*)?)\](?![(:]\S)(.*)/su;
  const worded = /^(\s*(?:[-*+•–]|\d+[.)])\s*\[)(?!P\])(\p{L}[\p{L} _-]{0,11})\](\s.*)/su;
  const [, before, mark = "", rest = ""] = (!code && (signed.exec(text) ?? worded.exec(text))) || [];
  if (before === undefined) return undefined;
  const isWord = /\p{L}.*\p{L}/u.test(mark);
  if (isWord && !statusOf(mark)) return undefined;
  const ticked = isWord ? statusOf(mark) === "completed" : /[xXvV√✓✔✅☑]/u.test(mark);
  return { mark, start: offset + before.length, ticked, rest: rest.trim() };
}

export function untick({ start, mark }: Box): TextEdit {
  return { start, end: start + mark.length, text: " " };
}

/** Ticks boxes with the letter that most of the file's boxes have. */
export function ticker(lines: readonly Line[]): (box: Box) => TextEdit {
  const marks = lines.map((line) => boxOf(line)?.mark);
  const count = (letter: string): number => marks.filter((mark) => mark === letter).length;
  const text = count("X") > count("x") ? "X" : "x";
  return ({ start, mark }) => ({ start, end: start + mark.length, text });
}
