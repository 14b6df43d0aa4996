import { bullets, markdownText } from "../../base/markdown.ts";
import { type Message, message } from "../../messages/message.ts";

/** Lines for one source, shared among its files, and characters for a line. */
const mostLines = 20;
const mostCharacters = 200;

const findingsHeading =
  /^#+ .*(finding|issue|critical|root cause|conclusion|发现|问题|根因|结论|발견|문제|achado|problema)/i;
const withoutWords = /^[\s|:`~=*_-]*$|^\s*(```|~~~)/;

/** What one source of `--context` holds: its files, and the first of what each says. */
export function showContext({ source, files }: { source: string; files: { path: string; text: string }[] }): Message {
  const room = Math.max(1, Math.floor(mostLines / files.length));
  const findings = files.slice(0, mostLines).flatMap(({ text }) => findingsIn(text, room));
  return {
    ...message("context-loaded", { source, paths: files.map(({ path }) => path) }),
    more: [bullets([...findings, ...(files.length > mostLines ? ["…"] : [])].map(markdownText))],
  };
}

/** A report that has a part for its findings is read from there. */
function findingsIn(text: string, room: number): string[] {
  const all = text.split(/\r?\n/);
  const start = all.findIndex((line, index) => index > 0 && findingsHeading.test(line));
  const lines = all
    .slice(start + 1)
    .filter((line) => !withoutWords.test(line))
    .map((line) => [...line.replace(/^\s*(?:#+|[-*+]|\d+[.)])\s+|\*\*|`/g, "").trim()])
    .map((letters) => letters.slice(0, mostCharacters).join("") + (letters.length > mostCharacters ? "…" : ""));
  return lines.slice(0, room).map((line, index) => (index === room - 1 && lines.length > room ? `${line} …` : line));
}
