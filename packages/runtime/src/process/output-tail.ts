import { stripVTControlCharacters } from "node:util";

const tailLength = 4096;
/** More than is shown, since escapes may take up most of it. */
const keptBytes = 8 * tailLength;

/** Keeps the end of any amount of output in constant memory. */
export function outputTail(): { add(chunk: Buffer): void; text(): string } {
  let kept = Buffer.alloc(0);
  return {
    add(chunk) {
      kept = Buffer.concat([kept, chunk.subarray(-keptBytes)]).subarray(-keptBytes);
    },
    text: () =>
      stripVTControlCharacters(kept.toString())
        .replace(/\r+\n?/g, "\n")
        .replace(/[^\P{Cc}\n\t]/gu, "")
        .slice(-tailLength)
        // The cut may have split a character.
        .replace(/^\p{Cs}/u, ""),
  };
}
