import { effect } from "../../kernel/job.ts";
import type { CommandResult } from "../../ports/repository.ts";
import { baseRunTable } from "../../session/checks.ts";
import { approachInProject, baselineTable, commandDigest, sessionLeaves } from "../../session/leaves.ts";
import { targetBranchOf } from "../../session/project.ts";
import { lastResults, recordOf, updateTask } from "../../session/task-record.ts";
import { repairUnmet } from "../checks/repair-unmet.ts";
import { completeTask } from "../complete-task.ts";
import { tasksWithFailingTests } from "../failing-tests.ts";
import { unlockMerging } from "../landing/land.ts";
import { baseline } from "./baseline.ts";
import { faultInOwnRuns, flagsOfRuns } from "./judge-proof.ts";
import type { AttemptStage } from "./stage.ts";
import { failureOf, verify } from "./verify.ts";

/** The stages before any worker. */
export const preparing = {
  start({ task, records, move }) {
    const { resume, approach: chosen } = recordOf(records, task);
    const implied = resume || chosen ? undefined : approachInProject(records, task);
    const approach = implied === "refactor" ? implied : chosen;
    return move(resume?.at ?? "base", resume, updateTask(task, { status: "active", approach }), unlockMerging(task.id));
  },

  base({ records, approach, roles: [role], move }) {
    const first = { test: approach === "tdd" ? "survey" : "test", implement: "implement", audit: "review" } as const;
    return effect("head", () => targetBranchOf(records)).map((head) =>
      move(role ? first[role] : "check", { base: head, tests: head, work: head }),
    );
  },

  check({ task, records, progress, move, end }) {
    const since = [records.get(baseRunTable)?.commit ?? progress.base];
    return verify({ task: task.id, purpose: "work", commit: progress.base, commands: task.verify, since }).map(
      ({ failures: [failure] }) => {
        if (failure) return move("unmet", { failure });
        const results = lastResults(records, task.id, "work", progress.base);
        const reason = faultInOwnRuns(records, task, results)?.reason;
        if (reason) return end(updateTask(task, { status: "blocked", reason }));
        return end(completeTask(task, { ...progress, flags: flagsOfRuns(results, results) }));
      },
    );
  },

  /** A task before this check, whose criteria quote the command, has promised that it passes. */
  unmet({ task, records, state, end }) {
    const failure = state.failure as CommandResult;
    const quotes = (criterion: string) => criterion.includes(`\`${failure.command.run}\``);
    const tasks = task.dependsOn.filter((id) => sessionLeaves(records).get(id)?.acceptance.some(quotes));
    return repairUnmet({ commit: state.base, failure, tasks }).map((isOpened) =>
      end(updateTask(task, isOpened ? { status: "pending" } : { status: "blocked", reason: failureOf(failure) })),
    );
  },

  survey({ task, records, progress, move, ask }) {
    return baseline(task, progress.base).map(({ failures, written }) => {
      // Where tests fail by name, new ones can be told from them.
      const unnamed = failures.filter(({ tests, outcome }) => !tests?.failed || outcome === "timed-out");
      const unasked = unnamed.find(
        ({ command }) =>
          !records.get(baselineTable, commandDigest(command)) && tasksWithFailingTests(records, [command]).length === 0,
      );
      if (unasked) return ask({ kind: "baseline", command: unasked.command, tail: unasked.tail });
      return move("test", { broken: unnamed.map(({ command }) => commandDigest(command)), byproducts: written });
    });
  },
} satisfies Record<string, AttemptStage>;
