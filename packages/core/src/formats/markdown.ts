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

/** A path or command as a code span. Line breaks and other control characters show as escapes. */
export function markdownCode(text: string): string {
  const shown = text.replace(/\p{Cc}/gu, (character) => JSON.stringify(character).slice(1, -1));
  const longest = (shown.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const [fence, padding] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  return fence + padding + shown + padding + fence;
}

export function bullets(items: string[], indent = ""): string {
  return items.map((item) => `${indent}- ${item}`).join("\n");
}

/** A page of second-level sections. One with nothing to say is left out. */
export function markdownPage(title: string, sections: Record<string, (string | undefined)[]>): string {
  const blocks = Object.entries(sections).flatMap(([heading, parts]) => {
    const filled = parts.filter(Boolean);
    return filled.length > 0 ? [`## ${heading}`, ...filled] : [];
  });
  return `${[`# ${title}`, ...blocks].join("\n\n")}\n`;
}
