import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { projectWith } from "./project.ts";
import { runners } from "./support.ts";

describe.each([
  {
    name: "vitest",
    command: "vitest run --maxWorkers=1 --no-isolate",
    filter: "-t nothing",
    before: "beforeAll",
    retried: 'it("retried", { retry: 1 }, flaky);',
    skipped: 'it.todo("planned"); it.fails("known", () => { throw new Error("x"); });',
    settings: {
      "vitest.config.mjs": `export default { test: { globals: true, include: ["test/*.js"],
        reporters: ["default", ["json", { outputFile: "own.json" }]] } };`,
    },
  },
  {
    name: "jest",
    command: "jest -i",
    filter: "-t nothing",
    before: "beforeAll",
    retried: 'jest.retryTimes(1); it("retried", flaky);',
    skipped: 'it.todo("planned"); it.failing("known", () => { throw new Error("x"); });',
    settings: {
      "jest.config.json":
        '{ "testMatch": ["**/test/*.js"], "transform": {}, "cacheDirectory": "../cache", "reporters": ["default", "./own.js"] }',
      "own.js": `module.exports = class {
        onRunComplete(_, results) { require("fs").writeFileSync("own.json", JSON.stringify(results)); }
      };`,
    },
  },
  {
    name: "mocha",
    command: "mocha",
    filter: "-g nothing",
    before: "before",
    retried: 'it("retried", flaky).retries(1);',
    skipped: 'it("planned"); it("known", function () { this.skip(); });',
    settings: { ".mocharc.json": '{ "reporter": "json", "reporter-option": ["output=own.json"] }' },
  },
] as const)("$name", ({ name, command, filter, before, retried, skipped, settings }) => {
  const projectOf = (files: Record<string, string>) =>
    projectWith([runners[name]], { "package.json": "{}", ...settings, ...files });

  test("gives each test's result beside the project's own reporter", async () => {
    const { run, project } = projectOf({
      "inner.js": 'require("node:test")("inner", () => {});',
      "test/a.js": `let calls = 0;
        const flaky = () => { if (calls++ === 0) throw new Error("once"); };
        describe("sum", () => {
          it("twice", () => { throw new Error("one is not two" + "!".repeat(5000)); });
          it("twice", () => {});
          it.skip("later", () => {});
        });
        it("nests", () => { require("child_process").execSync("node --test inner.js"); });
        ${retried} ${skipped}`,
      "test/empty.js": "",
      "test/hook.js": `describe("s", () => { ${before}(() => { throw new Error("no database"); }); it("t", () => {}); });`,
    });
    const { lines, exitCode, messageOf } = await run(`NODE_OPTIONS=--no-warnings ${command}`);
    expect(lines).toEqual([
      "skipped test/a.js: known",
      "passed test/a.js: nests",
      "skipped test/a.js: planned",
      "passed test/a.js: retried",
      "skipped test/a.js: sum > later",
      "failed test/a.js: sum > twice",
      "passed test/a.js: sum > twice",
      ...{
        vitest: ["failed test/hook.js:", "skipped test/hook.js: s > t"],
        jest: ["failed test/hook.js: s > t"],
        mocha: ["failed test/hook.js:"],
      }[name],
    ]);
    expect(exitCode).toBeGreaterThan(0);
    expect(messageOf("sum > twice")).toContain("one is not two");
    expect(messageOf("sum > twice")).toHaveLength(1000);
    expect(messageOf(name === "jest" ? "s > t" : "")).toContain("no database");
    expect(readFileSync(join(project, "own.json"), "utf8")).toContain("one is not two");
  });

  test("passes nothing after an import error, an exit or a filter that matches nothing", async () => {
    const { run } = projectOf({
      "test/broken.js": 'require("./absent.js"); it("t", () => {});',
      "test/exit.js": 'process.exit(0); it("t", () => {});',
      "test/fine.js": 'it("t", () => {});',
    });
    const broken = await run(`${command} test/broken.js`);
    expect(broken.lines).toEqual(["failed test/broken.js:"]);
    expect([broken.messageOf(""), broken.tail]).toEqual(Array(2).fill(expect.stringContaining("absent.js")));
    // Vitest turns the call into an error.
    expect((await run(`${command} test/exit.js`)).lines).toEqual(name === "vitest" ? ["failed test/exit.js:"] : []);
    expect((await run(`${command} test/fine.js ${filter}`)).lines).toEqual(
      name === "mocha" ? [] : ["skipped test/fine.js: t"],
    );
  });

  // Vitest always runs its tests in other processes.
  if (name === "vitest") return;
  test("hears each test once from other processes", async () => {
    const { run } = projectOf({ "test/a.js": 'it("t", () => {});', "test/b.js": 'it("t", () => {});' });
    const { lines } = await run(name === "jest" ? "jest -w 2" : "mocha --parallel -j 2 --no-warnings");
    expect(lines).toEqual(["passed test/a.js: t", "passed test/b.js: t"]);
  });
});
