import { spawnSync } from "node:child_process";
import type { Exec } from "@plangate/runtime";
import { connect, startWorker } from "@plangate/temporal";
import { test } from "vitest";
import { bundle, createProject, startServer, takeFirst } from "./support.ts";
import { workers } from "./workers.js";

test("a test that breaks unseen is found at the end, repaired, followed up and undone", async ({
  expect,
  onTestFinished,
}) => {
  const server = await startServer();
  onTestFinished(server.kill);
  const project = createProject(server.address, {
    "value.js": "module.exports = 1;",
    ".husky/commit-msg": 'head -1 "$1" | grep -qE "^[a-z]+: "',
    "value.test.js": 'require("node:test")("is one", () => require("node:assert").equal(require("./value.js"), 1));',
  });
  const implement = ({ brief }) => ({
    files: {
      "value.js": brief.includes("Sign it")
        ? "module.exports = 1; // Signed"
        : brief.includes("value.test.js: is one")
          ? "module.exports = 1; // Kept"
          : "module.exports = 2;",
    },
  });
  const adapter = workers({ roles: { implement } });
  const ran: string[] = [];
  const exec: Exec = ({ run, cwd, env }) => {
    ran.push(run);
    const { status, stdout, stderr } = spawnSync(run, { cwd, env, shell: true, encoding: "utf8" });
    return { exitCode: status, output: stdout + stderr };
  };
  const machine = await startWorker({ ...project.cluster, repository: project.clone(), adapter, bundle, exec });
  const client = await connect(project.cluster);
  onTestFinished(() => client.close().then(machine.stop));

  const plan = { goal: "Tidy", tasks: [{ id: "one", title: "Tidy", writes: ["value.js"] }] };
  const checks = [{ run: "node --test value.test.js", when: "end" as const }];
  const reviewers = [{ role: "security", brief: "Look for injection." }];
  const outcome = await client.startRun({ plan, checks, reviewers, ask: takeFirst }).outcome;
  expect(outcome).toMatchObject({ status: "completed", tasks: [{ flags: ["unverified", "repaired"] }] });

  const { session, branch } = outcome;
  const value = () => project.git("show", `${branch}:value.js`);
  await expect(client.tellTask({ session, task: "two", text: "Sign it" })).rejects.toMatchObject({
    code: "unknown-task",
  });
  await client.tellTask({ session, task: "one", text: "Sign it" });
  expect([(await client.resumeRun({ session }).outcome).status, value()]).toEqual([
    "completed",
    "module.exports = 1; // Signed",
  ]);
  expect((await client.readDiff({ session })).patch).toMatch(
    /\n-module.exports = 1;\n.*\n\+module.exports = 1; \/\/ Signed\n/,
  );
  const reviews = adapter.requests.filter(({ role, brief }) => role === "security" && brief.includes("injection"));
  expect(reviews).toHaveLength(3);
  expect(ran).toContain(checks[0]?.run);
  await client.undoTask({ session, task: "one" });
  expect(await client.resumeRun({ session }).outcome).toMatchObject({
    status: "completed",
    tasks: [{ flags: ["undone"] }],
  });
  expect(value()).toBe("module.exports = 1;");
  const landed = ["feat: tidy", "fix: repair Tidy", "feat: follow-up Tidy"];
  expect(project.git("log", "--reverse", "--format=%s", `main..${branch}`).split("\n")).toEqual([
    ...landed,
    ...landed.toReversed().map((subject) => `revert: revert "${subject}"`),
  ]);
});
