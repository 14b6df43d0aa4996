import { z } from "zod";
import { lockfilesOf } from "../evidence/manifests.ts";
import { effect, type Job } from "../kernel/job.ts";
import { definePhase } from "../kernel/phase.ts";
import type { Task } from "../plan/plan.ts";
import type { Progress } from "./task-record.ts";
import { type Verification, verify } from "./verify.ts";

const State = z.object({
  at: z.enum(["lockfiles", "first", "final"]),
  commit: z.string(),
  lockfiles: z.array(z.string()),
});
const Result = z.custom<Verification>();

/**
 * Verifies a task's work as it is to land: with the lockfiles that its manifests call for. If that changes the tree,
 * the commands run again, so the result is always of the commit that it names.
 */
export function verifyWork(task: Task, { work, files }: Progress): Job<Verification> {
  return definePhase({
    name: "work",
    state: State,
    result: Result,
    next(state, { go, done }) {
      const { commit, lockfiles } = state;
      const request = { task: task.id, purpose: "work", commit, commands: task.verify } as const;
      switch (state.at) {
        // A project that keeps no lockfile is not given one.
        case "lockfiles": {
          const paths = [...new Set(files.flatMap(lockfilesOf))];
          if (paths.length === 0) return go({ ...state, at: "first" });
          return effect("read", () => ({ commit, paths })).map((texts) =>
            go({ ...state, at: "first", lockfiles: paths.filter((_path, index) => texts[index] !== null) }),
          );
        }

        case "first":
          return verify({ ...request, keep: lockfiles }).map((verification) =>
            verification.commit === commit
              ? done(verification)
              : go({ ...state, at: "final", commit: verification.commit }),
          );

        case "final":
          return verify(request).map((verification) => done(verification));
      }
    },
  })({ at: "lockfiles", commit: work, lockfiles: [] });
}
