import fc from "fast-check";
import { expect, it } from "vitest";
import { isPlangateError } from "../../base/errors.ts";
import { parsePlanFile } from "../parse-plan.ts";

const withTask = (...lines) =>
  ["goal: Goal", "tasks:", "  - id: a", "    title: A", ...lines.map((line) => `    ${line}`)].join("\n");
const read = (...lines) => parsePlanFile(withTask(...lines), "plan.yaml");

it.each([
  ["plan.yaml", "tasks: [{ id: 1.10, title: 2.0, dependsOn: 1.1, verify: true, meta: { hours: 1.50 } }]"],
  ["plan.json", '[{ "id": 1.10, "title": 2.0, "dependsOn": [1.1], "verify": true, "meta": { "hours": 1.50 } }]'],
])("reads text fields of %s as typed, and meta as data", (file, text) => {
  expect(parsePlanFile(text, file).plan.tasks).toMatchObject([
    { id: "1.10", title: "2.0", dependsOn: ["1.1"], verify: [{ run: "true" }], meta: { hours: 1.5 } },
  ]);
});

it("reads a task as people type it like a clean one", () => {
  const typed = read(
    "Status: Done",
    "depends_on: b",
    "writes: .\\src\\a.ts",
    "approach: TDD",
    "parent:",
    "verify: { Run: make, cwd: }",
  );
  const clean = read("status: completed", "dependsOn: [b]", "writes: [src/a.ts]", "approach: tdd", "verify: make");
  expect(typed).toStrictEqual(clean);
});

it.each([
  [["dependOn: b"], 5, '"dependOn" is not a known field. Did you mean "dependsOn"?'],
  [["needs: b"], 5, 'Did you mean "dependsOn"?'],
  [["dependsOn: b", "depends_on: c"], 6, "repeats"],
  [["subtasks: []"], 5, '"parent"'],
  [["Status: half"], 5, 'cannot be "half"'],
  [["writes: a.ts, b.ts"], 5, "several paths"],
  [["writes:", "  - a.ts, b.ts"], 6, "several paths"],
  [["acceptance:", "  -", "  - Fast", "  - Returns: 429"], 8, "quotes"],
  [["verify:", "  run: make", "  dir: lib"], 7, '"verify.dir" is not a known field'],
  [["meta: soon"], 5, '"meta" must be a set of fields'],
])("refuses %j with its line", (lines, line, words) => {
  const error = { code: "invalid-plan", file: "plan.yaml", line, message: expect.stringContaining(words) };
  expect(() => read(...lines)).toThrow(expect.objectContaining(error));
});

it("keeps a field of the user's own in meta, and says so once", () => {
  const text = "$schema: x\nversion: 2\ntasks:\n- { id: a, title: A, hours: 3 }\n- { id: b, title: B, hours: 4 }";
  const { plan, findings } = parsePlanFile(text, "plan.yaml");
  expect(plan.tasks.map(({ meta }) => meta)).toEqual([{ hours: 3 }, { hours: 4 }]);
  expect(findings).toMatchObject([
    { code: "unknown-field", severity: "low", message: expect.stringContaining('Line 2: "version"') },
    { code: "unknown-field", message: expect.stringContaining('Line 4: "hours"'), tasks: ["a", "b"] },
  ]);
});

it("refuses a task's field that lost its indentation", () => {
  expect(() => parsePlanFile(`${withTask()}\nverify: make`, "plan.yaml")).toThrow(
    'plan.yaml:5: "verify" belongs to a task',
  );
});

it.each(["", "Just a sentence", "goal: No tasks"])("refuses %j as no plan", (text) => {
  expect(() => parsePlanFile(text, "plan.yaml")).toThrow(/^plan.yaml:1: .*"tasks"/);
});

it("reads a damaged file or refuses it with a code, and never crashes", () => {
  const text = withTask(
    "dependsOn: &d [b, 1]",
    "writes: *d",
    "verify:",
    "  - { run: make, cwd: lib }",
    "meta: { a: 1 }",
  );
  const pieces = fc.constantFrom(..."\n:-[]{}&*!|>?'\"#%", "", "<<: ", "__proto__", "null", "\n---\n");
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(text.length), fc.nat(8), pieces), { maxLength: 4 }), (edits) => {
      const damaged = edits.reduce((so, [at, cut, piece]) => so.slice(0, at) + piece + so.slice(at + cut), text);
      try {
        return Array.isArray(parsePlanFile(damaged, "plan.yaml").plan.tasks);
      } catch (error) {
        return isPlangateError(error) && error.file === "plan.yaml";
      }
    }),
    { seed: 4, numRuns: 1500 },
  );
});
