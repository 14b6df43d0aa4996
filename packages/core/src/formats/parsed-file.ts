import { PlangateError } from "../errors.ts";
import { cleanText } from "./decode-text.ts";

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

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

/** Far above real use, and far below what would overflow the stack of any code that walks the data. */
export const maxDepth = 100;

export const tooDeep = `The data nests over ${maxDepth} levels deep. Flatten it.`;

/** A fault in a file's syntax. */
export function unreadable(file: string, text: string, message: string, offset?: number): PlangateError {
  const line = offset === undefined ? undefined : lineAt(text, offset);
  return new PlangateError("unreadable-file", message, { file, line });
}
