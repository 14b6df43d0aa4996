import type { AgentAdapter, Ask, GoalOrPlan, Rule, RunOptions, SettingsInput, Workflow } from "@plangate/core";
import type { Exec } from "../process/run-through-exec.ts";
import type { ProjectOptions } from "../project/project.ts";

/** Any setting may be given here too. It then overrides `plangate.yaml`, in this run and in the session's later ones. */
export interface RunnerOptions extends ProjectOptions, RunOptions, SettingsInput {
  /** By default, the `tasks` workflow. A session of your own workflow needs it again to be resumed. */
  workflow?: Workflow | undefined;
  /** The command line's own workflows: each resumes its sessions, and the first plans a goal by default. @internal */
  workflows?: readonly Workflow[] | undefined;
  /** The host of every role that names no other. Without one, the run stops as `failed` when it needs a worker. */
  adapter?: AgentAdapter | undefined;
  /** Further hosts, by the names that `roles` and `host` use. */
  adapters?: Record<string, AgentAdapter> | undefined;
  /** Without it or the adapter's `askUserQuestion`, the run ends as `waiting` at a question. */
  ask?: Ask | undefined;
  /** The person who answers through `ask`. By default, the system's name for the user. */
  by?: string | undefined;
  /** Your own checks. Their findings enter the plan's verdict. A run without any keeps the plan's earlier findings. */
  rules?: readonly Rule[] | undefined;
  /** Stops the run and its workers. The outcome is `cancelled`, and the session can still be resumed. */
  signal?: AbortSignal | undefined;
  /**
   * Takes the session from a runner on another machine. Nothing here can tell whether that one has died, so make sure.
   * A live runner on this machine is never replaced.
   */
  takeOver?: boolean | undefined;
  /** The environment of setup and `verify` commands. By default, the process's own. */
  env?: Record<string, string | undefined> | undefined;
  /** Runs setup and every command, in your own sandbox. A session that has had it runs no command without it. */
  exec?: Exec | undefined;
}

/**
 * A `plan` whose path already has a session resumes that, and takes in any change to the file. With `from`, the same
 * text and goal resume their session.
 */
export type StartOptions = RunnerOptions &
  GoalOrPlan & {
    /** Which of a Task Master file's lists to run. */
    tag?: string | undefined;
    /** The new session's id, of up to 50 letters, digits, `-` and `_`. One that is taken is refused as `session-busy`. */
    session?: string | undefined;
    /** Your own JSON, up to 64 kB, which every report of the session gives back. No worker sees it. */
    metadata?: Record<string, unknown> | undefined;
  };

/** What any run may be given, whether it starts a session or resumes one. */
export type LaunchOptions = Partial<Pick<StartOptions, keyof StartOptions>> & ResumeOptions;

export interface ResumeOptions extends RunnerOptions {
  /** May be left out when only one session is unfinished. */
  session?: string | undefined;
}

/** Whatever is no other option is a setting, so that a misspelt option is reported as one. */
export function splitOptions(options: LaunchOptions): { run: RunOptions; settings: SettingsInput } {
  const { yes, planOnly, only, requireVerified } = options;
  const run = { yes, planOnly, only, requireVerified };
  const others = [
    "cwd",
    "stateDirectory",
    "store",
    "workflow",
    "workflows",
    "adapter",
    "adapters",
    "ask",
    "by",
    "rules",
    "signal",
    "env",
    "exec",
    "takeOver",
    "goal",
    "plan",
    "from",
    "tag",
    "session",
    "metadata",
  ];
  const settings = Object.entries(options).filter(([key]) => !others.includes(key) && !(key in run));
  return { run, settings: Object.fromEntries(settings) };
}
