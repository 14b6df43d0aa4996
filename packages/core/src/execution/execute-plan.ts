import { z } from "zod";
import { effect, type Job, stop } from "../kernel/job.ts";
import { definePhase } from "../kernel/phase.ts";
import { type Change, need } from "../kernel/records.ts";
import type { Session } from "../kernel/session.ts";
import { message, TextSchema } from "../messages/message.ts";
import { isFinished, isStuck } from "../plan/task-status.ts";
import { gate } from "../session/gate.ts";
import { amended, sessionLeaves, unlistedCommands } from "../session/leaves.ts";
import { option } from "../session/option.ts";
import { landingTable } from "../session/project.ts";
import { approvalTable, isApproved } from "../session/revision.ts";
import { failingTestsTable, recordOf, taskTable, updateTask } from "../session/task-record.ts";
import { verify } from "./attempt/verify.ts";
import { doubtEdits } from "./doubtful-edits.ts";
import { openTargetBranch, targetBranchOf } from "./landing/target-branch.ts";
import { holdOn, isReady, runTasks, selection } from "./schedule.ts";

const State = z.discriminatedUnion("at", [
  z.object({ at: z.enum(["prepare", "tasks", "head"]) }),
  z.object({ at: z.literal("owed"), commit: z.string() }),
  z.object({ at: z.literal("stop"), status: z.enum(["waiting", "blocked"]), reason: TextSchema }),
]);
type State = z.infer<typeof State>;

const Result = z.enum(["completed", "cancelled", "unapproved", "stuck"]);
type Result = z.infer<typeof Result>;

const execution = (part?: string) =>
  definePhase({
    name: "execution",
    state: State,
    result: Result,
    next(state, { go, done, session: whole }) {
      const session = part === undefined ? whole : narrowed(whole, part);
      const { records, options } = session;
      if (!isApproved(records)) return done("unapproved");
      const doubt = doubtEdits(records);
      if (doubt && state.at !== "prepare") return go({ at: "prepare" });
      if (doubt) return doubt.map((accept) => (accept ? go(state, accept) : done("cancelled")));

      switch (state.at) {
        case "prepare": {
          if (options.planOnly) return go({ at: "stop", status: "waiting", reason: message("plan-only") });
          const approval = need(records, approvalTable);
          const commands = approval.commandsAllowed ? [] : unlistedCommands(session);
          if (commands.length > 0) {
            const request = {
              kind: "commands",
              text: message("commands-question"),
              body: message("commands", { commands }),
            };
            return gate({ ...request, options: [option("commands", "allow"), option("commands", "cancel")] }).map(
              ({ value }) =>
                value === "allow"
                  ? go(state, (draft) => draft.put(approvalTable, { ...approval, commandsAllowed: true }))
                  : done("cancelled"),
            );
          }
          const finished = unfinishedTasks(session).length === 0;
          return records.get(landingTable) || finished
            ? go({ at: "tasks" })
            : openTargetBranch({ at: "inspect" }).map(() => go(state));
        }

        case "tasks":
          if (options.planOnly) return go({ at: "prepare" });
          return runTasks(session).map(() => {
            const status = part === undefined ? undefined : records.get(taskTable, part)?.status;
            if (status && isStuck(status)) return done("stuck");
            if (status && isFinished(status)) return done("completed");
            const obstacle = obstacleOf(session);
            if (obstacle) return go(obstacle);
            return records.get(failingTestsTable)?.length ? go({ at: "head" }) : done("completed");
          });

        case "head":
          return effect("head", () => targetBranchOf(records)).map((commit) => go({ at: "owed", commit }));

        case "owed": {
          const task = records.get(failingTestsTable)?.flatMap((id) => sessionLeaves(records).get(id) ?? [])[0];
          if (!task) return done("completed");
          const commands = amended(records, task).verify;
          return verify({ task: task.id, purpose: "final", commit: state.commit, commands }).map(({ failures }) => {
            if (failures.length > 0)
              return go({ at: "stop", status: "blocked", reason: message("tests-still-fail", { task: task.id }) });
            const flags = recordOf(records, task).flags.filter((flag) => flag !== "tests-failing");
            return go(state, clearFailingTests(task.id), updateTask(task, { flags }));
          });
        }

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
  return execution(id)({ at: "prepare" });
}

function narrowed(session: Session, id: string): Session {
  return { ...session, options: { ...session.options, only: selection(session)({ id }) ? [id] : [] } };
}

export function clearFailingTests(task: string): Change {
  return (draft) => {
    const failing = draft.get(failingTestsTable);
    if (failing?.includes(task))
      draft.put(
        failingTestsTable,
        failing.filter((id) => id !== task),
      );
  };
}

function unfinishedTasks({ records }: Session) {
  return [...sessionLeaves(records).values()].filter((task) => !isFinished(recordOf(records, task).status));
}

/** Why tasks are left when none can start. */
function obstacleOf(session: Session): State | undefined {
  const { records } = session;
  const unfinished = unfinishedTasks(session);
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
