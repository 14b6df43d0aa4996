import { PlangateError } from "../base/errors.ts";
import type { Rule } from "../plan/findings.ts";
import type { Effect } from "../ports/effects.ts";
import type { Pass } from "./job.ts";
import type { Overlay } from "./record-set.ts";
import { viewSession } from "./session.ts";
import { cancelTable, headTable } from "./tables.ts";
import { differingPhase, waitsOf } from "./tree.ts";
import type { Ending, Workflow } from "./workflow.ts";

export type KernelEvent =
  /** A runner has taken the session up. Nothing that an earlier one started is still in flight. */
  | { type: "started" }
  | { type: "result"; effect: number; value: unknown }
  /** Records were changed from outside the workflow. */
  | { type: "changed" };

const mostPasses = 1000;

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
  const before = draft.get(headTable) ?? { counter: 0 };
  if (before.ending || draft.get(cancelTable)) return [];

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
  for (let passes = 1, version = -1; version !== draft.version && !ending; passes += 1, pass.event = undefined) {
    version = draft.version;
    const progress = workflow.start(session).advance(tree, pass);
    if (passes === mostPasses && "node" in progress) {
      const problem = `Phase "${differingPhase(tree, progress.node)}" names another job each time it is asked.`;
      throw new PlangateError(
        "invalid-workflow",
        `${problem} Its \`next\` must be pure: keep times and random values out.`,
      );
    }
    tree = "node" in progress ? progress.node : undefined;
    ending = "value" in progress ? progress.value : undefined;
  }

  const head = { counter, tree, ending };
  if (event.type !== "changed" || JSON.stringify(head) !== JSON.stringify(before)) draft.put(headTable, head);
  const waiting = new Set(waitsOf(tree, "effect").map(({ id }) => id));
  return pass.effects.filter(({ id }) => waiting.has(id));
}
