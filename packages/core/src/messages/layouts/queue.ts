import { alignedTable } from "../../base/markdown.ts";

/**
 * A queue's table, and a change to one, are stored in English. `words` translates the headers, the statuses and what
 * is ready, and `after` says which features one waits for.
 */
export function queuePages(words: Record<string, string>, after = (features: string) => `after ${features}`) {
  const translations = new Map(Object.entries(words));
  const translate = (text: string) => translations.get(text) ?? text.replace(/^after (.+)/, (_, ids) => after(ids));
  return {
    "queue-table": ({ rows: [header = [], ...rows] }: { rows: string[][] }) =>
      alignedTable([
        header.map(translate),
        ...rows.map((row) =>
          row.map((cell, column) => (["Status", "Ready"].includes(header[column] ?? "") ? translate(cell) : cell)),
        ),
      ]),
  };
}
