import { markdownText } from "../../messages/markdown.ts";

/** Whether the first checkbox that starts with each of these ids is ticked. Code blocks and comments do not count. */
export function parseTodoList(text: string, ids: string[]): Map<string, boolean> {
  const known = new Map(ids.flatMap((id) => [id, markdownText(id)].map((spelling) => [spelling, id])));
  const ticks = new Map<string, boolean>();
  let closer: string | undefined;
  for (const line of text.split("\n")) {
    if (closer !== undefined) {
      if (closer === "-->" ? line.includes(closer) : line.trimStart().startsWith(closer)) closer = undefined;
      continue;
    }
    closer = /^\s*<!--(?!.*-->)/.test(line) ? "-->" : /^\s*(`{3,}(?=[^`]*$)|~{3,})/.exec(line)?.[1];
    const [, box, rest = ""] = /^\s*(?:[-*+]|\d+[.)])\s+\[([\sxX✓✔]?)\]\s*(.*)/u.exec(line) ?? [];
    if (box === undefined) continue;
    const bold = /^\*\*((?:\\.|[^\\*])+)\*\*/.exec(rest)?.[1];
    const word = /[A-Za-z0-9](?:[\w.-]*[A-Za-z0-9])?/.exec(/^[^\p{L}\p{N}]*[\w.-]*/u.exec(rest)?.[0] ?? "")?.[0];
    const id = known.get(bold ?? "") ?? known.get(word ?? "");
    if (id !== undefined && !ticks.has(id)) ticks.set(id, box.trim() !== "");
  }
  return ticks;
}
