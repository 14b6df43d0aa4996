import { stripVTControlCharacters } from "node:util";

/** How often a long response or command shows that it is alive. */
export const heartbeatMs = 10_000;

const longest = 120;

/** Any text as one short, plain line, for an activity. */
export function oneLine(text: string): string {
  const line = stripVTControlCharacters(text.slice(0, 10 * longest)).replace(/[\s\p{Cc}]+/gu, " ");
  const characters = [...line.trim()];
  return characters.length > longest ? `${characters.slice(0, longest - 1).join("")}…` : characters.join("");
}
