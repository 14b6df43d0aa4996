import { z } from "zod";
import { foundNoTests } from "../../evidence/failures.ts";
import { isManifest } from "../../evidence/manifests.ts";
import { namedPaths } from "../../evidence/named-paths.ts";
import { testLines } from "../../evidence/proof.ts";
import { passes } from "../../evidence/run-and-compare.ts";
import { namedFiles } from "../../evidence/scope.ts";
import { effect, stop } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Reader } from "../../kernel/records.ts";
import { need } from "../../kernel/records.ts";
import { runTable } from "../../kernel/tables.ts";
import type { Message } from "../../messages/message.ts";
import { message, TextSchema } from "../../messages/message.ts";
import { isFinished } from "../../plan/task-status.ts";
import { type CommandResult, CommandResultSchema } from "../../ports/repository.ts";
import type { Check } from "../../session/checks.ts";
import { baseRunTable, checksOf, planChecks, plannedChecks } from "../../session/checks.ts";
import { gate } from "../../session/gate.ts";
import { commandDigest, sessionLeaves } from "../../session/leaves.ts";
import { notify } from "../../session/notice.ts";
import { option } from "../../session/option.ts";
import { recordOf } from "../../session/task-record.ts";
import { cannotStart } from "../attempt/verify.ts";

/** The checks that have yet to run on the base. */
export function unrunChecks(records: Reader): Check[] {
  const base = records.get(baseRunTable);
  return checksOf(records).filter((check) => !base?.checks[commandDigest(check)]);
}

/** No worker is paid for until this holds. */
export function checksHaveStarted(records: Reader): boolean {
  return unrunChecks(records).length === 0 || records.get(baseRunTable)?.startedIn === need(records, runTable).number;
}

/** Runs the project's checks on the commit that the work starts from. What fails there is told once, and nobody's fault. */
export const baseRun = definePhase({
  name: "base-run",
  state: z.object({
    obstacle: TextSchema.optional(),
    unfit: CommandResultSchema.optional(),
    isRetry: z.boolean().optional(),
  }),
  result: z.null(),
  next({ obstacle, unfit, isRetry }, { go, done, session: { records } }) {
    if (obstacle) return stop("waiting", obstacle).map(() => go({}));
    // No setting removes a check that a planner named, so a person must be able to.
    if (unfit) {
      const { command, tail } = unfit;
      const added = plannedChecks(records).added.filter(({ run }) => run !== command.run);
      return gate({
        kind: "baseline",
        text: message("planned-check-question", { command: command.run }),
        body: message("output", { tail }),
        options: [option("baseline", "retry"), option("baseline", "ignore")],
      }).map(({ value }) => (value === "ignore" ? go({}, planChecks({ added })) : go({ isRetry: true })));
    }
    const base = need(records, baseRunTable);
    const unrun = unrunChecks(records);
    if (unrun.length === 0) return done(null);
    // Tasks wait for the others only.
    const early = unrun.filter(({ when }) => when !== "end");
    const startOnly = !checksHaveStarted(records);
    const commands = startOnly
      ? [...early, ...unrun.filter((check) => !early.includes(check))]
      : early.length > 0
        ? early
        : unrun;

    return effect("run", () => ({ commit: base.commit, commands, since: [], startOnly, fresh: isRetry })).map(
      ({ results }) => {
        const absent = results.filter((result) => cannotStart(result) || result.outcome === "setup-failed");
        const missing = absent.find((result) => !mayBeAdded(records, result));
        const planned = plannedChecks(records).added.filter((check) => unrun.includes(check));
        if (planned.some(({ run }) => run === missing?.command.run)) return go({ unfit: missing });
        if (missing) return go({ obstacle: cannotStartReason(missing) });
        if (startOnly)
          return go({}, (draft) => draft.put(baseRunTable, { ...base, startedIn: need(draft, runTable).number }));

        const checks = commands.map((check) => {
          const result = results.find(({ command }) => commandDigest(command) === commandDigest(check));
          const seconds = result?.outcome === "timed-out" ? Number.MAX_SAFE_INTEGER : (result?.seconds ?? 0);
          return [commandDigest(check), { seconds, absent: !result || absent.includes(result) }];
        });
        const failing = results.filter(
          (result) => !passes(result) && !absent.includes(result) && !foundNoTests(result),
        );
        return go(
          {},
          (draft) => draft.put(baseRunTable, { ...base, checks: { ...base.checks, ...Object.fromEntries(checks) } }),
          ...failing.map(({ command, tests }) =>
            notify(message("known-failures", { command: command.run, tests: tests ? testLines(tests.failing) : [] })),
          ),
        );
      },
    );
  },
});

export function cannotStartReason({ command, outcome, tail }: CommandResult): Message {
  return message(outcome === "setup-failed" ? "setup-broken" : "check-unavailable", { command: command.run, tail });
}

/** Whether a task that is still to be done may add what a command lacks: a dependency, or a file that it names. */
function mayBeAdded(records: Reader, { command }: CommandResult): boolean {
  const paths = namedPaths(command);
  return [...sessionLeaves(records).values()].some(
    (task) =>
      !isFinished(recordOf(records, task).status) &&
      namedFiles(task).some((file) => isManifest(file) || paths.includes(file)),
  );
}
