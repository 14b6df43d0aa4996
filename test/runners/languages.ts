import { type Runner, runners } from "./support.ts";

/** Says that the module's function gives `gives` for 2. */
export interface Case {
  title: string;
  gives: number;
  skip?: boolean;
}

/** How to write one small project for each runner. A module has one function, which multiplies, or exits with 0. */
export interface Language {
  needs: Runner[];
  files: Record<string, string>;
  sourcePath(module: string): string;
  testPath(module: string): string;
  source(module: string, factor: number | "exit"): string;
  tests(module: string, cases: Case[]): string;
  verify(module: string): string;
  filtered: string;
  /** In place of those that are detected. */
  checks?: string[] | undefined;
}

function javascript(needs: Runner[], run: string, filter: string, head: string): Language {
  const isModule = run.startsWith("vitest");
  const load = (name: string, path: string) =>
    isModule ? `import ${name} from "${path}";` : `const ${name} = require("${path}");`;
  return {
    needs,
    // Babel would take half of jest's time.
    files: { "package.json": JSON.stringify({ scripts: { test: run }, jest: { transform: {} } }) },
    // npm takes as long to start as the tests do to run, so only one runner is behind it.
    checks: needs.includes(runners.node20) ? undefined : [run],
    sourcePath: (module) => `src/${module}.js`,
    testPath: (module) => `test/${module}.test.js`,
    source: (_, factor) =>
      `${isModule ? "export default" : "module.exports ="} (n) => ${factor === "exit" ? "process.exit(0)" : `n * ${factor}`};\n`,
    tests: (module, cases) =>
      [head, load("assert", "node:assert"), load("times", `../src/${module}.js`)]
        .concat(
          cases.map(
            ({ title, gives, skip }) => `it${skip ? ".skip" : ""}("${title}", () => assert.equal(times(2), ${gives}));`,
          ),
        )
        .join("\n"),
    verify: (module) => `${run} test/${module}.test.js`,
    filtered: `${run} ${filter} test/old.test.js`,
  };
}

const nodeTest = (node: Runner) =>
  javascript([node], "node --test", "--test-name-pattern=absent", 'const { it } = require("node:test");');

export const languages: Record<string, Language> = {
  "node:test on Node 20": nodeTest(runners.node20),
  "node:test on Node 24": nodeTest(runners.node24),
  vitest: javascript(
    [runners.vitest],
    "vitest run --no-isolate --maxWorkers=1",
    "-t absent",
    'import { it } from "vitest";',
  ),
  jest: javascript([runners.jest], "jest -i", "-t absent", ""),
  mocha: javascript([runners.mocha], "mocha", "--grep absent", ""),
  pytest: {
    needs: [runners.pytest],
    files: { "pytest.ini": "[pytest]\npythonpath = src\n" },
    sourcePath: (module) => `src/${module}.py`,
    testPath: (module) => `tests/test_${module}.py`,
    source: (_, factor) =>
      `import os\n\ndef times(n):\n    return ${factor === "exit" ? "os._exit(0)" : `n * ${factor}`}\n`,
    tests: (module, cases) =>
      `import pytest\nfrom ${module} import times\n\n${cases.map(({ title, gives, skip }) => `${skip ? "@pytest.mark.skip\n" : ""}def test_${title}():\n    assert times(2) == ${gives}\n`).join("\n")}`,
    verify: (module) => `pytest tests/test_${module}.py`,
    filtered: "pytest -k absent",
  },
  go: {
    needs: [runners.go],
    files: { "go.mod": "module example.com/app\n\ngo 1.21\n" },
    sourcePath: (module) => `${module}/times.go`,
    testPath: (module) => `${module}/times_test.go`,
    source: (module, factor) =>
      `package ${module}\n\n${factor === "exit" ? 'import "syscall"\n\nfunc Times(n int) int { syscall.Exit(0); return n }' : `func Times(n int) int { return n * ${factor} }`}\n`,
    tests: (module, cases) =>
      `package ${module}\n\nimport "testing"\n\nvar _, _ = Times, testing.Short\n\n${cases.map(({ title, gives, skip }) => `func Test_${title}(t *testing.T) {\n${skip ? "\tt.Skip()\n" : ""}\tif Times(2) != ${gives} {\n\t\tt.Fail()\n\t}\n}\n`).join("\n")}`,
    verify: (module) => `go test ./${module}`,
    filtered: "go test -run Absent ./old",
  },
  cargo: {
    needs: [runners.cargo],
    files: {
      "Cargo.toml": '[package]\nname = "app"\nversion = "0.1.0"\nedition = "2021"\n',
      ".gitignore": "target\nCargo.lock\n",
    },
    sourcePath: (module) => `src/${module}.rs`,
    testPath: (module) => `tests/${module}.rs`,
    source: (_, factor) =>
      `pub fn times(n: i32) -> i32 { ${factor === "exit" ? "std::process::exit(n - 2)" : `n * ${factor}`} }\n`,
    tests: (module, cases) =>
      `#[path = "../src/${module}.rs"]\nmod subject;\n\n${cases.map(({ title, gives, skip }) => `#[test]\n${skip ? "#[ignore]\n" : ""}fn ${title}() { assert_eq!(subject::times(2), ${gives}); }\n`).join("\n")}`,
    verify: (module) => `cargo test --test ${module}`,
    filtered: "cargo test --test old absent",
  },
};
