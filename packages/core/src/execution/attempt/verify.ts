import { z } from "zod";
import { foundNoTests, isMissingRunner } from "../../evidence/failures.ts";
import { cannotStart } from "../../evidence/lacks.ts";
import { testLines } from "../../evidence/proof.ts";
import { passes } from "../../evidence/run-and-compare.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Change } from "../../kernel/records.ts";
import { type Message, message } from "../../messages/message.ts";
import { CommandSchema } from "../../plan/plan.ts";
import {
  type CommandPurpose,
  CommandPurposeSchema,
  type CommandResult,
  CommandResultSchema,
} from "../../ports/repository.ts";
import { addEvidence, evidenceTable } from "../../session/task-record.ts";
import { runOnceSetUp } from "../await-setup.ts";

export const Verified = z.object({
  /** The commands that did not pass, less those that fail only as they did before. */
  failures: z.array(CommandResultSchema),
  written: z.array(z.string()),
  /** The commit that was run, or its child if a `keep` file changed. */
  commit: z.string(),
});
export type Verified = z.infer<typeof Verified>;

const Paths = z.array(z.string()).optional();

/** The runner's own run of some commands on a commit, kept as evidence. */
export const verify = definePhase({
  name: "verify",
  state: z.object({
    task: z.string(),
    purpose: CommandPurposeSchema,
    commit: z.string(),
    commands: z.array(CommandSchema),
    ...{ keep: Paths, watch: Paths, since: Paths, testFiles: Paths, testsAlone: z.string().optional() },
  }),
  result: Verified,
  next({ task, purpose, ...request }, { done, session: { records } }) {
    const { commit, commands, keep = [] } = request;
    if (commands.length + keep.length === 0) return done({ failures: [], written: [], commit });
    const fresh = records
      .get(evidenceTable, task)
      ?.some((entry) => entry.kind === "command" && entry.purpose === purpose && !passes(entry));
    return runOnceSetUp(task, { ...request, fresh, asChecks: purpose === "checks", evidence: { task, purpose } }).map(
      ({ results, ...left }) =>
        done(
          { failures: results.filter((result) => !passes(result)), ...left },
          addRuns(task, purpose, commit, results),
        ),
    );
  },
});

function addRuns(task: string, purpose: CommandPurpose, commit: string, results: CommandResult[]): Change {
  return addEvidence(
    task,
    ...results.map((result) => ({
      ...result,
      kind: "command" as const,
      purpose,
      commit,
      flaky: result.flaky ?? false,
    })),
  );
}

/** Whether tests ran and failed, as opposed to a command that was not found, timed out or found nothing to run. */
export function isFailingRun(result: CommandResult): boolean {
  if (result.tests?.failing.count && result.outcome !== "timed-out") return true;
  return result.outcome === "failed" && !foundNoTests(result) && !isMissingRunner(result);
}

export function failureOf(result: CommandResult, purpose?: CommandPurpose): Message {
  const { command, outcome, exitCode, tail, tests } = result;
  const merged = purpose === "merged";
  if (tests?.failing.count && outcome !== "timed-out")
    return message("tests-failed", {
      command: command.run,
      tests: testLines(tests.failing, { messages: true }),
      merged,
    });
  const failure = message("command-failed", { command: command.run, outcome, exitCode, tail, merged });
  return cannotStart(result) ? { ...failure, more: [message("tool-missing")] } : failure;
}
