import { utf8ToBytes } from "@noble/hashes/utils.js";
import { PlangateError } from "./errors.ts";

/**
 * A file's text, with `\n` line ends and no byte-order mark. It is UTF-16 if its mark says so, and otherwise UTF-8.
 * Throws `unreadable-file` for anything else. `file` is for that message.
 */
export function decodeText(bytes: Uint8Array, file?: string): string {
  return cleanText(decode(bytes, file));
}

/** Puts `text` in place of a stretch of what `decodeText` gave. */
export interface TextEdit {
  start: number;
  end: number;
  text: string;
}

/** Makes edits that do not overlap, in the file's own encoding and line ends. Every other byte stays. */
export function editBytes(bytes: Uint8Array, edits: readonly TextEdit[]): Uint8Array {
  const raw = decode(bytes);
  const lineEnd = /\r\n?|\n/.exec(raw)?.[0] ?? "\n";
  let [cleanOffset, rawOffset] = [0, raw.search(/[^\uFEFF]|$/)];
  const advanceTo = (offset: number): number => {
    for (; cleanOffset < offset; cleanOffset++) rawOffset += raw.startsWith("\r\n", rawOffset) ? 2 : 1;
    return rawOffset;
  };
  let [edited, kept] = ["", 0];
  for (const { start, end, text } of edits.toSorted((first, second) => first.start - second.start)) {
    edited += raw.slice(kept, advanceTo(start)) + text.replaceAll("\n", lineEnd);
    kept = advanceTo(end);
  }
  edited += raw.slice(kept);

  const encoding = encodingOf(bytes);
  if (encoding === "UTF-8") return utf8ToBytes(edited);
  // `TextEncoder` writes only UTF-8, and a string is UTF-16 already.
  const units = new DataView(new ArrayBuffer(edited.length * 2));
  for (let at = 0; at < edited.length; at++) units.setUint16(at * 2, edited.charCodeAt(at), encoding === "UTF-16LE");
  return new Uint8Array(units.buffer);
}

export function cleanText(text: string): string {
  return text.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
}

/** With its mark and line ends. */
function decode(bytes: Uint8Array, file?: string): string {
  const encoding = encodingOf(bytes);
  let text: string | undefined;
  try {
    text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {}
  if (text !== undefined && !text.includes("\0")) return text;
  const hasNulls = text !== undefined || (encoding === "UTF-8" && bytes.includes(0));
  const fault = hasNulls
    ? "This holds null characters, so it is UTF-16 with no byte-order mark, UTF-32 or no text at all."
    : `This is not valid ${encoding}, so it is damaged or in another encoding, such as a Windows code page.`;
  throw new PlangateError("unreadable-file", `${fault} Open it in its own encoding, and save it as UTF-8.`, { file });
}

function encodingOf([first, second]: Uint8Array): "UTF-8" | "UTF-16LE" | "UTF-16BE" {
  if (first === 0xff && second === 0xfe) return "UTF-16LE";
  return first === 0xfe && second === 0xff ? "UTF-16BE" : "UTF-8";
}
