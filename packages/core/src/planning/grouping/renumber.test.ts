import { expect, test } from "vitest";
import { planOf } from "../../plan/graph/test-support.ts";
import { renumber } from "./renumber.ts";

const renumbered = (tasks) => renumber(planOf(tasks).tasks);
const outline = (tasks) =>
  renumbered(tasks).map(({ id, title, parent, dependsOn }) => [id, title, parent, ...dependsOn]);

test("tasks are numbered in dependency order, with subtasks after their parent", () => {
  expect(
    outline({
      two: { parent: "api", dependsOn: "one" },
      one: { parent: "api" },
      web: { dependsOn: "one" },
      api: {},
      three: { parent: "api", dependsOn: "base" },
      base: {},
    }),
  ).toEqual([
    ["IMPL-1", "base", undefined],
    ["IMPL-2", "api", undefined],
    ["IMPL-2.1", "one", "IMPL-2"],
    ["IMPL-2.2", "two", "IMPL-2", "IMPL-2.1"],
    ["IMPL-2.3", "three", "IMPL-2", "IMPL-1"],
    ["IMPL-3", "web", undefined, "IMPL-2.1"],
  ]);
});

test("parents whose subtasks wait for each other's are numbered too", () => {
  const tasks = {
    p: {},
    q: {},
    a: { parent: "p" },
    b: { parent: "q", dependsOn: "a" },
    c: { parent: "p", dependsOn: "b" },
  };
  expect(renumbered(tasks).map(({ id }) => id)).toEqual(["IMPL-1", "IMPL-1.1", "IMPL-2", "IMPL-2.1", "IMPL-2.2"]);
});

test("ids that swap places are rewritten once, in steps and criteria too", () => {
  const text = "IMPL-1 follows `IMPL-2`, not IMPL-20 or IMPL-2.5.";
  const fields = (text) => ({ description: text, acceptance: [text], meta: { implementation: [{ title: text }] } });
  const [, task] = renumbered({ "IMPL-1": { dependsOn: "IMPL-2", ...fields(text) }, "IMPL-2": {} });
  expect(task).toMatchObject({ dependsOn: ["IMPL-1"], ...fields("IMPL-2 follows `IMPL-1`, not IMPL-20 or IMPL-2.5.") });
});

test.each([
  ["Call what A1 exports.", "Call what IMPL-2 exports."],
  ["See Task A4 and task 7.", "See Task IMPL-3 and task IMPL-1."],
  ["Print 7 pages on A4 from the task queue."],
  ["Read docs/A1.md, A1.json, A1-notes and https://example.com/A1."],
  ["Run `sum A1 B2`, or:\n```\nA1\n```"],
])("only a sure mention is rewritten in %j", (description, expected = description) => {
  const tasks = renumbered({ 7: {}, A1: {}, A4: {}, queue: {}, B1: { description, dependsOn: ["A1", "queue", "7"] } });
  expect(tasks.at(-1).description).toBe(expected);
});

test("a link to an unknown task is refused, since a new id could capture it", () => {
  expect(() => renumbered({ a: { dependsOn: "IMPL-2" }, b: {} })).toThrow(/unknown task "IMPL-2"/);
});
