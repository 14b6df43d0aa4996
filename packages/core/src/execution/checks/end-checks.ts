import { z } from "zod";
import { namedPaths } from "../../evidence/named-paths.ts";
import { isTestAsset } from "../../evidence/patterns.ts";
import { approachOf } from "../../evidence/scope.ts";
import { effect } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Change, Reader } from "../../kernel/records.ts";
import { need } from "../../kernel/records.ts";
import { runTable } from "../../kernel/tables.ts";
import { Stop } from "../../kernel/tree.ts";
import { type Message, message } from "../../messages/message.ts";
import type { Command, Task } from "../../plan/plan.ts";
import { CommandSchema } from "../../plan/plan.ts";
import { checksOf, landedTable, quickChecks } from "../../session/checks.ts";
import { commandDigest, distinctCommands } from "../../session/leaves.ts";
import { notify } from "../../session/notice.ts";
import { recordOf, taskTable } from "../../session/task-record.ts";
import { checkProject, outlivedBy, ProjectFault, provedTasks } from "./check-project.ts";

const State = z.discriminatedUnion("at", [
  z.object({ at: z.literal("paths"), commit: z.string() }),
  z.object({ at: z.literal("run"), commit: z.string(), commands: z.array(CommandSchema) }),
  /** The fault shows at landing `high`, if that is one, and not before `low`. */
  z.object({ at: z.literal("trace"), fault: ProjectFault, low: z.number(), high: z.number() }),
  z.object({ at: z.literal("confirm"), fault: ProjectFault, index: z.number() }),
]);

/** `repairing` means that a task has been opened again. */
const Result = z.union([z.enum(["passed", "repairing"]), Stop.extend({ status: z.enum(["waiting", "blocked"]) })]);

/** Holds the last tip to all checks and all completed tasks' commands, and traces a failure to the task that brought it in. */
export const endChecks = definePhase({
  name: "end-checks",
  state: State,
  result: Result,
  next(state, { go, done, session: { records, settings } }) {
    const landings = () => records.all(landedTable).sort((first, second) => first.number - second.number);
    const shows = (fault: ProjectFault, commit: string) =>
      checkProject({ commit, ...failingPart(fault) }).map((faults) =>
        faults.some(
          ({ tests }) =>
            fault.tests.length === 0 || tests.length === 0 || tests.some((name) => fault.tests.includes(name)),
        ),
      );
    const untraced = ({ kind, reason }: ProjectFault) =>
      // Tests that a person removed in a commit of their own are theirs to remove.
      done(
        kind === "removal"
          ? "passed"
          : { status: "blocked", reason: { ...message("end-checks-failed"), more: [reason] } },
      );

    switch (state.at) {
      case "paths": {
        const { commit } = state;
        const commands = distinctCommands(
          provedTasks(records).filter((task) => recordOf(records, task).commit !== commit),
        );
        const paths = [...new Set(commands.flatMap(namedPaths))].filter((path) => isTestAsset(path, settings));
        if (paths.length === 0) return go({ at: "run", commit, commands });
        return effect("read", () => ({ commit, paths })).map((texts) => {
          const isOutlived = outlivedBy(paths.filter((_path, index) => texts[index] === null));
          return go({ at: "run", commit, commands: commands.filter((command) => !isOutlived(command)) });
        });
      }

      case "run": {
        const { commit, commands } = state;
        return checkProject({ commit, commands, checks: checksOf(records) }).map((faults) => {
          const fault = faults.find(({ kind }) => kind !== "removal") ?? faults[0];
          if (!fault) return done("passed", reportLateChecks);
          if (fault.kind === "unavailable") return done({ status: "waiting", reason: fault.reason });
          const all = landings();
          // A task's command says nothing of the commits before the task's own.
          const owners = fault.isCheck
            ? []
            : provedTasks(records).filter(({ verify }) => verify.some(({ run }) => run === fault.command.run));
          const own = all.findIndex(({ task }) => owners.some(({ id }) => id === task));
          return go({ at: "trace", fault, low: own + 1, high: all.length });
        });
      }

      case "trace": {
        const { fault, low, high } = state;
        const middle = Math.floor((low + high) / 2);
        const landing = landings()[middle];
        if (!landing) return untraced(fault);
        if (low === high) return go({ at: "confirm", fault, index: low });
        return shows(fault, landing.commit).map((isThere) =>
          go(isThere ? { ...state, high: middle } : { ...state, low: middle + 1 }),
        );
      }

      // A person's commit may lie between two landings, and the machine itself may be the cause.
      case "confirm": {
        const { fault, index } = state;
        const all = landings();
        const { task: culprit, onto } = all[index] as (typeof all)[number];
        return shows(fault, onto).map((isOlder) => {
          const task = isOlder ? undefined : repairer(records, culprit, all);
          if (!task) return untraced(isOlder ? fault : { ...fault, kind: "failure" });
          return done("repairing", reopen(task, fault, message("repairing", { task: task.id })));
        });
      }
    }
  },
});

/** No task's proof counts these, so the person would not learn that they ran. */
const reportLateChecks: Change = (draft) => {
  const quick = quickChecks(draft)?.map(commandDigest) ?? [];
  const commands = checksOf(draft).flatMap((check) => (quick.includes(commandDigest(check)) ? [] : check.run));
  if (commands.length > 0) notify(message("end-checks-passed", { commands }))(draft);
};

function failingPart({ command, isCheck }: ProjectFault): { checks: Command[]; commands: Command[] } {
  return isCheck ? { checks: [command], commands: [] } : { checks: [], commands: [command] };
}

/** The task that brought a failure in or, if it said that it would, its last dependant. None if that has had its tries. */
function repairer(records: Reader, culprit: string, landings: { task: string }[]): Task | undefined {
  const tasks = new Map(provedTasks(records).map((task) => [task.id, task]));
  const dependant = landings.findLast(({ task }) => tasks.get(task)?.dependsOn.includes(culprit))?.task;
  const isDeclared =
    tasks.get(culprit)?.breaksChecks ||
    tasks.get(culprit)?.approach === "tests" ||
    records.get(taskTable, culprit)?.flags.includes("tests-failing");
  const task = tasks.get((isDeclared && dependant) || culprit);
  return task && (recordOf(records, task).repairs ?? 0) < need(records, runTable).settings.attempts ? task : undefined;
}

/** The task's own tests pass by now, so a repair has none that could fail first. */
export function reopen(task: Task, fault: ProjectFault, notice: Message): Change {
  return (draft) => {
    const record = recordOf(draft, task);
    const isOfTests = fault.kind === "removal" || approachOf(task, need(draft, runTable).settings) === "tests";
    const reason = { ...message("repair"), more: [fault.reason] };
    const repair = {
      repair: failingPart(fault),
      repairs: (record.repairs ?? 0) + 1,
      approach: isOfTests ? "refactor" : "direct",
    } as const;
    draft.put(taskTable, { ...record, ...repair, status: "pending", reason, endedAt: undefined }, task.id);
    notify({ ...notice, more: [fault.reason] })(draft);
  };
}
