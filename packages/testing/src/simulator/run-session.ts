import {
  type Answer,
  type Change,
  definePlan,
  loadLanguage,
  type Question,
  type RunEvent,
  type Store,
} from "@plangate/core";
import { memoryFiles, queueStore, readPipeline } from "@plangate/core/formats";
import {
  adoptReading,
  type BuiltInOperations,
  Driver,
  type FileEntry,
  Ledger,
  landingTable,
  mergeSettings,
  overrideTask,
  type Reader,
  reportSession,
  resolveSettings,
  runTable,
} from "@plangate/core/internal";
import { counter } from "../scripted/script.ts";
import type { ScriptedAnswer, SimulatedRun, Simulation } from "./simulate.ts";
import { simulatedWorkers } from "./simulated-workers.ts";
import type { World } from "./world.ts";

/** What a simulation shows when a run has stopped. */
export type StoppedRun = Omit<Simulation, "resume">;

/** Stands between a runner and its world. */
export interface Interposer {
  store: Store;
  operations(operations: BuiltInOperations): BuiltInOperations;
  answer(question: Question): ScriptedAnswer;
}

/** One run of the world's session, from its stored state, as a new process would make it. */
export async function runSession(world: World, run: SimulatedRun, between?: Interposer): Promise<StoppedRun> {
  const { workflow, clock } = world;
  const { answers, statuses = {}, plan, rules, signal, onEvent, yes, planOnly, only, requireVerified, ...chosen } = run;
  const ledger = await Ledger.open(between?.store ?? world.store, world.session);
  const given = mergeSettings(chosen, ledger.records.get(runTable)?.given ?? {});
  const { settings, sources } = resolveSettings([
    { source: "options", values: given },
    { source: "default", values: workflow.defaults ?? {} },
  ]);
  world.settings = settings;
  await loadLanguage(settings.language);
  const changes: Change[] = plan ? [adoptReading({ plan: definePlan(plan), findings: [] }, rules ?? [])] : [];
  changes.push(...Object.entries(statuses).map(([task, status]) => overrideTask(task, status, "person")));

  const answer = between?.answer ?? answersOf(answers);
  const answerTo = (question: Question): Answer[] => {
    const value = answer(question);
    return value === undefined ? [] : [{ question: question.id, ...(typeof value === "string" ? { value } : value) }];
  };
  const operations = operationsOf(world, ledger.records);
  const driver = new Driver(ledger, {
    ...{ workflow, rules, signal, changes, owner: {}, isAlive: () => false, now: () => clock.now, person: "person" },
    setup: {
      options: { yes, planOnly, only, requireVerified },
      settings,
      given,
      sources,
      planPaths: workflow.documents?.paths ?? [],
      hasHost: true,
      needs: world.capabilities,
    },
    ask: (questions) => questions.flatMap(answerTo),
    operations: between?.operations(operations) ?? operations,
  });
  const tell = async (event: RunEvent) => onEvent?.(event);
  ledger.onCommit = (happened) => {
    world.events.push(...happened);
    if (onEvent) for (const event of happened) tell(event).catch((error) => driver.fail(error));
  };
  await driver.run();

  const landed = world.repository.filesOf(ledger.records.get(landingTable)?.tip ?? "commit-0");
  return {
    ...reportSession(ledger.records, false),
    events: [...world.events],
    requests: [...world.spawns],
    files: Object.fromEntries(landed),
    projectFiles: { ...world.folder },
  };
}

export function answersOf(answers: SimulatedRun["answers"]): (question: Question) => ScriptedAnswer {
  const next = counter();
  return (question) => {
    const scripted = answers?.[question.kind];
    return scripted instanceof Function ? scripted(question) : next([question.kind], scripted);
  };
}

function operationsOf(world: World, records: Reader): BuiltInOperations {
  const { clock } = world;
  const { commit: _commit, filesOf: _filesOf, ...repository } = world.repository;
  const projectFiles = memoryFiles(world.folder);
  const sightOf = async (path: string): Promise<FileEntry> => {
    const below = await projectFiles.list(path);
    return (await projectFiles.read(path)) ?? (below.length > 0 ? below : null);
  };
  return {
    ...repository,
    ...simulatedWorkers(world, records),
    ...queueStore(projectFiles, () => clock.now),
    look: ({ paths }) => Promise.all(paths.map(sightOf)),
    readPipeline: (input) => readPipeline(projectFiles, input),
    sleep: ({ seconds }, stop) => clock.sleep(seconds, stop),
  };
}
