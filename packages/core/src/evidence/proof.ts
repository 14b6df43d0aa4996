// What a task's runs must show beyond passing: that tests ran, that its own are among them, and that none has gone.
import { bullets, markdownCode } from "../base/markdown.ts";
import { type Message, message } from "../messages/message.ts";
import type { ChangedFile, CommandResult } from "../ports/repository.ts";
import type { TestList } from "../ports/test-summary.ts";
import type { Settings } from "../settings/settings.ts";
import { isProgramCode, isTestAsset, isTestFile } from "./patterns.ts";

export function testName({ file, name }: TestList["first"][number]): string {
  return [file, name].filter(Boolean).join(": ") || "(outside any test)";
}

/** One line for each test that is listed, with its message under it. */
export function testLines({ count, first }: TestList, { messages = false } = {}): string[] {
  const lines = first.map((test, index) => {
    const why = messages && index < 8 && test.message?.trim();
    return why ? `${testName(test)}\n${why}` : testName(test);
  });
  return count > first.length ? [...lines, `and ${count - first.length} more`] : lines;
}

export function ranNoTest({ tests }: CommandResult): boolean {
  return tests !== undefined && tests.passed + tests.failed === 0;
}

/** The tests that the results have lost, each once. */
export function removedTests(results: CommandResult[]): TestList & { paths: string[] } {
  const lists = results.flatMap(({ tests }) => tests?.removed ?? []);
  const first = [...new Map(lists.flatMap(({ first }) => first).map((test) => [testName(test), test])).values()];
  return {
    count: Math.max(first.length, ...lists.map(({ count }) => count)),
    first,
    paths: [...new Set(lists.flatMap(({ paths }) => paths))],
  };
}

/** The files that lost tests and may not. `""` stands for a file that cannot be told, which any named test file covers. */
export function forbiddenRemovals(paths: string[], named: string[], settings: Settings): string[] {
  return paths.filter((path) => (path ? !named.includes(path) : !named.some((file) => isTestFile(file, settings))));
}

/** Without names, only a deleted file shows a removal. As many new ones are taken for a move, which the audit sees. */
export function deletedTestFiles(changes: ChangedFile[], settings: Settings): string[] {
  // With no auditor, nobody would see any code among the tests go.
  const mayHoldTests = (path: string) =>
    settings.separation === "off" ? isTestAsset(path, settings) && isProgramCode(path) : isTestFile(path, settings);
  const [deleted = [], added = []] = ["deleted", "added"].map((kind) =>
    changes.filter(({ path, change }) => change === kind && mayHoldTests(path)).map(({ path }) => path),
  );
  return added.length >= deleted.length ? [] : deleted;
}

/** How each changed file of tests fared over all the results. One that no command is expected to run is left out. */
export function testFileStates(
  results: CommandResult[],
  settings: Settings,
): Map<string, "passed" | "skipped" | "empty"> {
  const states = new Map<string, "passed" | "skipped" | "empty">();
  for (const { path, passed, failed, skipped, expected, skippedBefore } of results.flatMap(
    ({ tests }) => tests?.files ?? [],
  )) {
    if (passed + failed > 0) states.set(path, "passed");
    else if (skippedBefore || states.get(path) === "passed") continue;
    else if (skipped > 0) states.set(path, "skipped");
    else if (expected && isTestFile(path, settings) && !states.has(path)) states.set(path, "empty");
  }
  return states;
}

/** A result for a brief: the failing tests and their messages where it has names, and else the end of its output. */
export function describeResult(result: CommandResult): { line: string; detail: string } {
  const { command, outcome, flaky, known, tests, tail } = result;
  const counts =
    tests &&
    (["passed", "failed", "skipped"] as const).flatMap((kind) => (tests[kind] > 0 ? `${tests[kind]} ${kind}` : []));
  const notes = [
    counts && (counts.join(", ") || "no test ran"),
    flaky && "flaky",
    known && "only as it did before the task",
  ];
  const line = `${markdownCode(command.run)}: ${[outcome, ...notes.filter(Boolean)].join("; ")}`;
  if (known) return { line, detail: "" };
  if (tests?.failing.count) return { line, detail: bullets(testLines(tests.failing, { messages: true })) };
  return { line, detail: outcome !== "passed" ? tail : tests ? "" : tail.slice(-500) };
}

/** The proof in one line. `own` are the task's commands, and `checks` the project's, on the work that landed. */
export function proofOf(own: CommandResult[], checks: CommandResult[], removed: number): Message | undefined {
  const total = (results: CommandResult[], count: "passed" | "failed" | "proved") =>
    results.reduce((sum, { tests }) => sum + (tests?.[count] ?? 0), 0);
  const most = (count: "passed" | "failed") => Math.max(total(own, count), total(checks, count));
  const proved = total(own, "proved");
  // A linter's consent says nothing of a task that has no command of its own.
  if (own.length + most("passed") + most("failed") + removed === 0) return undefined;
  const commands = new Set(
    [...own, ...checks].flatMap(({ command, outcome }) => (outcome === "passed" ? command.run : [])),
  ).size;
  return message("proof", { proved, others: most("passed") - proved, failing: most("failed"), removed, commands });
}
