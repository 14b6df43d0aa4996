import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";

/** Waits that end. Each takes the promise that an adapter has broken if the time runs out. */
export function bound(seconds: number) {
  const broken = (promise: string) =>
    new assert.AssertionError({ message: `${promise}, but after ${Number(seconds.toFixed(1))} s it had not.` });

  return {
    async within<Value>(promise: string, work: Value | Promise<Value>): Promise<Value> {
      let timer: NodeJS.Timeout | undefined;
      const late = new Promise<never>((_, reject) => {
        timer = setTimeout(() => reject(broken(promise)), seconds * 1000);
      });
      return Promise.race([work, late]).finally(() => clearTimeout(timer));
    },

    async until(promise: string | (() => string), holds: () => boolean): Promise<void> {
      const deadline = performance.now() + seconds * 1000;
      while (!holds()) {
        if (performance.now() > deadline) throw broken(typeof promise === "string" ? promise : promise());
        await delay(20);
      }
    },
  };
}
