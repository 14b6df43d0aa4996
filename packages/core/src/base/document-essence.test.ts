import { expect, test } from "vitest";
import { isSameDocument } from "./document-essence.ts";

test.each([
  ["a.md", "* *one*\n  two\n\n|a|b|\n|-|-|\n", "- _one_ two\n\n| a   | b   |\n| --- | --- |\n", true],
  ["a.md", "```ts\nf({a:'b'})\n```\n", '```ts\nf({ a: "b" });\n```\n', true],
  ["a.md", "- [ ] one\n", "- [x] one\n", false],
  ["a.md", "No, stop", "No stop", false],
  ["a.md", "a part", "apart", false],
  ["a.json", '{"a":[1,2]}', '{\n\t"a": [1, 2]\n}\n', true],
  ["a.json", '{"a":"b c"}', '{"a":"b  c"}', false],
  ["a.yaml", "a: 'b'\n", 'a:   "b"\n', true],
])("%s: %j and %j say the same: %s", (path, first, second, same) => {
  expect(isSameDocument(path, first, second)).toBe(same);
});
