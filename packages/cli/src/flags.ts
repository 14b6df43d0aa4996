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

export const sessionFlag = () => new Option("--session <id>", "Choose among several sessions.").argParser(text);
export const yesFlag = () => new Option("-y, --yes", "Answer questions automatically where a rule allows it.");
export const byFlag = () => new Option("--by <name>", "Record who decided, by default your user name.").argParser(text);
export const tagFlag = () => new Option("--tag <name>", "Choose a list in a Task Master file.").argParser(text);

export const settingsGroup = "Settings, which the session remembers:";

/** For every command that starts workers. No flag has a default, which would hide `plangate.yaml` and earlier choices. */
export function addHostFlags(command: Command): Command {
  return command
    .addOption(sessionFlag())
    .option("--take-over", "Replace a dead runner on another machine.")
    .optionsGroup(settingsGroup)
    .option(
      "--host <host>",
      "Run workers on claude, codex, opencode, a name under hosts, or an adapter module's path.",
      text,
    )
    .option("--model <name>", "Use this model on the host.", text)
    .option("--language <tag>", "Show questions, plans and progress in en, zh-CN, ko or pt-BR.", text)
    .option("--max-time <time>", "Limit working time, such as 30m. Give none to lift the limit.", text)
    .option("--max-tokens <n>", "Limit tokens. Give none to lift the limit.", orNone(wholeNumber))
    .option("--max-cost <usd>", "Limit cost in US dollars. Give none to lift the limit.", orNone(amount));
}

export function addRunFlags(command: Command): Command {
  const separation = new Option(
    "--separation <mode>",
    "Choose how strictly testing, implementing and auditing go to separate workers.",
  );
  const strategy = new Option("--strategy <where>", "Choose where finished work goes.");
  command
    .addOption(yesFlag())
    .addOption(new Option("--auto", "Same as --yes.").implies({ yes: true }))
    .option("--require-verified", "Run no task that lacks a verify command.");
  return addHostFlags(command)
    .addOption(separation.choices(["off", "recommended", "strict"]))
    .addOption(strategy.choices(["worktree", "branch", "current", "ask"]))
    .option("--branch <name>", "Name the new branch.", text)
    .option("--concurrency <n>", "Run this many tasks at once.", wholeNumber)
    .option("--attempts <n>", "Block a task after this many failures.", wholeNumber);
}

export function addGenerationFlags(command: Command): Command {
  return command
    .optionsGroup(settingsGroup)
    .addOption(new Option("--shape <shape>", "Choose the layout of the task files.").choices(["flat", "nested"]))
    .option("--tdd", "Plan every feature test-first.")
    .option("--cli-execute", "Write a Codex command into each step, for other tools.");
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
