import assert from "node:assert/strict";
import { startRun, type ToolCall } from "plangate";
import { codex } from "plangate/codex";

const passed: ToolCall[] = [];
const passToYourAgent = (calls: ToolCall[]) => passed.push(...calls);
const run = startRun({ plan: { tasks: [{ id: "limit", title: "Limit requests" }] }, adapter: codex(), yes: true });

run.on("task-list-changed", ({ calls }) => passToYourAgent(calls));
run.on("progress-reported", ({ text }) => console.log(text));
run.on("checked-in", ({ text }) => console.log(text));

await run.outcome;
assert.equal(passed[0]?.name, "update_plan");
