import { matchesPath } from "../base/paths.ts";
import type { Job } from "../kernel/job.ts";
import type { CommandResult } from "../ports/repository.ts";
import type { Settings } from "../settings/settings.ts";
import { runOnceSetUp } from "./await-setup.ts";

export function isGenerated(path: string, { generated }: Settings): boolean {
  return generated.some(({ paths }) => paths.some((pattern) => matchesPath(pattern, path)));
}

/** Runs the project's generators on a commit, and gives it with what they made. */
export function generate(
  task: string,
  commit: string,
  { generated }: Settings,
): Job<{ commit: string; failure?: CommandResult }> {
  const commands = generated.map(({ run, cwd }) => ({ run, cwd }));
  return runOnceSetUp(task, { commit, commands, keep: generated.flatMap(({ paths }) => paths) }).map((run) => ({
    commit: run.commit,
    failure: run.results.find(({ outcome }) => outcome !== "passed"),
  }));
}
