// Runs one instant agent for each task, each in a worktree that is merged back, and prints how long that took.
import assert from "node:assert/strict";
import { run } from "@ai-hero/sandcastle";
import { noSandbox } from "@ai-hero/sandcastle/sandboxes/no-sandbox";

const { tasks } = JSON.parse(process.argv[2]);
const startedAt = performance.now();
for (let index = 0; index < tasks; index++) {
  const id = `task-${index}`;
  const command = `mkdir -p src test && echo 1 > src/${id}.js && echo 1 > test/${id}.test.sh && git add -A && git commit -qm ${id}`;
  const { commits } = await run({
    agent: {
      name: "instant",
      env: {},
      captureSessions: false,
      buildPrintCommand: () => ({ command }),
      parseStreamLine: () => [],
    },
    sandbox: noSandbox(),
    branchStrategy: { type: "merge-to-head" },
    prompt: `Add ${id}`,
    logging: { type: "file", path: `${process.env.HOME}/sandcastle.log` },
  });
  assert.equal(commits.length, 1);
}
console.log(JSON.stringify({ ms: performance.now() - startedAt }));
