import { z } from "zod";
import { foundNoTests, isMissingRunner } from "../../evidence/failures.ts";
import { definePhase } from "../../kernel/phase.ts";
import { type Message, message } from "../../messages/message.ts";
import { CommandSchema } from "../../plan/plan.ts";
import type { CommandPurpose, CommandResult } from "../../ports/repository.ts";
import { CommandPurposeSchema, CommandResultSchema } from "../../ports/repository.ts";
import { addEvidence } from "../../session/task-record.ts";
import { runOnceSetUp } from "../await-setup.ts";

export const Verification = z.object({
  /** The commands that did not pass. */
  failures: z.array(CommandResultSchema),
  written: z.array(z.string()),
  /** The commit that was run, or its child if a `keep` file changed. */
  commit: z.string(),
});
export type Verification = z.infer<typeof Verification>;

/** The runner's own run of some commands on a commit, kept as evidence. A failure is believed only the second time. */
export const verify = definePhase({
  name: "verify",
  state: z.object({
    task: z.string(),
    purpose: CommandPurposeSchema,
    commit: z.string(),
    commands: z.array(CommandSchema),
    keep: z.array(z.string()).optional(),
    watch: z.array(z.string()).optional(),
    first: z.array(CommandResultSchema).optional(),
  }),
  result: Verification,
  next(state, { go, done }) {
    const { task, purpose, commit, commands, keep = [], watch, first } = state;
    if (commands.length + keep.length === 0) return done({ failures: [], written: [], commit });
    // All are run again, because one may build what the next tests.
    return runOnceSetUp(task, { commit, commands, keep, watch, evidence: { task, purpose } }).map(
      ({ results, ...left }) => {
        if (!first && results.some(({ outcome }) => outcome === "failed" || outcome === "setup-failed")) {
          return go({ ...state, first: results });
        }
        const judged = results.map((result) => {
          const earlier = first?.find(
            ({ command }) => command.run === result.command.run && command.cwd === result.command.cwd,
          );
          const flaky = earlier !== undefined && (earlier.outcome === "passed") !== (result.outcome === "passed");
          return {
            ...(earlier?.outcome === "passed" ? earlier : result),
            kind: "command" as const,
            purpose,
            commit,
            flaky,
          };
        });
        return done(
          { failures: judged.filter(({ outcome }) => outcome !== "passed"), ...left },
          addEvidence(task, ...judged),
        );
      },
    );
  },
});

/** Whether tests ran and failed, as opposed to a command that was not found, timed out or found nothing to run. */
export function isFailingRun(result: CommandResult): boolean {
  return result.outcome === "failed" && !foundNoTests(result) && !isMissingRunner(result);
}

export function failureOf(result: CommandResult, purpose?: CommandPurpose): Message {
  const { command, outcome, exitCode, tail } = result;
  const merged = purpose === "merged";
  const failure = message("command-failed", { command: command.run, outcome, exitCode, tail, merged });
  return outcome === "not-found" || isMissingRunner(result) ? { ...failure, more: [message("tool-missing")] } : failure;
}
