import assert from "node:assert/strict";
import type { WorkerResult } from "@plangate/core";
import { findFamily, isAlive, stopFamily } from "@plangate/runtime/process";
import { type Check, LeftOut } from "./bench.ts";
import { assertSays } from "./turns.ts";

/** Ways to tell a host not to spend minutes on its own retries. */
const headers = { "retry-after": "0", "retry-after-ms": "1", "x-should-retry": "false" };

const statuses = [
  { fail: 429, code: "rate-limited", retryable: true },
  { fail: 500, code: "overloaded", retryable: true },
  { fail: 400, code: "crashed", retryable: false },
];

export const failures: Check[] = [
  {
    title: "a refused key is not-logged-in, in seconds",
    async run({ spawn, promptly }) {
      const { started, wait } = await spawn([{ fail: 401 }]);
      await started();
      assertFails(await promptly.within("A refused key must fail the turn", wait()), "not-logged-in", false);
    },
  },
  ...statuses.map(
    ({ fail, code, retryable }): Check => ({
      title: `status ${fail} is ${code}, and ${retryable ? "is" : "is not"} worth a retry`,
      async run({ spawn }) {
        assertFails(await (await spawn([{ fail, headers }])).result(), code, retryable);
      },
    }),
  ),
  {
    title: "a failed turn can be followed by another",
    needs: ["send"],
    async run({ spawn }) {
      const { result, send, completed } = await spawn(({ turn }) => [turn === 1 ? { fail: 400 } : { say: "Back" }]);
      assert.equal((await result()).status, "failed");
      await send("Try again.");
      assertSays(await completed(), "Back");
    },
  },
  {
    title: "a worker whose process is killed has crashed, and the next one works",
    async run({ spawn, promptly }) {
      const { started, tracked, wait } = await spawn([{ hang: true }]);
      await started();
      const pids = new Set(tracked.filter(isAlive).map(({ pid }) => pid));
      if (pids.size === 0) throw new LeftOut("the adapter runs its workers in no process of their own");
      const family = findFamily(tracked).members;
      for (const pid of pids) process.kill(pid, "SIGKILL");
      try {
        assertFails(await promptly.within("wait must settle when the host dies", wait()), "crashed", true);
        assertSays(await (await spawn([{ say: "Alive" }])).completed(), "Alive");
      } finally {
        // A killed host cannot clean up. In a run, it is the runner that stops its orphans.
        await stopFamily(family);
      }
    },
  },
];

function assertFails(result: WorkerResult, code: string, retryable: boolean): void {
  assert.ok(
    result.status === "failed" && result.error.code === code && result.error.retryable === retryable,
    `The turn must fail as ${code} with retryable: ${retryable}, but it gave ${JSON.stringify(result)}.`,
  );
  assert.ok(result.error.message.trim(), "An error must have a message.");
}
