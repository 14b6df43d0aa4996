import { matchesPath } from "../base/paths.ts";
import type { Settings } from "../settings/settings.ts";

const script = "{js,jsx,mjs,cjs,ts,tsx,mts,cts}";
/** A sample project among the tests has manifests and settings of its own, which steer nothing. */
const sampleProjects = "**/{fixtures,__fixtures__,testdata}/**";
const buildOutput = "{dist,coverage,htmlcov,target}/**";

const assets = [
  "**/{test,tests,Tests,__tests__,e2e,cypress,fixtures,__fixtures__,testdata,mocks,__mocks__,__snapshots__}/**",
  "**/*{.snap,.snap.new,.snapshot,.golden,.ambr,-snapshots/**}",
  `**/{*.test,*.spec,*.test-d,*.e2e,*.e2e-spec,*.cy,*-test,*_test,test-*,test}.${script}`,
  // `spec` is as often a folder of documents.
  `**/spec/**/*.${script}`,
  "**/{jest.setup,vitest.setup,setupTests}.*",
  "**/{test_*,*_test,test,tests,conftest}.py",
  "**/{*_test,mock_*,*_mock}.go",
  "**/{tests,*_test,*_tests}.rs",
  "**/src/{testFixtures,*Test}/{java,kotlin,resources}/**",
  "**/*{Test,Tests,TestCase,IT}.{java,kt}",
  "!**/src/main/{java,kotlin}/**",
  `!${buildOutput}`,
];

/** What decides which tests run, how, or with which program. In lower case, as some file systems ignore case. */
const configuration = [
  "**/{jest,vitest,vite,playwright,cypress,ava,karma,wdio,babel,eslint,node}.{config,conf}.*",
  "**/{jest,vitest}.{*.config,setup,workspace}.*",
  "**/{.mocharc*,mocha.opts,jasmine.json,jest-e2e.json,setuptests.*,.taprc,.nycrc*,.c8rc*,.babelrc*,.swcrc,.env.test*}",
  "**/{tsconfig*.json,.eslintrc*,.eslintignore,biome.json*,turbo.json,nx.json}",
  "**/{.npmrc,.yarnrc*,.yarn/releases,.yarn/plugins,.pnp.*,.pnpmfile.*,pnpm-workspace.yaml,bunfig.toml,deno.json*}",
  // These rewrite installed packages.
  "patches/*.patch",

  "**/{pytest.ini,.pytest.ini,pytest.toml,.pytest.toml,tox.ini,noxfile.py,setup.cfg,.coveragerc}",
  "**/{mypy.ini,.mypy.ini,ruff.toml,.ruff.toml,.flake8,pip.conf,uv.toml,poetry.toml}",
  "{setup,manage}.py",
  // Python imports these from the project before, or in place of, the runner.
  "**/{sitecustomize,usercustomize,pytest,_pytest,pluggy,unittest}{.py,.pyc,/__init__.py,/__main__.py}",
  "{argparse,difflib,fnmatch,inspect,runpy,traceback}.py",
  "**/{site-packages,.venv,*.dist-info}",

  "**/{go.work,.golangci.*,vendor/github.com/stretchr/testify}",

  "**/build.rs",
  "!**/src/**/build.rs",
  "**/{.cargo/config*,.config/nextest.toml,rust-toolchain*,clippy.toml,.clippy.toml}",

  "**/{mvnw*,.mvn,gradlew*,gradle/wrapper,gradle.properties,*.gradle,*.gradle.kts,buildsrc}",
  "**/{junit-platform.properties,testng.xml,meta-inf/services/org.junit.*,meta-inf/services/org.testng.*}",

  "**/{makefile,gnumakefile,*.mk,justfile,.justfile,taskfile.yml,taskfile.yaml,rakefile}",
  "**/{test,run-tests,run_tests,runtests}.sh",
  "{,scripts/,script/,tools/,ci/}{{run-tests,run_tests,runtests}.*,{check,verify}.sh}",
  // It can hide a file's changes from the diff that the audit reads.
  "**/.gitattributes",

  `!${sampleProjects}`,
  // pytest loads it wherever it lies.
  "**/conftest.py",
];

const caches = [
  "**/{__pycache__,.pytest_cache,.mypy_cache,.ruff_cache,.hypothesis,.coverage}",
  "**/{.nyc_output,.eslintcache,.gradle,.DS_Store}",
  "**/node_modules/{.cache,.vite,.vite-temp,.vitest}",
];

/** What a test run reports when asked to. */
const reports = [
  "**/{*.log,nohup.out,*.tsbuildinfo,.coverage.*,lcov.info,{clover,coverage,junit}.xml,{cover,coverage}.out}",
  "**/{coverage/{tmp,lcov-report,coverage-*.json},htmlcov,playwright-report,*.egg-info}",
  "{coverage,test-results}",
  "!**/{docs,examples,samples}/**/*.log",
];

const code = [`**/*.${script}`, "**/*.{vue,svelte,py,go,rs,java,kt}", `!${buildOutput}`, "!build/**"];

/** Tests, and what only tests use: fixtures, snapshots, mocks. */
export function isTestAsset(path: string, settings: Settings): boolean {
  return selects(settings.tests.assets, path) ?? (selects(assets, path) === true && !isToolCache(path));
}

export function isTestConfiguration(path: string, settings: Settings): boolean {
  return selects(settings.tests.configuration, path) ?? selects(configuration, path.toLowerCase()) ?? false;
}

/** A source file that may hold tests, which therefore cannot be frozen. */
export function hasInlineTests(path: string, settings: Settings): boolean {
  const inline = selects(settings.tests.inline, path) ?? path.endsWith(".rs");
  return inline && !isTestAsset(path, settings) && !isTestConfiguration(path, settings);
}

/** What tools leave behind in a project that does not ignore it. It is never a task's work. */
export function isToolCache(path: string): boolean {
  return selects(caches, path) ?? false;
}

/** A log or a coverage report. A new one is no part of a task that does not ask for it. */
export function isReport(path: string): boolean {
  return selects(reports, path) ?? false;
}

export function isProgramCode(path: string): boolean {
  return selects(code, path) ?? false;
}

export function isInSampleProject(path: string): boolean {
  return matchesPath(sampleProjects, path);
}

/** The last pattern that matches decides, and one that starts with `!` says no. */
function selects(patterns: string[], path: string): boolean | undefined {
  const last = patterns.findLast((pattern) => matchesPath(pattern.startsWith("!") ? pattern.slice(1) : pattern, path));
  return last === undefined ? undefined : !last.startsWith("!");
}
