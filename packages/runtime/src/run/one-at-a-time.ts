import type { Ask } from "@plangate/core";
import pLimit from "p-limit";
import { orAbort } from "../process/deadlines.ts";

/** A person answers one thing at a time. `before` makes ready whatever they may want to read first. */
export function oneAtATime(ask: Ask | undefined, before?: () => Promise<void>): Ask | undefined {
  const queue = pLimit(1);
  if (!ask) return undefined;
  return (questions, { signal }) =>
    queue(async () => {
      await before?.();
      return signal.aborted ? undefined : orAbort(ask(questions, { signal }), signal);
    });
}
