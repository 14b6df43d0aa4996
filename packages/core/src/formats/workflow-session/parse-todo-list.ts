import { markdownText } from "../../messages/markdown.ts";
import { type Box, boxOf, markdownLines } from "../markdown-lines.ts";

/** The first checkbox that starts with each of these ids. Code blocks and comments do not count. */
export function parseTodoList(text: string, ids: string[]): Map<string, Box> {
  const known = new Map(ids.flatMap((id) => [id, markdownText(id)].map((spelling) => [spelling, id])));
  const boxes = new Map<string, Box>();
  for (const box of markdownLines(text).lines.flatMap((line) => boxOf(line) ?? [])) {
    const bold = /^\*\*((?:\\.|[^\\*])+)\*\*/.exec(box.rest)?.[1];
    const word = /[A-Za-z0-9](?:[\w.-]*[A-Za-z0-9])?/.exec(/^[^\p{L}\p{N}]*[\w.-]*/u.exec(box.rest)?.[0] ?? "")?.[0];
    const id = known.get(bold ?? "") ?? known.get(word ?? "");
    if (id !== undefined && !boxes.has(id)) boxes.set(id, box);
  }
  return boxes;
}
