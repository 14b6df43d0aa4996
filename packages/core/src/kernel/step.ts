import type { Rule } from "../plan/findings.ts";
import type { Effect } from "../ports/effects.ts";
import type { Pass } from "./job.ts";
import type { Overlay } from "./record-set.ts";
import { viewSession } from "./session.ts";
import { type Node, waitsOf } from "./tree.ts";
import type { Ending, Workflow } from "./workflow.ts";

/** The part of a session that every step rewrites. It grows with the work in flight, not with the plan. */
export interface Head {
  /** The last id given to an effect or a question. */
  counter: number;
  tree?: Node;
  ending?: Ending;
}

export type KernelEvent =
  /** A runner has taken the session up. Nothing that an earlier one started is still in flight. */
  | { type: "started" }
  | { type: "result"; effect: number; value: unknown }
  /** Records were changed from outside the workflow. */
  | { type: "changed" };

/**
 * Moves a session on by one event: puts the next state in `draft`, and returns the effects to start once that is
 * stored. An effect that was in the old tree and is not in the new one is to be aborted.
 */
export function step(
  workflow: Workflow,
  draft: Overlay,
  event: KernelEvent,
  { rules, disturbed = false }: { rules?: readonly Rule[]; disturbed?: boolean } = {},
): Effect[] {
  const before = draft.get("head") ?? { counter: 0 };
  if (before.ending || draft.get("cancel")) return [];

  let { counter, tree } = before;
  let ending: Ending | undefined;
  const session = viewSession(draft, rules, workflow);
  const pass: Pass = {
    session,
    draft,
    event,
    disturbed: disturbed || event.type !== "result",
    effects: [],
    nextId: () => ++counter,
  };
  // One branch's changes may be what another waits for, so go over the tree until it is still.
  for (let version = -1; version !== draft.version && !ending; pass.event = undefined) {
    version = draft.version;
    const progress = workflow.start(session).advance(tree, pass);
    tree = "node" in progress ? progress.node : undefined;
    ending = "value" in progress ? progress.value : undefined;
  }

  const head = { counter, tree, ending };
  if (event.type !== "changed" || JSON.stringify(head) !== JSON.stringify(before)) draft.put("head", head);
  const waiting = new Set(waitsOf(tree, "effect").map(({ id }) => id));
  return pass.effects.filter(({ id }) => waiting.has(id));
}
