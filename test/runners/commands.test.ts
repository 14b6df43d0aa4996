import { readdirSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "../../packages/runtime/src/test-support.ts";
import { projectWith } from "./project.ts";
import { runners, testWith } from "./support.ts";

const passing = 'require("node:test")("works", () => {});';

test.each(["true", "exit 3", "node script.js", "node -e 1", "echo 'ok  \texample.com/m\t0.1s'"])(
  "`%s` starts no known runner",
  async (command) => {
    const { run } = projectWith([], { "script.js": '// Not from "node:test".\nnew (require("events"))();' });
    expect((await run(command)).results).toBeUndefined();
  },
);

test("a program that is absent still seems so", async () => {
  const { run } = projectWith([], {});
  const { tail } = await run("command -v go cargo pytest || echo absent", { env: { PATH: "/nowhere" } });
  expect(tail).toBe("absent\n");
});

test("a version manager that looks for the next program on the PATH finds it", async () => {
  const { run, project } = projectWith([], {
    "shims/python3": '#!/bin/sh\nexec "$(PATH=$(echo "$PATH" | sed "s,[^:]*/shims:,,") command -v python3)"',
    "real/python3": "#!/bin/sh\necho real",
  });
  const env = { PATH: `${project}/shims:${project}/real:${process.env.PATH}` };
  expect((await run("python3", { env })).tail).toBe("real\n");
});

const several = [runners.make, runners.pnpm, runners.mocha, runners.pytest];

testWith(several, "hears several runners behind make, npm and pnpm, and leaves no file behind", async () => {
  const { run } = projectWith(several, {
    Makefile: "test:\n\tnpm test\n\tpnpm -r test\n\tcd api && pytest\n",
    "package.json":
      '{ "scripts": { "test": "node --test a.test.js && NODE_OPTIONS=--no-warnings node --test b.test.js" } }',
    "pnpm-workspace.yaml": "packages: [web]\n",
    "a.test.js": passing,
    "b.test.js": passing,
    "web/package.json": '{ "name": "web", "scripts": { "test": "mocha" } }',
    "web/test/a.js": 'it("works", () => {});',
    "api/test_a.py": "def test_works(): pass\n",
  });
  const temporary = `${temporaryFolder({ 'it\'s "a" $dir/keep': "" })}/it's "a" $dir`;
  vi.stubEnv("TMPDIR", temporary);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await run("make test")).toMatchObject({
    exitCode: 0,
    lines: [
      "passed a.test.js: works",
      "passed api/test_a.py: test_works",
      "passed b.test.js: works",
      "passed web/test/a.js: works",
    ],
  });
  expect(readdirSync(temporary)).toEqual(["keep"]);
});

test("hears 50,000 tests of a real runner", async () => {
  const { run } = projectWith([runners.mocha], { "test/a.js": 'for (let i = 0; i < 5e4; i++) it("t" + i, () => {});' });
  expect((await run("mocha --reporter min")).lines).toHaveLength(50_000);
});

test("finds 50,000 tests in a flood of output, with or without line ends", async () => {
  const { run } = projectWith([], {
    "go.mod": "module m\n",
    "Cargo.toml": "",
    "pom.xml": "",
    "a_test.go": "func TestA(t *testing.T) {}\n",
    "flood.js": `const write = (text) => require("fs").appendFileSync("/dev/stdout", text);
      write("=== RUN   TestA\\n");
      write(Array.from({ length: 5e4 }, (_, i) => "=== RUN   TestA/" + i + "\\n--- PASS: TestA/" + i + " (0.00s)\\n").join(""));
      for (let i = 0; i < 50; i++) write(("a test - of ... output ".repeat(10) + "\\n").repeat(4000));
      for (let i = 0; i < 50; i++) write("x".repeat(1e6));
      write("--- FAIL: TestA (0.00s)\\nFAIL\\nFAIL\\tm\\t1s\\n");`,
  });
  expect((await run("node flood.js")).lines).toHaveLength(50_001);
});
