import { z } from "zod";
import { PlangateError } from "../base/errors.ts";
import { effect, Job } from "../kernel/job.ts";
import { definePhase } from "../kernel/phase.ts";
import { need, type Reader } from "../kernel/records.ts";
import { type Command, definePlan } from "../plan/plan.ts";
import type { CommandResult, Diff } from "../ports/repository.ts";
import { landedCommits } from "../session/landed-commits.ts";
import { landingTable, projectTable, targetBranchOf } from "../session/project.ts";

/** A job on the tip of the session's branch, or on the user's last commit while it has none. `about` identifies it. */
function atTip<Value>(about: unknown, job: (commit: string, records: Reader) => Job<Value>): Job<Value> {
  return definePhase({
    name: "at-tip",
    state: z.object({ about: z.unknown(), commit: z.string().optional() }),
    result: z.custom<Value>(),
    next({ commit }, { go, done, session: { records } }) {
      if (commit !== undefined) return job(commit, records).map((value) => done(value));
      const branch = records.get(landingTable)
        ? targetBranchOf(records)
        : { strategy: "current" as const, branch: need(records, projectTable).branch };
      return effect("head", () => branch).map((commit) => go({ about, commit }));
    },
  })({ about });
}

/** What the session's branch has changed since its first task landed. A long patch is cut, and says so. */
export function diffBranch(): Job<Diff> {
  return atTip("diff", (to, records) => effect("diff", () => ({ from: landedCommits(records)[0]?.onto ?? to, to })));
}

/**
 * Runs a command in a clean checkout of the session's branch, and throws away what it writes. It is the workflow's own,
 * and nobody is asked to allow it: never pass on a worker's words.
 */
export function runOnBranch(command: string | Command): Job<CommandResult> {
  const commands = definePlan({ tasks: [{ id: "runOnBranch", title: "Run", verify: command }] }).tasks[0]?.verify ?? [];
  if (commands.length !== 1) throw new PlangateError("invalid-workflow", "runOnBranch takes one command.");
  return atTip(commands, (commit) =>
    effect("run", () => ({ commit, commands, fresh: true })).map(({ results }) => results[0] as CommandResult),
  );
}

/** A file's text as it is in the user's own folder, committed or not. Gives `undefined` if there is no such file. */
export function readUserFile(path: string): Job<string | undefined> {
  const { advance } = effect("look", () => ({ paths: [path] }));
  return new Job(advance, () => path).map(([text]) => (typeof text === "string" ? text : undefined));
}
