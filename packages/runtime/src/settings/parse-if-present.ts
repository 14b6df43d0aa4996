import { readFile } from "node:fs/promises";
import { PlangateError } from "@plangate/core";
import type { ParsedFile } from "@plangate/core/formats";
import { messageOf } from "@plangate/core/internal";
import { hasCode } from "../process/system-error.ts";

/** Reads YAML or JSON. `file` is its name in messages. */
export async function parseIfPresent(path: string, file: string): Promise<ParsedFile | undefined> {
  const bytes = await readFile(path).catch((cause) => {
    if (hasCode(cause, "ENOENT", "ENOTDIR")) return undefined;
    const message = `It cannot be read (${messageOf(cause)}). Make it a readable file, or remove it.`;
    throw new PlangateError("unreadable-file", message, { file, cause });
  });
  if (!bytes) return undefined;
  const { decodeText, parseJson, parseYaml } = await import("@plangate/core/formats");
  const text = decodeText(bytes, file);
  return file.endsWith(".json") ? parseJson(text, file, { lastKeyWins: true }) : parseYaml(text, file);
}
