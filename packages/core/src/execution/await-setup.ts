import { z } from "zod";
import { lackOf } from "../evidence/lacks.ts";
import { isManifest } from "../evidence/manifests.ts";
import { writablePaths } from "../evidence/scope.ts";
import { effect, type Job, stop } from "../kernel/job.ts";
import { definePhase } from "../kernel/phase.ts";
import { type CommandResult, CommandResultSchema, Run, type RunRequest } from "../ports/repository.ts";
import { amended, sessionLeaves } from "../session/leaves.ts";
import { targetBranchOf } from "../session/project.ts";
import { cannotStartReason, isObstacle } from "./checks/obstacles.ts";

const State = z.discriminatedUnion("at", [
  z.object({ at: z.literal("run") }),
  z.object({ at: z.literal("head"), run: Run }),
  z.object({ at: z.literal("compare"), run: Run, head: z.string() }),
  z.object({ at: z.literal("stop"), failure: CommandResultSchema }),
]);
const Result = Run;

const setupFailure = ({ results }: Run) => results.find(({ outcome }) => outcome === "setup-failed");

/**
 * Runs commands for a task. A setup that fails on the branch itself too is no worker's fault, so the run waits for a
 * person to mend it, unless the task may change a manifest and so mend it itself. So it does for a tool, file,
 * variable or service that the task's commands lack there too.
 */
export function runOnceSetUp(taskId: string, request: RunRequest): Job<Run> {
  return definePhase({
    name: "setup",
    state: State,
    result: Result,
    next(state, { go, done, session: { records } }) {
      switch (state.at) {
        case "run":
          return effect("run", () => request).map((run) => {
            const task = sessionLeaves(records).get(taskId);
            const isOwn = ["baseline", "tests", "work"].includes(request.evidence?.purpose ?? "");
            if (isOwn && !setupFailure(run) && run.results.some((result) => isObstacle(records, result)))
              return go({ at: "head", run });
            if (!task || !setupFailure(run) || request.evidence?.purpose === "baseline") return done(run);
            return writablePaths(amended(records, task)).some(isManifest) ? done(run) : go({ at: "head", run });
          });

        case "head":
          return effect("head", () => targetBranchOf(records)).map((head) =>
            go({ at: "compare", run: state.run, head }),
          );

        case "compare":
          return effect("run", () => ({ commit: state.head, commands: request.commands })).map((run) => {
            const lackedBoth = (result: CommandResult, index: number) => {
              const since = state.run.results[index];
              return since && lackOf(since)?.kind === lackOf(result)?.kind && isObstacle(records, result);
            };
            const failure = setupFailure(state.run) ? setupFailure(run) : run.results.find(lackedBoth);
            return failure ? go({ at: "stop", failure }) : done(state.run);
          });

        case "stop":
          return stop("waiting", cannotStartReason(state.failure, "task")).map(() => go({ at: "run" }));
      }
    },
  })({ at: "run" });
}
