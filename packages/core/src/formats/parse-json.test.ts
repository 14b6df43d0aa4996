import { expect, it } from "vitest";
import { parseJson } from "./parse-json.ts";

it("reads comments and trailing commas, and knows each value's line and spelling", () => {
  const parsed = parseJson(
    '\uFEFF{ // note\r\n  "list": [\r\n    1.10,\r\n    { "on": true, },\r\n  ],\r\n}',
    "a.json",
  );
  expect(parsed.value).toEqual({ list: [1.1, { on: true }] });
  expect(parsed.asTyped).toEqual({ list: ["1.10", { on: "true" }] });
  expect([["list"], ["list", 0], ["list", 1, "on"], ["list", 1, "gone"]].map(parsed.lineOf)).toEqual([2, 3, 4, 4]);
});

it.each([
  ['{\n"a": 1\n"b": 2}', 3, "a comma is missing"],
  ['{\n"a": "src\\a.ts"}', 2, "backslash"],
  ['{"a": 1}\n, "b": 2}', 2, "text follows the end"],
  ['{"a": 1,\n"a": 2}', 2, "given twice"],
  ['{"a": [\n1', 2, "the end of the file"],
  ["[".repeat(200) + "]".repeat(200), 1, "levels deep"],
  ["[".repeat(100_000), undefined, "levels deep"],
])("refuses broken text %#", (text, line, words) => {
  const error = { code: "unreadable-file", file: "a.json", line, message: expect.stringContaining(words) };
  expect(() => parseJson(text, "a.json")).toThrow(expect.objectContaining(error));
});

it("keeps __proto__ as a plain key", () => {
  expect(Object.keys(parseJson('{"__proto__": {"a": 1}}', "a.json").value)).toEqual(["__proto__"]);
});
