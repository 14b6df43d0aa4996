import { markdownCode } from "../base/markdown.ts";
import type { Command } from "./plan.ts";

/** In English Markdown, for briefs and documents. */
export function renderCommand({ run, cwd, prints }: Command): string {
  const lines = prints?.split("\n").map(markdownCode).join(", ");
  return markdownCode(run) + (cwd ? ` in ${markdownCode(cwd)}` : "") + (lines ? `, which must print ${lines}` : "");
}
