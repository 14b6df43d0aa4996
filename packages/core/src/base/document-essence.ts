/** What a document says, without what a formatter may change. Two texts with one essence differ only in layout. */
export function documentEssence(path: string, whole: string): string {
  const text = whole.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  if (/\.md$/i.test(path)) return markdownEssence(text);
  if (/\.ya?ml$/i.test(path)) return squeeze(text.replace(/["'\\]|,(?=\s*[\]}])/g, ""));
  try {
    return /\.json$/i.test(path) ? JSON.stringify(JSON.parse(text)) : text;
  } catch {
    return text;
  }
}

export function isSameDocument(path: string, first: string, second: string): boolean {
  return documentEssence(path, first) === documentEssence(path, second);
}

function markdownEssence(text: string): string {
  const plain = text
    // Formatters rewrite the code in a fence too.
    .replace(
      /^ *(`{3,}|~{3,})(.*\n[\s\S]*?)^ *\1$/gm,
      (_all, _fence, code: string) => `\`${code.replace(/[;,()]/g, " ")}\``,
    )
    .replace(/^[ >]*(?:[-+*] |\d+[.)] )?/gm, (start) => (/[^ >]/.test(start) ? "- " : ""))
    .replaceAll("\\", "")
    .replaceAll("_", "*")
    .replaceAll("'", '"')
    .replaceAll("[X]", "[x]")
    .replace(/([-`])\1+/g, "$1");
  return squeeze(plain);
}

/** Keeps only the spaces that part two words. */
function squeeze(text: string): string {
  return text.replace(/\s+/g, " ").replace(/(?<![\p{L}\p{N}]) | (?![\p{L}\p{N}])/gu, "");
}
