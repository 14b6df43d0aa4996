import assert from "node:assert/strict";
import { simulate } from "plangate/testing";

const plan = { tasks: [{ id: "a", title: "A", writes: ["src/a.js", "test/a.test.js"], verify: "npm test" }] };
const cheat = { files: { "test/a.test.js": "// nothing to see" } };
const run = await simulate({ plan, answers: { approval: "approve" }, tasks: { a: { implement: cheat } } });
assert.equal(run.status, "blocked");
