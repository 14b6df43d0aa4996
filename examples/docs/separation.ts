import assert from "node:assert/strict";
import { judgeSeparation } from "plangate/core";

const history = ["requested", "started", "completed", "closed"] as const;
const { verdict, problems } = judgeSeparation({
  mode: "strict",
  audit: "sufficient",
  workers: [
    { role: "test", identity: "thread-1", history },
    { role: "implement", identity: "thread-2", history },
    { role: "audit", identity: "thread-2", history },
  ],
});
assert.deepEqual([verdict, problems[0]?.code, problems[0]?.role], ["refused", "identity-shared", "audit"]);
