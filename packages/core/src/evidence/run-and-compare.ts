import type { Command } from "../plan/plan.ts";
import type { CommandResult, Run, RunRequest } from "../ports/repository.ts";
import { compareTests, type SettledTest, settle } from "./compare-tests.ts";
import type { TestResults } from "./test-results.ts";

/** One command's one run, with every test. It never leaves its port. */
export type RawResult = Pick<
  CommandResult,
  "command" | "outcome" | "exitCode" | "tail" | "seconds" | "uncopied" | "outside"
> & {
  results?: TestResults | undefined;
  /** The lines of its `prints` that its output lacks. */
  unprinted?: string[];
};
export type RawRun = Omit<Run, "results"> & { results: RawResult[] };

/** Runs the commands once. `round` counts from 0, and a port that remembers that round of that tree may give it again. */
export type RunOnce = (request: RunRequest, round: number) => Promise<RawRun>;

/** How often a failure must repeat to be believed, and how often if the test is known to be flaky. */
const rounds = { usual: 2, flaky: 5 };

/**
 * Runs a request's commands, and compares their tests with those of the commits that it names. A new failure is run
 * again before it is believed, and so is an old one before it excuses anything.
 */
export async function runAndCompare(request: RunRequest, runOnce: RunOnce): Promise<Run> {
  const once: RunOnce = (each, round) =>
    runOnce(each, round).then((run) => ({ ...run, results: run.results.map(failUnprinted) }));
  const { since = [], testsAlone, asChecks, evidence } = request;
  const runs = [await once(request, 0)];
  const pasts = new Map<string, RawRun[]>();

  async function look(commits: string[], wanted: number): Promise<void> {
    const isCompared = (result: RawResult) => result.outcome !== "setup-failed" && (asChecks || testsOf(result));
    const last = request.commands.findLastIndex((command) => resultsOf(runs, command).some(isCompared));
    // Those before it may build what it tests.
    const commands = request.commands.slice(0, last + 1);
    for (const commit of last < 0 ? [] : commits) {
      const past = pasts.get(commit) ?? [];
      while (past.length < wanted) past.push(await once({ commit, commands, isComparison: true }, past.length));
      pasts.set(commit, past);
    }
  }

  function judge() {
    const latest = runs.at(-1) as RawRun;
    return latest.results.map(({ command }) => {
      const on = (commit: string) => settleRuns(resultsOf(pasts.get(commit) ?? [], command));
      return compare(
        settleRuns(resultsOf(runs, command)) as Settled,
        since.flatMap((commit) => on(commit) ?? []),
        testsAlone ? on(testsAlone) : undefined,
        request,
      );
    });
  }

  for (;;) {
    await look(testsAlone ? [...since, testsAlone] : since, 1);
    let judged = judge();
    const isExpected = evidence?.purpose === "tests";
    const hasLasted =
      runs.length === rounds.usual && !isExpected && judged.some(({ result }) => result.tests?.failing.count);
    if (hasLasted || judged.some(({ result }) => result.known && result.outcome === "failed")) {
      await look(since, rounds.usual);
      judged = judge();
    }
    const failures = judged.filter(
      ({ result }) => !passes(result) && result.outcome !== "timed-out" && result.outcome !== "not-found",
    );
    const most = failures.every(({ isDoubtful }) => isDoubtful) ? rounds.flaky : rounds.usual;
    if (failures.length === 0 || runs.length >= most || !evidenceIsWanted(request)) {
      return { ...(runs.at(-1) as RawRun), results: judged.map(({ result }) => result) };
    }
    // All are run again, because one may build what the next tests.
    runs.push(await once(request, runs.length));
  }
}

/** Whether nothing fails that did not before. An exit code of 0 does not hide a failing test. */
export function passes({ outcome, known, tests }: CommandResult): boolean {
  return known || (outcome === "passed" && !tests?.failing.count);
}

