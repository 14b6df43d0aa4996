import { setImmediate as breathe } from "node:timers/promises";

/** Time that passes only when everything is waiting for it. */
export class VirtualClock {
  private timers: { at: number; fire(): void }[] = [];
  private ticking = false;

  constructor(public now: number) {}

  sleep(seconds: number, signal?: AbortSignal): Promise<null> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const abort = (): void => {
        this.timers = this.timers.filter((other) => other !== timer);
        reject(signal?.reason);
      };
      const fire = (): void => {
        signal?.removeEventListener("abort", abort);
        resolve(null);
      };
      const timer = { at: this.now + seconds * 1000, fire };
      // Timers that are due together fire in the order in which they were set.
      this.timers.splice(this.timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
      signal?.addEventListener("abort", abort);
      void this.tick();
    });
  }

  /** Resolves once nothing is left that could happen. */
  async idle(): Promise<void> {
    // The last timer's consequences need a breath of their own.
    for (let quiet = 0; quiet < 2; quiet = this.ticking ? 0 : quiet + 1) await breathe();
  }

  /** Whatever is sleeping never wakes. */
  dropTimers(): void {
    this.timers = [];
  }

  private async tick(): Promise<void> {
    if (this.ticking) return;
    this.ticking = true;
    while (this.timers.length > 0) {
      await breathe();
      const timer = this.timers.shift();
      this.now = timer?.at ?? this.now;
      timer?.fire();
    }
    this.ticking = false;
  }
}
