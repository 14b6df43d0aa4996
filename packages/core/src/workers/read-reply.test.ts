import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { readReply } from "./read-reply.ts";

const Reply = z.object({
  outcome: z.enum(["done", "blocked"]),
  summary: z.string(),
  files: z.array(z.object({ path: z.string(), note: z.string().optional() })).optional(),
});
const value = { outcome: "blocked", summary: 'a } and a { and a " and ```js `x` and \\ and \u2028' };
const json = JSON.stringify(value);
const draft = '{"outcome":"done","summary":"draft"}';
const fence = (text) => `\`\`\`json\n${text}\n\`\`\``;
const read = (text) => readReply({ text }, Reply);

test.each([
  ["bare", json],
  ["after a byte-order mark, with CRLF", `\uFEFF${JSON.stringify(value, null, 2).replaceAll("\n", "\r\n")}\r\n`],
  ["in a fence", `Here it is:\n${fence(json)}\nAnything else?`],
  ["in inline code", `The reply is \`${json}\`.`],
  ["among braces that never close", `I changed function f() { and "quoted it. ${json} Mind the } and {a, b}.`],
  ["after a draft", `${draft}\nOn second thought:\n${json}`],
  ["before other JSON", `${json}\nI also added ${fence('{"name": "x"}')} which returns {}.`],
  ["before a sketch of the format", `${json} as in {"outcome": "done" | "blocked", "summary": ...}`],
  ["between quoted beginnings", `It starts with \`{"name": "x",\` or \`{"\`. ${json} Not \`{"outcome":\`.`],
  ["after code that is nearly JSON", `I wrote {"key": \`text\`}. ${json}`],
  ["after an abandoned attempt", `${fence('{"outcome": "do')}\nAgain:\n${fence(json)}`],
])("finds the object %s", (_, text) => {
  expect(read(text)).toEqual({ value });
});

test("the host's own output wins over the text, even when it does not fit", () => {
  expect(readReply({ text: draft, output: value }, Reply)).toEqual({ value });
  expect(readReply({ text: draft, output: {} }, Reply)).toHaveProperty("problems");
  expect(readReply({ text: json, output: null }, Reply)).toEqual({ value });
});

test("JSON cut off at any point yields neither an inner object nor an earlier draft", () => {
  const whole = JSON.stringify({ inner: [JSON.parse(draft), JSON.parse(draft)], ...value }, null, 1);
  for (let length = 1; length < whole.length; length++) {
    const cut = whole.slice(0, length);
    for (const text of [cut, `${draft}\n${cut}`, `${fence(draft)}\n${fence(cut)}\nThat is all.`]) {
      expect(read(text), text).toEqual({ problems: [expect.stringContaining("cut off")] });
    }
  }
});

test("broken JSON does not fall back on an earlier draft", () => {
  expect(read(`${draft}\n{"outcome": "blocked", "summary": "x",}`)).toEqual({
    problems: [expect.stringContaining("not valid")],
  });
});

test("an object inside a list or another object is not the reply", () => {
  expect(read(`[${draft}, ${draft}]`)).toHaveProperty("problems");
  expect(read(`{"example": ${draft}}`)).toHaveProperty("problems");
});

test("an object that prose mentions is not an empty review", () => {
  const Review = z.object({ issues: z.array(z.string()).default([]) });
  expect(readReply({ text: "It returns {} for every input, which is wrong." }, Review)).toEqual({
    problems: ["The reply holds no JSON object with the fields issues."],
  });
  expect(readReply({ text: fence("{}") }, Review)).toEqual({ value: { issues: [] } });
});

test("null reads as absent only where the schema refuses null", () => {
  const Strict = Reply.extend({
    owner: z.string().nullable(),
    tags: z.array(z.string()).default([]),
    verify: z.union([z.string(), z.array(z.object({ run: z.string(), cwd: z.string().optional() }))]),
  });
  const nulls = { owner: null, tags: null, files: [{ path: "a", note: null }], verify: [{ run: "x", cwd: null }] };
  const output = { ...value, ...nulls };
  expect(readReply({ text: "", output }, Strict)).toStrictEqual({
    value: { ...value, owner: null, tags: [], files: [{ path: "a" }], verify: [{ run: "x" }] },
  });
  expect(output.files[0].note).toBeNull();
  expect(read('{"outcome":"done","summary":null}')).toEqual({ problems: [expect.stringMatching(/^summary: /)] });
  expect(read('{"outcome":"done","summary":"","files":[null]}')).toHaveProperty("problems");
});

test("problems are few and short, and name the field", () => {
  const { problems } = read(JSON.stringify({ ...value, files: Array(50).fill({ path: 1 }) }));
  expect(problems).toHaveLength(11);
  expect(problems[3]).toMatch(/^files\[3\]\.path: .*string/);
  const long = readReply({ text: "", output: { ["k".repeat(9000)]: 1 } }, z.strictObject({}));
  expect(long.problems[0].length).toBeLessThan(250);
});

// A scan that started over at each brace would take hours on these.
test.each(["{", '{"', '{"a":', "[ ", "{ ", "\\", '`{"a":`', "{}", '{"outcome"'])(
  "survives a megabyte of %s",
  (unit) => {
    expect(read(unit.repeat(1_000_000 / unit.length))).toHaveProperty("problems");
  },
);

test("nesting too deep for the stack is a problem, not a crash", () => {
  const Tree = z.object({ child: z.lazy(() => Tree).optional(), name: z.string() });
  const text = `${'{"child":'.repeat(100_000)}{}${"}".repeat(100_000)}`;
  expect(readReply({ text }, Tree)).toHaveProperty("problems");
});

test("any summary comes back whole", () => {
  const unit = fc.constantFrom("{", "}", "[", '"', "\\", "`", "```", "\n", "a", draft);
  const property = fc.property(fc.string({ unit }), (summary) => {
    const reply = { outcome: "done", summary };
    expect(read(`See {this}:\n${fence(JSON.stringify(reply))}`)).toEqual({ value: reply });
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
