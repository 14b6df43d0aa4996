import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect } from "vitest";
import { projectWith } from "./project.ts";
import { runners, testWith } from "./support.ts";

const head = 'const { test, describe, before } = require("node:test");\n';
const passing = `${head}test("works", () => {});`;
const tsx = fileURLToPath(new URL("../../node_modules/.bin/tsx", import.meta.url));

describe.each(["node20", "node24"] as const)("node:test on %s", (version) => {
  const needed = [runners[version]];

  testWith(needed, "gives each test the same name, however it is run", async () => {
    const { run, project } = projectWith(needed, {
      "shared.js": `${head}module.exports = () => test("shared", () => {});`,
      "a.test.js": `${head}
        describe("sum", () => {
          test("adds", () => {});
          test("twice", () => require("assert").equal(1, 2, "one is not two"));
          test("twice", () => {});
          test.skip("later", () => {});
          test("unsure", { todo: true }, () => { throw new Error("no"); });
        });
        test("outer", (t) => t.test("in " + __dirname, () => {}));
        require("./shared.js")();`,
    });
    const own = "--test-reporter=junit --test-reporter-destination=out.xml --test-reporter=spec";
    for (const command of [
      "node --test",
      "node a.test.js",
      `node --test ${own} --test-reporter-destination=stdout a.test.js`,
      ...(version === "node24" ? ["NODE_OPTIONS=--no-warnings node --test"] : []),
    ]) {
      const { lines, exitCode, messageOf } = await run(command);
      expect(lines, command).toEqual([
        "passed a.test.js: outer",
        "passed a.test.js: outer > in .",
        "passed a.test.js: shared",
        "passed a.test.js: sum > adds",
        "skipped a.test.js: sum > later",
        "failed a.test.js: sum > twice",
        "passed a.test.js: sum > twice",
        "skipped a.test.js: sum > unsure",
      ]);
      expect(exitCode).toBe(1);
      expect(messageOf("sum > twice")).toMatch(/one is not two\n.*a\.test\.js:5/);
    }
    expect(readFileSync(join(project, "out.xml"), "utf8")).toContain("one is not two");
  });

  testWith(needed, "a file is no test", async () => {
    const { run } = projectWith(needed, {
      "exit.js": "process.exit(0);",
      "exit.test.js": `require("./exit.js");\n${passing}`,
      "exit.test.mjs": 'import "./exit.js";\nimport test from "node:test";\ntest("works", () => {});',
      "empty.test.js": "",
      "a.test.js": passing,
    });
    for (const command of ["node --test e*.test.*js", "node exit.test.js", "node exit.test.mjs"]) {
      expect(await run(command), command).toMatchObject({ exitCode: 0, results: { tests: [] } });
    }
    expect(String((await run("node --test --test-name-pattern=nothing a.test.js")).lines)).toMatch(/^(?:skipped.*)?$/);
  });

  testWith(needed, "tells failures outside tests, and leaves out what never finished", async () => {
    const { run } = projectWith(needed, {
      "dies.test.js": `${passing} test("dies", () => process.exit(0)); test("never", () => {});`,
      "hook.test.js": `${head}describe("s", () => { before(() => { throw new Error("no database"); }); test("t", () => {}); });`,
      "import.test.mjs": 'import test from "node:test";\nimport "./absent.js";',
      "killed.test.js": 'process.kill(process.pid, "SIGKILL");',
      "script.test.js": 'throw new Error("a plain script");',
    });
    const { lines, messageOf } = await run("node --test");
    expect(lines).toEqual([
      "passed dies.test.js: works",
      "failed hook.test.js:",
      "failed hook.test.js: s > t",
      "failed import.test.mjs:",
      "failed killed.test.js:",
      "failed script.test.js:",
    ]);
    expect(messageOf("", "hook.test.js")).toContain("no database");
    expect(messageOf("", "import.test.mjs")).toContain("absent.js");
    expect(messageOf("", "killed.test.js")).toContain("SIGKILL");
    expect(messageOf("", "script.test.js")).toContain("a plain script");
  });

  testWith(needed, "tests see the user's environment, and the runners that they start are not heard", async () => {
    const { run } = projectWith(needed, {
      "inner.js": passing,
      "a.test.js": `${head}
        const { NODE_TEST_CONTEXT, ...env } = process.env;
        require("child_process").execSync("node --test inner.js && node inner.js", { env });
        test("clean", () => {
          require("assert").doesNotMatch(JSON.stringify(env), /plangate-results/);
          require("assert").equal(env.NODE_OPTIONS, "--no-deprecation");
        });`,
    });
    const { lines } = await run("node --test a.test.js", { env: { NODE_OPTIONS: "--no-deprecation" } });
    expect(lines).toEqual(["passed a.test.js: clean"]);
  });

  testWith(needed, "hears tsx, a script that calls run(), and tests without isolation", async () => {
    const { run } = projectWith(needed, {
      "a.test.ts": 'import { test } from "node:test";\ntest("typed", (): void => {});',
      "b.js": passing,
      "empty.js": "",
      "all.js": 'require("node:test").run({ files: ["b.js", "empty.js"] }).resume();',
    });
    expect((await run(`"${tsx}" --test a.test.ts`)).lines).toEqual(["passed a.test.ts: typed"]);
    expect((await run("node all.js")).lines).toEqual(["passed b.js: works"]);
    if (version === "node20") return;
    expect((await run("node --test --test-isolation=none b.js empty.js")).lines).toEqual(["passed b.js: works"]);
  });
});
