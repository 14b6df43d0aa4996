/** The outermost stretches of the text that open like a JSON object or a list of them. One pass, no recursion. */
export function objectsIn(text: string): { source: string; closed: boolean }[] {
  const opening = /(?:\[\s*)?\{(?=\s*(?:"(?!`)|\}|$|\n```))/g;
  const token = /\\[^\n]|\n```|["`{}[\]]/g;
  const found = [];
  for (let start = opening.exec(text); start; start = opening.exec(text)) {
    const isInlineCode = text[start.index - 1] === "`" && text[start.index - 2] !== "`";
    let depth = 0;
    let quoted = false;
    let isQuotation = false;
    let last: string | undefined;
    token.lastIndex = start.index;
    do {
      last = token.exec(text)?.[0];
      if (last === '"') quoted = !quoted;
      else if (quoted) continue;
      else if (last === "{" || last === "[") depth += 1;
      else if (last === "}" || last === "]") depth -= 1;
      // Prose may quote just the start of an object, which is no cut-off reply.
      else isQuotation = isInlineCode && last === "`";
    } while (depth > 0 && last !== undefined && last !== "\n```" && !isQuotation);
    opening.lastIndex = last === undefined ? text.length : token.lastIndex;
    if (!isQuotation) found.push({ source: text.slice(start.index, opening.lastIndex), closed: depth === 0 });
  }
  return found;
}
