import { setTimeout as delay } from "node:timers/promises";
import { PlangateError, type SessionEvent, type WatchOptions } from "@plangate/core";
import { checkAfter } from "@plangate/core/internal";
import { orAbort } from "@plangate/runtime/ports";
import type { Channel } from "./channel.ts";
import { pollingInterval, unlessEnded, withRetries } from "./follow-run.ts";

/** Each Temporal run of a session holds its own events, and names the run before it. */
export async function* watchSession(
  channel: Channel,
  { session, after = 0, signal }: WatchOptions,
  closed: AbortSignal,
): AsyncGenerator<SessionEvent> {
  const stop = AbortSignal.any([closed, ...(signal ? [signal] : [])]);
  const ask = (run?: string) =>
    orAbort(
      withRetries(() => channel.events(after, run), stop),
      stop,
    );
  try {
    for (;;) {
      const latest = await ask();
      checkAfter(after, latest.count);
      let page = latest;
      while (after < page.before) {
        const { before, earlierRun } = page;
        const earlier = await ask(earlierRun).catch(unlessEnded);
        if (!earlier) {
          const problem = `Temporal no longer keeps the first ${before} events of ${session}.`;
          throw new PlangateError("invalid-usage", `${problem} Read the session, and watch with "after": ${before}.`);
        }
        page = earlier;
      }
      for (const event of page.events) {
        stop.throwIfAborted();
        after = event.number;
        yield event;
      }
      if (after < latest.count) continue;
      if (latest.isClosed) return;
      await delay(pollingInterval, null, { signal: stop });
    }
  } catch (error) {
    if (!signal?.aborted) throw closed.aborted ? closed.reason : error;
  }
}
