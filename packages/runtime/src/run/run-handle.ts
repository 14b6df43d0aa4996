import type { RunEvent, SessionReport } from "@plangate/core";
import { messageOf } from "@plangate/core/internal";
import { EventEmitter } from "eventemitter3";
import type { Run } from "./run.ts";

/** How many events are kept for a loop that begins after the run. */
const eventsKept = 1000;

/**
 * Starts `work`, and gives a handle whose listeners hear what it emits. When one throws or rejects, `listenerFailed`
 * aborts with that error. Listeners are not waited for, since one may itself wait for the outcome.
 */
export function runHandle(
  work: (emit: (event: RunEvent) => void, listenerFailed: AbortSignal) => Promise<SessionReport>,
): Run {
  const events = new EventEmitter();
  const failure = new AbortController();
  const latest: RunEvent[] = [];
  let forgotten = 0;

  function fail(error: unknown): void {
    if (failure.signal.aborted) return;
    failure.abort(error);
    // It may be too late for the outcome to tell.
    const warn = () => process.emitWarning(`A listener of a plangate run failed: ${messageOf(error)}`);
    run.outcome.then(
      ({ reason }) => reason === messageOf(error) || warn(),
      (cause) => cause === error || warn(),
    );
  }

  function emit(event: RunEvent): void {
    if (latest.push(event) > eventsKept && latest.shift()) forgotten += 1;
    events.emit("loop", event);
    try {
      for (const listener of [...events.listeners(event.type), ...events.listeners("event")]) {
        Promise.resolve(listener(event)).catch(fail);
      }
    } catch (error) {
      fail(error);
    }
  }

  const run: Run = {
    outcome: work(emit, failure.signal),
    on(type: string, listener: (event: never) => void) {
      events.on(type, listener as () => void);
      return run;
    },
    off(type, listener) {
      events.off(type, listener as () => void);
      return run;
    },
    async *[Symbol.asyncIterator]() {
      const queue = forgotten > 0 ? [missedEvents(forgotten), ...latest] : [...latest];
      let hasStopped = false;
      let wake = () => {};
      const hear = (event: RunEvent) => {
        queue.push(event);
        wake();
      };
      const stop = () => {
        hasStopped = true;
        wake();
      };
      events.on("loop", hear);
      run.outcome.then(stop, stop);
      try {
        while (queue.length > 0 || !hasStopped) {
          if (queue.length > 0) yield* queue.splice(0);
          else
            await new Promise<void>((resolve) => {
              wake = resolve;
            });
        }
        await run.outcome;
      } finally {
        events.off("loop", hear);
      }
    },
  };
  return run;
}

export function missedEvents(count: number): RunEvent {
  const text = `This reader fell behind, and missed ${count} events. The outcome is complete, and watchSession has all that are stored.`;
  return { type: "notice-given", code: "events-missed", text };
}
