import { z } from "zod";
import { effect, type Job, stop } from "../kernel/job.ts";
import { definePhase } from "../kernel/phase.ts";
import { need } from "../kernel/records.ts";
import type { Session } from "../kernel/session.ts";
import { message, TextSchema } from "../messages/message.ts";
import type { Task } from "../plan/plan.ts";
import { isFinished, isStuck } from "../plan/task-status.ts";
import { allowChecks, baseRunTable, landedTable, unallowedChecks } from "../session/checks.ts";
import { gate } from "../session/gate.ts";
import { amended, sessionLeaves, unlistedCommands } from "../session/leaves.ts";
import { option } from "../session/option.ts";
import { landingTable, targetBranchOf } from "../session/project.ts";
import { approvalTable, isApproved } from "../session/revision.ts";
import { isUndoing, reopenedTable, uncheckedTable } from "../session/steering.ts";
import { failingTestsTable, lastResults, recordOf, taskTable, updateTask } from "../session/task-record.ts";
import { verify } from "./attempt/verify.ts";
import { endChecks } from "./checks/end-checks.ts";
import { doubtEdits } from "./doubtful-edits.ts";
import { clearFailingTests } from "./failing-tests.ts";
import { openTargetBranch } from "./landing/target-branch.ts";
import { holdOn, isReady, runTasks } from "./schedule.ts";
import { selection } from "./selection.ts";

const State = z.discriminatedUnion("at", [
  z.object({ at: z.enum(["prepare", "tasks", "head"]) }),
  z.object({ at: z.enum(["owed", "end"]), commit: z.string() }),
  z.object({ at: z.literal("stop"), status: z.enum(["waiting", "blocked"]), reason: TextSchema }),
]);
type State = z.infer<typeof State>;

const Result = z.enum(["completed", "cancelled", "unapproved", "stuck"]);
type Result = z.infer<typeof Result>;

/**
 * With `part`, only that task runs. With `onlyEnd`, only the end checks do, and any repairs that they call for. With
 * `onlyStart`, nothing does.
 */
const execution = ({ part, onlyEnd, onlyStart }: { part?: string; onlyEnd?: boolean; onlyStart?: boolean } = {}) =>
  definePhase({
    name: "execution",
    state: State,
    result: Result,
    next(state, { go, done, session: whole }) {
      const chosen = onlyEnd
        ? whole.records.all(landedTable).map(({ task }) => task)
        : part === undefined
          ? undefined
          : [part];
      const session = chosen ? narrowed(whole, chosen) : whole;
      const { records, options } = session;
      const unfinished = () => unfinishedTasks(session).filter(({ id }) => !onlyEnd || chosen?.includes(id));
      if (!isApproved(records)) return done("unapproved");
      const doubt = doubtEdits(records);
      if (doubt && state.at !== "prepare") return go({ at: "prepare" });
      if (doubt) return doubt.map((accept) => (accept ? go(state, accept) : done("cancelled")));

      // A reopened session that has no task left only has to be checked again.
      const isPlanOnly = options.planOnly && !(records.get(reopenedTable) && unfinished().length === 0);
      const complete = () =>
        done("completed", (draft) => draft.get(uncheckedTable) && draft.put(uncheckedTable, false));
      if (isUndoing(records) && ["head", "owed", "end"].includes(state.at)) return go({ at: "tasks" });
      switch (state.at) {
        case "prepare": {
          if (isPlanOnly) return go({ at: "stop", status: "waiting", reason: message("plan-only") });
          const approval = need(records, approvalTable);
          const checks = unallowedChecks(records);
          const commands = [...(approval.commandsAllowed ? [] : unlistedCommands(session)), ...checks];
          if (commands.length > 0) {
            const request = {
              kind: "commands",
              text: message("commands-question"),
              body: message("commands", { commands }),
            };
            return gate({
              ...request,
              options: [option("commands", "allow", "go"), option("commands", "cancel", "stop")],
            }).map(({ value }) =>
              value === "allow"
                ? go(
                    state,
                    (draft) => draft.put(approvalTable, { ...approval, commandsAllowed: true }),
                    allowChecks(checks),
                  )
                : done("cancelled"),
            );
          }
          const finished = unfinished().length === 0 && !onlyStart;
          return records.get(landingTable) || finished
            ? go({ at: "tasks" })
            : openTargetBranch({ at: "inspect" }).map(() => go(state));
        }

        case "tasks":
          if (isPlanOnly || unallowedChecks(records).length > 0) return go({ at: "prepare" });
          if (records.get(landingTable) && !records.get(baseRunTable)) {
            const { tip: commit } = need(records, landingTable);
            return go(state, (draft) => draft.put(baseRunTable, { commit, checks: {}, tried: false }));
          }
          if (onlyStart) return done("completed");
          return runTasks(session).map(() => {
            const status = part === undefined ? undefined : records.get(taskTable, part)?.status;
            if (status && isStuck(status)) return done("stuck");
            if (status && isFinished(status)) return done("completed");
            const obstacle = obstacleOf(session, unfinished());
            if (obstacle) return go(obstacle);
            return records.get(landingTable) ? go({ at: "head" }) : complete();
          });

        case "head":
          return effect("head", () => targetBranchOf(records)).map((commit) => go({ at: "owed", commit }));

        case "owed": {
          const task = records.get(failingTestsTable)?.flatMap((id) => sessionLeaves(records).get(id) ?? [])[0];
          if (!task) return go({ ...state, at: "end" });
          const commands = amended(records, task).verify;
          const since = [records.get(baseRunTable)?.commit ?? state.commit];
          return verify({ task: task.id, purpose: "final", commit: state.commit, commands, since }).map(
            ({ failures }) => {
              if (failures.length > 0)
                return go({ at: "stop", status: "blocked", reason: message("tests-still-fail", { task: task.id }) });
              const flags = recordOf(records, task).flags.filter((flag) => flag !== "tests-failing");
              if (lastResults(records, task.id, "final").some(({ known }) => known)) flags.push("known-failures");
              return go(state, clearFailingTests(task.id), updateTask(task, { flags }));
            },
          );
        }

        case "end":
          // A person may have opened a task again, or have changed the checks between two runs.
          if (unfinished().length > 0 || unallowedChecks(records).length > 0 || !records.get(baseRunTable))
            return go({ at: "prepare" });
          if (state.commit === records.get(baseRunTable)?.commit) return complete();
          return endChecks({ at: "paths", commit: state.commit }).map((ending) => {
            if (ending === "passed") return complete();
            return go(ending === "repairing" ? { at: "tasks" } : { at: "stop", ...ending });
          });

        case "stop":
          return stop(state.status, state.reason).map(() => go({ at: "prepare" }));
      }
    },
  });

