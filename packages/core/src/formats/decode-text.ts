import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { PlangateError } from "../errors.ts";

/**
 * A file's text, with `\n` line ends and no byte-order mark. Reads UTF-8, UTF-16 and Western European Windows text,
 * and throws `unreadable-file` for anything else. `file` is for that message.
 */
export function decodeText(bytes: Uint8Array, file?: string): string {
  const { text } = decode(bytes);
  if (text === undefined || text.includes("\0")) {
    throw new PlangateError("unreadable-file", "This is not UTF-8 or UTF-16 text. Save the file as UTF-8.", { file });
  }
  return cleanText(text);
}

/** Puts `text` in place of a stretch of what `decodeText` gave. */
export interface TextEdit {
  start: number;
  end: number;
  text: string;
}

/** Makes edits that do not overlap, in the file's own encoding and line ends. Every other byte stays. */
export function editBytes(bytes: Uint8Array, edits: readonly TextEdit[]): Uint8Array {
  const { text: raw = "", encoding } = decode(bytes);
  const lineEnd = /\r\n?|\n/.exec(raw)?.[0] ?? "\n";
  let [cleanOffset, rawOffset] = [0, raw.search(/[^\uFEFF]|$/)];
  const advanceTo = (offset: number): number => {
    for (; cleanOffset < offset; cleanOffset++) rawOffset += raw.startsWith("\r\n", rawOffset) ? 2 : 1;
    return rawOffset;
  };
  const parts: Uint8Array[] = [];
  let [kept, byte] = [0, 0];
  for (const edit of edits.toSorted((first, second) => first.start - second.start)) {
    const [start, end] = [advanceTo(edit.start), advanceTo(edit.end)];
    const until = byte + encode(raw.slice(kept, start), encoding).length;
    parts.push(bytes.subarray(byte, until), encode(edit.text.replaceAll("\n", lineEnd), encoding));
    [kept, byte] = [end, until + encode(raw.slice(start, end), encoding).length];
  }
  return concatBytes(...parts, bytes.subarray(byte));
}

/** For Windows-1252 the length is always right, and the bytes are right for Latin-1 text. */
function encode(text: string, encoding: string): Uint8Array {
  if (encoding === "utf-8") return utf8ToBytes(text);
  const width = encoding === "windows-1252" ? 1 : 2;
  const view = new DataView(new ArrayBuffer(text.length * width));
  for (let index = 0; index < text.length; index++) {
    if (width === 1) view.setUint8(index, text.charCodeAt(index));
    else view.setUint16(index * 2, text.charCodeAt(index), encoding === "utf-16le");
  }
  return new Uint8Array(view.buffer);
}

export function cleanText(text: string): string {
  return text.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
}

function decode(bytes: Uint8Array): { text?: string; encoding: string } {
  const encoding = encodingOf(bytes);
  try {
    return { text: new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes), encoding };
  } catch {
    if (encoding !== "utf-8" || !looksWestern(bytes)) return { encoding };
    // Unless it streams, Node 20 decodes this encoding as Latin-1, which loses the euro sign and curly quotes.
    return { text: new TextDecoder("windows-1252").decode(bytes, { stream: true }), encoding: "windows-1252" };
  }
}

/** An accent here and there. A run of high bytes is another script, and some valid UTF-8 means a damaged file. */
function looksWestern(bytes: Uint8Array): boolean {
  let run = 0;
  for (const byte of bytes) {
    run = byte > 127 ? run + 1 : 0;
    if (run === 4) return false;
  }
  return !/[^\p{ASCII}\uFFFD]/u.test(new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes));
}

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}
