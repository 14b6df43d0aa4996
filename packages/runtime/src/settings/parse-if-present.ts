import type { ParsedFile } from "@plangate/core/formats";
import { readBytes } from "../plans/read-plan.ts";
import { hasCode } from "../process/system-error.ts";

/** Reads YAML or JSON. `file` is its name in messages. */
export async function parseIfPresent(path: string, file: string): Promise<ParsedFile | undefined> {
  const bytes = await readBytes(path, file).catch((error: Error) => {
    if (!hasCode(error.cause, "ENOENT", "ENOTDIR")) throw error;
  });
  if (!bytes) return undefined;
  const { decodeText, parseJson, parseYaml } = await import("@plangate/core/formats");
  const text = decodeText(bytes, file);
  return file.endsWith(".json") ? parseJson(text, file, { lastKeyWins: true }) : parseYaml(text, file);
}
