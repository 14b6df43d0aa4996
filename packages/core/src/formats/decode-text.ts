import { PlangateError } from "../errors.ts";

/**
 * A file's text, with `\n` line ends and no byte-order mark. Reads UTF-8, UTF-16 and Western European Windows text,
 * and throws `unreadable-file` for anything else. `file` is for that message.
 */
export function decodeText(bytes: Uint8Array, file?: string): string {
  const text = decode(bytes);
  if (text === undefined || text.includes("\0")) {
    throw new PlangateError("unreadable-file", "This is not UTF-8 or UTF-16 text. Save the file as UTF-8.", { file });
  }
  return cleanText(text);
}

export function cleanText(text: string): string {
  return text.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
}

function decode(bytes: Uint8Array): string | undefined {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // Western text has an accent here and there. A run of high bytes is another script, and a guess would garble it.
    const run = bytes.some((_, index) => bytes.subarray(index, index + 4).filter((byte) => byte > 127).length === 4);
    if (encoding !== "utf-8" || run) return undefined;
    // Unless it streams, Node 20 decodes this encoding as Latin-1, which loses the euro sign and curly quotes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}
