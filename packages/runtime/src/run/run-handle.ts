import type { RunEvent, SessionReport } from "@plangate/core";
import { EventEmitter } from "eventemitter3";
import type { Run } from "./run.ts";

/** Starts `work`, and gives a handle whose listeners hear what it emits. */
export function runHandle(work: (emit: (event: RunEvent) => void) => Promise<SessionReport>): Run {
  const events = new EventEmitter();
  const run: Run = {
    outcome: work((event) => {
      events.emit(event.type, event);
      events.emit("event", event);
    }),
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
