import assert from "node:assert/strict";
import { startRun } from "plangate";
import { claude } from "plangate/claude";
import { codex } from "plangate/codex";

const run = startRun({
  goal: "Rate-limit the API",
  adapter: codex(),
  adapters: { claude: claude() },
  roles: { plan: { host: "claude", model: "sonnet" } },
});

const { workers } = await run.outcome;
assert.deepEqual(
  workers.map(({ role, host }) => `${role} on ${host}`),
  ["context on codex", "plan on claude"],
);
