import { cleanText } from "./decode-text.ts";
import { PlangateError } from "./errors.ts";
import { limits, megabyte, overLimit } from "./limits.ts";

/** What a YAML or JSON file holds. */
export interface ParsedFile {
  /** Null if the file is empty. */
  value: unknown;
  /** The same data with each number and boolean as the text that was typed: `1.10` gives `"1.10"`. */
  asTyped: unknown;
  /** The line, from 1, that these keys and indexes lead to. If they lead nowhere, that of the last one found. */
  lineOf(path: readonly PropertyKey[]): number;
}

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Undoes what copying from a chat or web page adds, a code fence and no-break indentation, and moves no character. */
export function unpasted(source: string): string {
  let text = cleanText(source);
  if (text.startsWith("```")) text = text.replace(/^.*/, blank).replace(/\n```\s*$/, "");
  if (!text.includes("\u00a0")) return text;
  return text.replace(/^[ \u00a0-]*(?:"?\w[\w-]*"?:\u00a0)?/gm, (start) => start.replaceAll("\u00a0", " "));
}

export function blank(text: string): string {
  return " ".repeat(text.length);
}

/** Finds the line, from 1, of any offset in the text. A file may have a finding on each of its lines. */
export function lineFinder(text: string): (offset: number) => number {
  let ends: number[] | undefined;
  return (offset) => {
    ends ??= Array.from(text.matchAll(/\n/g), ({ index }) => index);
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] as number) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

/** Refuses a text that is too large to parse. `tokens` are its lines by default, and are drawn only for a long text. */
export function checkSize(text: string, file: string, tokens: Iterable<unknown> = text.matchAll(/\n/g)): void {
  if (text.length > limits.fileMegabytes * megabyte) throw unreadable(file, text, overLimit.fileMegabytes);
  if (text.length <= limits.tokens) return;
  let count = 0;
  for (const _ of tokens) if (++count > limits.tokens) throw unreadable(file, text, overLimit.tokens);
}

/** A fault in a file's syntax. */
export function unreadable(file: string, text: string, message: string, offset?: number): PlangateError {
  const line = offset === undefined ? undefined : lineFinder(text)(offset);
  return new PlangateError("unreadable-file", message, { file, line });
}