function failUnprinted({ unprinted = [], ...result }: RawResult): RawResult {
  if (unprinted.length === 0 || (result.outcome !== "passed" && result.outcome !== "failed")) return result;
  const note = `[The output lacks ${unprinted.map((line) => JSON.stringify(line)).join(" and ")}.]`;
  return { ...result, outcome: "failed", tail: `${result.tail.trimEnd()}\n${note}`, unprinted };
}

/** Other runs only make files, or show which files the commands write. */
function evidenceIsWanted({ evidence, since, startOnly }: RunRequest): boolean {
  return !startOnly && (evidence !== undefined || since !== undefined);
}

type Settled = Omit<RawResult, "results"> & {
  flaky?: boolean;
  tests: SettledTest[] | undefined;
  problem?: string;
};

const testsOf = ({ results }: RawResult) => (results && "tests" in results ? results.tests : undefined);
const hasFailure = (tests: SettledTest[] | undefined) => tests?.some(({ outcome }) => outcome === "failed") ?? false;

function resultsOf(runs: RawRun[], { run, cwd, prints }: Command): RawResult[] {
  return runs.flatMap(
    ({ results }) =>
      results.findLast(({ command }) => command.run === run && command.cwd === cwd && command.prints === prints) ?? [],
  );
}

/** One command over all its runs on one tree. */
function settleRuns(runs: RawResult[]): Settled | undefined {
  const isClean = (run: RawResult) => run.outcome === "passed" && !hasFailure(testsOf(run));
  const shown = runs.find(isClean) ?? runs.at(-1);
  if (!shown) return undefined;
  const { results, ...result } = shown;
  const named = runs.map(testsOf).filter((tests) => tests !== undefined);
  const tests = testsOf(shown) && (isClean(shown) ? markFlaky(named, testsOf(shown) ?? []) : settle(named));
  // Each run failed, but each on tests that passed in another.
  const isCleared =
    result.outcome === "failed" &&
    !result.unprinted &&
    runs.every((run) => hasFailure(testsOf(run))) &&
    !hasFailure(tests);
  const flaky = isCleared || (isClean(shown) ? !runs.every(isClean) : (tests?.some((test) => test.flaky) ?? false));
  const problem = results && "problem" in results ? results.problem : undefined;
  return {
    ...result,
    ...(isCleared && { outcome: "passed" }),
    ...(flaky && { flaky }),
    ...(problem && { problem }),
    tests,
  };
}

/** A clean run stands, less any failure that only another run had. */
function markFlaky(named: SettledTest[][], clean: SettledTest[]): SettledTest[] {
  return named.length > 1 ? settle(named).filter(({ outcome }) => outcome !== "failed") : clean;
}

function compare(now: Settled, before: Settled[], alone: Settled | undefined, { asChecks, testFiles }: RunRequest) {
  const { tests, unprinted, ...plain } = now;
  const hadTests = before.some((past) => past.tests?.length);
  // A check that passes and no longer starts its runner has lost its tests.
  const current = tests ?? (asChecks && hadTests && !now.problem && now.outcome === "passed" ? [] : undefined);
  const endedSo = asChecks && before.some(({ outcome }) => outcome === now.outcome) && now.outcome !== "passed";
  if (!current) {
    const known = endedSo && (!hadTests || now.outcome === "timed-out");
    return { result: { ...plain, ...(known && { known }) } as CommandResult, isDoubtful: false };
  }

  const { isDoubtful, ...summary } = compareTests({
    now: current,
    before: before.map((past) => past.tests ?? []),
    alone: alone && (alone.outcome === "failed" && !alone.tests?.length ? null : (alone.tests ?? [])),
    files: testFiles,
  });
  const isNamed = summary.failed > 0 && now.outcome !== "timed-out";
  // Without names before, nothing tells an old failure from a new one but how the command ended.
  const known =
    isNamed && hadTests ? summary.failing.count === 0 : endedSo && before.every((past) => !isNamed || !past.tests);
  return { result: { ...plain, tests: summary, ...(known && !unprinted && { known }) } as CommandResult, isDoubtful };
}
