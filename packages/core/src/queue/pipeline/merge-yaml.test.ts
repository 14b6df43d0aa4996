import { describe, expect, test } from "vitest";
import { changedData, memoryFiles, mergeYaml, parseYaml, updateYaml } from "../../formats.ts";

const merge = (text, data, options?) => mergeYaml(text, data, "file.yaml", options);
const read = (text) => parseYaml(text, "file.yaml").value;

const config = `# The team's settings

plan:
  mode: "interactive" # for now
  depth: 'low'

build: 007
version: 1.10
separation: off
started: 2030-01-01T00:00:00Z
tags: [a, b]
notes: |
  Two
  lines
# The end
`;

describe("keys", () => {
  test("a change touches only its own line, and a new key goes last in its group", () => {
    const merged = merge(config, { plan: { mode: "auto", depth: undefined, rounds: 4 } });
    expect(merged).toBe(config.replace("interactive", "auto").replace("'low'\n", "'low'\n  rounds: 4\n"));
  });

  test("a file that holds the values already is given back as it is", () => {
    expect(merge("a:   [ 1,2 ]   #x", { a: [1, 2], b: undefined })).toBe("a:   [ 1,2 ]   #x");
  });

  test.each([
    ["a byte-order mark and CRLF", "\uFEFFa: 1\r\nb: 2\r\n"],
    ["deep indentation", "a: 1\nb:\n    c:\n        - d\n"],
    ["lists that are not indented", "a: 1\nb:\n- c\n- d\n"],
    ["dashes on lines of their own", "a: 1\nb:\n  -\n    c: |\n      - d: e\n  -\n    f:\n      - g\n"],
    ["document markers", "---\na: 1\n...\n"],
    ["a key with no value", "a: 1\nb:\nc: ~\n"],
  ])("%s stay", (_, text) => {
    expect(merge(text, { a: 5 })).toBe(text.replace("a: 1", "a: 5"));
  });

  test("a missing, empty or commented-out file takes keys", () => {
    expect(merge(undefined, { a: { b: [1] } })).toBe("a:\n  b:\n    - 1\n");
    expect(read(merge("---\n", { a: 1 }))).toEqual({ a: 1 });
    expect(merge("# a: 2\n", { a: 1 })).toMatch(/^# a: 2\n+a: 1\n$/);
    expect(merge("a:\nb: {}\n", { a: { c: 1 }, b: { d: null } })).toBe("a:\n  c: 1\nb:\n  d: null\n");
  });

  test.each(["off", "1.10", "null", "a: b # c", "*x", "two\nlines\n", " ", "", "[x], 'y' \"z\"", "<<", "够了"])(
    "the text %j reads back as itself, whatever it replaces",
    (text) => {
      const data = { a: text, b: text, c: text, d: { e: text }, [`key ${text}`]: text };
      expect(read(merge("a: x\nb: 'x'\nc: >-\n  x\nd: { e: x }\n", data))).toEqual(data);
    },
  );

  test("a new text is quoted where YAML 1.1 would read it as something else", () => {
    expect(merge("mode: strict\n", { mode: "off" })).toBe('mode: "off"\n');
  });

  test("a change reaches no other user of an anchor", () => {
    const text = "a: &shared\n  x: &one 1\nb: *shared\nc:\n  <<: *shared\n  y: 2\nd: *one\n";
    const before = read(text) as object;
    expect(read(merge(text, { a: { x: 5 } }))).toEqual({ ...before, a: { x: 5 } });
    expect(read(merge(text, { a: null }))).toEqual({ ...before, a: null });
    expect(read(merge(text, { b: { z: 5 }, c: { x: 6 } }))).toEqual({
      ...before,
      b: { x: 1, z: 5 },
      c: { x: 6, y: 2 },
    });
  });
});

describe("lists", () => {
  const [first, second, third] = [
    "  # Urgent\n  - id: F1\n    owner: ops # ask first\n",
    "  - id: F2\n",
    "  # Can wait\n  - id: 3\n",
  ];
  const queue = `features:\n${first}${second}${third}`;

  test("items are merged by id, and those that are not given stay", () => {
    const merged = merge(queue, { features: [{ id: "F4" }, { id: "3", status: "done" }] });
    expect(merged).toBe(`${queue}    status: done\n  - id: F4\n`);
    expect(merge(queue, { features: [] })).toBe(queue);
  });

  test("reordered items take their comments along", () => {
    const merged = merge(queue, { features: [{ id: "3" }, { id: "F1" }] }, { reorder: true });
    expect(merged).toBe(`features:\n${third}${second}${first}`);
  });

  test("items that have no id stay too", () => {
    const log = "entries:\n  - type: release\n";
    expect(merge(log, { entries: [{ id: "a" }] })).toBe(`${log}  - id: a\n`);
    expect(merge(log, { entries: [] })).toBe(log);
  });

  test("any other list is replaced", () => {
    expect(merge("scope:\n  - a\n  - b # why\n", { scope: ["b", "c"] })).toBe("scope:\n  - b # why\n  - c\n");
    expect(read(merge("scope: [a]\n", { scope: [] }))).toEqual({ scope: [] });
  });

  test("a bare list is the entries, and stays bare unless another key is set", () => {
    expect(merge("# Log\n- id: a\n", { entries: [{ id: "b" }] })).toBe("# Log\n- id: a\n- id: b\n");
    expect(read(merge("- id: a\n", { version: 1 }))).toEqual({ entries: [{ id: "a" }], version: 1 });
  });
});

const levels = Array.from({ length: 9 }, (_, level) => `l${level + 1}: &l${level + 1} [${`*l${level},`.repeat(9)}]`);

test.each([
  ["a: 1\nb: [\nc: 2\n", /^file.yaml:3: Invalid YAML/],
  ["a: 1\na: 2\n", /^file.yaml:2: Invalid YAML/],
  ["just words", /^file.yaml:1: This file must hold keys/],
  [["l0: &l0 x", ...levels].join("\n"), /^file.yaml:\d+: Aliases/],
])("a broken file is refused with its line (%#)", (text, message) => {
  const error = { code: "unreadable-file", message: expect.stringMatching(message) };
  expect(() => merge(text, { a: 3 })).toThrow(expect.objectContaining(error));
});

test("changed data holds only what differs, and the ids that lead to it", () => {
  const before = { a: 1, b: { c: 1, d: [1] }, items: [{ id: "x", n: 1, m: 1 }, { id: "y" }] };
  const after = { a: 1, b: { c: 1, d: [1, 2] }, items: [{ id: "x", n: 2, m: 1 }, { id: "y" }, { id: "z" }] };
  expect(changedData(before, after)).toEqual({ b: { d: [1, 2] }, items: [{ id: "x", n: 2 }, { id: "z" }] });
  expect(changedData(before, { b: { d: [1], c: 1 } })).toBeUndefined();
});

test("writers of one file at one time lose nothing of each other's", async () => {
  const folder: Record<string, string> = {};
  const ids = ["a", "b", "c"];
  await Promise.all(ids.map((id) => updateYaml(memoryFiles(folder), "log.yaml", () => ({ entries: [{ id }] }))));
  expect(read(folder["log.yaml"])).toEqual({ entries: ids.map((id) => ({ id })) });
});
