import { expect, it } from "vitest";
import { parseYaml } from "./parse-yaml.ts";

it("knows each value's line and spelling", () => {
  const parsed = parseYaml("---\nlist:\n  - 1.10\n  - no: True\n028: 0x1F\n---\n", "a.yaml");
  expect(parsed.value).toEqual({ list: [1.1, { no: true }], "028": 31 });
  expect(parsed.asTyped).toEqual({ list: ["1.10", { no: "True" }], "028": "0x1F" });
  expect([["list"], ["list", 0], ["list", 1, "gone"], ["028"]].map(parsed.lineOf)).toEqual([2, 3, 4, 5]);
});

it("reads text pasted with a code fence and no-break spaces", () => {
  const parsed = parseYaml("```yaml\nlist:\n\u00a0\u00a0-\u00a0a:\u00a0b\n```\n", "a.yaml");
  expect([parsed.value, parsed.lineOf(["list", 0])]).toEqual([{ list: [{ a: "b" }] }, 3]);
});

it("gives null for a file with only comments", () => {
  expect(parseYaml("# nothing yet\n", "a.yaml").value).toBeNull();
});

it("lets hundreds of entries share an anchor", () => {
  const { value } = parseYaml(`- &base { run: make }\n${"- { <<: *base, id: 1 }\n".repeat(500)}`, "a.yaml");
  expect(value[500]).toEqual({ run: "make", id: 1 });
});

it("reads an alias as its latest anchor, at the alias's own line", () => {
  const parsed = parseYaml("a: &x { n: &n 1.10 }\nb: &n 2\nc:\n  - 0\n  - *x\nd: *x\ne: *n\n", "a.yaml");
  expect(parsed.value).toEqual({ a: { n: 1.1 }, b: 2, c: [0, { n: 1.1 }], d: { n: 1.1 }, e: 2 });
  expect(parsed.asTyped).toMatchObject({ c: ["0", { n: "1.10" }], e: "2" });
  expect([["c", 1], ["c", 1, "n"], ["d", "n"], ["e"]].map(parsed.lineOf)).toEqual([5, 5, 6, 7]);
});

const bomb = (wrap) =>
  Array.from(
    { length: 30 },
    (_, n) => `a${n}: &a${n} ${n === 0 ? "{ k: v }" : wrap(Array(9).fill(`*a${n - 1}`))}`,
  ).join("\n");

it.each([
  ["a: 1\nb: c: d", 2, "quotes"],
  ["a:\n\tb: 1", 2, "Indent with spaces"],
  ["a: 1\na: 2", 2, "Remove one"],
  ['a: 1\nb: "src\\lib"', 2, "backslash"],
  ["a: 1\nb: [*.ts]", 2, "If it is a glob"],
  ["a: 1\nb: !urgent fix", 2, "quotes"],
  ["a: 1\n---\nb: 2", 2, "second YAML document"],
  ["a: &a [*a]", 1, "no finished anchor"],
  [bomb((items) => `[${items}]`), 8, "over 10 MB"],
  [bomb((items) => `{ <<: [${items}] }`), 8, "over 10 MB"],
  ["[".repeat(200) + "]".repeat(200), 1, "levels deep"],
  ["[".repeat(20_000) + "]".repeat(20_000), undefined, "levels deep"],
])("refuses broken text %#", (text, line, words) => {
  const error = { code: "unreadable-file", file: "a.yaml", line, message: expect.stringContaining(words) };
  expect(() => parseYaml(text, "a.yaml")).toThrow(expect.objectContaining(error));
});

it("keeps __proto__ as a plain key", () => {
  expect(Object.keys(parseYaml("__proto__: { a: 1 }", "a.yaml").value)).toEqual(["__proto__"]);
});
