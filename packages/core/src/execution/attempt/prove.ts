import { foundNoTests } from "../../evidence/failures.ts";
import { effect, until } from "../../kernel/job.ts";
import type { Reader } from "../../kernel/records.ts";
import { need } from "../../kernel/records.ts";
import { runTable } from "../../kernel/tables.ts";
import { codeOf, message } from "../../messages/message.ts";
import type { Task } from "../../plan/plan.ts";
import type { CommandResult } from "../../ports/repository.ts";
import { quickChecks } from "../../session/checks.ts";
import { rolesOf } from "../../session/leaves.ts";
import type { TaskFlag } from "../../session/task-record.ts";
import { lastResults, recordOf, updateTask } from "../../session/task-record.ts";
import { checkProject } from "../checks/check-project.ts";
import { generate } from "../generate.ts";
import { baseline } from "./baseline.ts";
import type { ProofFault } from "./judge-proof.ts";
import { faultInOwnRuns, flagsOfRuns, judgeTests } from "./judge-proof.ts";
import type { AttemptStage } from "./stage.ts";
import { failureOf, isFailingRun, verify } from "./verify.ts";
import { changedTests, verifyWork } from "./verify-work.ts";

/** The stages in which the runner tries the work. */
export const proving = {
  generate({ task, settings, progress, onlyAnswers, lastWriter, move, failRun, from }) {
    if (settings.generated.length === 0 || onlyAnswers) return move("green");
    return generate(task.id, progress.work, settings).map(({ commit, failure }) =>
      failure ? failRun(failure, from(lastWriter)) : move("green", { work: commit }),
    );
  },

  green({ task, records, settings, progress, approach, lastWriter, move, fail, failRun, end, from, flagged }) {
    return verifyWork(task, progress, settings).map(({ failures, commit }) => {
      const [failure] = failures;
      const isLast = recordOf(records, task).attempts + 1 >= settings.attempts;
      // Only `tdd` has run its commands before the work, and named tests have been compared already.
      if (approach !== "tdd" && approach !== "tests" && isLast && failure && isFailingRun(failure) && !failure.tests)
        return move("compare", { failure });
      if (failure && !(approach === "tests" && failures.every(isFailingRun))) return failRun(failure, from(lastWriter));

      const fault = faultInOwnRuns(records, task, lastResults(records, task.id, "work", commit));
      if (fault?.blames === "plan") return end(updateTask(task, { status: "blocked", reason: fault.reason }));
      if (fault) return fail(fault.reason, from(writerFor(fault, records, task)));
      return move("checks", { work: commit, flags: flagged({ "tests-failing": failure !== undefined }) });
    });
  },

  compare({ task, state, lastWriter, fail, from }) {
    const failure = state.failure as CommandResult;
    return baseline({ ...task, verify: [failure.command] }, state.base).map(({ failures }) =>
      fail(
        { ...failureOf(failure), ...(failures.length > 0 && { more: [message("failed-before")] }) },
        from(lastWriter),
      ),
    );
  },

  checks({ task, records, settings, progress, approach, lastWriter, move, fail, from, flagged }) {
    const { base, work: commit, files, flags } = progress;
    if (commit === base) return move("proof");
    const commands = quickChecks(records);
    if (!commands) return until(() => quickChecks(records) !== undefined).map(() => move("checks"));
    const testFiles = changedTests(files, settings);
    return verify({ task: task.id, purpose: "checks", commit, commands, since: [base], testFiles }).map(
      ({ failures }) => {
        // A check that has no test left has lost them all, which is judged as a removal.
        const failure = failures.find((result) => !(result.tests?.removed.count && foundNoTests(result)));
        const addsFailingTests = approach === "tests" && (flags.includes("tests-failing") || task.verify.length === 0);
        if (!failure || task.breaksChecks || addsFailingTests)
          return move("proof", { flags: flagged({ "checks-failing": failure !== undefined && !addsFailingTests }) });
        const advice = message("check-broken", { testsAreFrozen: lastWriter === "implement" });
        return fail({ ...failureOf(failure), more: [advice] }, from(lastWriter));
      },
    );
  },

  proof({ task, records, progress, move, fail, from, flagged }) {
    const { base, work } = progress;
    return effect("diff", () => ({ from: base, to: work })).map(({ files }) => {
      const [own = [], checks = []] = (["work", "checks"] as const).map((purpose) =>
        lastResults(records, task.id, purpose, work),
      );
      const { fault, removed } = judgeTests(records, task, { own, checks, changes: files });
      if (fault) return fail(fault.reason, from(writerFor(fault, records, task)));
      const earned = flagsOfRuns(own, [...own, ...checks]);
      const has = (flag: TaskFlag) => earned.includes(flag);
      const flags = flagged({
        "tests-removed": removed.length > 0,
        "exit-code-only": has("exit-code-only"),
        "known-failures": has("known-failures"),
      });
      return move("repair", { flags, removed, files: files.map(({ path }) => path) });
    });
  },

  repair({ task, records, progress, lastWriter, reach, fail, from }) {
    const { repair } = recordOf(records, task);
    if (!repair) return reach("review");
    return checkProject({ commit: progress.work, ...repair }).map(([fault]) =>
      fault ? fail(fault.reason, from(lastWriter)) : reach("review"),
    );
  },
} satisfies Record<string, AttemptStage>;

/** Where either may be at fault, the implementer goes first, and the test worker if that changes nothing. */
export function writerFor({ blames, reason }: ProofFault, records: Reader, task: Task): "test" | "implement" {
  const roles = rolesOf(task, need(records, runTable).settings);
  const { reason: last } = recordOf(records, task);
  const isRepeat = last !== undefined && codeOf(last) === reason.key;
  const isTests = blames === "tests" || (blames === "either" && isRepeat) || !roles.includes("implement");
  return isTests && roles.includes("test") ? "test" : "implement";
}