/**
 * Carries out the session's plan. Gives `"unapproved"` at once, stopping any work, whenever the plan as it now stands
 * is not the one that was approved. While tasks are blocked, the run stops and the job stays unfinished.
 */
export function executePlan(): Job<"completed" | "cancelled" | "unapproved"> {
  return execution()({ at: "prepare" }) as Job<Exclude<Result, "stuck">>;
}

/** As `executePlan`, for one task of the plan. What follows from its being stuck is for the caller to decide. */
export function executeTask(id: string): Job<Result> {
  return execution({ part: id })({ at: "prepare" });
}

/** Does what must come before any of the plan's commands runs: they are allowed, and the branch is open. */
export function preparePlan(): Job<"completed" | "cancelled" | "unapproved"> {
  return execution({ onlyStart: true })({ at: "prepare" }) as Job<Exclude<Result, "stuck">>;
}

/** Ends a plan whose tasks were run one by one with `executeTask`. Tasks that never landed are left as they are. */
export function concludePlan(): Job<"completed" | "cancelled" | "unapproved"> {
  return execution({ onlyEnd: true })({ at: "prepare" }) as Job<Exclude<Result, "stuck">>;
}

function narrowed(session: Session, ids: string[]): Session {
  const isSelected = selection(session);
  return { ...session, options: { ...session.options, only: ids.filter((id) => isSelected({ id })) } };
}

function unfinishedTasks({ records }: Session) {
  return [...sessionLeaves(records).values()].filter((task) => !isFinished(recordOf(records, task).status));
}

/** Why tasks are left when none can start. */
function obstacleOf(session: Session, unfinished: Task[]): State | undefined {
  const { records } = session;
  if (unfinished.length === 0) return undefined;
  const selected = unfinished.filter(selection(session));
  if (selected.length === 0)
    return { at: "stop", status: "waiting", reason: message("only-finished", { left: unfinished.length }) };

  const stuck = selected.filter((task) => isStuck(recordOf(records, task).status)).map(({ id }) => id);
  if (stuck.length > 0) return { at: "stop", status: "blocked", reason: message("tasks-blocked", { tasks: stuck }) };

  const held = (why: string) =>
    selected.filter((task) => isReady(records, task) && holdOn(session, task) === why).map(({ id }) => id);
  const [unverified, manual] = [held("unverified"), held("manual")];
  if (unverified.length > 0)
    return { at: "stop", status: "blocked", reason: message("tasks-unverified", { tasks: unverified }) };
  if (manual.length > 0) return { at: "stop", status: "waiting", reason: message("tasks-manual", { tasks: manual }) };

  const left = new Set(unfinished.map(({ id }) => id));
  const needed = [...new Set(selected.flatMap((task) => task.dependsOn))].filter((id) => left.has(id));
  return { at: "stop", status: "blocked", reason: message("only-not-ready", { tasks: needed }) };
}
