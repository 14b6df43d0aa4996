import { memoryStore, readDiff, readLogs, tellTask } from "plangate";
import { expect, test } from "vitest";
import { direct, openProject, planOf, right, workers } from "./support.ts";

test("outside git and beside a store of your own, there is a diff, and a log with what a running worker heard", async () => {
  const { root, run } = await openProject({ git: false });
  const place = { cwd: root, store: memoryStore() };
  let steer = async () => {};
  const heard = new Promise<void>((resolve) => {
    steer = async () => resolve();
  });
  const act = async () => {
    await tellTask({ ...place, task: "one", text: "Keep it short" });
    await heard;
  };
  const adapter = { ...workers({ roles: { implement: { files: { "src/one.js": right }, act } } }), steer };
  const report = await run({ ...place, adapter, plan: planOf(direct("one")), separation: "off" });
  expect(report.status).toBe("completed");

  expect((await readDiff({ ...place, task: "one" })).patch).toContain(`+++ b/src/one.js\n@@ -0,0 +1 @@\n+${right}`);
  expect((await readLogs(place)).filter(({ kind }) => kind === "message")).toMatchObject([
    { task: "one", worker: report.workers[0]?.id, role: "implement", text: expect.stringContaining("Keep it short") },
  ]);
});
