import { styleText } from "node:util";
import { plainText } from "@plangate/core/internal";
import { Marked, type MarkedToken, type Token, type Tokens } from "marked";
import { showTable } from "./show-table.ts";
import { wrapText } from "./wrap.ts";

const asWritten = () => undefined;
/** These would hide or rearrange part of the text, so they are not markup here. */
const markdown = new Marked({
  tokenizer: { def: asWritten, html: asWritten, tag: asWritten, link: asWritten, reflink: asWritten },
});

/** Markdown for a terminal. Only markup is taken out: every other character is shown, and code exactly as it is. */
export function showMarkdown(source: string, { color = false, width = Number.POSITIVE_INFINITY } = {}): string {
  const style = (format: "bold" | "cyan", text: string) =>
    color ? styleText(format, text, { validateStream: false }) : text;
  const inline = (tokens: Token[]) => tokens.map(render).join("");
  const blocks = (tokens: Token[], gap: string) => tokens.map(render).filter(Boolean).join(gap);

  function item({ tokens, raw }: Tokens.ListItem, ordered: boolean): string {
    const marker = `${ordered ? raw.match(/\d+[.)]/)?.[0] : "•"} `;
    const text = blocks(tokens, "\n").replace(/^(\[[ xX]\]) *\n/, "$1 ");
    return marker + text.replaceAll("\n", `\n${" ".repeat(marker.length)}`);
  }

  function table({ header, rows }: Tokens.Table): string {
    const labels = header.map(({ tokens }) => style("bold", inline(tokens)));
    return showTable([labels, ...rows.map((cells) => cells.map(({ tokens }) => inline(tokens)))], width);
  }

  function render(generic: Token): string {
    const token = generic as MarkedToken;
    switch (token.type) {
      case "space":
        return "";
      case "heading":
        return style("bold", inline(token.tokens));
      case "paragraph":
        return inline(token.tokens);
      case "list":
        return token.items.map((each) => item(each, token.ordered)).join("\n");
      case "code": {
        // A language's name is markup. Anything more on the fence's line is not.
        const lines = [...(/\W/.test(token.lang ?? "") ? [token.lang] : []), ...token.text.split("\n")];
        return lines.map((line) => `  ${style("cyan", line ?? "")}`).join("\n");
      }
      case "codespan":
        return style("cyan", token.raw);
      case "strong":
        // `__init__` and `src/**/a/**` only look like emphasis.
        return /^\*\*[^/.]/.test(token.raw) ? style("bold", inline(token.tokens)) : token.raw;
      case "escape":
        return token.raw.slice(1);
      case "text":
        return token.tokens ? inline(token.tokens) : token.raw;
      case "br":
        return token.raw;
      default:
        return token.raw.trimEnd();
    }
  }

  const text = plainText(source);
  try {
    // A table inside a list or a quote stays as it is written.
    const shown = markdown.lexer(text).map((token) => (isWholeTable(token) ? table(token) : render(token)));
    return wrapText(shown.filter(Boolean).join("\n\n"), width);
  } catch (error) {
    // Quotes or lists that nest too deeply for the stack.
    if (error instanceof RangeError) return wrapText(text, width);
    throw error;
  }
}

/** The parser drops a row's surplus cells, and takes a bare pipe inside code for the end of a cell. */
function isWholeTable(generic: Token): generic is Tokens.Table {
  const token = generic as MarkedToken;
  if (token.type !== "table") return false;
  const cells = [token.header, ...token.rows].flat();
  const written = token.raw.replace(/\n.*/, "").replace(/\\(\|)|[|\s]/g, "$1");
  const parsed = cells.map(({ text }) => text.replace(/\s/g, "")).join("");
  const splitsCode = cells.some(({ tokens }) => tokens.some(({ type, raw }) => type === "text" && raw.includes("`")));
  return parsed === written && !splitsCode;
}
