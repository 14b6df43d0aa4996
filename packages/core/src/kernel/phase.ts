import { z } from "zod";
import { isPlangateError, PlangateError } from "../base/errors.ts";
import type { Advance, Pass } from "./job.ts";
import { advanceNamed, Job } from "./job.ts";
import type { Change } from "./records.ts";
import type { Session } from "./session.ts";
import type { Node } from "./tree.ts";

export type Transition<State, Result> = ({ state: State } | { result: Result }) & { changes: Change[] };

export interface PhaseTools<State, Result> {
  /** Leaves this state, aborting whatever it still waits for, and starts the job of the given one. */
  go(state: State, ...changes: Change[]): Transition<State, Result>;
  done(result: Result, ...changes: Change[]): Transition<State, Result>;
  session: Session;
}

export interface PhaseDefinition<State, Result> {
  /** Stored with the state, so keep it stable. */
  name: string;
  /** Plain JSON. It is checked whenever a run takes the session up. */
  state: z.ZodType<State>;
  result: z.ZodType<Result>;
  /**
   * Names the one job that this state waits for and maps its result to a transition, or gives a transition at once.
   * It must be pure, and is asked again at every step: if it then names a different job, the old one is aborted.
   */
  next(state: State, tools: PhaseTools<State, Result>): Job<Transition<State, Result>> | Transition<State, Result>;
}

/** Call a phase with its first state to get a job. */
export type Phase<State, Result> = (initial: State) => Job<Result>;

const mostTransitionsWithoutWaiting = 10_000;

export function definePhase<State, Result>(definition: PhaseDefinition<State, Result>): Phase<State, Result> {
  const { name } = definition;
  const check = <Value>(schema: z.ZodType<Value>, value: unknown, what: string): Value => {
    const parsed = schema.safeParse(value);
    if (parsed.success) return parsed.data;
    const problems = z.prettifyError(parsed.error);
    throw new PlangateError("invalid-workflow", `The ${what} of phase "${name}" does not fit its schema.\n${problems}`);
  };

  function advance(initial: State, node: Node | undefined, pass: Pass): ReturnType<Advance<Result>> {
    const stored = node?.kind === "phase" && node.name === name ? node : undefined;
    let state = stored ? (stored.state as State) : initial;
    let child = stored?.child;
    if (stored && pass.event?.type === "started") state = check(definition.state, state, "stored state");

    const tools: PhaseTools<State, Result> = { go, done, session: pass.session };
    for (let count = 0; count < mostTransitionsWithoutWaiting; count += 1) {
      const progress = advanceNamed(() => jobOf(definition.next(state, tools)), child, pass);
      if ("node" in progress) return { node: { kind: "phase", name, state, child: progress.node } };

      const transition = progress.value;
      for (const change of transition.changes) change(pass.draft);
      if ("result" in transition) return { value: check(definition.result, transition.result, "result") };
      state = transition.state;
      child = undefined;
    }
    throw new PlangateError("invalid-workflow", `Phase "${name}" goes from state to state and never waits.`);
  }

  return (initial) =>
    new Job<Result>(
      (node, pass) => {
        try {
          return advance(initial, node, pass);
        } catch (cause) {
          if (isPlangateError(cause)) throw cause;
          // A run's reason is stored as text, so the stack goes into the message.
          const stack = (cause instanceof Error && cause.stack) || String(cause);
          throw new PlangateError("crashed", `Phase "${name}" threw ${stack}`, { cause });
        }
      },
      () => [name, initial],
    );
}

function jobOf<Value extends object>(next: Job<Value> | Value): Job<Value> {
  return "advance" in next ? (next as Job<Value>) : new Job(() => ({ value: next }));
}

function go<State>(state: State, ...changes: Change[]): Transition<State, never> {
  return { state, changes };
}

function done<Result>(result: Result, ...changes: Change[]): Transition<never, Result> {
  return { result, changes };
}
