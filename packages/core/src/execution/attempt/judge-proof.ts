import { isGlob } from "../../base/paths.ts";
import { foundNoTests } from "../../evidence/failures.ts";
import { hasInlineTests, isTestAsset, isTestFile } from "../../evidence/patterns.ts";
import {
  deletedTestFiles,
  forbiddenRemovals,
  ranNoTest,
  removedTests,
  testFileStates,
  testLines,
} from "../../evidence/proof.ts";
import { passes } from "../../evidence/run-and-compare.ts";
import { approachOf, namedFiles, namesTests } from "../../evidence/scope.ts";
import type { Reader } from "../../kernel/records.ts";
import { need } from "../../kernel/records.ts";
import { runTable } from "../../kernel/tables.ts";
import type { Message } from "../../messages/message.ts";
import { message } from "../../messages/message.ts";
import type { Task } from "../../plan/plan.ts";
import type { ChangedFile, CommandResult } from "../../ports/repository.ts";
import { isSuite } from "../../session/checks.ts";
import type { TaskFlag } from "../../session/task-record.ts";
import { failureOf } from "./verify.ts";

export interface ProofFault {
  reason: Message;
  /** Who can mend it. With `plan`, no worker can. */
  blames: "tests" | "source" | "either" | "plan";
}

/** What is wrong with runs of a task's own commands in which nothing newly fails. */
export function faultInOwnRuns(records: Reader, task: Task, results: CommandResult[]): ProofFault | undefined {
  const { settings } = need(records, runTable);
  const approach = approachOf(task, settings);
  const writesTests = approach === "tdd" || approach === "tests";
  const hasProgress = results.some(({ tests }) => tests && tests.proved + tests.fixed > 0);
  for (const result of results) {
    const { command, tests, known } = result;
    if (!tests) continue;
    const isWhole = isSuite(records, command);
    if (tests.vanished.count > 0)
      return {
        reason: message("tests-vanished", { command: command.run, tests: testLines(tests.vanished) }),
        blames: "source",
      };

    // A project may have no tests at all, or have lost its last to an honest removal.
    if (ranNoTest(result) && (writesTests || !isWhole)) {
      const reason = message("no-test-ran", { command: command.run });
      const couldAddOne =
        task.writes.length === 0 ||
        tests.before > 0 ||
        approach !== "direct" ||
        task.writes.some((path) => isGlob(path) || namesTests(path, settings) || hasInlineTests(path, settings));
      if (!couldAddOne) return { reason: { ...reason, more: [message("no-test-before")] }, blames: "plan" };
      return { reason, blames: tests.skipped > 0 ? "tests" : "either" };
    }

    // A failing test that a command singles out is the task's to mend, unless the task shows other progress.
    const isExcused = hasProgress || approach === "refactor" || approach === "tests" || (approach !== "tdd" && isWhole);
    if (known && !isExcused)
      return { reason: { ...failureOf(result), more: [message("failed-before")] }, blames: "source" };
  }
  return undefined;
}

/** Judges what became of the project's tests, and gives the names of those that the task may remove and does. */
export function judgeTests(
  records: Reader,
  task: Task,
  { own, checks, changes }: { own: CommandResult[]; checks: CommandResult[]; changes: ChangedFile[] },
): { fault?: ProofFault; removed: string[] } {
  const { settings } = need(records, runTable);
  const results = [...own, ...checks];
  const changeOf = new Map(changes.map(({ path, change }) => [path, change]));

  // Where a failure is allowed, it may keep other tests from running.
  const lost = removedTests(
    results.filter(
      (result) =>
        passes(result) ||
        foundNoTests(result) ||
        (!task.breaksChecks && result.tests?.failing.first.every(({ name }) => name !== "")),
    ),
  );
  const seen = new Set(checks.some(({ tests }) => tests?.before) ? changeOf.keys() : lost.paths);
  const deleted = deletedTestFiles(changes, settings).filter((path) => !seen.has(path));
  const removed = [...testLines(lost), ...deleted];
  const forbidden = forbiddenRemovals([...lost.paths, ...deleted], namedFiles(task), settings);
  if (forbidden.length > 0) {
    const reason = message("tests-removed", { tests: removed, paths: forbidden.filter(Boolean) });
    const isEdited = forbidden.some((path) => changeOf.has(path) && isTestAsset(path, settings));
    return { fault: { reason, blames: isEdited ? "tests" : "either" }, removed };
  }

  const states = testFileStates(results, settings);
  const idle = [...states].filter(([path, state]) => {
    const mayBeEmpty = changeOf.get(path) !== "added" && (lost.paths.includes(path) || state === "empty");
    return state !== "passed" && isTestAsset(path, settings) && changeOf.has(path) && !mayBeEmpty;
  });
  // Its own commands name tests, yet ran none of the new files.
  const added = changes.flatMap(({ path, change }) => (change === "added" && isTestFile(path, settings) ? path : []));
  const isLocated = own.some(({ tests }) => tests?.hasFiles);
  const unrun = isLocated && ![...states.values()].includes("passed") ? added : [];
  const paths = [...new Set([...idle.map(([path]) => path), ...unrun])];
  if (paths.length === 0) return { removed };
  const blames = idle.some(([, state]) => state === "skipped") ? "tests" : "either";
  return { fault: { reason: message("test-files-idle", { paths }), blames }, removed };
}

/** What a reader should know of these runs. `own` are those of the task's own commands. */
export function flagsOfRuns(own: CommandResult[], all: CommandResult[]): TaskFlag[] {
  const named = all.flatMap(({ tests }) => (tests && tests.passed + tests.failed > 0 ? tests : []));
  const hasOwnNames = own.some(({ tests }) => tests && tests.passed + tests.failed > 0);
  // The checks' names say nothing of a new test that only an exit code has tried.
  const coversTests = named.some(({ files }) => files.length === 0 || files.some(({ passed }) => passed > 0));
  const isUnnamed = own.some(passes) && !hasOwnNames && !coversTests;
  const flags: (TaskFlag | false)[] = [
    (isUnnamed || all.some(({ problem }) => problem)) && "exit-code-only",
    own.some(({ known }) => known) && "known-failures",
  ];
  return flags.filter((flag) => flag !== false);
}
