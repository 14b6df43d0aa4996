import { PlangateError, type SessionStatus } from "@plangate/core";
import { z } from "zod";
import type { ScriptedTurn } from "../scripted/script.ts";
import type { StoppedRun } from "../simulator/run-session.ts";
import { ScriptNames } from "../simulator/script-names.ts";
import type { SimulateOptions } from "../simulator/simulate.ts";
import { type Departure, following, seededRandom, type Variation, variations, wandering } from "./choices.ts";
import type { Violation } from "./runner-process.ts";
import { type Path, walk } from "./walk.ts";

/** The simulator's options describe the honest path. On it, a question with no scripted answer is agreed to. */
export interface ExploreOptions extends Omit<SimulateOptions, "store"> {
  bounds?:
    | {
        /** Every path with at most this many departures from the honest one is tried. By default 1. */
        departures?: number | undefined;
        /** How many random paths are tried after those. By default 100. */
        samples?: number | undefined;
        /** A run that stores more steps than this counts as endless. By default 2,000. */
        steps?: number | undefined;
      }
    | undefined;
  /** Picks the random paths. By default 1. */
  seed?: number | undefined;
  /** By default, everything. Less makes a greater depth affordable. */
  vary?: readonly Variation[] | undefined;
  /** By default it is a failure if no path completes, since invariants about the end would then hold in vain. */
  mustComplete?: boolean | undefined;
  /** Further turns that a worker may take, by role and then by a name for the trace. */
  alternatives?: Record<string, Record<string, ScriptedTurn>> | undefined;
  /** By name. Each is called whenever a run stops, and is broken if it throws or returns `false`. */
  invariants?: Record<string, (run: StoppedRun) => unknown> | undefined;
}

/** A broken invariant, in plain JSON. */
export interface Counterexample extends Violation {
  /** For `replay`. With any one of these left out, the invariant holds. */
  trace: Departure[];
}

export interface Exploration {
  /** The first that was found, which ends the search. */
  failure: Counterexample | undefined;
  /** What was tried and found, in a sentence or two. */
  summary: string;
  /**
   * Every path with at most `departures` was tried and is sound, so it is -1 if the honest one is not. `complete`
   * means that no other path exists.
   */
  exhaustive: { runs: number; departures: number; complete: boolean };
  /** `departures` is the most that any of these took. */
  seeded: { runs: number; departures: number; seed: number };
  /** How many paths ended in each way. */
  endings: Partial<Record<SessionStatus, number>>;
}

const count = z.int().min(0);
const Search = z.object({
  bounds: z
    .strictObject({ departures: count.default(1), samples: count.default(100), steps: count.min(1).optional() })
    .prefault({}),
  seed: z.int().default(1),
  vary: z
    .array(z.enum(variations))
    .min(1)
    .default([...variations]),
  mustComplete: z.boolean().default(true),
  invariants: z.record(z.string(), z.function()).optional(),
});
const Trace = z.array(z.object({ at: z.string(), choice: z.string() }));

/** Tries a workflow on the simulator with other answers, worker results, command results, orders and crashes. */
export async function explore(options: ExploreOptions): Promise<Exploration> {
  const { bounds, seed, vary, mustComplete } = parse(Search, options, "options of explore");
  const exhaustive = { runs: 0, departures: -1, complete: false };
  const seeded = { runs: 0, departures: 0, seed };
  const endings: Exploration["endings"] = {};
  const names = new ScriptNames();
  let honest: Path | undefined;
  const tally = (path: Path, stage: { runs: number }): Path => {
    names.learn(path.world);
    stage.runs += 1;
    if (path.run && !path.violation) endings[path.run.status] = (endings[path.run.status] ?? 0) + 1;
    return path;
  };
  const conclude = async (path?: Path): Promise<Exploration> => {
    names.check(options, !path && endings.completed !== undefined);
    const isVain = mustComplete && !endings.completed;
    const failure = path ? await shrink(options, path) : isVain ? neverCompletes(honest?.run) : undefined;
    const found = { failure, exhaustive, seeded, endings };
    return { ...found, summary: summarize(found) };
  };

  // Breadth first, so that the first failure has the fewest departures.
  let level: Iterable<Departure[]> = [[]];
  while (exhaustive.departures < bounds.departures && !exhaustive.complete) {
    const branching: Branching[] = [];
    let hasMore = false;
    for (const trace of level) {
      const path = tally(
        await walkExactly(options, trace, "Make its scripts depend only on their arguments."),
        exhaustive,
      );
      if (path.violation) return conclude(path);
      if (!honest) names.check(options, false);
      honest ??= path;
      const { forks } = path.choices;
      const ahead = forks.slice(forks.findIndex(({ at }) => at === trace.at(-1)?.at) + 1);
      const open = ahead.filter(({ variation, choices }) => vary.includes(variation) && choices.length > 0);
      hasMore ||= open.length > 0;
      if (trace.length < bounds.departures) branching.push({ trace, open });
    }
    exhaustive.departures += 1;
    exhaustive.complete = !hasMore;
    level = extend(branching);
  }

  const random = seededRandom(seed);
  while (seeded.runs < bounds.samples && !exhaustive.complete) {
    const aim = bounds.departures + 2 + (seeded.runs % 6);
    const guide = wandering(random, honest?.choices.forks ?? [], vary, aim);
    const path = tally(await walk(options, guide), seeded);
    seeded.departures = Math.max(seeded.departures, path.choices.taken.length);
    if (path.violation) return conclude(path);
  }
  return conclude();
}

