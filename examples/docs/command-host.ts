import assert from "node:assert/strict";
import { commandAdapter, startRun } from "plangate";

const adapter = commandAdapter({ command: ["my-agent", "--quiet"], readArgs: ["--read-only"], modelFlag: "--model" });
const run = startRun({ goal: "Rate-limit the API", adapter, planOnly: true });

assert.equal((await run.outcome).questions[0]?.kind, "confirmation");
