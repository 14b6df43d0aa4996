import type { SettingsInput } from "@plangate/core";
import { type Command, InvalidArgumentError, Option } from "commander";

export interface PlaceFlags {
  cwd?: string;
  stateDir?: string;
}

export interface DecisionFlags {
  session?: string;
  by?: string;
}

type PlanningSetting = "shape" | "tdd" | "cliExecute" | "skipInterview" | "language";
type Limit = "none" | number;

export interface RunFlags
  extends Pick<
    SettingsInput,
    "host" | "model" | "separation" | "strategy" | "branch" | "concurrency" | "attempts" | PlanningSetting
  > {
  workflow?: string;
  insert?: string;
  from?: string;
  batch?: boolean;
  context?: string[];
  tag?: string;
  session?: string;
  yes?: boolean;
  maxTime?: string;
  maxTokens?: Limit;
  maxCost?: Limit;
  requireVerified?: boolean;
  takeOver?: boolean;
  planOnly?: boolean;
  only?: string[];
  dryRun?: boolean;
}

export const sessionFlag = () => new Option("--session <id>", "which session, when there are several").argParser(text);
export const yesFlag = () => new Option("-y, --yes", "let policy answer the questions that have one");
export const byFlag = () => new Option("--by <name>", "who decided (default: your user name)").argParser(text);
export const tagFlag = () => new Option("--tag <name>", "which list of a Task Master file").argParser(text);

const settingsGroup = "Settings, which the session remembers:";

/** For every command that starts workers. No flag has a default, which would hide `plangate.yaml` and earlier choices. */
export function addHostFlags(command: Command): Command {
  return command
    .addOption(sessionFlag())
    .option("--take-over", "replace a runner on another machine, which is gone")
    .optionsGroup(settingsGroup)
    .option("--host <host>", "claude, codex, opencode, or an adapter module's path", text)
    .option("--model <name>", "the host's model", text)
    .option("--language <tag>", "of questions, plans and progress: en, zh-CN, ko or pt-BR", text)
    .option("--max-time <time>", "limit on working time, such as 30m, or none", text)
    .option("--max-tokens <n>", "limit on tokens, or none", orNone(wholeNumber))
    .option("--max-cost <usd>", "limit on cost in US dollars, or none", orNone(amount));
}

export function addRunFlags(command: Command): Command {
  const separation = new Option("--separation <mode>", "how far test, implement and audit are kept apart");
  const strategy = new Option("--strategy <where>", "where finished tasks land");
  command
    .addOption(yesFlag())
    .addOption(new Option("--auto", "the same as --yes").implies({ yes: true }))
    .option("--require-verified", "run no task that lacks a verify command");
  return addHostFlags(command)
    .addOption(separation.choices(["off", "recommended", "strict"]))
    .addOption(strategy.choices(["worktree", "branch", "current", "ask"]))
    .option("--branch <name>", "the name of the new branch", text)
    .option("--concurrency <n>", "how many tasks run at once", wholeNumber)
    .option("--attempts <n>", "how often a task may fail before it is blocked", wholeNumber);
}

export function addGenerationFlags(command: Command): Command {
  return command
    .optionsGroup(settingsGroup)
    .addOption(new Option("--shape <shape>", "the layout of the task files").choices(["flat", "nested"]))
    .option("--tdd", "plan every feature test-first")
    .option("--cli-execute", "write a Codex command into each step, for other tools");
}

/** The settings that were given, and no others. */
export function settingsOf(flags: RunFlags): SettingsInput {
  const { host, model, separation, strategy, branch, concurrency, attempts } = flags;
  const { shape, tdd, cliExecute, skipInterview, language } = flags;
  const lifted = <Value>(limit: Value | "none") => (limit === "none" ? null : limit);
  const limits = given({ time: lifted(flags.maxTime), tokens: lifted(flags.maxTokens), cost: lifted(flags.maxCost) });
  const milestones = given({ batch: flags.batch, context: flags.context });
  return {
    ...given({ host, model, separation, strategy, branch, concurrency, attempts }),
    ...given({ shape, tdd, cliExecute, skipInterview, language }),
    ...(Object.keys(limits).length > 0 && { limits }),
    ...(Object.keys(milestones).length > 0 && { milestones }),
  };
}

function given<Values extends object>(values: Values): Partial<Values> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<Values>;
}

/** An unset shell variable gives a blank or swallows the next flag, and neither must pass for a choice. */
export function text(value: string): string {
  if (!value.trim() || value.startsWith("--")) throw new InvalidArgumentError("Give it a value.");
  return value;
}

export function idList(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(",").map((id) => text(id).trim())];
}

export function wholeNumber(value: string): number {
  if (/^0*[1-9]\d{0,14}$/.test(value)) return Number(value);
  throw new InvalidArgumentError("Give a whole number, 1 or more.");
}

function amount(value: string): number {
  if (/^\d*\.?\d+$/.test(value) && Number(value) > 0) return Number(value);
  throw new InvalidArgumentError("Give a number above 0, such as 2.50.");
}

function orNone(parse: (value: string) => number): (value: string) => Limit {
  return (value) => (value === "none" ? value : parse(value));
}
