import {
  type Command,
  memoryStore,
  type RunEvent,
  type Store,
  type Task,
  taskWorkflow,
  type Workflow,
} from "@plangate/core";
import {
  amended,
  type CommandResult,
  createSession,
  type HostNeeds,
  importedWorkflow,
  planTable,
  type Reader,
  type RunRequest,
  type Spawn,
  sessionLeaves,
} from "@plangate/core/internal";
import { counter, type ScriptedTurn, turnsOf } from "../scripted/script.ts";
import { VirtualClock } from "./clock.ts";
import { type MemoryRepository, memoryRepository } from "./memory-repository.ts";
import type { SimulatedRun, SimulateOptions } from "./simulate.ts";

export type Outcome = CommandResult["outcome"];

/** Everything of a simulation that outlives a run. */
export interface World {
  workflow: Workflow;
  capabilities: HostNeeds | undefined;
  clock: VirtualClock;
  store: Store;
  session: string;
  repository: MemoryRepository;
  /** The project's own folder. */
  folder: Record<string, string>;
  nextTurn(spawn: Spawn): ScriptedTurn;
  nextOutcome(request: RunRequest, command: Command): Outcome;
  spawns: Spawn[];
  events: RunEvent[];
}

const exitCodes = { passed: 0, failed: 1, "setup-failed": 1, "not-found": 127, "timed-out": null };
const epoch = Date.UTC(2030, 0, 1);

/** A world with a new session in it, and the options that are left for its first run. */
export async function createWorld(options: SimulateOptions): Promise<{ world: World; first: SimulatedRun }> {
  const {
    workflow: chosen,
    goal,
    files = {},
    results,
    roles,
    tasks,
    capabilities,
    store = memoryStore(),
    ...first
  } = options;
  const workflow = chosen ?? (first.plan ? importedWorkflow() : taskWorkflow());
  const clock = new VirtualClock(epoch);
  const next = counter();
  const { session } = await createSession(store, {
    workflow,
    goal: goal ?? (first.plan?.goal || "Simulation"),
    createdAt: epoch,
  });
  const world: World = {
    ...{ workflow, capabilities, clock, store, session, folder: { ...files }, spawns: [], events: [] },
    repository: memoryRepository(files, async (request, command, signal) => {
      await clock.sleep(1, signal);
      const outcome = world.nextOutcome(request, command);
      return { command, outcome, exitCode: exitCodes[outcome], tail: "" };
    }),
    nextTurn: turnsOf({ roles, tasks }),
    nextOutcome({ evidence }, command) {
      const scripted = evidence && results?.[evidence.task]?.[evidence.purpose];
      return (scripted && next([evidence, command], scripted)) ?? (evidence?.purpose === "tests" ? "failed" : "passed");
    },
  };
  return { world, first };
}

/** A task of the session's plan, as people's answers have left it. */
export function taskOf(records: Reader, id: string | undefined): Task | undefined {
  const task = id !== undefined && records.get(planTable) ? sessionLeaves(records).get(id) : undefined;
  return task && amended(records, task);
}
