import { z } from "zod";
import { digest } from "../../base/digest.ts";
import { ranNoTest } from "../../evidence/proof.ts";
import { verify } from "../../execution/attempt/verify.ts";
import { failureFault } from "../../execution/checks/check-project.ts";
import { repairUnmet } from "../../execution/checks/repair-unmet.ts";
import { VerificationContract } from "../../execution/contract.ts";
import { preparePlan } from "../../execution/execute-plan.ts";
import { effect, type Job, stop } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import { type Change, need } from "../../kernel/records.ts";
import { message } from "../../messages/message.ts";
import type { Task } from "../../plan/plan.ts";
import { realTestOf } from "../../plan/real-test.ts";
import { type CommandResult, CommandResultSchema } from "../../ports/repository.ts";
import { baseRunTable, isSuite } from "../../session/checks.ts";
import { notify } from "../../session/notice.ts";
import { landingTable, targetBranchOf } from "../../session/project.ts";
import { proposalGate } from "../../session/proposal-gate.ts";
import { lastResults, recordOf, taskTable } from "../../session/task-record.ts";
import { replanMilestones } from "./confirm.ts";
import { isDone, milestonesOf } from "./milestone.ts";
import { log, milestonesRecord, updateMilestones } from "./milestones-record.ts";

const State = z.discriminatedUnion("at", [
  z.object({ at: z.enum(["prepare", "head", "ask"]) }),
  z.object({ at: z.literal("run"), commit: z.string() }),
  z.object({ at: z.enum(["repair", "failed"]), commit: z.string(), failure: CommandResultSchema }),
]);
const Result = z.enum(["advanced", "completed", "stuck", "cancelled"]);

/**
 * Holds a feature whose milestones are finished to its real test: the command must pass, and then any human validator
 * must say so. It has `advanced` if there is a repair or a correction to do first.
 */
export function validate(feature: string): Job<z.infer<typeof Result>> {
  return definePhase({
    name: "validate",
    state: State,
    result: Result,
    next(state, { go, done, session: { records } }) {
      const { features, discovery, validated = [] } = milestonesRecord(records);
      const tasks = milestonesOf(records, feature);
      if (!tasks.every((task) => isDone(records, task))) return done("advanced");
      const last = tasks.at(-1) as Task;
      const test = realTestOf(last);
      // A plan from before real tests were run: it ends as it was approved.
      if (!test) return done("completed", notify(message("real-test-unrun", { id: feature })));
      const { command, validator } = test;
      const work = digest([test, tasks.map((task) => [task.id, recordOf(records, task).commit ?? null])]);
      const isDropped = tasks.every((task) => recordOf(records, task).status === "skipped");
      if (isDropped || validated.includes(work) || !(command || validator)) return done("completed");
      const entry = (status: "completed" | "failed", summary: string) =>
        log({ type: "real_test", ref: last.id, status, summary });
      const pass = (summary: string) =>
        done("completed", updateMilestones({ validated: [...validated, work] }), entry("completed", summary));

      switch (state.at) {
        case "prepare":
          if (!command) return go({ at: "ask" });
          return preparePlan().map((ending) =>
            ending === "completed" ? go({ at: "head" }) : done(ending === "cancelled" ? ending : "advanced"),
          );

        case "head":
          return effect("head", () => targetBranchOf(records)).map((commit) => go({ at: "run", commit }));

        case "run": {
          const { commit } = state;
          const commands = command ? [command] : [];
          // That it failed before the work excuses nothing, unless it is the whole suite.
          const since = command && isSuite(records, command) ? [need(records, baseRunTable).commit] : undefined;
          return verify({ task: last.id, purpose: "final", commit, commands, since }).map(({ failures }) => {
            const isIdle = (result: CommandResult) => result.command.run === command?.run && ranNoTest(result);
            const failure = failures[0] ?? lastResults(records, last.id, "final", commit).find(isIdle);
            return failure ? go({ at: "repair", commit, failure }) : go({ at: "ask" }, keepPassing(last));
          });
        }

        case "repair": {
          const { commit, failure } = state;
          return repairUnmet({ commit, failure, tasks: tasks.map(({ id }) => id) }).map((isOpened) => {
            const failed = entry("failed", "The real test failed.");
            return isOpened ? done("advanced", failed) : go({ ...state, at: "failed" }, failed);
          });
        }

        case "failed": {
          const more = [failureFault(state.failure, false).reason];
          const about = { id: feature, task: last.id };
          // A queue has its own policy for a feature that fails.
          if (discovery?.batch) return done("stuck", notify({ ...message("real-test-failed", about), more }));
          return stop("blocked", { ...message("real-test-failed", about), more }).map(() => done("advanced"));
        }

        case "ask": {
          if (!validator) return pass("The real test passed.");
          const { title = feature } = features.find(({ id }) => id === feature) ?? {};
          const verification = VerificationContract.parse(last.meta.contract);
          const branch = records.get(landingTable)?.branch ?? null;
          return proposalGate({
            kind: "validation",
            text: message("validation-question", { validator, title }),
            body: message("validation", { feature: { id: feature, title, verification }, branch }),
            subject: work,
            options: ["pass", "fail", "cancel"],
            unattended: false,
          }).map(({ value, text = "" }) => {
            if (value === "cancel") return done("cancelled");
            if (value === "accept") return pass("A person passed the real test.");
            const correction = replanMilestones(`The real test failed: ${text}`, last.id);
            return done("advanced", entry("failed", "A person failed the real test."), correction);
          });
        }
      }
    },
  })({ at: "prepare" });
}

function keepPassing(task: Task): Change {
  return (draft) =>
    draft.put(taskTable, { ...recordOf(draft, task), realTest: digest(realTestOf(task)?.command) }, task.id);
}
