import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { askInTerminal, finishSession, startRun, taskWorkflow } from "plangate";
import { claude } from "plangate/claude"; // or codex, or opencode

const goal = "Rate-limit the API";
const run = startRun({ workflow: taskWorkflow(), goal, adapter: claude(), ask: askInTerminal() });
run.on("task-completed", ({ task }) => console.log(task.title));

const { session, status, reason } = await run.outcome;
if (status !== "completed") throw new Error(`${status}: ${reason}`); // why it stopped, and how to go on
await finishSession({ session }); // merges the session's branch

assert.ok(existsSync("src/limit.js"));
