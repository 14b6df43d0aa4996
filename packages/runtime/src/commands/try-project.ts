import { readdir } from "node:fs/promises";
import type { CommandResult } from "@plangate/core/internal";
import { adviceOn, isManifest, lackOf, passedNothing, render } from "@plangate/core/internal";
import type { Environment } from "../git/git.ts";
import type { Exec } from "../process/run-through-exec.ts";
import { projectSecrets } from "../project/open-secrets.ts";
import type { LocalProject } from "../project/project.ts";
import { openRepository } from "../repository/open-repository.ts";
import { withScratch } from "../repository/scratch.ts";
import { loadSettings } from "../settings/load-settings.ts";

export interface ProjectTrial {
  /** Whether a run could start: setup works, and no check lacks what it needs. */
  ready: boolean;
  /** To make a checkout and run setup in it. */
  setupSeconds: number;
  /** The checks, or else the setup command that failed. */
  commands: (Pick<CommandResult, "outcome" | "seconds" | "tail"> & {
    run: string;
    tests?: { passed: number; failed: number; skipped: number };
    advice?: string;
  })[];
}

/** Runs setup and the checks in a checkout of the last commit, and stores nothing. Undefined if there is no project. */
export async function tryProject(
  project: LocalProject,
  given: Environment,
  signal: AbortSignal,
  exec?: Exec,
): Promise<ProjectTrial | undefined> {
  const { root, git } = project;
  // Outside git the whole folder would be copied, and it may be anyone's home.
  if (!git && !(await readdir(root)).some((name) => name === "plangate.yaml" || isManifest(name))) return undefined;
  const { settings } = await loadSettings(root, {});
  const { NODE_TEST_CONTEXT: _context, ...inherited } = given;
  const env = { ...inherited, PLANGATE_WORKER: "doctor" };

  return withScratch(async (stateDirectory) => {
    const place = { root, git, stateDirectory };
    const { mask } = await projectSecrets(place, settings, given);
    const repository = await openRepository({
      ...place,
      session: "doctor",
      settings,
      env,
      exec,
      track() {},
      planPaths: () => [],
    });
    try {
      const { head: commit, checks = [] } = await repository.inspect({}, signal);
      if (!commit) return undefined;
      const startedAt = performance.now();
      const setup = await repository.run({ commit, commands: [] }, signal);
      const setupSeconds = Math.round(performance.now() - startedAt) / 1000;
      const { results } =
        setup.results.length > 0
          ? setup
          : await repository.run({ commit, commands: settings.checks ?? checks }, signal);
      const isStuck = (result: CommandResult) =>
        result.outcome === "setup-failed" || (passedNothing(result) && lackOf(result));
      const commands = results.map((result) => ({
        run: mask.text(result.command.run),
        outcome: result.outcome,
        seconds: result.seconds,
        tail: result.outcome === "passed" ? "" : mask.text(result.tail),
        tests: result.tests && {
          passed: result.tests.passed,
          failed: result.tests.failed,
          skipped: result.tests.skipped,
        },
        advice: adviceOn(result).map((advice) => render(advice))[0],
      }));
      return { ready: !results.some(isStuck), setupSeconds, commands };
    } finally {
      await repository.dispose();
    }
  });
}
