import { stripVTControlCharacters } from "node:util";

const tailLength = 4096;
/** More than is shown, since escapes may take up most of it. */
const keptBytes = 8 * tailLength;

/**
 * Keeps the end of any amount of output in constant memory. A tail that was cut starts with `…`, by which the mask
 * finds a secret that was cut in two.
 */
export function outputTail(): { add(chunk: Buffer): void; text(): string } {
  let kept = Buffer.alloc(0);
  let total = 0;
  return {
    add(chunk) {
      total += chunk.length;
      kept = Buffer.concat([kept, chunk.subarray(-keptBytes)]).subarray(-keptBytes);
    },
    text() {
      const plain = stripVTControlCharacters(kept.toString())
        .replace(/\r+\n?/g, "\n")
        .replace(/[^\P{Cc}\n\t]/gu, "");
      if (total <= keptBytes && plain.length <= tailLength) return plain;
      // The cut may have split a character.
      return `…${plain.slice(1 - tailLength).replace(/^[\p{Cs}\uFFFD]+/u, "")}`;
    },
  };
}
