import { setTimeout as delay } from "node:timers/promises";
import { PlangateError } from "@plangate/core";

/** Node fires a longer timer at once. */
const longestTimer = 2 ** 31 - 1;

export async function sleep(seconds: number, signal: AbortSignal): Promise<null> {
  for (let left = seconds * 1000; left > 0; left -= longestTimer)
    await delay(Math.min(left, longestTimer), null, { signal });
  return null;
}

/** Rejects on abort, even if the work ignores its signal. */
export function orAbort<Value>(work: Value | Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", abort));
  });
}

export async function within<Value>(seconds: number, work: Value | Promise<Value>): Promise<Value> {
  const timer = new AbortController();
  const late = sleep(seconds, timer.signal).then(() => {
    throw new PlangateError("timed-out", `It did not finish within ${seconds} seconds.`);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    timer.abort();
  }
}

/** Times one worker's turns, and its silences. The clocks stand still while it waits for a person. */
export class Watchdog {
  private turn: AbortController | undefined;
  private timer: NodeJS.Timeout | undefined;
  private pauses = 0;
  private pausedAt = 0;
  private startedAt = 0;
  private fedAt = 0;

  /** Silence means nothing on a host that never reports activity. */
  constructor(private readonly limits: { turn: number; idle: number; expectsActivity: boolean }) {}

  /** Gives `work` a signal that also aborts, with a `timed-out` error, when a limit is passed. */
  async watch<Value>(signal: AbortSignal, work: (stop: AbortSignal) => Promise<Value>): Promise<Value> {
    const turn = new AbortController();
    const forward = () => turn.abort(signal.reason);
    signal.throwIfAborted();
    signal.addEventListener("abort", forward);
    this.turn = turn;
    this.startedAt = this.fedAt = this.pausedAt = performance.now();
    this.arm();
    try {
      return await work(turn.signal);
    } finally {
      signal.removeEventListener("abort", forward);
      this.turn = undefined;
      this.arm();
    }
  }

  feed(): void {
    this.limits.expectsActivity = true;
    this.fedAt = performance.now();
    this.arm();
  }

  async pauseFor<Value>(work: () => Promise<Value>): Promise<Value> {
    if (this.pauses++ === 0) this.pausedAt = performance.now();
    this.arm();
    try {
      return await work();
    } finally {
      this.fedAt = performance.now();
      if (--this.pauses === 0) this.startedAt += this.fedAt - this.pausedAt;
      this.arm();
    }
  }

  private arm(): void {
    clearTimeout(this.timer);
    if (!this.turn || this.pauses > 0) return;
    const { turn, idle, expectsActivity } = this.limits;
    const turnEnds = this.startedAt + turn * 1000;
    const idleEnds = expectsActivity ? this.fedAt + idle * 1000 : Number.POSITIVE_INFINITY;
    const fault =
      idleEnds < turnEnds
        ? `was silent for ${idle} seconds (timeouts.idle)`
        : `ran for ${turn} seconds (timeouts.turn)`;
    const expire = () => this.turn?.abort(new PlangateError("timed-out", `The worker ${fault}, and was stopped.`));
    this.timer = setTimeout(expire, Math.min(Math.min(turnEnds, idleEnds) - performance.now(), longestTimer));
  }
}
