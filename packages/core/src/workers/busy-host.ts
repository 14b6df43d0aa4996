import { z } from "zod";
import { digest } from "../base/digest.ts";
import { durationText, minuteText } from "../base/time.ts";
import { type Job, sleepUntil, stop } from "../kernel/job.ts";
import { definePhase } from "../kernel/phase.ts";
import { type Change, defineTable, need, type Reader } from "../kernel/records.ts";
import { runTable } from "../kernel/tables.ts";
import { message } from "../messages/message.ts";
import type { WorkerError } from "../ports/adapter.ts";
import { notify } from "../session/notice.ts";
import type { Settings } from "../settings/settings.ts";

/** A run of failures that are the host's, and no worker's. Times are in milliseconds since the epoch. */
export const Outage = z.object({
  since: z.number(),
  failures: z.number(),
  /** When to try again. */
  until: z.number(),
  /** The last error. */
  code: z.string(),
  text: z.string(),
  /** A digest of the settings that chose the host. */
  route: z.string(),
});
export type Outage = z.infer<typeof Outage>;

/** By role: until when its workers go to its fallback host. */
const busyTable = defineTable("busy", z.number());

/** Seconds to wait after each failure in a row. The last is repeated. */
const backoff = [2, 10, 30, 60, 120, 300, 600];

/** Whether the host will take the same request later. */
export function isBusy({ code, retryable, retryAt }: WorkerError): boolean {
  return (code === "rate-limited" || code === "overloaded") && (retryable || retryAt !== undefined);
}

/** The outage after one more failure, at `now`. */
export function extendOutage(
  outage: Outage | undefined,
  { code, message: text, retryAt = 0 }: WorkerError,
  { now, role, settings }: { now: number; role: string; settings: Settings },
): Outage {
  const { since = now, failures = 0 } = outage ?? {};
  const pause = 1000 * (backoff[Math.min(failures, backoff.length - 1)] ?? 0);
  // The provider's clock is not ours.
  const slack = Math.min(60_000, (retryAt - now) / 10);
  // No date lies further ahead than this, and a host may give any number.
  const until = Math.min(Math.max(now + pause, Math.ceil(retryAt + slack)), 8e15);
  return { since, failures: failures + 1, until, code, text, route: routeOf(role, settings) };
}

function routeOf(role: string, { host, model, models, roles }: Settings): string {
  return digest([host, model, models, roles[role]]).slice(0, 8);
}

/** Sends the role's workers to its fallback host until then. */
export function fallBack(role: string, host: string, { until, text }: Outage): Change {
  return (draft) => {
    draft.put(busyTable, until, role);
    notify(message("host-fallback", { text, role, host, time: minuteText(until) }))(draft);
  };
}

export function stopFallingBack(role: string): Change {
  return (draft) => draft.put(busyTable, 0, role);
}

export function usesFallback(records: Reader, role: string, now: number): boolean {
  const { roles } = need(records, runTable).settings;
  return roles[role]?.fallback !== undefined && now < (records.get(busyTable, role) ?? 0);
}

const State = z.object({ announcedIn: z.number() });
const Result = z.enum(["waited", "reset"]);

/**
 * Waits an outage out, in this run and any later one. Gives `"reset"` if the outage no longer counts: the person has
 * chosen another host or model, or has run the session again after it outlasted `timeouts.wait`.
 */
export function awaitHost(role: string, outage: Outage): Job<z.infer<typeof Result>> {
  const { since, until, code, text } = outage;
  return definePhase({
    name: "await-host",
    state: State,
    result: Result,
    next({ announcedIn }, { go, done, session: { records, settings } }) {
      if (outage.route !== routeOf(role, settings)) return done("reset");
      const { wait } = settings.timeouts;
      if (until - since > 1000 * wait) {
        const more = [message("wait-too-long", { time: minuteText(until), limit: durationText(wait) })];
        return stop("waiting", { ...message("error", { code, text }), more }).map(() => done("reset"));
      }
      const run = need(records, runTable).number;
      if (announcedIn === run) return sleepUntil(until).map(() => done("waited"));
      return go({ announcedIn: run }, (draft) => {
        const seconds = (until - draft.now) / 1000;
        // Whole minutes let the workers that met the same limit share one notice.
        const left = durationText(seconds > 600 ? 60 * Math.ceil(seconds / 60) : seconds);
        if (seconds > 0) notify(message("host-wait", { text, time: minuteText(until), left }))(draft);
      });
    },
  })({ announcedIn: 0 });
}
