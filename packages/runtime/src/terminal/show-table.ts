import stringWidth from "string-width";
import { fold, wrapText } from "./wrap.ts";

const gap = 2;
/** Prose in a narrower column is harder to read than the same prose in a stack. */
const narrowest = 20;
/** A pipe has no width, and one long cell would pad every row. */
const broadest = 200;

/**
 * A header and its rows, whose cells are safe and styled already, in columns that fit `room`. Where they cannot, each
 * row becomes a stack of labelled values. Nothing is cut.
 */
export function showTable(table: string[][], room: number): string {
  const width = Math.min(room, broadest);
  const [header = [], ...rows] = table.map((cells) => cells.map((cell) => cell.replaceAll("\t", "  ")));
  const widths = fit([header, ...rows], width);
  if (widths) return columns([header, widths.map((each) => "─".repeat(each)), ...rows], widths);
  if (rows.length === 0) return wrapText(header.join("\n"), width);
  return rows.map((cells) => stack(header, cells, width)).join("\n\n");
}

/** Each column's width, taking what is over from the widest. A path or other word is never broken to make room. */
function fit(table: string[][], width: number): number[] | undefined {
  const sizes = (table[0] ?? []).map((_, index) => {
    const cells = table.map((row) => row[index] ?? "");
    const words = cells.flatMap((cell) => cell.split(/[ \p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]+/u));
    const size = widest(cells);
    return { size, least: Math.min(size, Math.max(narrowest, widest(words))) };
  });
  const total = (most: number) => sizes.reduce((sum, each) => sum + limited(each, most) + gap, -gap);
  if (total(0) > width) return undefined;
  let most = Math.min(width, Math.max(...sizes.map(({ size }) => size)));
  while (total(most) > width) most -= 1;
  return sizes.map((each) => limited(each, most));
}

function limited({ size, least }: { size: number; least: number }, most: number): number {
  return Math.max(least, Math.min(size, most));
}

function stack(header: string[], cells: string[], width: number): string {
  const pairs = header.map((label, index) => [label, cells[index] ?? ""] as const);
  const labels = widest(header);
  const room = width - labels - gap;
  if (room >= narrowest) return columns(pairs, [labels, room]);
  return pairs.map(([label, cell]) => fold(`${label}: ${cell}`.trimEnd(), width - gap).join("\n  ")).join("\n");
}

function columns(rows: (readonly string[])[], widths: number[]): string {
  const linesOf = (cells: readonly string[]) => {
    const folded = widths.map((width, index) => fold(cells[index] ?? "", width));
    return Array.from({ length: Math.max(...folded.map(({ length }) => length)) }, (_, line) =>
      widths
        .map((width, index) => {
          const part = folded[index]?.[line] ?? "";
          return part + " ".repeat(Math.max(0, width - stringWidth(part)) + gap);
        })
        .join("")
        .trimEnd(),
    );
  };
  return rows.flatMap(linesOf).join("\n");
}

function widest(texts: string[]): number {
  return texts.reduce((most, text) => Math.max(most, stringWidth(text)), 0);
}
