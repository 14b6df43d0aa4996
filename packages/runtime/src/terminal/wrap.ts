import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

/** Wrapping would take seconds on a very long line or a very wide gap, so such a line is left to the terminal. */
const unwieldy = /^.{5000}| {200}/s;

/** One line as several that fit `room` columns. */
export function fold(text: string, room: number, options: { wordWrap?: boolean; trim?: boolean } = {}): string[] {
  if (unwieldy.test(text) || stringWidth(text) <= room) return [text];
  return wrapAnsi(text, room, { hard: true, ...options }).split("\n");
}

/** Wraps styled text between words, and keeps each line's indent or bullet to its left. */
export function wrapText(text: string, width: number, indent = 0): string {
  const wrapLine = (line: string): string => {
    const lead = /^ *(?:[•-] )?/.exec(line)?.[0].slice(0, width / 4) ?? "";
    const [first, ...rest] = fold(line.slice(lead.length), width - indent - lead.length);
    return [lead + first, ...rest.map((more) => " ".repeat(lead.length) + more)]
      .map((part) => (" ".repeat(indent) + part).trimEnd())
      .join("\n");
  };
  return text.split("\n").map(wrapLine).join("\n");
}
