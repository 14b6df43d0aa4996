import {
  type Answer,
  type Change,
  definePlan,
  loadLanguage,
  memoryStore,
  type PlanInput,
  type Question,
  type Rule,
  type RunEvent,
  type RunOptions,
  type SessionReport,
  type SettingsInput,
  type Store,
  type TaskStatus,
  taskWorkflow,
  type WorkerRequest,
  type Workflow,
} from "@plangate/core";
import { memoryFiles, queueStore, readPipeline } from "@plangate/core/formats";
import {
  adoptReading,
  type CommandResult,
  createSession,
  Driver,
  type HostNeeds,
  importedWorkflow,
  Ledger,
  mergeSettings,
  overrideTask,
  type Purpose,
  reportSession,
  resolveSettings,
  type Sight,
} from "@plangate/core/internal";
import { counter, type Sequence, turnsOf, type WorkerScript } from "../scripted/script.ts";
import { VirtualClock } from "./clock.ts";
import { memoryRepository } from "./memory-repository.ts";
import { simulatedWorkers, type World } from "./simulated-workers.ts";

/** An option's id, with any text. `undefined` is no answer. */
export type ScriptedAnswer = string | Omit<Answer, "question"> | undefined;

/** One run of a simulated session. Any setting may be given too. */
export interface SimulatedRun extends RunOptions, Omit<SettingsInput, "roles"> {
  /** By question kind. A question with no answer stays open, and the run ends as `waiting`. */
  answers?: Record<string, Sequence<ScriptedAnswer> | ((question: Question) => ScriptedAnswer)>;
  /** A person's overrides, by task id, made before the run. */
  statuses?: Record<string, TaskStatus>;
  /** Without a goal, the plan to run. In a later run, a person's edit of it. */
  plan?: PlanInput;
  rules?: readonly Rule[];
  signal?: AbortSignal;
  onEvent?(event: RunEvent): void;
}

export interface SimulateOptions extends SimulatedRun, WorkerScript {
  workflow?: Workflow;
  goal?: string;
  /** What the host needs a person to decide, in the `milestones` workflow. */
  capabilities?: HostNeeds;
  /** Where the session is kept. By default, in memory. */
  store?: Store;
  /** The project's files at the start. */
  files?: Record<string, string>;
  /**
   * How commands end, by task id and then by the tree that they run on. By default they fail on `tests`, and pass on
   * any other. A failure is run again once, so `["failed", "passed"]` is a flaky test.
   */
  results?: Record<string, { [Tree in Purpose]?: Sequence<CommandResult["outcome"]> }>;
}

export interface Simulation extends SessionReport {
  /** Of all its runs so far, like `requests`. */
  events: RunEvent[];
  requests: Pick<WorkerRequest, "role" | "task" | "brief" | "access">[];
  /** The files on the branch that tasks land on. */
  files: Record<string, string>;
  /** The files in the project's own folder: those at the start, and the feature queue. Documents are not written. */
  projectFiles: Record<string, string>;
  /** Runs the session again from its stored state, as a new process would. The script goes on where it was. */
  resume(run?: SimulatedRun): Promise<Simulation>;
}

const exitCodes = { passed: 0, failed: 1, "setup-failed": 1, "not-found": 127, "timed-out": null };
const epoch = Date.UTC(2030, 0, 1);

/** Runs a workflow in memory, on a virtual clock. A turn takes a minute and a command a second, unless scripted. */
export async function simulate(options: SimulateOptions): Promise<Simulation> {
  const {
    workflow: _workflow,
    goal,
    files = {},
    results,
    roles,
    tasks,
    capabilities,
    store = memoryStore(),
    ...first
  } = options;
  const workflow = options.workflow ?? (first.plan ? importedWorkflow() : taskWorkflow());
  const clock = new VirtualClock(epoch);
  const next = counter();
  const repository = memoryRepository(files, async ({ evidence }, command, signal) => {
    await clock.sleep(1, signal);
    const scripted = evidence && results?.[evidence.task]?.[evidence.purpose];
    const outcome =
      (scripted && next([evidence, command], scripted)) ?? (evidence?.purpose === "tests" ? "failed" : "passed");
    return {
      command,
      outcome,
      exitCode: exitCodes[outcome],
      tail: "",
    };
  });
  const folder = { ...files };
  const projectFiles = memoryFiles(folder);
  const sightOf = async (path: string): Promise<Sight> => {
    const below = await projectFiles.list(path);
    return (await projectFiles.read(path)) ?? (below.length > 0 ? below : null);
  };
  const look = ({ paths }: { paths: string[] }) => Promise.all(paths.map(sightOf));
  const world: World = { clock, repository, nextTurn: turnsOf({ roles, tasks }), spawns: [] };
  const events: RunEvent[] = [];
  const { session } = await createSession(store, {
    workflow,
    goal: goal ?? (first.plan?.goal || "Simulation"),
    createdAt: epoch,
  });

  async function resume(run: SimulatedRun = {}): Promise<Simulation> {
    const {
      answers,
      statuses = {},
      plan,
      rules,
      signal,
      onEvent,
      yes,
      planOnly,
      only,
      requireVerified,
      ...chosen
    } = run;
    const ledger = await Ledger.open(store, session);
    ledger.onCommit = (happened) => {
      events.push(...happened);
      for (const event of happened) onEvent?.(event);
    };
    const given = mergeSettings(chosen, ledger.records.get("run")?.given ?? {});
    const { settings, sources } = resolveSettings([
      { source: "options", values: given },
      { source: "default", values: workflow.defaults ?? {} },
    ]);
    await loadLanguage(settings.language);
    const changes: Change[] = plan ? [adoptReading({ plan: definePlan(plan), findings: [] }, rules ?? [])] : [];
    changes.push(...Object.entries(statuses).map(([task, status]) => overrideTask(task, status, "person")));

    const counted = counter();
    const answerTo = (question: Question): Answer[] => {
      const scripted = answers?.[question.kind];
      const value = scripted instanceof Function ? scripted(question) : counted([question.kind], scripted);
      return value === undefined ? [] : [{ question: question.id, ...(typeof value === "string" ? { value } : value) }];
    };
    const workers = simulatedWorkers(world, ledger.records);
    await new Driver(ledger, {
      ...{ workflow, rules, signal, changes, owner: {}, isAlive: () => false, now: () => clock.now, person: "person" },
      setup: {
        options: { yes, planOnly, only, requireVerified },
        settings,
        given,
        sources,
        planPaths: workflow.documents?.paths ?? [],
        hasHost: true,
        needs: capabilities,
      },
      ask: (questions) => questions.flatMap(answerTo),
      operations: {
        ...repository,
        ...workers,
        ...queueStore(projectFiles, () => clock.now),
        look,
        readPipeline: (input) => readPipeline(projectFiles, input),
        sleep: ({ seconds }, stop) => clock.sleep(seconds, stop),
      },
    }).run();

    const landed = repository.filesOf(ledger.records.get("landing")?.tip ?? "commit-0");
    return {
      ...reportSession(ledger.records, false),
      events: [...events],
      requests: [...world.spawns],
      files: Object.fromEntries(landed),
      projectFiles: { ...folder },
      resume,
    };
  }
  return resume(first);
}
