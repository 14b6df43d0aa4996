// @ts-check
// Plan logic under test, with no model, git or disk. Run it with: node --test plan-logic.test.js
import assert from "node:assert/strict";
import { test } from "node:test";
import { checkPlan, definePlan } from "plangate/core";
import { simulate } from "plangate/testing";

/** @type {import("plangate/core").Rule} */
const needsCommand = ({ tasks }) =>
  tasks
    .filter((task) => task.verify.length === 0)
    .map(({ id }) => ({ code: "no-command", severity: "critical", message: `Give ${id} a command.`, tasks: [id] }));

const bucket = { id: "bucket", title: "Bucket", writes: ["src/bucket.js", "test/bucket.test.js"], verify: "npm test" };
const docs = { id: "docs", title: "Document it", writes: "README.md", dependsOn: "bucket" };

test("our rule blocks a task that has no command", () => {
  const plan = definePlan({ tasks: [bucket, docs] });
  assert.equal(checkPlan(plan).verdict, "PROCEED");
  assert.equal(checkPlan(plan, { rules: [needsCommand] }).verdict, "BLOCK_EXECUTION");
});

test("an implementer that keeps changing the test never completes its task", async () => {
  const run = await simulate({
    plan: { tasks: [bucket, docs] },
    answers: { approval: "approve" },
    tasks: { bucket: { implement: { files: { "test/bucket.test.js": "// Nothing to see." } } } },
  });
  assert.equal(run.status, "blocked");
  assert.equal(run.tasks[0]?.status, "blocked");
});
