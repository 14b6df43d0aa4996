import { join } from "node:path";
import { finishSession, resumeRun, setTaskStatus, startRun } from "@plangate/runtime";
import { scriptedAdapter } from "@plangate/testing";
import { expect, test } from "vitest";
import { createProject } from "../repository/test-support.ts";

test("a session goes on, and is finished, only in a clone that has its finished work", async () => {
  const { root, home, user } = await createProject({ files: { "README.md": "Hello\n" } });
  const adapter = scriptedAdapter({ roles: { implement: ({ task }) => ({ files: { [`${task}.txt`]: "Done" } }) } });
  const tasks = [
    { id: "a", title: "A", writes: "a.txt" },
    { id: "look", title: "Look", approach: "manual", dependsOn: "a" },
    { id: "b", title: "B", writes: "b.txt", dependsOn: "look" },
  ] as const;
  const options = { adapter, stateDirectory: join(home, "state"), branch: "work" };
  const { session } = await startRun({ ...options, cwd: root, plan: { goal: "Two files", tasks }, yes: true }).outcome;
  const refusal = { code: "invalid-usage", message: expect.stringContaining("This clone lacks the work") };

  // It has the commits, but on no branch of its own.
  const cwd = join(home, "second");
  user(`git clone --quiet . '${cwd}'`);
  await setTaskStatus({ ...options, cwd, session, task: "look", status: "completed" });
  await expect(resumeRun({ ...options, cwd, session }).outcome).rejects.toMatchObject(refusal);

  user(`git -C '${cwd}' fetch --quiet origin work:work`);
  expect(await resumeRun({ ...options, cwd, session }).outcome).toMatchObject({ status: "completed" });
  user(`git clone --quiet . '${home}/third'`);
  await expect(finishSession({ ...options, cwd: join(home, "third"), session })).rejects.toMatchObject(refusal);
  await finishSession({ ...options, cwd, session });
  expect(user(`git -C '${cwd}' ls-files`)).toBe("README.md\na.txt\nb.txt");
});
