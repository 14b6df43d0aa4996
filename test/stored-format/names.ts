import { fileURLToPath } from "node:url";
import { english } from "../../packages/core/src/messages/en/index.ts";
import { readSources } from "../layers.ts";

const packages = new URL("../../packages/", import.meta.url);
const sourcesOf = (name: string) => Object.values(readSources(fileURLToPath(new URL(`${name}/src`, packages))));
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name = ""]) => name).sort();

/** The names that today's code may store. Tables and phases are in no list, so the source is read. */
export function storedNames(): Record<"tables" | "phases" | "messages", string[]> {
  const text = ["core", "runtime"].flatMap(sourcesOf).join("");
  return {
    tables: found(text, /(?:defineTable\(\s*|return \{ name: )"(\w+)",(?! version)/g),
    phases: found(text, /definePhase(?:<.*>)?\(\{\s*name: "(.+)"/g),
    messages: Object.keys(english).sort(),
  };
}
