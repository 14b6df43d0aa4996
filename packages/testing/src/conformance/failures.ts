import assert from "node:assert/strict";
import type { WorkerError, WorkerResult } from "@plangate/core";
import { findFamily, isAlive, stopFamily } from "@plangate/runtime/process";
import { type Check, LeftOut } from "./bench.ts";
import { assertSays } from "./turns.ts";

/** Ways to tell a host not to spend minutes on its own retries. */
const headers = { "retry-after": "0", "retry-after-ms": "1", "x-should-retry": "false" };

const statuses = [
  { fail: 429, code: "rate-limited", retryable: true },
  { fail: 500, code: "overloaded", retryable: true },
];

const contentFilter = { fail: 400, message: "Output blocked by content filtering policy" };

/** All of these come with status 400, as a fault of the conversation does. */
const refusals = [
  "You have reached your specified API usage limits. You will regain access on 2099-01-01 at 00:00 UTC.",
  "This organization has been disabled.",
  "The requested model is not supported.",
];

const fiveHours = 5 * 3600;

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
    title: "a rejected conversation is crashed, and is not worth a retry",
    async run({ spawn }) {
      assertFails(await (await spawn([contentFilter])).result(), "crashed", false);
    },
  },
  {
    title: "a spending cap, a disabled organisation and an unsupported model are refused, with the reason",
    async run({ spawn }) {
      for (const message of refusals) {
        const error = assertFails(await (await spawn([{ fail: 400, message }])).result(), "refused", false);
        assert.match(error.message, /usage limits|disabled|not supported/, "The error must give the API's reason.");
      }
    },
  },
  {
    title: "a usage limit half-way through a turn ends it at once, and says when it lifts",
    async run({ spawn, promptly }) {
      const start = Date.now();
      const { started, wait } = await spawn([{ run: "true" }, { fail: 429, resetsIn: fiveHours }]);
      await started();
      const result = await promptly.within("A limit of hours must fail the turn", wait());
      const { retryAt = 0 } = assertFails(result, "rate-limited", true);
      const lifts = retryAt - fiveHours * 1000;
      assert.ok(
        lifts > start - 1000 && lifts < Date.now() + 61_000,
        `retryAt must be five hours from now, in milliseconds since the epoch, but it gave ${JSON.stringify(result)}.`,
      );
    },
  },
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

function assertFails(result: WorkerResult, code: string, retryable: boolean): WorkerError {
  assert.ok(
    result.status === "failed" && result.error.code === code && result.error.retryable === retryable,
    `The turn must fail as ${code} with retryable: ${retryable}, but it gave ${JSON.stringify(result)}.`,
  );
  assert.ok(result.error.message.trim(), "An error must have a message.");
  return result.error;
}
