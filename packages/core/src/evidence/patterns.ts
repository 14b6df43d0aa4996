import { matchesPath } from "../base/paths.ts";
import type { Settings } from "../settings/settings.ts";
import { gathered } from "./ecosystems/index.ts";

/** A sample project among the tests has manifests and settings of its own, which steer nothing. */
const sampleProjects = "**/{fixtures,__fixtures__,testdata}/**";
const buildOutput = "{dist,coverage,htmlcov,target}/**";

const tests = [...gathered("tests"), `!${buildOutput}`, `!${sampleProjects}`];
const assets = [...gathered("tests"), ...gathered("testAssets"), `!${buildOutput}`];
const configuration = [...gathered("configuration"), `!${sampleProjects}`, ...gathered("configurationAnywhere")];
const inline = gathered("inlineTests");
const caches = gathered("caches").map((name) => `**/${name}`);
const reports = [...gathered("reports"), "!**/{docs,examples,samples}/**/*.log"];
const code = [`**/*.{${gathered("extensions")}}`, `!${buildOutput}`, "!build/**"];

/** A file whose name says that it holds tests, unlike a helper or a fixture. */
export function isTestFile(path: string, settings: Settings): boolean {
  return selects(tests, path) === true && isTestAsset(path, settings);
}

/** Tests, and what only tests use: fixtures, snapshots, mocks. */
export function isTestAsset(path: string, settings: Settings): boolean {
  return selects(settings.tests.assets, path) ?? (selects(assets, path) === true && !isToolCache(path));
}

export function isTestConfiguration(path: string, settings: Settings): boolean {
  return selects(settings.tests.configuration, path) ?? selects(configuration, path.toLowerCase()) ?? false;
}

/** A source file that may hold tests, which therefore cannot be frozen. */
export function hasInlineTests(path: string, settings: Settings): boolean {
  const mayHold = selects(settings.tests.inline, path) ?? selects(inline, path) ?? false;
  return mayHold && !isTestAsset(path, settings) && !isTestConfiguration(path, settings);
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
