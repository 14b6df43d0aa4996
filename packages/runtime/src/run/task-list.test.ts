import { cancelSession, startRun } from "@plangate/runtime";
import { scriptedAdapter } from "@plangate/testing";
import { expect, test } from "vitest";
import { createProject } from "../repository/test-support.ts";

const tasks = [
  { id: "a", title: "Add a", writes: ["a.js"] },
  { id: "b", title: "Sign off", approach: "manual", dependsOn: ["a"] },
];

async function start(taskListCalls) {
  const { root: cwd } = await createProject({ files: { "README.md": "Hello\n" } });
  const adapter = { ...scriptedAdapter({ roles: { implement: { files: { "a.js": "a" } } } }), taskListCalls };
  return { cwd, run: startRun({ cwd, plan: { goal: "Add things", tasks }, adapter, yes: true }) };
}

test("the default adapter's calls reach the harness, and a later cancel leaves nothing pending", async () => {
  const { cwd, run } = await start(({ items }) => [{ name: items.map(({ status }) => status).join(), input: {} }]);
  const names = [];
  run.on("task-list-changed", ({ calls }) => names.push(calls[0].name));
  const { session } = await run.outcome;
  expect(names).toEqual(["in_progress,pending", "completed,pending"]);
  expect((await cancelSession({ cwd, session })).taskList).toMatchObject([{ task: "a", status: "completed" }]);
});

test("an adapter that cannot translate fails the run, and the list is still stored", async () => {
  const { run } = await start(() => {
    throw new Error("No such tool");
  });
  expect(await run.outcome).toMatchObject({
    status: "failed",
    reason: expect.stringContaining("No such tool"),
    taskList: [{ step: 1 }, { step: 2 }],
  });
});
