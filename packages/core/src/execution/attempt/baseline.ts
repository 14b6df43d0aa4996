import { z } from "zod";
import { pathsOverlap } from "../../base/paths.ts";
import { namedPaths } from "../../evidence/named-paths.ts";
import { effect, type Job } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Task } from "../../plan/plan.ts";
import { CommandSchema } from "../../plan/plan.ts";
import { isFailingRun, Verified, verify } from "./verify.ts";

const State = z.object({ commands: z.array(CommandSchema).optional() });
const Result = Verified;

/**
 * Finds the commands that fail before any work, whose failure afterwards would prove nothing about a new test.
 * A command that names a file which the task is to create cannot pass yet, so it is not run.
 */
export function baseline(task: Task, base: string): Job<Verified> {
  return definePhase({
    name: "baseline",
    state: State,
    result: Result,
    next({ commands }, { go, done }) {
      if (commands) {
        return verify({ task: task.id, purpose: "baseline", commit: base, commands }).map(({ failures, ...left }) =>
          done({
            failures: failures.filter((failure) => isFailingRun(failure) || failure.outcome === "timed-out"),
            ...left,
          }),
        );
      }
      const isOurs = (path: string) => task.writes.some((pattern) => pathsOverlap(pattern, path));
      const paths = task.verify.flatMap(namedPaths).filter(isOurs);
      if (paths.length === 0) return go({ commands: task.verify });
      return effect("read", () => ({ commit: base, paths })).map((texts) => {
        const missing = paths.filter((_path, index) => texts[index] === null);
        return go({
          commands: task.verify.filter((command) => !namedPaths(command).some((path) => missing.includes(path))),
        });
      });
    },
  })({});
}
