import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { checkout } from "./installation.ts";

/** The names in the first column of a page's tables that start with `heading`. */
const namesIn = (page: string, heading: string): string[] =>
  readFileSync(join(checkout, "docs", page), "utf8")
    .split("\n\n")
    .filter((block) => block.startsWith(heading))
    .flatMap((table) => table.match(/^\| `.*? \|/gm) ?? [])
    .flatMap((cell) => cell.match(/(?<=`)[\w-]+(?=`)/g) ?? []);

/** A program that compiles only if the types name every code and question kind that the manual lists. */
export function listedNames(): string {
  const codes = readFileSync(join(checkout, "docs/errors.md"), "utf8").match(/(?<=^- `)[\w-]+(?=`:)/gm);
  const kinds = [...namesIn("planning.md", "| Kind |"), ...namesIn("milestones.md", "| Question |")];
  expect([codes, kinds]).toEqual([expect.arrayContaining(["aborted"]), expect.arrayContaining(["scope", "split"])]);
  return `import type { QuestionKind, SessionReport } from "plangate";
    type Named<Kind> = Kind extends string ? (string extends Kind ? never : Kind) : never;
    export const codes: SessionReport["code"][] = ${JSON.stringify(codes)};
    export const kinds: Named<QuestionKind>[] = ${JSON.stringify(kinds)};`;
}
