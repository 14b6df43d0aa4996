import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { claude } from "@plangate/adapter-claude";
import { finishSession, resumeRun, startRun } from "@plangate/runtime";
import { type ModelScript, startScriptedModel } from "@plangate/testing";
import { expect, onTestFinished, test } from "vitest";
import { openProject, right, tdd, testOf } from "./support.ts";

const bin = fileURLToPath(new URL("../packages/cli/bin/plangate.js", import.meta.url));

const script: ModelScript = ({ role }) => {
  const done = { reply: { outcome: "done", summary: "Did my part." } };
  const check = { run: "node test/double.test.js" };
  return {
    context: [{ read: "package.json" }, { reply: { conflict_risk: "none" } }],
    plan: [{ reply: { tasks: [tdd("double", { verify: [{ run: "npm test" }] })] } }],
    test: [{ write: "test/double.test.js", content: testOf("double") }, check, done],
    implement: [{ write: "src/double.js", content: right }, check, done],
    audit: [{ read: "src/double.js" }, { reply: { outcome: "sufficient", summary: "It doubles." } }],
  }[role];
};

test("claude: a goal is planned, approved from a second process, and reaches merged code under strict separation", async () => {
  const { root: cwd, env, user } = await openProject();
  const model = await startScriptedModel(script);
  onTestFinished(() => model.close());
  const adapter = claude({ env: model.environment("claude") });

  const waiting = await startRun({ cwd, env, adapter, goal: "Double a number", separation: "strict" }).outcome;
  expect(waiting).toMatchObject({ status: "waiting", tasks: [{ id: "double", status: "pending" }] });
  await promisify(execFile)(process.execPath, [bin, "answer", waiting.questions[0].id, "execute", "--by", "Reviewer"], {
    cwd,
    env,
  });

  const done = await resumeRun({ cwd, env, adapter }).outcome;
  expect(done).toMatchObject({
    status: "completed",
    approvedBy: { person: "Reviewer" },
    tasks: [{ attempts: 0, flags: [] }],
  });
  expect(done.workers.map(({ role }) => role)).toEqual(["context", "plan", "test", "implement", "audit"]);
  expect(done.usage.inputTokens).toBe(model.requests.length * 1000);
  expect(model.problems).toEqual([]);

  await finishSession({ cwd, env });
  expect(user("git show --name-only --format=%s main")).toBe("Add double\n\nsrc/double.js\ntest/double.test.js");
  expect(user("node --test --test-reporter=tap")).toMatch(/# pass 2\n# fail 0/);
});
