import { expect, test } from "vitest";
import { SettingsSchema } from "../settings/settings.ts";
import { approachOf, declaredConfiguration, isLeftover, writablePaths } from "./scope.ts";

const settings = SettingsSchema.parse({});
const task = (writes, fields = {}) => ({ writes: writes.split(" ").filter(Boolean), configures: [], ...fields });

test.each([
  ["src/a.js test/a.test.js", "tdd"],
  ["src tests", "tdd"],
  ["{src,test}/**", "tdd"],
  ["src/a.{ts,test.ts}", "tdd"],
  ["src/*.ts src/*.test.*", "tdd"],
  ["app/a.py app/test_*", "tdd"],
  ["src/lib.rs tests/a.rs Cargo.toml", "tdd"],
  ["src/main/java src/test/java", "tdd"],
  ["test/** package.json package-lock.json", "refactor"],
  ["**/*_test.go", "tests"],
  ["tests/conftest.py tests/test_a.py", "tests"],
  ["", "direct"],
  ["**", "direct"],
  ["src/**", "direct"],
  ["package.json", "direct"],
  ["specs/001/spec.md spec/api.yaml", "direct"],
  ["test/a.test.js README.md", "refactor"],
  ["test/a.test.js vitest.config.ts", "refactor"],
])("writing %j is %s", (writes, approach) => {
  expect(approachOf(task(writes), settings)).toBe(approach);
});

test("a task's own approach wins, and the project's patterns count", () => {
  expect(approachOf(task("src/a.js test/a.js", { approach: "manual" }), settings)).toBe("manual");
  expect(approachOf(task("src checks/a.js"), SettingsSchema.parse({ tests: { assets: "checks" } }))).toBe("tdd");
});

test("a manifest implies its lockfile, beside it and above", () => {
  expect(writablePaths(task("crates/a/Cargo.toml src", { configures: ["Makefile"] }))).toEqual([
    "crates/a/Cargo.toml",
    "src",
    "Makefile",
    "Cargo.lock",
    "crates/Cargo.lock",
    "crates/a/Cargo.lock",
  ]);
  expect(writablePaths(task("", { configures: ["packages/*/package.json"] }))).toContain("pnpm-lock.yaml");
  expect(writablePaths(task("test/fixtures/package.json"))).toEqual(["test/fixtures/package.json"]);
  expect(writablePaths(task(""))).toEqual(["**"]);
});

test("naming a configuration file declares it only in a direct task", () => {
  const declared = (...parts) => declaredConfiguration(task(...parts), settings);
  expect(declared("tsconfig.json package.json build.gradle *.config.js src/a.ts")).toEqual(["tsconfig.json"]);
  expect(declared("jest.config.js src/a.js test/a.js")).toEqual([]);
  expect(declared("src/a.js test/a.js", { configures: ["package.json"] })).toEqual(["package.json"]);
});

test.each([
  ["src", "src/debug.log", true],
  ["", "coverage/index.html", true],
  ["web", "web/coverage/lcov-report/sorter.js", true],
  ["src", "src/coverage/policy.js", false],
  ["coverage", "coverage/report.py", false],
  ["logs/*.log", "logs/a.log", false],
  ["", "examples/access.log", false],
])("for a task that writes %j, a new %s is a leftover: %s", (writes, path, expected) => {
  expect(isLeftover(task(writes), path)).toBe(expected);
});
