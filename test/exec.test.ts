import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { type Exec, type ExecRequest, finishSession, previewRun, readLogs, tellTask } from "@plangate/runtime";
import { scriptedAdapter } from "@plangate/testing";
import { describe, expect, test } from "vitest";
import { direct, openProject, planOf, right, tdd, workers } from "./support.ts";

const inShell: Exec = ({ run, cwd, env }) => {
  const { status, stdout, stderr } = spawnSync(run, { cwd, env, shell: true, encoding: "utf8" });
  return { exitCode: status, output: stdout + stderr };
};

describe("exec", () => {
  test("runs setup and every command, also at finish, and tests are still heard by name", async () => {
    const project = await openProject();
    const heard: ExecRequest[] = [];
    const exec: Exec = (request) => {
      heard.push(request);
      return inShell(request);
    };
    const [setup, check, generate] = ["echo ready", "node --test", "echo made > made.txt"];
    const report = await project.run({
      ...{ plan: planOf(tdd("a")), exec, setup, checks: [check] },
      generated: [{ paths: "made.txt", run: generate }],
    });
    project.expectSmooth(report);
    expect(report.tasks[0]?.flags).toEqual([]);
    expect(report.tasks[0]?.evidence).toContainEqual(
      expect.objectContaining({ purpose: "checks", tests: expect.objectContaining({ passed: 2 }) }),
    );
    expect(heard.map(({ run }) => run)).toEqual(
      expect.arrayContaining([setup, check, generate, "node test/a.test.js"]),
    );
    expect(heard.filter(({ cwd, checkout }) => cwd !== checkout || cwd === project.root)).toEqual([]);
    expect(project.landed(report)).toEqual(["made.txt", "src/a.js", "test/a.test.js"]);

    project.user("echo more > README.md && git add README.md && git commit -qm More");
    await expect(finishSession({ cwd: project.root })).rejects.toMatchObject({ code: "exec-failed" });
    heard.length = 0;
    await finishSession({ cwd: project.root, exec });
    expect(heard.map(({ run }) => run)).toEqual(expect.arrayContaining([check, "node test/a.test.js"]));
  });

  test("that fails, or is left out later, stops the run and is nobody's attempt", async () => {
    const project = await openProject();
    const marker = `${project.home}/ran-outside`;
    const plan = planOf(direct("a"));
    const stopped = (text: string) => ({
      ...{ status: "failed", code: "exec-failed", reason: expect.stringContaining(text) },
      tasks: [{ attempts: 0 }],
    });
    const broken = () => Promise.reject(new Error("No sandbox."));
    expect(await project.run({ plan, setup: `touch ${marker}`, exec: broken })).toMatchObject(stopped("No sandbox."));
    expect(await project.resume()).toMatchObject(stopped("not given"));
    expect(await project.resume({ exec: (() => ({ code: 0 })) as never })).toMatchObject(
      stopped("{ exitCode, output }"),
    );
    expect(existsSync(marker)).toBe(false);

    const adapter = workers();
    const late: Exec = (request) =>
      adapter.requests.length > 0 && request.run.startsWith("grep") ? broken() : inShell(request);
    expect(await project.resume({ adapter, exec: late })).toMatchObject(stopped("No sandbox."));
    expect(await project.resume({ adapter, exec: inShell })).toMatchObject({ status: "completed" });
    expect(adapter.requests.map(({ role }) => role)).toEqual(["implement", "audit"]);
  });

  const plan = planOf({ id: "a", title: "A", approach: "check", verify: "npm test" });

  test.each<[string, Exec]>([
    [
      "started",
      ({ signal }) =>
        new Promise((end) => signal.addEventListener("abort", () => end({ exitCode: 0, output: "started" }))),
    ],
    ["", () => new Promise(() => {})],
  ])("times out, whether or not it heeds its signal (%#)", async (tail, exec) => {
    const project = await openProject();
    const { status, tasks } = await project.run({ plan, exec, timeouts: { command: "20ms", close: "50ms" } });
    expect(status).toBe("blocked");
    expect(tasks[0]?.evidence).toMatchObject([{ outcome: "timed-out", exitCode: null, tail }]);
  });

  test("is aborted with the run, which waits for it", async () => {
    const project = await openProject();
    const stopping = new AbortController();
    let running = 0;
    const exec: Exec = ({ signal }) =>
      new Promise((_end, fail) => {
        running += 1;
        signal.addEventListener("abort", () => setTimeout(() => fail(new Error(`${--running} left`)), 20));
        stopping.abort();
      });
    const report = await project.run({ plan, exec, signal: stopping.signal });
    expect([report.status, report.tasks[0]?.attempts, running]).toEqual(["cancelled", 0, 0]);
  });
});

test("a reviewer in plangate.yaml is previewed, routed and logged, and judges a follow-up", async () => {
  const yaml = `reviewers: [{ role: security, brief: Look for injection. }]
roles: { security: { host: other, model: strong }, implement: { brief: Use no regex. } }`;
  const project = await openProject({ files: { "plangate.yaml": yaml } });
  const [cwd, plan] = [project.root, planOf(direct("a"))];
  expect((await previewRun({ cwd, plan })).tasks[0]?.workers).toEqual(["implement", "audit", "security"]);

  const adapter = workers({
    roles: { implement: [right, `${right}// Signed\n`].map((text) => ({ files: { "src/a.js": text } })) },
  });
  const other = scriptedAdapter();
  const { session } = await project.run({ plan, adapter, adapters: { other } });
  await tellTask({ cwd, session, task: "a", text: "Sign it" });
  expect((await project.resume({ session, adapter, adapters: { other } })).status).toBe("completed");
  expect(adapter.requests[0]?.brief).toContain("Use no regex.");
  expect(other.requests).toMatchObject([
    { role: "security", model: "strong", access: "read" },
    { role: "security", brief: expect.stringContaining("+// Signed") },
  ]);
  expect(JSON.stringify(await readLogs({ cwd, session, task: "a" }))).toContain("Look for injection.");
});
