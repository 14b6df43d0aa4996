import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { messageOf } from "@plangate/core/internal";
import type { Bench, Check } from "./bench.ts";
import { bound } from "./bounds.ts";
import { familyOf } from "./processes.ts";
import { database } from "./questions.ts";
import { assertSays } from "./turns.ts";

/** The runner collects a worker's files as soon as it is closed. This allows only for a signal on its way. */
const atOnce = bound(1);

export const stopping: Check[] = [
  {
    title: "an abort stops only the waiting",
    async run(bench) {
      const { wait, command, completed } = await busyWorker(bench);
      const controller = new AbortController();
      const ending = () => wait(controller.signal).then(JSON.stringify, () => "a rejection");
      const during = ending();
      await delay(0);
      controller.abort();
      for (const waiting of [during, ending()]) {
        const end = await bench.promptly.within("wait must reject when its signal aborts", waiting);
        assert.equal(end, "a rejection", `wait must reject when its signal aborts, but it gave ${end}.`);
      }
      assert.ok(command.isRunning(), "An abort must not stop the worker's command.");
      command.release();
      assertSays(await completed(), "Finished");
    },
  },
  {
    title: "close stops a running command, disturbs no other worker, and may be repeated",
    async run(bench) {
      const [closed, other] = await Promise.all([busyWorker(bench), busyWorker(bench)]);
      const closings = [closed.close(), closed.close()];
      await Promise.race(closings);
      await atOnce.until("close must stop the worker's command", () => !closed.command.isRunning());
      await Promise.all(closings);
      await closed.close();
      const rule = "close must not stop another worker's command.";
      assert.ok(other.command.isRunning(), rule);
      other.command.release();
      // A command that is being killed may still have looked alive.
      assertSays(await other.completed().catch((error) => assert.fail(`${rule} ${messageOf(error)}`)), "Finished");
    },
  },
  {
    title: "a worker that is closed as it starts does no work",
    async run({ spawn }) {
      let closed = () => {};
      const closing = new Promise<void>((resolve) => {
        closed = resolve;
      });
      const play = () => closing.then(() => [{ write: "late.txt", content: "Late\n" }]);
      const early = await spawn(play);
      await early.close();
      closed();
      // One later worker may overtake this one. By the time that two have done the same in turn, it would have too.
      await (await spawn(play)).completed();
      await (await spawn(play)).completed();
      assert.deepEqual(early.project.changes(), [], "A closed worker must write nothing.");
    },
  },
  {
    title: "a worker that waits for an answer can be closed",
    needs: ["questions"],
    async run({ spawn, patiently }) {
      let asked = false;
      function ask() {
        asked = true;
        return new Promise<never>(() => {});
      }
      const { close } = await spawn([database], { ask });
      await patiently.until("A worker's question must reach request.ask", () => asked);
      await close();
    },
  },
  {
    title: "the adapter works again after dispose",
    needs: ["dispose"],
    async run({ spawn, dispose }) {
      const { completed, close } = await spawn([{ say: "Before" }]);
      assertSays(await completed(), "Before");
      await close();
      await dispose();
      await dispose();
      assertSays(await (await spawn([{ say: "After" }])).completed(), "After");
    },
  },
  {
    title: "every process is tracked, and none is left after close and dispose",
    async run(bench) {
      const { processes, promptly } = bench;
      const workers = await Promise.all([busyWorker(bench), busyWorker(bench)]);
      const tracked = workers.flatMap((worker) => worker.tracked);
      function runsOnly(roots: typeof tracked, promise: string, { until } = promptly) {
        let strays: number[] = [];
        return until(
          () => `${promise} (see pid ${strays.join(", ")})`,
          () => {
            const running = processes.running();
            const allowed = familyOf(roots);
            strays = running.filter((pid) => !allowed.includes(pid));
            return strays.length === 0;
          },
        );
      }
      await runsOnly(tracked, "Each process must be given to request.track, or descend from one");
      for (const worker of workers) await worker.close();
      const shared = tracked.filter(({ shared }) => shared);
      await runsOnly(shared, "close must end every process that is not tracked as shared");
      await bench.dispose();
      await runsOnly([], "dispose must end every process", atOnce);
    },
  },
];

/** A worker in the middle of a command. */
async function busyWorker({ project, spawn, patiently }: Bench) {
  const place = project();
  const command = place.longCommand();
  const worker = await spawn([command.step, { say: "Finished" }], { project: place });
  await patiently.until("A writer must run its command", command.isRunning);
  return { ...worker, command };
}
