// These run the built command: build first.
import { readdirSync, readFileSync } from "node:fs";
import { claude } from "@plangate/adapter-claude";
import { codex } from "@plangate/adapter-codex";
import { opencode } from "@plangate/adapter-opencode";
import { startRun } from "@plangate/runtime";
import { type ModelScript, startScriptedModel } from "@plangate/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { executable as codexProgram } from "../packages/adapter-codex/src/test-support.ts";
import { executable as openCodeProgram } from "../packages/adapter-opencode/src/test-support.ts";
import { eventually, setUp } from "../packages/cli/src/test-support.ts";
import { app, direct, planOf, right, tdd, testOf } from "./support.ts";

const settings = JSON.stringify({
  hosts: { codex: { executable: codexProgram }, opencode: { executable: openCodeProgram } },
});
const done = { reply: { outcome: "done", summary: "Did my part." } };
const check = { run: "node test/double.test.js" };
const steps = {
  context: [{ read: "package.json" }, { reply: { conflict_risk: "none" } }],
  plan: [{ reply: { tasks: [tdd("double", { verify: [{ run: "npm test" }] })] } }],
  test: [{ write: "test/double.test.js", content: testOf("double") }, check, done],
  implement: [{ write: "src/double.js", content: right }, check, done],
  audit: [{ read: "src/double.js" }, { reply: { outcome: "sufficient", summary: "It doubles." } }],
};

async function startModel(script: ModelScript = ({ role }) => steps[role] ?? [{ reply: { findings: [] } }]) {
  const model = await startScriptedModel(script);
  onTestFinished(() => model.close());
  return model;
}

/** The command lines of all processes that have this test's temporary home. */
function processesOf({ HOME }: Record<string, string>): string[] {
  return readdirSync("/proc").flatMap((pid) => {
    try {
      const ours = readFileSync(`/proc/${pid}/environ`, "utf8").split("\0").includes(`HOME=${HOME}`);
      return ours ? [readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ").trim()] : [];
    } catch {
      return [];
    }
  });
}

describe.each(["claude", "codex", "opencode"] as const)("%s", (host) => {
  test(`${host}: a goal is planned, approved from a second process, and reaches merged code under strict separation`, async () => {
    const { start, user } = await setUp({ ...app, "plangate.yaml": settings });
    const model = await startModel();
    const env = model.environment(host);
    const plangate = (...args) => start([...args, "--json"], env).ended;

    expect((await plangate("doctor", "--host", host)).json.hosts).toMatchObject([
      { host, installed: true, loggedIn: true },
    ]);
    const planned = await plangate("plan", "Double a number", "--host", host, "--separation", "strict");
    expect([planned.code, planned.json.reason]).toEqual([3, expect.stringContaining("1 task planned")]);
    await plangate("answer", planned.json.questions[0].id, "execute", "--by", "Reviewer");
    const { json } = await plangate("run");
    expect(json).toMatchObject({
      status: "completed",
      approvedBy: { person: "Reviewer" },
      tasks: [{ attempts: 0, flags: [] }],
    });
    expect(json.workers.map((worker) => [worker.host, worker.role])).toEqual(
      Object.keys(steps).map((role) => [host, role]),
    );
    expect(json.usage.inputTokens).toBe(model.requests.length * 1000);
    expect([model.problems, processesOf(env)]).toEqual([[], []]);

    await plangate("finish");
    expect(user("git show --name-only --format=%s main")).toBe("Add double\n\nsrc/double.js\ntest/double.test.js");
    expect(user("git status --porcelain")).toBe("");
    expect(user("node --test --test-reporter=tap")).toMatch(/# pass 2\n# fail 0/);
  });

  test.runIf(process.platform === "linux").each(["SIGINT", "SIGKILL"])(
    `${host}: no process is left after %s and the next run`,
    async (signal) => {
      const { start } = await setUp({
        ...app,
        "plangate.yaml": settings,
        "plan.json": JSON.stringify(planOf(direct("double"))),
      });
      const model = await startModel(() => [{ run: "sleep 601" }, { hang: true }]);
      const env = model.environment(host);
      const first = start(["run", "plan.json", "--yes", "--host", host], env);
      await eventually(() => expect(processesOf(env)).toContain("sleep 601"));
      first.child.kill(signal);
      await new Promise((resolve) => first.child.on("exit", resolve));
      if (signal === "SIGKILL") {
        await start(["task", "set", "double", "skipped"], env).ended;
        expect((await start(["run", "--json"], env).ended).json.workers).toMatchObject([{ interrupted: true }]);
      }
      expect(processesOf(env)).toEqual([]);
    },
  );
});

test("codex, claude and opencode: one run plans on the first, implements on the second and tests on the third", async () => {
  const { root: cwd, env } = await setUp(app);
  const model = await startModel();
  const adapters = {
    codex: codex({ env: model.environment("codex"), executable: codexProgram }),
    claude: claude({ env: model.environment("claude") }),
    opencode: opencode({ env: model.environment("opencode"), executable: openCodeProgram }),
  };
  const roles = { implement: { host: "claude" }, test: { host: "opencode" } };
  const { status, workers } = await startRun({
    cwd,
    env,
    goal: "Double",
    yes: true,
    separation: "strict",
    adapters,
    host: "codex",
    roles,
  }).outcome;
  expect([status, ...workers.map(({ host }) => host)]).toEqual([
    "completed",
    "codex",
    "codex",
    "codex",
    "opencode",
    "claude",
    "codex",
  ]);
});
