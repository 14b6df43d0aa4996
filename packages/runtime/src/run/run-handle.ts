import type { RunEvent, SessionReport } from "@plangate/core";
import { messageOf } from "@plangate/core/internal";
import { EventEmitter } from "eventemitter3";
import type { Run } from "./run.ts";

/**
 * Starts `work`, and gives a handle whose listeners hear what it emits. When one throws or rejects, `listenerFailed`
 * aborts with that error. Listeners are not waited for, since one may itself wait for the outcome.
 */
export function runHandle(
  work: (emit: (event: RunEvent) => void, listenerFailed: AbortSignal) => Promise<SessionReport>,
): Run {
  const events = new EventEmitter();
  const failure = new AbortController();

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
  };
  return run;
}
