import { expect, test } from "vitest";
import { filesIn, pages, read, tokensOf } from "./pages.ts";

/** The examples that `tsc` checks. */
const examples = filesIn("examples")
  .filter((file) => /\.[jt]s$/.test(file))
  .map((file) => ({ file, text: read(file) }))
  .filter(({ file, text }) => /^examples\/docs\/.*\.ts$/.test(file) || text.startsWith("// @ts-check\n"));

const blocks = pages.flatMap((page) =>
  tokensOf(page).flatMap((token) =>
    token.type === "code" && /^([cm]?[jt]sx?|javascript|typescript)\b/i.test(token.lang ?? "")
      ? [{ page, code: token.text }]
      : [],
  ),
);

const holds = (text: string, code: string): boolean => `\n${text}`.includes(`\n${code}\n`);

test("every TypeScript or JavaScript block is a run of whole lines from a type-checked example", () => {
  expect(blocks.filter(({ code }) => !examples.some(({ text }) => holds(text, code)))).toEqual([]);
});

test("every file in examples/docs is quoted", () => {
  const unquoted = examples.filter(({ text }) => !blocks.some(({ code }) => holds(text, code)));
  expect(unquoted.map(({ file }) => file).filter((file) => file.startsWith("examples/docs/"))).toEqual([]);
});
