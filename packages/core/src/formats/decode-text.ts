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
    if (encoding !== "utf-8" || !looksWestern(bytes)) return undefined;
    // Unless it streams, Node 20 decodes this encoding as Latin-1, which loses the euro sign and curly quotes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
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
