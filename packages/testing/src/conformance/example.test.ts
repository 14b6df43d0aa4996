import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const examples = new URL("../../../../examples/", import.meta.url);

// Like every example, it imports the built package.
test("the example adapter passes the suite under node:test, which says what it left out", () => {
  const { status, stdout } = spawnSync(process.execPath, ["--test-reporter=tap", "adapter.test.js"], {
    cwd: fileURLToPath(examples),
    env: { PATH: process.env.PATH },
    encoding: "utf8",
    timeout: 100_000,
  });
  expect(status, stdout).toBe(0);
  expect(stdout).toMatch(/^ok \d+ - messages: close stops a running command[^#]*$/m);
  expect([...new Set(stdout.match(/(?<=# SKIP ).*/g))].sort()).toEqual([
    "the adapter does not offer askUserQuestion",
    "the adapter does not offer diagnose",
    "the adapter does not offer questions",
    "the adapter does not offer steer",
    "the adapter does not offer structuredOutput",
    "the adapter runs its workers in no process of their own",
  ]);
});

test("the example adapter is under 60 lines, as the manual says", () => {
  expect(readFileSync(new URL("adapter.js", examples), "utf8").split("\n").length).toBeLessThanOrEqual(60);
});
