import assert from "node:assert/strict";
import { explore } from "plangate/testing";
import { workflow } from "./tidy.ts";

const found = await explore({
  workflow,
  goal: "Tidy up",
  roles: { explore: { reply: { chores: ["Remove the old parser"] } } },
  vary: ["answers", "workers"],
  bounds: { departures: 1, samples: 10 },
  invariants: { "at most 20 workers": (run) => run.usage.workers <= 20 },
});
assert.equal(found.failure, undefined, found.summary);

assert.ok(found.endings.completed);
