import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { projectWith } from "./project.ts";
import { runners, testWith } from "./support.ts";

const needed = [runners.pytest];
const passing = "def test_works(): pass\n";

testWith(needed, "gives each test's result beside the project's own report", async () => {
  const { run, project } = projectWith(needed, {
    "src/calc.py": "two = 2\n",
    "tests/test_a.py": `import calc, pytest
@pytest.fixture
def broken():
    yield
    raise RuntimeError("no teardown")
class TestSum:
    def test_adds(self): pass
    def test_wrong(self): assert 1 == calc.two
@pytest.mark.parametrize("x", ["a::b", __file__])
def test_each(x): pass
@pytest.mark.skip
def test_later(): pass
@pytest.mark.xfail
def test_known(): assert False
def test_fixture(broken): pass
`,
  });
  const env = { PYTEST_ADDOPTS: "--junitxml=own.xml" };
  const { lines, exitCode, messageOf, tail } = await run("cd tests && PYTHONPATH=../src pytest -q", { env });
  expect(lines).toEqual([
    "passed tests/test_a.py: TestSum > test_adds",
    "failed tests/test_a.py: TestSum > test_wrong",
    "passed tests/test_a.py: test_each[a::b]",
    "passed tests/test_a.py: test_each[tests/test_a.py]",
    "failed tests/test_a.py: test_fixture",
    "skipped tests/test_a.py: test_known",
    "skipped tests/test_a.py: test_later",
  ]);
  expect(exitCode).toBe(1);
  expect(messageOf("TestSum > test_wrong")).toMatch(/^assert 1 == 2.*tests\/test_a\.py:8$/s);
  expect(tail).toContain("assert 1 == 2");
  expect(readFileSync(join(project, "tests/own.xml"), "utf8")).toContain("test_adds");
});

testWith(needed, "passes nothing after an exit, an import error or a filter that matches nothing", async () => {
  const { run } = projectWith(needed, {
    "test_exit.py": `import os\nos._exit(0)\n${passing}`,
    "test_dies.py": `import os\n${passing}def test_dies(): os._exit(0)\n`,
    "test_import.py": "import absent\n",
    "other/conftest.py": "import missing\n",
  });
  expect(await run("pytest test_exit.py")).toMatchObject({ exitCode: 0, results: { tests: [] } });
  expect((await run("pytest test_dies.py -k nothing")).lines).toEqual([]);
  const { lines, messageOf } = await run("pytest test_dies.py && pytest test_import.py; pytest other");
  expect(lines).toEqual(["failed other/conftest.py:", "passed test_dies.py: test_works", "failed test_import.py:"]);
  expect(messageOf("", "test_import.py")).toContain("No module named 'absent'");
  expect(messageOf("", "other/conftest.py")).toContain("No module named 'missing'");
});

testWith(needed, "does not hear the runners that a test starts", async () => {
  const { run } = projectWith(needed, {
    "inner.js": 'require("node:test")("inner", () => {});',
    "test_a.py": `import os, subprocess
def test_nests(pytester):
    assert "plangate-results" not in str(os.environ)
    subprocess.check_call(["node", os.path.dirname(__file__) + "/inner.js"])
    pytester.makepyfile("def test_inner(): assert False")
    pytester.runpytest().assert_outcomes(failed=1)
    pytester.runpytest_subprocess().assert_outcomes(failed=1)
`,
  });
  expect((await run("pytest -p pytester --basetemp=../tmp")).lines).toEqual(["passed test_a.py: test_nests"]);
});

testWith(needed, "a pytest that cannot find the plugin runs as usual", async () => {
  const { run } = projectWith(needed, { "test_a.py": passing });
  expect(await run("PYTHONPATH=. ~/bin/pytest")).toMatchObject({ exitCode: 0, results: undefined });
});
