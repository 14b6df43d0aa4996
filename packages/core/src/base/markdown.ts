import { plainLine } from "./plain-text.ts";

/** A user's text on one line, in which nothing is read as Markdown or HTML. */
export function markdownText(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/[\\`*[\]<>|~]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[#+=-]|^:(?=-)|#$/gu, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}

/** As `markdownText`, keeping the text's lines and paragraphs. */
export function markdownLines(text: string): string {
  return text.trim().split("\n").map(markdownText).join("\n");
}

/** A path or command as a code span. Line breaks and other characters that cannot be seen are made visible. */
export function markdownCode(text: string): string {
  const shown = plainLine(text);
  const longest = longestBackticks(shown);
  const [fence, padding] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  return fence + padding + shown + padding + fence;
}

/** A fenced block that nothing inside it can close. */
export function codeBlock(text: string, language = ""): string {
  const fence = "`".repeat(Math.max(3, longestBackticks(text) + 1));
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

/**
 * Mermaid finds Markdown, HTML, icons and its own keywords even inside quotes, so all but plain words become its
 * numeric entities. It takes any line with `direction LR` in it for that statement.
 */
export function mermaidText(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[^\p{L}\p{N}\p{M} ,./-]|[.-](?![\p{L}\p{N}])|(?<=direction) /gu, (sign) => `#${sign.codePointAt(0)};`);
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item.replace(/\n(?!\n)/g, "\n  ")}`).join("\n");
}

/** Its cells are Markdown already, with any `|` escaped. With no rows there is no table. */
export function table(header: string[], rows: string[][]): string {
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return rows.length > 0 ? lines.join("\n") : "";
}

export function paragraphs(...parts: (string | undefined | false)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** A titled section, or nothing when it would be empty. */
export function section(title: string, content: string | undefined | false): string {
  return content ? `## ${title}\n\n${content}` : "";
}

/** A page of second-level sections. One with nothing to say is left out. */
export function markdownPage(title: string, sections: Record<string, (string | undefined)[]>): string {
  const blocks = Object.entries(sections).map(([heading, parts]) => section(heading, paragraphs(...parts)));
  return `${paragraphs(`# ${title}`, ...blocks)}\n`;
}

/** A header and rows of plain text. The columns are lined up, because a terminal shows a table as it is written. */
export function alignedTable(plain: string[][]): string {
  const escaped = plain.map((cells) => cells.map(markdownText));
  const widths = (plain[0] ?? [])
    .slice(0, -1)
    .map((_, column) => escaped.reduce((most, cells) => Math.max(most, cells[column]?.length ?? 0), 0));
  const [header = [], ...rows] = escaped.map((cells) => cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)));
  return table(header, rows).replace(/\n.*/, `\n| ${header.map((cell) => "-".repeat(cell.length)).join(" | ")} |`);
}

function longestBackticks(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
}

/** For briefs and questions. `text`, `lines` and `codeBlock` keep other people's words from being read as markup. */
export const markdown: {
  /** On one line. */
  text(text: string): string;
  lines(text: string): string;
  codeBlock(text: string, language?: string): string;
  bullets(items: readonly string[]): string;
  /** Nothing, if the content is empty. */
  section(title: string, content: string | undefined | false): string;
  /** Leaves out the empty ones. */
  paragraphs(...parts: (string | undefined | false)[]): string;
} = { text: markdownText, lines: markdownLines, codeBlock, bullets, section, paragraphs };
