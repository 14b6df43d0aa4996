import { parentOf } from "../base/paths.ts";
import type { TestList, TestSummary } from "../ports/test-summary.ts";
import type { TestCase } from "./test-results.ts";

/** A test over all the runs of one command on one tree. */
export type SettledTest = TestCase & { flaky?: boolean };

const mostListed = 20;
const longestMessage = 600;

/** A name without the times, temporary paths, ports and random ids that differ from run to run. */
function shapeOf(name: string): string {
  return name
    .replace(/(?:\/private)?\/(?:tmp|var\/(?:tmp|folders))\/\S*|\S*[\\/]Temp[\\/]\S*/g, "#")
    .replace(/\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|[AP]M)\b|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g, "#")
    .replace(/[\da-f]+/gi, (part) => (/\d/.test(part) ? "#" : part));
}

/** From the surest sign that two are the same test to the weakest. The last two find one that has moved. */
const identities: ((test: TestCase) => string)[] = [
  ({ file, name }) => `${file}\0${name}`,
  ({ file, name }) => `${file}\0${shapeOf(name)}`,
  ({ file, name }) => name || `\0${file}`,
  ({ file, name }) => name.split(/ > |::/).at(-1) || `\0${file}`,
];

/** For each test of `now`, the same test in `before`. Tests that share a name are paired in order. */
function pair<Test extends TestCase>(before: Test[], now: TestCase[]): Map<TestCase, Test> {
  const pairs = new Map<TestCase, Test>();
  const taken = new Set<Test>();
  for (const [rank, identity] of identities.entries()) {
    if (pairs.size === Math.min(before.length, now.length)) break;
    const waiting = new Map<string, Test[]>();
    for (const test of before.toReversed()) {
      if (!taken.has(test) && !waiting.get(identity(test))?.push(test)) waiting.set(identity(test), [test]);
    }
    for (const test of now) {
      const same = pairs.has(test) ? undefined : waiting.get(identity(test));
      // Within one file, a name that only ends the same is another test's.
      if (!same?.length || (rank > 1 && same.at(-1)?.file === test.file)) continue;
      const earlier = same.pop() as Test;
      pairs.set(test, earlier);
      taken.add(earlier);
    }
  }
  return pairs;
}

/** A test has passed if it did in any run. A file's own failure counts only if every run had it. */
export function settle([first = [], ...later]: TestCase[][]): SettledTest[] {
  let settled: SettledTest[] = first;
  for (const run of later) {
    const pairs = pair(settled, run);
    const seen = new Set(pairs.values());
    const merged = run.map((test): SettledTest => {
      const earlier = pairs.get(test);
      if (!earlier || earlier.outcome === "skipped") return test;
      if (earlier.outcome === test.outcome || test.outcome === "skipped") return earlier;
      return { file: test.file, name: test.name, outcome: "passed", flaky: true };
    });
    const isStanding = (test: TestCase, index: number) => test.name !== "" || pairs.has(run[index] as TestCase);
    settled = [...merged.filter(isStanding), ...settled.filter((test) => !seen.has(test) && test.name !== "")];
  }
  return settled;
}

export interface Comparison {
  now: SettledTest[];
  /** One list for each commit that is compared with. */
  before: SettledTest[][];
  /** On the task's tests alone. Null if the command failed there without naming a test. */
  alone?: SettledTest[] | null | undefined;
  files?: string[] | undefined;
}

/** `isDoubtful` says that each newly failing test was flaky before. */
export function compareTests({ now, before, alone, files = [] }: Comparison): TestSummary & { isDoubtful: boolean } {
  const pasts = before.map((tests) => ({ tests, pairs: pair(tests, now), unloaded: unloadedFiles(tests) }));
  const failedBefore = (test: TestCase) =>
    pasts.some(
      ({ pairs, unloaded }) => (pairs.get(test)?.outcome ?? (unloaded.has(test.file) && "failed")) === "failed",
    );
  const failing = now.filter((test) => test.outcome === "failed" && !failedBefore(test));
  const passing = now.filter(({ outcome }) => outcome === "passed");

  // What is missing from a file that does not load is part of that failure.
  const unloaded = unloadedFiles(now);
  const lost = (tests: TestCase[], pairs: Map<TestCase, TestCase>) => {
    const running = new Set([...pairs].flatMap(([test, earlier]) => (test.outcome === "skipped" ? [] : earlier)));
    return tests.filter((test) => hasRun(test) && !running.has(test) && !unloaded.has(test.file));
  };
  const [lostFromFirst = [], ...lostFromOthers] = pasts.map(({ tests, pairs }) => lost(tests, pairs));
  const removed = lostFromOthers.reduce((common, other) => [...pair(common, other).values()], lostFromFirst);

  const [base = []] = before;
  const [sinceAlone, baseOfAlone] = [pair(alone ?? [], now), pair(base, alone ?? [])];
  const unloadedAlone = unloadedFiles(alone ?? []);
  const failedAlone = (test: TestCase) => {
    const outcome = sinceAlone.get(test)?.outcome;
    if (outcome) return outcome === "failed";
    const didNotLoad = alone === null || unloadedAlone.has(test.file) || unloadedAlone.has(undefined);
    return didNotLoad && !pasts[0]?.pairs.has(test);
  };
  const vanished = lost(alone ?? [], sinceAlone).filter((test) => baseOfAlone.get(test)?.outcome !== test.outcome);

  const kindOf = (path: string) => `${parentOf(path)}\0${path.slice(path.lastIndexOf("."))}`;
  const kinds = new Set([...now, ...base, ...(alone ?? [])].map(({ file }) => file && kindOf(file)));
  return {
    ...countsOf(now),
    failing: listOf(failing),
    fixed: passing.filter(failedBefore).length,
    before: base.filter(hasRun).length,
    removed: { ...listOf(removed), paths: [...new Set(removed.map(({ file = "" }) => file))] },
    proved: passing.filter(failedAlone).length,
    vanished: listOf(vanished),
    hasFiles: now.every(({ file }) => file !== undefined),
    files: files.map((path) => {
      const was = countsOf(base.filter(({ file }) => file === path));
      const skippedBefore = was.skipped > 0 && was.passed + was.failed === 0;
      return {
        path,
        ...countsOf(now.filter(({ file }) => file === path)),
        expected: kinds.has(kindOf(path)),
        skippedBefore,
      };
    }),
    isDoubtful: failing.length > 0 && failing.every((test) => pasts.some(({ pairs }) => pairs.get(test)?.flaky)),
  };
}

const hasRun = ({ name, outcome }: TestCase): boolean => name !== "" && outcome !== "skipped";

/** `undefined` among them is a package, or a file that cannot be told. */
function unloadedFiles(tests: TestCase[]): Set<string | undefined> {
  return new Set(tests.filter(({ name }) => name === "").map(({ file }) => file));
}

function countsOf(tests: TestCase[]): Record<TestCase["outcome"], number> {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const { outcome } of tests) counts[outcome] += 1;
  return counts;
}

function listOf(tests: TestCase[]): TestList {
  const cut = (text: string) => (text.length > longestMessage ? `${text.slice(0, longestMessage)}…` : text);
  const first = tests
    .slice(0, mostListed)
    .map(({ file, name, message }) => ({ file, name: cut(name), message: message && cut(message) }));
  return { count: tests.length, first };
}
