import { z } from "zod";
import { foundNoTests, isMissingRunner } from "../evidence/commands.ts";
import { isManifest, writablePaths } from "../evidence/scope.ts";
import { effect } from "../kernel/job.ts";
import { definePhase } from "../kernel/phase.ts";
import { type Message, message } from "../messages/message.ts";
import type { Command } from "../plan/plan.ts";
import type { Session } from "../session/session.ts";
import { awaitSetup } from "./await-setup.ts";
import { amended, sessionLeaves } from "./leaves.ts";
import type { CommandResult, Purpose } from "./repository.ts";
import { addEvidence } from "./task-record.ts";

export interface Verification {
  /** The commands that did not pass. */
  failures: CommandResult[];
  written: string[];
  /** The commit that was run, or its child if a `keep` file changed. */
  commit: string;
}

/** The runner's own run of some commands on a commit, kept as evidence. A failure is believed only the second time. */
export const verify = definePhase({
  name: "verify",
  state: z.object({
    task: z.string(),
    purpose: z.custom<Purpose>(),
    commit: z.string(),
    commands: z.array(z.custom<Command>()),
    keep: z.array(z.string()).optional(),
    watch: z.array(z.string()).optional(),
    first: z.array(z.custom<CommandResult>()).optional(),
    /** Whether setup has failed, and whether it is known to work without the task's changes. */
    setup: z.enum(["failed", "works"]).optional(),
  }),
  result: z.custom<Verification>(),
  next(state, { go, done, session }) {
    const { task, purpose, commit, commands, keep = [], watch, first, setup } = state;
    if (commands.length + keep.length === 0) return done({ failures: [], written: [], commit });
    if (setup === "failed") {
      return awaitSetup(commands).map((found) =>
        go({ ...state, first: undefined, setup: found === "works" ? found : undefined }),
      );
    }
    // All are run again, because one may build what the next tests.
    return effect("run", () => ({ commit, commands, keep, watch, evidence: { task, purpose } })).map(
      ({ results, ...left }) => {
        if (!first && results.some(({ outcome }) => outcome === "failed" || outcome === "setup-failed")) {
          return go({ ...state, first: results });
        }
        if (
          results[0]?.outcome === "setup-failed" &&
          !setup &&
          purpose !== "baseline" &&
          !mayMendSetup(session, task)
        ) {
          return go({ ...state, setup: "failed" });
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

function mayMendSetup({ records }: Session, id: string): boolean {
  const task = sessionLeaves(records).get(id);
  return task !== undefined && writablePaths(amended(records, task)).some(isManifest);
}

/** Whether tests ran and failed, as opposed to a command that was not found, timed out or found nothing to run. */
export function isFailingRun(result: CommandResult): boolean {
  return result.outcome === "failed" && !foundNoTests(result) && !isMissingRunner(result);
}

export function failureOf({ command, outcome, exitCode, tail }: CommandResult, purpose?: Purpose): Message {
  return message("command-failed", { command: command.run, outcome, exitCode, tail, merged: purpose === "merged" });
}
