import { markdownText } from "../../base/markdown.ts";
import { type Box, boxOf, splitMarkdown } from "../markdown-lines.ts";

/** The first checkbox that starts with each of these ids. Code blocks and comments do not count. */
export function parseTodoList(text: string, ids: string[]): Map<string, Box> {
  // One id may look like another that is escaped, and then the escaped one is meant.
  const known = new Map([String, markdownText].flatMap((spell) => ids.map((id) => [spell(id), id])));
  const boxes = new Map<string, Box>();
  for (const box of splitMarkdown(text).lines.flatMap((line) => boxOf(line) ?? [])) {
    const bold = /^\*\*((?:\\.|[^\\*])+)\*\*/.exec(box.rest)?.[1];
    const word = /[A-Za-z0-9](?:[\w.-]*[A-Za-z0-9])?/.exec(/^[^\p{L}\p{N}]*[\w.-]*/u.exec(box.rest)?.[0] ?? "")?.[0];
    const id = known.get(bold ?? "") ?? known.get(word ?? "");
    if (id !== undefined && !boxes.has(id)) boxes.set(id, box);
  }
  return boxes;
}
