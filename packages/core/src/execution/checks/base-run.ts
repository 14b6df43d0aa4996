import { z } from "zod";
import { foundNoTests } from "../../evidence/failures.ts";
import { cannotStart } from "../../evidence/lacks.ts";
import { testLines } from "../../evidence/proof.ts";
import { passes } from "../../evidence/run-and-compare.ts";
import { effect, stop } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Change, Reader } from "../../kernel/records.ts";
import { need } from "../../kernel/records.ts";
import { runTable } from "../../kernel/tables.ts";
import { message, TextSchema } from "../../messages/message.ts";
import { type CommandResult, CommandResultSchema } from "../../ports/repository.ts";
import type { Check } from "../../session/checks.ts";
import { baseRunTable, checksOf, planChecks, plannedChecks } from "../../session/checks.ts";
import { gate } from "../../session/gate.ts";
import { commandDigest } from "../../session/leaves.ts";
import { notify } from "../../session/notice.ts";
import { option } from "../../session/option.ts";
import { selection } from "../selection.ts";
import { adviceOn, cannotStartReason, commandsToTry, isObstacle, openTasks } from "./obstacles.ts";

/** The checks that have yet to run on the base. */
export function unrunChecks(records: Reader): Check[] {
  const base = records.get(baseRunTable);
  return checksOf(records).filter((check) => !base?.checks[commandDigest(check)]);
}

/** No worker is paid for until this holds. */
export function commandsHaveStarted(records: Reader): boolean {
  return checksHaveStarted(records) && !isUntried(records);
}

function checksHaveStarted(records: Reader): boolean {
  return unrunChecks(records).length === 0 || records.get(baseRunTable)?.startedIn === need(records, runTable).number;
}

/** Whether the tasks' own commands have yet to be tried on the base. */
export function isUntried(records: Reader): boolean {
  return records.get(baseRunTable)?.tried === false;
}

/**
 * Tries the tasks' commands and runs the project's checks on the commit that the work starts from. What fails there is
 * told once, and nobody's fault.
 */
export const baseRun = definePhase({
  name: "base-run",
  state: z.object({
    obstacle: TextSchema.optional(),
    unfit: CommandResultSchema.optional(),
    isRetry: z.boolean().optional(),
  }),
  result: z.null(),
  next({ obstacle, unfit, isRetry }, { go, done, session }) {
    const { records } = session;
    if (obstacle) return stop("waiting", obstacle).map(() => go({}));
    // No setting removes a check that a planner named, so a person must be able to.
    if (unfit) {
      const { command, tail } = unfit;
      const added = plannedChecks(records).added.filter(({ run }) => run !== command.run);
      return gate({
        kind: "baseline",
        text: message("planned-check-question", { command: command.run }),
        body: message("output", { tail }),
        options: [option("baseline", "retry", "go"), option("baseline", "ignore", "go")],
      }).map(({ value }) => (value === "ignore" ? go({}, planChecks({ added })) : go({ isRetry: true })));
    }
    const base = need(records, baseRunTable);
    if (isUntried(records)) {
      const tried: Change = (draft) => draft.put(baseRunTable, { ...base, tried: true });
      const commands = commandsToTry(records, openTasks(records).filter(selection(session)));
      if (commands.length === 0) return go({}, tried);
      return effect("run", () => ({ commit: base.commit, commands, startOnly: true, isTrial: true })).map(
        ({ results }) => {
          const missing = results.find((result) => isObstacle(records, result));
          return missing ? go({ obstacle: cannotStartReason(missing, "task") }) : go({}, tried);
        },
      );
    }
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
        const missing = results.find((result) => isObstacle(records, result));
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
          ...failing.map(knownFailures),
        );
      },
    );
  },
});

function knownFailures(result: CommandResult) {
  const tests = result.tests ? testLines(result.tests.failing) : [];
  const more = adviceOn(result);
  return notify({
    ...message("known-failures", { command: result.command.run, tests }),
    ...(more.length > 0 && { more }),
  });
}
