import type { Text } from "../messages/message.ts";
import { need } from "./records.ts";
import type { Session } from "./session.ts";
import type { Overlay } from "./record-set.ts";
import type { Effect, InputOf, Operation, ResultOf } from "../ports/effects.ts";
import type { KernelEvent } from "./step.ts";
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

  /** @internal */
  constructor(advance: Advance<Value>) {
    this.advance = advance;
  }

  /** `convert` is called once, when the result arrives. */
  map<Mapped>(convert: (value: Value) => Mapped): Job<Mapped> {
    return new Job((node, pass) => {
      const progress = this.advance(node, pass);
      return "node" in progress ? progress : { value: convert(progress.value) };
    });
  }
}

/** Has a port carry out an operation. A new runner asks for it again, so `input` is built only when it is sent. */
export function effect<Type extends Operation>(
  type: Type,
  input: () => InputOf<Type>,
  worker?: string,
): Job<ResultOf<Type>> {
  return new Job<ResultOf<Type>>((node, pass) => {
    const { event } = pass;
    if (node?.kind === "effect" && node.type === type && node.worker === worker) {
      if (event?.type === "result" && event.effect === node.id) return { value: event.value as ResultOf<Type> };
      if (event?.type !== "started") return { node };
    }
    const id = pass.nextId();
    pass.effects.push({ id, type, input: input() } as Effect);
    return { node: { kind: "effect", id, type, worker } };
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
    const run = need(draft, "run").number;
    if (node?.kind !== "stop") return { node: { kind: "stop", run, status, reason } };
    return node.run === run ? { node } : { value: undefined };
  });
}
