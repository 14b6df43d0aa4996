// One machine, as a process. The first worker of any machine to implement the task `stall` writes something stale,
// puts its process id in the file `stalled`, and waits for the file `released`.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { startWorker } from "@plangate/temporal";
import { DefaultLogger, Runtime } from "@temporalio/worker";
import { workers } from "./workers.js";

const { folder, stall, ...options } = JSON.parse(process.argv[2]);
const stalling = {
  files: { [`src/${stall}.js`]: `exports.name = "${stall}"; // stale\n` },
  async act(_, signal) {
    writeFileSync(join(folder, "stalled"), `${process.pid}`);
    while (!existsSync(join(folder, "released"))) await delay(50, null, { signal });
  },
};
const adapter = workers({ implement: (task) => task === stall && !existsSync(join(folder, "stalled")) && stalling });

Runtime.install({
  logger: new DefaultLogger("ERROR"),
  telemetryOptions: { logging: { filter: { core: "ERROR", other: "ERROR" } } },
});
const bundle = readFileSync(join(process.env.HOME, "bundle.js"), "utf8");
const machine = await startWorker({ ...options, adapter, bundle });
console.log("ready");
await machine.stopped;
