import assert from "node:assert/strict";
import { startRun } from "plangate";
import { claude } from "plangate/claude";
import { startScriptedModel } from "plangate/testing";

const model = await startScriptedModel(({ role }) => [
  ...(role === "implement" ? [{ write: "src/limit.js", content: "export const limit = 100;" }] : []),
  { reply: { outcome: role === "audit" ? "sufficient" : "done", summary: "Sets the limit" } },
]);
const plan = { tasks: [{ id: "limit", title: "Set the limit", writes: "src/limit.js" }] };
const { status } = await startRun({ plan, yes: true, adapter: claude({ env: model.environment("claude") }) }).outcome;
await model.close();

assert.equal(status, "completed");
