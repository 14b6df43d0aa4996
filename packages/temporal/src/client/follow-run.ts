import { setTimeout as delay, setImmediate } from "node:timers/promises";
import { isPlangateError, type RunEvent, type RunEvents, type SessionReport } from "@plangate/core";
import { message, messageOf, render } from "@plangate/core/internal";
import { decider, missedEvents, oneAtATime, runHandle } from "@plangate/runtime/ports";
import type { WorkerAnswer } from "../protocol.ts";
import { ClientAsker } from "./asker.ts";
import type { Channel } from "./channel.ts";
import { HeartbeatListener } from "./heartbeat-listener.ts";
import type { TemporalRunOptions } from "./options.ts";

/** It has the shape of the local runner's `Run`. The session goes on whether or not anyone holds one. */
export interface TemporalRun extends AsyncIterable<RunEvent> {
  /**
   * The session once the run has stopped. While no machine is up, it waits. It rejects if the run cannot be started,
   * if the server stays unreachable for five minutes, if a listener throws or rejects, or if the client is closed.
   */
  readonly outcome: Promise<SessionReport>;
  /**
   * Listeners are called in order. Events arrive by polling, twice a second. `command-*` events are not sent, and
   * `task-list-changed` has no `calls`. `worker-activity` is a sample: up to 20 lines a second, each cut to 120
   * characters, and a turn's last second may be missing.
   */
  on<Type extends keyof RunEvents>(type: Type, listener: (event: RunEvents[Type]) => void): TemporalRun;
  /** Hears every event. */
  on(type: "event", listener: (event: RunEvent) => void): TemporalRun;
  off(type: keyof RunEvents | "event", listener: (event: never) => void): TemporalRun;
}

export const pollingInterval = 500;
const longestOutage = 300_000;

/** `begin` sets the run going, and says which event is its first. */
export function followRun(
  begin: () => Promise<{ channel: Channel; cursor: number }>,
  options: TemporalRunOptions,
  closed: AbortSignal,
): TemporalRun {
  return runHandle(async (emit, listenerFailed) => {
    const by = decider(options.by);
    let { channel, cursor } = await begin();
    const notices: RunEvent[] = [];
    const complain = (error: unknown) => {
      const text = render(message("ask-failed", { error: messageOf(error) }), "en");
      notices.push({ type: "notice-given", code: "ask-failed", text });
    };
    const ask = oneAtATime(options.ask);
    const asker = new ClientAsker(ask, (answer) => channel.send({ type: "answered", by, answer }), complain);
    const sendReply = (reply: WorkerAnswer) =>
      withRetries(() => channel.send({ type: "worker-answered", reply }), closed);
    const listener = new HeartbeatListener(ask, sendReply, complain);
    let hasStopped = false;
    try {
      for (; ; await delay(pollingInterval, null, { signal: closed })) {
        if (options.signal?.aborted && !hasStopped) {
          hasStopped = true;
          await withRetries(() => channel.send({ type: "stopped" }), closed).catch(unlessEnded);
        }
        const { settled } = asker;
        // Read first, so that the news has the start of every worker in them.
        const heartbeats = await withRetries(channel.heartbeats, closed);
        const news = await withRetries(() => channel.news(cursor), closed);
        const missed = news.cursor - cursor - news.events.length;
        if (missed > 0) emit(missedEvents(missed));
        cursor = news.cursor;
        const gone = news.events.flatMap((event) => (event.type === "worker-closed" ? event.worker.id : []));
        const activities = listener.update(heartbeats.filter(({ worker }) => !gone.includes(worker.id)));
        for (const event of [...notices.splice(0), ...news.events, ...activities]) emit(event);
        // A listener that rejects at once counts also among the last events.
        await setImmediate();
        listenerFailed.throwIfAborted();
        if (settled !== asker.settled) continue;
        const isAsking = !hasStopped && asker.update(news.questions);
        if (news.outcome && !isAsking) return news.outcome;
      }
    } catch (error) {
      throw closed.aborted ? closed.reason : error;
    } finally {
      asker.abort();
      listener.abort();
    }
  });
}

/** Outlasts a restart of the server, and any time without machines. */
export async function withRetries<Result>(call: () => Promise<Result>, closed: AbortSignal): Promise<Result> {
  for (let reachedAt = Date.now(); ; await delay(pollingInterval, null, { signal: closed })) {
    try {
      return await call();
    } catch (error) {
      const code = isPlangateError(error) && error.code;
      if (code === "timed-out") reachedAt = Date.now();
      else if (code !== "server-unreachable" || Date.now() - reachedAt > longestOutage) throw error;
    }
  }
}

/** For a command that has nothing to do on a session that is over. */
export function unlessEnded(error: unknown): void {
  if (!isPlangateError(error) || error.code !== "session-ended") throw error;
}
