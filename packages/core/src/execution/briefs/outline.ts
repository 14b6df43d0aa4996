import { bullets } from "../../base/markdown.ts";
import { isFields } from "../../base/parsed-file.ts";

/** Any data as the items of a Markdown list, without what is empty. `spell` writes each piece of text. */
export function outline(data: unknown, spell: (text: string) => string = (text) => text.trim()): string[] {
  if (Array.isArray(data)) {
    return data.flatMap((item) => {
      const [first, ...rest] = outline(item, spell);
      return first === undefined ? [] : [rest.length > 0 ? `${first}\n${bullets(rest)}` : first];
    });
  }
  if (!isFields(data)) return [spell(String(data ?? ""))].filter(Boolean);
  return Object.entries(data).flatMap(([key, value]) => {
    const [label, items] = [spell(key.replaceAll("_", " ")), outline(value, spell)];
    if (items.length === 0) return [];
    const isShort = items.length === 1 && !isFields(value) && !items[0]?.includes("\n");
    return [isShort ? `${label}: ${items[0]}` : `${label}:\n${bullets(items)}`];
  });
}
