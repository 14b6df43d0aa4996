import { simulate } from "@plangate/testing";
import { expect, test } from "vitest";
import { watchOutput } from "./expected-output.ts";

test.each([
  ["0 failed", ["0 failed"], []],
  ["0 failed", ["10 failed"], ["0 failed"]],
  ["Total: 4", ["Total: 4", "2"], ["Total: 4"]],
  ["Total: 4", ["\x1b[1mTot", "al:\x1b[", "0m \t4\r\n"], []],
  ["a.b (1)", ["aXb (1)"], ["a.b (1)"]],
  ['{"a":[1]}', ["x".repeat(100_000), '{"a":', "[1]}", "x".repeat(100_000)], []],
  ["two\n\n one\nthree", ["one\ntwo\n"], ["three"]],
  ["完成", ["已完成。"], []],
])("looks for %j %#", (prints, chunks, missing) => {
  const output = watchOutput({ run: "x", prints });
  for (const chunk of chunks) output.add(chunk);
  expect(output.missing()).toEqual(missing);
});

test.each([
  ["ok", "completed"],
  ["not yet", "blocked"],
])("beside a test that failed before, the output %j leaves a task %s", async (text, status) => {
  const run = await simulate({
    plan: { tasks: [{ id: "a", title: "A", writes: "src/a.js", verify: { run: "npm test", prints: "ok" } }] },
    testResults: () => [
      { name: "old", outcome: "failed" },
      { name: "other", outcome: "passed" },
    ],
    output: () => text,
    yes: true,
  });
  expect(run.status).toBe(status);
});
