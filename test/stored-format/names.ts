import { readdirSync, readFileSync } from "node:fs";
import { english } from "../../packages/core/src/messages/en/index.ts";

const core = new URL("../../packages/core/src/", import.meta.url);
const source = (path: string) => readFileSync(new URL(path, core), "utf8");
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name = ""]) => name).sort();

/** The names that today's code may store. Tables are types and phases are made on demand, so the source is read. */
export function storedNames(): Record<"tables" | "phases" | "messages", string[]> {
  const files = readdirSync(core, { recursive: true, encoding: "utf8" }).filter((path) =>
    /(?<!\.test)\.ts$/.test(path),
  );
  const [records = ""] = /^export interface Records \{.*?^\}/ms.exec(source("kernel/records.ts")) ?? [];
  return {
    tables: found(records, /^ {2}(\w+):/gm),
    phases: found(files.map(source).join(""), /definePhase(?:<.*>)?\(\{\s*name: "(.+)"/g),
    messages: Object.keys(english).sort(),
  };
}
