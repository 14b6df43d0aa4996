import type {
  Answer,
  Command,
  PlanInput,
  Question,
  QuestionKind,
  Rule,
  RunEvent,
  RunOptions,
  SessionReport,
  SettingsInput,
  Store,
  TaskStatus,
  TestCase,
  WorkerRequest,
  Workflow,
} from "@plangate/core";
import type { CommandPurpose, CommandResult, HostNeeds } from "@plangate/core/internal";
import type { Sequence, WorkerScript } from "../scripted/script.ts";
import type { SimulatedHooks } from "./memory-repository.ts";
import { runSession } from "./run-session.ts";
import { ScriptNames } from "./script-names.ts";
import { createWorld } from "./world.ts";

/** An option's id, with any text. `undefined` is no answer. */
export type ScriptedAnswer = string | Omit<Answer, "question"> | undefined;

/** One run of a simulated session. Any setting may be given too. */
export interface SimulatedRun extends RunOptions, Omit<SettingsInput, "roles"> {
  /** By question kind. A question with no answer stays open, and the run ends as `waiting`. */
  answers?:
    | { [Kind in QuestionKind]?: Sequence<ScriptedAnswer> | ((question: Question) => ScriptedAnswer) }
    | undefined;
  /** A person's overrides, by task id, made before the run. */
  statuses?: Record<string, TaskStatus> | undefined;
  /** Without a goal, the plan to run. In a later run, a person's edit of it. */
  plan?: PlanInput | undefined;
  rules?: readonly Rule[] | undefined;
  signal?: AbortSignal | undefined;
  /** If it throws or rejects, the run stops as `failed`. */
  onEvent?: ((event: RunEvent) => void) | undefined;
}

export interface SimulateOptions extends SimulatedRun, WorkerScript {
  workflow?: Workflow | undefined;
  goal?: string | undefined;
  /** What the host needs a person to decide, in the `milestones` workflow. */
  capabilities?: HostNeeds | undefined;
  /** Where the session is kept. By default, in memory. */
  store?: Store | undefined;
  /** The project's files at the start. */
  files?: Record<string, string> | undefined;
  /**
   * How commands end, by task id and then by the tree that they run on. By default they fail on `tests`, and pass on
   * any other. A failure is run again once, so `["failed", "passed"]` is a flaky test.
   */
  results?: Record<string, { [Tree in CommandPurpose]?: Sequence<CommandResult["outcome"]> }> | undefined;
  /** The named tests that a command finds in a tree. Where it gives any list, that decides in place of `results`. */
  testResults?: ((files: Record<string, string>, command: Command) => TestCase[] | undefined) | undefined;
  gitHooks?: SimulatedHooks | undefined;
  /** What a command prints in a tree. By default, whatever it must. */
  output?: ((files: Record<string, string>, command: Command) => string | undefined) | undefined;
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

/**
 * Runs a workflow in memory, on a virtual clock. A turn takes a minute and a command a second, unless scripted. It
 * rejects if the script names an unknown task, role or question kind.
 */
export async function simulate(options: SimulateOptions): Promise<Simulation> {
  const { world, first } = await createWorld(options);
  const names = new ScriptNames();
  async function resume(run: SimulatedRun = {}): Promise<Simulation> {
    const stopped = await runSession(world, run);
    names.learn(world).check({ ...options, answers: run.answers }, stopped.status === "completed");
    return { ...stopped, resume };
  }
  return resume(first);
}
