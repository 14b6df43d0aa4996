import { digest } from "../base/digest.ts";
import type { Text } from "../messages/message.ts";
import type { Effect, Operations } from "../ports/effects.ts";
import type { Overlay } from "./record-set.ts";
import { need } from "./records.ts";
import type { Session } from "./session.ts";
import { countLiveReads, sessionDigest } from "./session.ts";
import type { KernelEvent } from "./step.ts";
import { runTable } from "./tables.ts";
import type { Node } from "./tree.ts";

/** What every job sees during one step. */
export interface Pass {
  session: Session;
  draft: Overlay;
  /** Given on the first pass over the tree only. */
  event: KernelEvent | undefined;
  /** Whether records may have been changed from outside since the last step. */
  disturbed: boolean;
  effects: Effect[];
  nextId(): number;
}

export type Advance<Value> = (node: Node | undefined, pass: Pass) => { node: Node } | { value: Value };

/** Something to wait for. A job is only a description: it is rebuilt from state at every step, and never stored. */
export class Job<Value> {
  /**
   * Moves the job on from its stored node. A node that belongs to some other job is dropped, which aborts it.
   * @internal
   */
  readonly advance: Advance<Value>;

  /**
   * Tells it from other jobs that store the same kind of node.
   * @internal
   */
  readonly identity: (() => unknown) | undefined;

  /** @internal */
  constructor(advance: Advance<Value>, identity?: () => unknown) {
    this.advance = advance;
    this.identity = identity;
  }

  /** `convert` is called once, when the result arrives. */
  map<Mapped>(convert: (value: Value) => Mapped): Job<Mapped> {
    return new Job((node, pass) => {
      const progress = this.advance(node, pass);
      return "node" in progress ? progress : { value: convert(progress.value) };
    }, this.identity);
  }
}

/**
 * Advances the job that a phase or a group now names, from the start if the node is another job's. Identities are
 * compared only if the session reads differently, or if naming the job made a live read, since otherwise a pure `next`
 * names the same job.
 */
export function advanceNamed<Value>(
  name: () => Job<Value>,
  node: Node | undefined,
  pass: Pass,
): ReturnType<Advance<Value>> {
  const reads = countLiveReads(pass.draft);
  const job = name();
  if (!job.identity) return job.advance(node, pass);
  const seen = sessionDigest(pass.draft);
  const known = node?.job?.seen === seen && countLiveReads(pass.draft) === reads ? node.job.id : undefined;
  const id = known ?? digest(job.identity()).slice(0, 12);
  const progress = job.advance(node?.job && node.job.id !== id ? undefined : node, pass);
  return "node" in progress ? { node: { ...progress.node, job: { id, seen } } } : progress;
}

type Port<Type> = Record<keyof Type, (input: never, signal: AbortSignal) => Promise<unknown>>;

/** Makes jobs that have a port carry out an operation. A new runner asks again, so `input` is built only when sent. */
export function effectsOf<Operations extends Port<Operations>>() {
  return <Type extends keyof Operations & string>(
    type: Type,
    input: () => Parameters<Operations[Type]>[0],
    worker?: string,
  ) => {
    type Result = Awaited<ReturnType<Operations[Type]>>;
    return new Job<Result>((node, pass) => {
      const { event } = pass;
      if (node?.kind === "effect" && node.type === type && node.worker === worker) {
        if (event?.type === "result" && event.effect === node.id) return { value: event.value as Result };
        if (event?.type !== "started") return { node };
      }
      const id = pass.nextId();
      pass.effects.push({ id, type, input: input() });
      return { node: { kind: "effect", id, type, worker } };
    });
  };
}

export const effect = effectsOf<Operations>();

/** A timer stands still while its machine is suspended, so a long sleep looks at the clock this often. */
const longestSleep = 600;

/** Waits for a time, in milliseconds since the epoch. A new runner waits for what is left. */
export function sleepUntil(time: number): Job<undefined> {
  return new Job<undefined>((node, pass) => {
    const left = (time - pass.draft.now) / 1000;
    if (left <= 0) return { value: undefined };
    const sleep = effect("sleep", () => ({ seconds: Math.min(left, longestSleep) })).map(() => undefined);
    const progress = sleep.advance(node, pass);
    return "node" in progress ? progress : sleep.advance(undefined, pass);
  });
}

/** Waits for another part of the workflow to make a condition true. */
export function until(condition: () => boolean): Job<undefined> {
  return new Job<undefined>(() => (condition() ? { value: undefined } : { node: { kind: "until" } }));
}

/**
 * Waits for the next run. This run ends with the given status once nothing else is in flight, and loses nothing:
 * the job finishes as soon as the session is resumed.
 */
export function stop(status: "waiting" | "blocked" | "failed", reason: Text): Job<undefined> {
  return new Job<undefined>((node, { draft }) => {
    const run = need(draft, runTable).number;
    if (node?.kind !== "stop") return { node: { kind: "stop", run, status, reason } };
    return node.run === run ? { node } : { value: undefined };
  });
}
