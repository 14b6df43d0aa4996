import { type ErrorCode, PlangateError } from "@plangate/core";
import type { Tokens } from "marked";
import { expect, test } from "vitest";
import { describeError } from "../../packages/cli/src/errors.ts";
import { filesIn, read, sectionOf } from "./pages.ts";

const matches = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, found = ""]) => found);

function rowsUnder(heading: string): { code: string; rest: string[] }[] {
  const tables = sectionOf("docs/errors.md", heading).filter((token): token is Tokens.Table => token.type === "table");
  return tables
    .flatMap(({ rows }) => rows.map((row) => row.map(({ text }) => text)))
    .flatMap(([codes = "", ...rest]) => matches(codes, /`(.+?)`/g).map((code) => ({ code, rest })));
}

const errors = ["Input", "Sessions", "Stored state", "Git", "Hosts"].flatMap(rowsUnder);
const stops = ["Waiting", "Blocked", "Cancelled"].flatMap(rowsUnder);

test("the errors page lists every error code once, with the command line's exit code", () => {
  const types = matches(read("packages/core/src/base/errors.ts"), /export type \w*ErrorCode =([^;]+);/g).join();
  const codes = matches(types, /"(.+?)"/g) as ErrorCode[];
  const exitOf = (code: ErrorCode) => describeError(new PlangateError(code, ""), "").exitCode;
  expect(errors.map(({ code, rest }) => `${code} ${rest[0]}`).sort()).toEqual(
    codes.map((code) => `${code} ${exitOf(code)}`).sort(),
  );
});

test("it lists every reason for which a run stops", () => {
  const catalogue = read("packages/core/src/messages/en/stops.ts");
  const sources = filesIn("packages/core/src").filter((file) => /(?<!\.test|test-support)\.ts$/.test(file));
  const codes = new Set([
    ...matches(catalogue, /^ {2}(?!error:)"?([a-z-]+)"?:/gm),
    ...sources.flatMap((file) => matches(read(file), /\bstop\(\s*"\w+",\s*message\(\s*"(?!error")(.+?)"/g)),
  ]);
  expect(stops.map(({ code }) => code).sort()).toEqual([...codes].sort());
});

test("each code has a meaning and a next step", () => {
  expect([...errors, ...stops].filter(({ rest }) => rest.includes(""))).toEqual([]);
});
