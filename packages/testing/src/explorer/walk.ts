import { setImmediate as breathe } from "node:timers/promises";
import { memoryStore, type PlanInput } from "@plangate/core";
import { messageOf, runTable } from "@plangate/core/internal";
import { runSession, type StoppedRun } from "../simulator/run-session.ts";
import type { World } from "../simulator/world.ts";
import { createWorld } from "../simulator/world.ts";
import { Choices, type Guide } from "./choices.ts";
import { varyAnswers, varyOutcomes, varyTurns } from "./departures.ts";
import { brokenProject, unpaidTests } from "./evidence.ts";
import type { ExploreOptions } from "./explore.ts";
import { lostWorker, unexplainedStop } from "./invariants.ts";
import { RunnerProcess, type Violation } from "./runner-process.ts";
import { Witness } from "./witness.ts";

export interface Path {
  world: World;
  choices: Choices;
  /** As the last run that stopped by itself left it. */
  run: StoppedRun | undefined;
  violation: Violation | undefined;
}

/**
 * Takes one new session along one path. It is resumed after a crash, and after any run with a departure in it, as a
 * person would come back to a question or try a host again.
 */
export async function walk(options: ExploreOptions, guide: Guide): Promise<Path> {
  const {
    bounds,
    seed: _seed,
    vary: _vary,
    mustComplete: _must,
    invariants = {},
    alternatives,
    ...simulation
  } = options;
  const { world, first } = await createWorld({ ...simulation, store: memoryStore() });
  const { plan, statuses = {}, ...later } = first;
  const choices = new Choices(guide);
  const witness = new Witness(world, first.yes);
  varyTurns(world, witness.records, choices, alternatives);
  varyOutcomes(world, witness.records, choices);
  const around = {
    ...{ witness, choices, answer: varyAnswers(first.answers, choices) },
    ...{ overridden: Object.keys(statuses), mostSteps: bounds?.steps ?? 2000 },
  };

  const path: Path = { world, choices, run: undefined, violation: undefined };
  for (let next = first; ; ) {
    const before = choices.taken.length;
    const runner = new RunnerProcess(around);
    const ending = await Promise.race([runner.stopped, runSession(world, next, runner)]).catch((error): Violation => {
      // On the honest path it is the options that are wrong.
      if (choices.taken.length === 0) throw error;
      return { invariant: "ends", message: `The runner threw an error: ${messageOf(error)}` };
    });
    runner.end();
    if (ending === "crashed") await breathe();
    else if ("invariant" in ending) return { ...path, violation: ending };
    else {
      choices.log.push(`run stops: ${ending.status}${ending.code ? ` (${ending.code})` : ""}`);
      path.run = ending;
      path.violation =
        builtInViolation(witness, ending, around.overridden) ?? (await userViolation(invariants, ending));
      if (path.violation || ending.ended || choices.taken.length === before) return path;
    }

    // A crash before the first step was stored has lost the plan and the overrides.
    if (!witness.records.get(runTable)) continue;
    const isEdited = plan && !path.run?.ended && choices.choose("answers", "plan between runs", { edited: true });
    next = isEdited ? { ...later, plan: edited(plan, choices.taken.length) } : later;
  }
}

function edited(plan: PlanInput, edit: number): PlanInput {
  return { ...plan, tasks: plan.tasks.map((task) => ({ ...task, title: `${task.title} (edit ${edit})` })) };
}

function builtInViolation(witness: Witness, run: StoppedRun, overridden: string[]): Violation | undefined {
  const worked = run.tasks.filter(
    ({ id, status, commit }) => status === "completed" && commit && !overridden.includes(id),
  );
  const messages = {
    workers: lostWorker(witness, run),
    ends: unexplainedStop(witness, run),
    evidence: run.status === "completed" ? worked.map(({ id }) => unpaidTests(witness, id)).find(Boolean) : undefined,
    checks: run.status === "completed" ? brokenProject(witness) : undefined,
  };
  for (const [invariant, message] of Object.entries(messages)) if (message) return { invariant, message };
  return undefined;
}

async function userViolation(
  invariants: NonNullable<ExploreOptions["invariants"]>,
  run: StoppedRun,
): Promise<Violation | undefined> {
  for (const [invariant, holds] of Object.entries(invariants)) {
    try {
      if ((await holds(run)) === false)
        return { invariant, message: `It does not hold when the run stops as ${run.status}.` };
    } catch (error) {
      return { invariant, message: messageOf(error) };
    }
  }
  return undefined;
}
