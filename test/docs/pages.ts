import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { marked, type Token } from "marked";

export const root = join(import.meta.dirname, "../..");

export const read = (path: string): string => readFileSync(join(root, path), "utf8");

/** Paths from the root. */
export const filesIn = (folder: string): string[] =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((file) => `${folder}/${file}`);

export const pages = ["README.md", ...filesIn("docs").filter((file) => /^(?!docs\/api\/).*\.md$/.test(file))];

/** Every token of a page, nested ones too, in order. */
export function tokensOf(page: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(read(page)), (token) => void tokens.push(token));
  return tokens;
}

/** The tokens from a heading to the next. */
export function sectionOf(page: string, heading: string): Token[] {
  const tokens = tokensOf(page);
  const rest = tokens.slice(tokens.findIndex((token) => token.type === "heading" && token.text === heading) + 1);
  const end = rest.findIndex(({ type }) => type === "heading");
  return end < 0 ? rest : rest.slice(0, end);
}
