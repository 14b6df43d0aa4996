import type { Readable, Writable } from "node:stream";
import type { AgentAdapter, Language, Rule, Workflow } from "@plangate/core";
import type { Exec, ProjectOptions } from "@plangate/runtime";
import type { Screen } from "./views/screen.ts";

export type Environment = Record<string, string | undefined>;
export type Output = Writable & { isTTY?: boolean; columns?: number; rows?: number };

export interface CliOptions {
  /** Questions are asked only when this and `stderr` are terminals. */
  stdin?: (Readable & { isTTY?: boolean }) | undefined;
  /** Gets the result: a page of text, or one JSON value. */
  stdout: Output;
  /** Gets progress, questions and errors. */
  stderr: Output;
  /** What `--cwd` is relative to, and its default. By default, the process's own. */
  cwd?: string | undefined;
  /** For hosts, the plan's commands and colour. By default, the process's own. */
  env?: Environment | undefined;
  /** Stops a run and its workers. The session can be resumed. */
  signal?: AbortSignal | undefined;
  /** What a user types before a command's name. By default, `plangate`. */
  name?: string | undefined;
  /** Your own checks, for every plan that a command checks, shows or runs. */
  rules?: readonly Rule[] | undefined;
  /** Your own hosts, by the name that `--host` and the settings use. The first is the default. */
  adapters?: Record<string, AgentAdapter> | undefined;
  /** Runs setup and every command, in your own sandbox. */
  exec?: Exec | undefined;
  /** Your own workflows, for `--workflow` to name and for their sessions to resume with. The first is the default. */
  workflows?: readonly Workflow[] | undefined;
}

/** What every command is given. */
export interface Invocation
  extends Pick<CliOptions, "stdin" | "stdout" | "stderr" | "signal" | "rules" | "exec" | "adapters" | "workflows"> {
  env: Environment;
  json: boolean;
  place: ProjectOptions & { cwd: string };
  /** What the terminal has shown already: questions by their ids, and notices. */
  shown?: Set<string>;
  /** A line that the user can paste to run another command in the same place. */
  spell: Spell;
  /** The line that was typed, less one flag if it is named. */
  spellWithout(flag?: string): string;
}

export type Spell = (...words: string[]) => string;

/** What a command gives back. The MCP server and `logs --follow` give none, and write to stdout themselves. */
export interface CommandOutcome {
  exitCode: number;
  json: unknown;
  /** Of the text. By default, English. */
  language?: Language | undefined;
  text(screen: Screen): string | Promise<string>;
}
