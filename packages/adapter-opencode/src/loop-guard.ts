import type { HostFailure } from "@plangate/runtime/hosts";
import type { OpenCodeEvent } from "./events.ts";
import { crash, overloaded } from "./failures.ts";

const mostEmpty = 5;
const mostRepeats = 20;
const mostResponses = 1000;

/**
 * Watches one turn, and gives a failure once it goes round in circles. OpenCode sets no limit: it asks again at once
 * when a response breaks off, and runs the same call for as long as the model makes it.
 */
export function loopGuard(): (event: OpenCodeEvent) => HostFailure | undefined {
  const responses = new Set<string>();
  /** The calls in the current response, by part. */
  const calls = new Map<string, string>();
  let previous: string | undefined;
  let repeats = 0;

  return (event) => {
    if (event.type === "message.part.updated") {
      const { id, tool, state } = event.part;
      if (state) calls.set(id, JSON.stringify([tool, state.input]));
    }
    if (event.type !== "message.updated" || event.info.role !== "assistant" || responses.has(event.info.id)) return;
    // A new response begins, so the one before is whole.
    const made = responses.size === 0 ? undefined : [...calls.values()].join();
    responses.add(event.info.id);
    calls.clear();
    repeats = made === previous ? repeats + 1 : 1;
    previous = made;
    if (made === "" && repeats >= mostEmpty) return overloaded(`${mostEmpty} responses in a row broke off`);
    if (repeats >= mostRepeats) return crash(`the model made the same call ${mostRepeats} times in a row`);
    if (responses.size > mostResponses) return crash(`the turn did not end after ${mostResponses} responses`, false);
    return undefined;
  };
}
