import type { Settings, TestCase } from "@plangate/core";
import {
  type Command,
  memoryStore,
  type RunEvent,
  type Store,
  type Task,
  taskWorkflow,
  type Workflow,
} from "@plangate/core";
import type { RawResult } from "@plangate/core/internal";
import {
  amended,
  type CommandResult,
  createSession,
  type HostNeeds,
  importedWorkflow,
  isProgramCode,
  isTestAsset,
  planTable,
  type Reader,
  type RunRequest,
  SettingsSchema,
  type Spawn,
  sessionLeaves,
  watchOutput,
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
  /** Of the latest run. */
  settings: Settings;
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
    testResults: tests,
    output,
    gitHooks,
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
  const seen = new Map<string, RawResult>();

  async function execute(
    request: RunRequest,
    command: Command,
    round: number,
    signal: AbortSignal,
  ): Promise<RawResult> {
    const key = JSON.stringify([request.commit, round, command.run, command.cwd, command.prints]);
    // Another commit is run only to compare with, which takes no time and uses up no script.
    const earlier = (request.isComparison || request.since?.length === 0) && seen.get(key);
    if (earlier) return earlier;
    if (!request.isComparison && !request.startOnly) await clock.sleep(1, signal);
    const tree = Object.fromEntries(world.repository.filesOf(request.commit));
    const named = tests?.(tree, command);
    const fails = named?.some((test) => test.outcome === "failed");
    const outcome = named ? (fails ? "failed" : "passed") : world.nextOutcome(request, command);
    const found = named ?? (outcome === "passed" ? passingTests(tree, world.settings) : undefined);
    const [tail, watcher] = [output?.(tree, command) ?? command.prints ?? "", watchOutput(command)];
    watcher.add(tail);
    const ended = { command, outcome, exitCode: exitCodes[outcome], tail, unprinted: watcher.missing() };
    const result = { ...ended, results: found && { tests: found } };
    seen.set(key, result);
    return result;
  }

  const world: World = {
    ...{ workflow, capabilities, clock, store, session, folder: { ...files }, spawns: [], events: [] },
    settings: SettingsSchema.parse({}),
    repository: memoryRepository(files, () => world.settings, execute, gitHooks),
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

/** One test in each file that may hold any, and one that is always there. */
function passingTests(files: Record<string, string>, settings: Settings): TestCase[] {
  const paths = Object.keys(files).filter((path) => isProgramCode(path) && isTestAsset(path, settings));
  return [...paths.map((file) => ({ file, name: "works" })), { name: "works" }].map((test) => ({
    ...test,
    outcome: "passed",
  }));
}
