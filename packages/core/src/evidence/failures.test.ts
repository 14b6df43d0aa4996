import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { foundNoTests, isMissingRunner } from "./failures.ts";

function causeOf(run, exitCode, tail) {
  const result = { command: { run }, outcome: exitCode === 0 ? "passed" : "failed", exitCode, tail };
  return [foundNoTests(result) && "no tests", isMissingRunner(result) && "no runner"].filter(Boolean).join() || "tests";
}

const cwd = mkdtempSync(join(tmpdir(), "failures-"));
afterAll(() => rmSync(cwd, { recursive: true }));
writeFileSync(
  join(cwd, "package.json"),
  JSON.stringify({ scripts: { lint: "absent-tool", red: "node --test red.js" } }),
);
writeFileSync(join(cwd, "red.js"), 'require("./absent-source.js");');
writeFileSync(join(cwd, "quote.js"), `require("node:assert").equal("", "No tests found: Could not find 'x'");`);

test.each([
  ["node --test absent.test.js", "no tests"],
  ["npm test", "no runner"],
  ["npm run lint", "no runner"],
  ["npm run red", "tests"],
  ["node --test quote.js", "tests"],
])("a real run of %s fails for %s", (run, cause) => {
  const env = { PATH: process.env.PATH, HOME: cwd, npm_config_update_notifier: "false" };
  const { status, stdout, stderr } = spawnSync(run, { cwd, env, shell: true, encoding: "utf8" });
  expect(status).not.toBe(0);
  expect(causeOf(run, status, stdout + stderr)).toBe(cause);
});

test.each([
  ["npm test", 1, "\u001b[31mNo test files found, exiting with code 1\n\u001b[39m", "no tests"],
  ["npx jest", 1, "No tests found, exiting with code 1\r\n", "no tests"],
  ["npx mocha", 1, 'Error: No test files found: "test"', "no tests"],
  ["pytest -k zzz", 5, "=== 1 deselected in 0.82s ===", "no tests"],
  ["./check.sh", 5, "Ran 0 tests in 0.000s\n\nNO TESTS RAN", "no tests"],
  [
    "pytest tests/test_a.py",
    4,
    "no tests ran in 1.01s\nERROR: file or directory not found: tests/test_a.py",
    "no tests",
  ],
  ["cargo test --test a", 101, "error: no test target named `a` in default-run packages", "no tests"],
  ["python3 -m pytest", 1, "/usr/bin/python3: No module named pytest", "no runner"],
  ["pnpm test", 1, "", "no runner"],
  ["pnpm lint", 1, "sh: 1: eslint: not found\n\u2009ELIFECYCLE\u2009 Command failed.", "no runner"],
  ["pnpm exec jest", 254, '\u2009ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL\u2009 Command "jest" not found', "no runner"],
  ["make test", 2, "make: *** No rule to make target 'test'.  Stop.", "no runner"],
  ["cargo nextest run", 101, "error: no such command: `nextest`", "no runner"],
  ["pytest", 2, "E   ModuleNotFoundError: No module named 'bucket'\n1 error in 0.1s", "tests"],
  ["npx mocha", 5, "  5 failing", "tests"],
  ["npm test", 1, "/bin/sh: 1: ./bin/new-tool: not found\n1 failed", "tests"],
  ["make test", 2, "make: *** No rule to make target 'bucket.o', needed by 'test'.  Stop.", "tests"],
])("%s with exit code %i and %j fails for %s", (run, exitCode, tail, cause) => {
  expect(causeOf(run, exitCode, tail)).toBe(cause);
});
