import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** SHA-256 of JSON data, in hex. The order of an object's keys does not matter. */
export function digest(data: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(data ?? null, sortKeys))));
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1)));
}
