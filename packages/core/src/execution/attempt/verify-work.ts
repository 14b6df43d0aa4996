import { z } from "zod";
import { isLockfile, lockfilesOf } from "../../evidence/manifests.ts";
import { hasInlineTests, isProgramCode, isTestAsset } from "../../evidence/patterns.ts";
import { approachOf, namedFiles } from "../../evidence/scope.ts";
import { effect, type Job } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Task } from "../../plan/plan.ts";
import type { Progress } from "../../session/task-record.ts";
import type { Settings } from "../../settings/settings.ts";
import { isGenerated } from "../generate.ts";
import { dropByproducts } from "./byproducts.ts";
import { Verified, verify } from "./verify.ts";

const State = z.discriminatedUnion("at", [
  z.object({ at: z.literal("lockfiles") }),
  z.object({ at: z.literal("first"), lockfiles: z.array(z.string()), watch: z.array(z.string()) }),
  z.object({ at: z.literal("tidy"), first: Verified, suspects: z.array(z.string()) }),
  z.object({ at: z.literal("final"), commit: z.string() }),
]);
const Result = Verified;

/**
 * Verifies a task's work as it is to land: with the lockfiles that its manifests call for, and without what its
 * commands write. If that changes the tree they run again, so the result is always of the commit that it names.
 */
export function verifyWork(task: Task, { base, tests, work, files }: Progress, settings: Settings): Job<Verified> {
  const commands = task.verify;
  const testsAlone = approachOf(task, settings) === "tdd" && tests !== base ? tests : undefined;
  const testFiles = changedTests(files, settings);
  const request = { task: task.id, purpose: "work" as const, commands, since: [base], testsAlone, testFiles };

  return definePhase({
    name: "work",
    state: State,
    result: Result,
    next(state, { go, done }) {
      switch (state.at) {
        case "lockfiles": {
          const asked = (path: string) =>
            namedFiles(task).includes(path) || isLockfile(path) || isGenerated(path, settings);
          const watch = files.filter((path) => !asked(path));
          const paths = [...new Set(files.flatMap(lockfilesOf))];
          if (paths.length === 0) return go({ at: "first", lockfiles: [], watch });
          // A project that keeps no lockfile is not given one.
          return effect("read", () => ({ commit: work, paths })).map((texts) =>
            go({ at: "first", lockfiles: paths.filter((_path, index) => texts[index] !== null), watch }),
          );
        }

        case "first": {
          const { lockfiles: keep, watch } = state;
          return verify({ ...request, commit: work, keep, watch }).map((first) =>
            go({ at: "tidy", first, suspects: watch.filter((path) => first.written.includes(path)) }),
          );
        }

        case "tidy": {
          const { first, suspects } = state;
          return dropByproducts({ base, commit: first.commit, commands, suspects }).map((commit) =>
            commit === work ? done(first) : go({ at: "final", commit }),
          );
        }

        case "final":
          return verify({ ...request, commit: state.commit }).map((verification) => done(verification));
      }
    },
  })({ at: "lockfiles" });
}

export function changedTests(files: string[], settings: Settings): string[] {
  return files.filter((path) => isProgramCode(path) && (isTestAsset(path, settings) || hasInlineTests(path, settings)));
}