function neverCompletes(honest: StoppedRun | undefined): Counterexample {
  const ending = `The honest one ends as ${honest?.status}${honest?.reason ? `: ${honest.reason}` : "."}`;
  const message = `No path completes. If that is expected, pass \`mustComplete: false\`. ${ending}`;
  return { invariant: "completes", message, trace: [] };
}

/** One path, taken again. */
export interface Replay {
  failure: Counterexample | undefined;
  /** Each question, call to a port and departure, in order. */
  log: string[];
  /** As the last run that stopped by itself left the session. */
  run: StoppedRun | undefined;
}

/** Takes the path of a trace, with the options that it was found with. It throws if the trace no longer fits. */
export async function replay(options: ExploreOptions, trace: readonly Departure[]): Promise<Replay> {
  parse(Search, options, "options of replay");
  const advice = "Give it the options that it was found with, or explore again.";
  const { violation, choices, run } = await walkExactly(options, parse(Trace, trace, "steps of the trace"), advice);
  return { failure: violation && { ...violation, trace: choices.taken }, log: choices.log, run };
}

type Branching = { trace: Departure[]; open: Path["choices"]["forks"] };

function* extend(branching: Branching[]): Generator<Departure[]> {
  for (const { trace, open } of branching) {
    for (const { at, choices } of open) for (const choice of choices) yield [...trace, { at, choice }];
  }
}

async function walkExactly(options: ExploreOptions, trace: Departure[], advice: string): Promise<Path> {
  const path = await walk(options, following(trace));
  const missed = trace.find(({ at }) => !path.choices.taken.some((taken) => taken.at === at));
  if (!missed || path.violation) return path;
  throw new PlangateError("invalid-usage", `The session never offers "${missed.choice}" at "${missed.at}". ${advice}`);
}

/** Leaves departures out for as long as the same invariant still breaks. */
async function shrink(
  options: ExploreOptions,
  { violation, choices: { taken } }: Path,
): Promise<Counterexample | undefined> {
  for (const index of taken.keys()) {
    const shorter = await walk(options, following(taken.toSpliced(index, 1)));
    if (shorter.violation?.invariant === violation?.invariant) return shrink(options, shorter);
  }
  return violation && { ...violation, trace: taken };
}

function summarize({ failure, exhaustive, seeded, endings }: Omit<Exploration, "summary">): string {
  const some = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;
  if (failure?.invariant === "completes" && !endings.completed) return failure.message;
  if (failure) {
    const stage =
      seeded.runs > 0 ? `seeded run ${seeded.runs} (seed ${seeded.seed})` : `exhaustive run ${exhaustive.runs}`;
    const steps = failure.trace.map(({ at, choice }) => `\n  ${at}: ${choice}`).join("");
    return `Invariant "${failure.invariant}" broke in ${stage}. ${failure.message}${steps || "\n  on the honest path"}`;
  }
  const extent = exhaustive.complete ? "over every path" : `up to ${some(exhaustive.departures, "departure")}`;
  const beyond = `, then ${some(seeded.runs, "seeded run")} with up to ${some(seeded.departures, "departure")} (seed ${seeded.seed})`;
  const ended = Object.entries(endings).map(([status, paths]) => `${paths} ${status}`);
  return `No invariant broke. Exhaustive ${extent} in ${some(exhaustive.runs, "run")}${seeded.runs > 0 ? beyond : ""}. Endings: ${ended.join(", ")}.`;
}

function parse<Value>(schema: z.ZodType<Value>, value: unknown, what: string): Value {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new PlangateError("invalid-usage", `The ${what} are not valid.\n${z.prettifyError(parsed.error)}`);
}
