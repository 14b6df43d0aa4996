import { z } from "zod";
import { foundNoTests } from "../../evidence/failures.ts";
import { cannotStart } from "../../evidence/lacks.ts";
import { namedPaths } from "../../evidence/named-paths.ts";
import { forbiddenRemovals, ranNoTest, removedTests, testLines, testName } from "../../evidence/proof.ts";
import { passes } from "../../evidence/run-and-compare.ts";
import { namedFiles } from "../../evidence/scope.ts";
import { effect } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Change, Reader } from "../../kernel/records.ts";
import { need } from "../../kernel/records.ts";
import { runTable } from "../../kernel/tables.ts";
import { message, TextSchema } from "../../messages/message.ts";
import type { Command, Task } from "../../plan/plan.ts";
import { CommandSchema } from "../../plan/plan.ts";
import type { CommandResult } from "../../ports/repository.ts";
import { baseRunTable, isSuite, quickChecks } from "../../session/checks.ts";
import { amended, commandDigest, sessionLeaves } from "../../session/leaves.ts";
import { recordOf, taskTable } from "../../session/task-record.ts";
import { failureOf } from "../attempt/verify.ts";
import { cannotStartReason } from "./obstacles.ts";

export const ProjectFault = z.object({
  reason: TextSchema,
  command: CommandSchema,
  isCheck: z.boolean(),
  /** The tests that fail or have gone, to know the same fault on another commit. None if it has no names. */
  tests: z.array(z.string()),
  kind: z.enum(["failure", "removal", "unavailable"]),
});
export type ProjectFault = z.infer<typeof ProjectFault>;

const Commands = z.array(CommandSchema);

/** Runs completed tasks' commands, then checks, on a commit. Gives what does not hold there as it should. */
export const checkProject = definePhase({
  name: "project",
  state: z.object({
    commit: z.string(),
    commands: Commands,
    checks: Commands,
    faults: z.array(ProjectFault).optional(),
  }),
  result: z.array(ProjectFault),
  next(state, { go, done, session: { records } }) {
    const { commit, commands, checks, faults = [] } = state;
    const since = [records.get(baseRunTable)?.commit ?? commit];
    if (commands.length > 0) {
      return effect("run", () => ({ commit, commands, since })).map(({ results }) => {
        const failures = results.filter((result) => !stillHolds(records, result));
        return go({ ...state, commands: [], faults: failures.map((result) => failureFault(result, false)) });
      });
    }
    if (checks.length === 0) return done(faults);
    return effect("run", () => ({ commit, commands: checks, since, asChecks: true })).map(({ results }) =>
      done([...faults, ...results.flatMap((result) => faultInCheck(records, result) ?? [])], flagRemovals(results)),
    );
  },
});

/** The completed tasks whose commands the runner has seen pass, or is yet to. */
export function provedTasks(records: Reader): Task[] {
  return [...sessionLeaves(records).values()].flatMap((task) => {
    const record = records.get(taskTable, task.id);
    return record?.status === "completed" && !record.flags.includes("overridden") ? amended(records, task) : [];
  });
}

/** A command that names a test file which a later task has moved or removed has nothing left to show. */
export function outlivedBy(missing: string[]): (command: Command) => boolean {
  return (command) => namedPaths(command).some((path) => missing.includes(path));
}

export function failureFault(result: CommandResult, isCheck: boolean): ProjectFault {
  const { command, tests, outcome } = result;
  const isUnavailable = outcome === "setup-failed" || (cannotStart(result) && result.known);
  const reason =
    passes(result) && ranNoTest(result) ? message("no-test-ran", { command: command.run }) : failureOf(result);
  return {
    ...{ command, isCheck, tests: tests?.failing.first.map(testName) ?? [] },
    ...(isUnavailable ? { kind: "unavailable", reason: cannotStartReason(result) } : { kind: "failure", reason }),
  };
}

function stillHolds(records: Reader, result: CommandResult): boolean {
  const flagsOf = (tasks: Task[]) => tasks.flatMap((task) => recordOf(records, task).flags);
  if (result.outcome === "passed" && passes(result) && !ranNoTest(result)) return true;
  const tasks = provedTasks(records);
  const own = flagsOf(
    tasks.filter(({ verify }) => verify.some((each) => commandDigest(each) === commandDigest(result.command))),
  );
  if (result.known)
    return own.includes("known-failures") || own.includes("tests-failing") || isSuite(records, result.command);
  const isEmpty = ranNoTest(result) && (result.outcome === "passed" || foundNoTests(result));
  return (
    isEmpty &&
    ((result.tests?.before === 0 && isSuite(records, result.command)) || flagsOf(tasks).includes("tests-removed"))
  );
}

function faultInCheck(records: Reader, result: CommandResult): ProjectFault | undefined {
  const isEmptied = result.tests?.removed.count && foundNoTests(result);
  if (cannotStart(result) || (!passes(result) && !isEmptied)) return failureFault(result, true);
  if (wasSeenByTasks(records, result)) return undefined;
  const tasks = provedTasks(records);
  const { settings } = need(records, runTable);
  const removed = removedTests([result]);
  const paths = forbiddenRemovals(removed.paths, tasks.flatMap(namedFiles), settings);
  if (paths.length === 0) return undefined;
  const reason = message("tests-removed", { tests: testLines(removed), paths: paths.filter(Boolean) });
  return { kind: "removal", reason, command: result.command, isCheck: true, tests: removed.first.map(testName) };
}

/** A quick check has shown each task's removals already, unless a task left it failing. */
function wasSeenByTasks(records: Reader, { command }: CommandResult): boolean {
  const isQuick = quickChecks(records)?.some((check) => commandDigest(check) === commandDigest(command));
  return isQuick === true && !records.all(taskTable).some(({ flags }) => flags.includes("checks-failing"));
}

/** A removal that only a late check shows is noted on the task that names its file. */
function flagRemovals(results: CommandResult[]): Change {
  return (draft) => {
    const { first } = removedTests(results.filter((result) => passes(result) && !wasSeenByTasks(draft, result)));
    for (const task of first.length > 0 ? provedTasks(draft) : []) {
      const record = recordOf(draft, task);
      const removed = first
        .filter(({ file = "" }) => namedFiles(task).includes(file) && record.files?.includes(file))
        .map(testName);
      if (
        removed.length > 0 &&
        !record.removed &&
        !draft.all(taskTable).some((other) => other.removed?.includes(removed[0] ?? ""))
      )
        draft.put(taskTable, { ...record, removed, flags: [...record.flags, "tests-removed"] }, task.id);
    }
  };
}
