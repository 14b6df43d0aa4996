import { plainText } from "@plangate/core/checking";
import { fold, wrapText } from "@plangate/runtime/reading";
import picocolors from "picocolors";
import stringWidth from "string-width";
import type { Environment, Output } from "../invocation.ts";
import { english } from "../wording/en.ts";
import type { Wording } from "../wording/wording.ts";

export type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";
export type Cell = string | { text: string; style?: Style };

export interface Step {
  label: string;
  command: string;
}

/** Lays text out for one stream. Whatever it is given is made harmless first, so a view cannot forget to. */
export interface Screen {
  /** In the reader's language. */
  words: Wording;
  color: boolean;
  /** In columns. A pipe's is infinite. */
  width: number;
  /** Safe, styled and on one line, for a layout of the caller's own. */
  cell(cell: Cell): string;
  /** Wrapped, with its line breaks kept. */
  paragraph(cell: Cell, indent?: number): string;
  /** One item of a log, in which only the first line starts at the margin. */
  entry(cell: Cell): string;
  /** As `entry`, of several cells. With `clip`, it is cut to one line. */
  line(cells: Cell[], options: { clip: boolean }): string;
  /** Safe and styled, but neither wrapped nor respaced. */
  verbatim(cell: Exclude<Cell, string>): string;
  /** A word such as `error:`, and the text that follows it. */
  labelled(label: Cell, text: string): string;
  /** Aligned columns. The last one wraps, or goes below the others where there is no room beside them. */
  table(rows: Cell[][]): string;
  /** Aligned columns, each row cut to one line. */
  clippedTable(rows: Cell[][]): string;
  /** Commands are never wrapped, so that they can be copied. */
  steps(steps: Step[]): string;
}

const narrowest = 20;

export function createScreen(stream: Output, env: Environment, words = english): Screen {
  const columns = (stream.isTTY && stream.columns) || Number(env.COLUMNS) || Number.POSITIVE_INFINITY;
  const width = Math.max(narrowest, columns);
  const color = hasColor(stream, env);
  const colors = picocolors.createColors(color);

  function paint(cell: Cell, { oneLine = false } = {}): string {
    const { text, style } = typeof cell === "string" ? { text: cell, style: undefined } : cell;
    const safe = plainText(text.replaceAll("\r\n", "\n")).replaceAll("\t", "  ");
    const lines = oneLine ? [safe.replace(/\n\s*/g, " ")] : safe.split("\n");
    return lines.map((line) => (style && line ? colors[style](line) : line)).join("\n");
  }

  const wrap = (text: string, indent = 0): string => wrapText(text, width, indent);

  function clip(text: string): string {
    const [first = "", more] = fold(text.trimEnd(), width - 2, { wordWrap: false, trim: false });
    return more === undefined ? first : `${first}…`;
  }

  /** Each row as its padded leading columns and its last one. */
  function align(rows: Cell[][]): { lead: string; last: string }[] {
    const painted = rows.map((row) => row.map((cell) => paint(cell, { oneLine: true })));
    const widths: number[] = [];
    for (const row of painted) {
      for (const [index, cell] of row.slice(0, -1).entries())
        widths[index] = Math.max(widths[index] ?? 0, stringWidth(cell));
    }
    const pad = (cell: string, index: number) =>
      widths[index] ? cell + spaces(widths[index] - stringWidth(cell) + 2) : "";
    return painted.map((row) => ({ lead: `  ${row.slice(0, -1).map(pad).join("")}`, last: row.at(-1) ?? "" }));
  }

  return {
    words,
    color,
    width,
    cell: (cell) => paint(cell, { oneLine: true }),
    paragraph: (cell, indent) => wrap(paint(cell), indent),
    entry: (cell) => wrap(paint(cell), 2).slice(2),
    labelled: (label, text) => `${paint(label)} ${paint(text)}`,
    table: (rows) =>
      align(rows)
        .map(({ lead, last }) => {
          const taken = stringWidth(lead);
          if (width - taken >= narrowest)
            return (lead + fold(last, width - taken).join(`\n${spaces(taken)}`)).trimEnd();
          return [lead.trim() && wrap(lead.trimEnd()), last && wrap(last, 6)].filter(Boolean).join("\n");
        })
        .join("\n"),
    clippedTable: (rows) =>
      align(rows)
        .map(({ lead, last }) => clip(lead + last))
        .join("\n"),
    line(cells, options) {
      const text = cells
        .map((cell) => paint(cell, { oneLine: true }))
        .filter(Boolean)
        .join(" ");
      return options.clip ? clip(text) : wrap(text, 2).slice(2);
    },
    verbatim: ({ text, style }) => (style ? colors[style] : String)(plainText(text)),
    steps: (steps) =>
      steps
        .map(({ label, command }) => `${wrap(paint(`${label}:`))}\n  ${paint({ text: command, style: "cyan" })}`)
        .join("\n"),
  };
}

function hasColor({ isTTY }: Output, { NO_COLOR, FORCE_COLOR, TERM }: Environment): boolean {
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return isTTY === true && TERM !== "dumb";
}

function spaces(count: number): string {
  return " ".repeat(count);
}
