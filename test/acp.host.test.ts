import { startScriptedModel } from "@plangate/testing";
import { expect, onTestFinished, test } from "vitest";
import { agents } from "../packages/adapter-acp/src/test-support.ts";
import { setUp } from "../packages/cli/src/test-support.ts";
import { app, right, tdd, testOf } from "./support.ts";

const done = { reply: { outcome: "done", summary: "Did my part." } };
const steps = {
  context: [{ read: "idea.md" }, { write: "idea.md", content: "Spoilt" }, { reply: { conflict_risk: "none" } }],
  plan: [{ reply: { tasks: [tdd("double", { verify: [{ run: "npm test" }] })] } }],
  verify: [{ reply: { findings: [] } }],
  test: [{ write: "test/double.test.js", content: testOf("double") }, done],
  implement: [{ write: "src/double.js", content: right }, { run: "node test/double.test.js" }, done],
  audit: [{ read: "src/double.js" }, { reply: { outcome: "sufficient", summary: "It doubles." } }],
};

test("gemini over ACP: a goal reaches merged code, planned on a copy of the folder", async () => {
  const model = await startScriptedModel(({ role }) => steps[role]);
  onTestFinished(() => model.close());
  const { command, env } = agents.gemini(model);
  const settings = { host: "gemini", model: "gemini-2.5-flash", hosts: { gemini: { command, protocol: "acp" } } };
  const { cli, user } = await setUp({ ...app, "plangate.yaml": JSON.stringify(settings) });
  user("echo 'Not committed yet' > idea.md");

  const { json } = await cli(["plan", "Double a number", "--yes", "--separation", "strict", "--json"], { env });
  expect(json, json.reason).toMatchObject({ status: "completed", tasks: [{ attempts: 0, flags: [] }] });
  expect(json.workers.map(({ host, role }) => [host, role])).toEqual(
    Object.keys(steps).map((role) => ["gemini", role]),
  );
  expect(model.turns[0].results).toMatchObject([
    { text: expect.stringContaining("Not committed yet") },
    { failed: true },
  ]);
  expect(new Set(model.requests.map((request) => request.model))).toEqual(new Set(["gemini-2.5-flash"]));

  await cli(["finish"], { env });
  expect(user("git show --name-only --format=%s main")).toBe("Add double\n\nsrc/double.js\ntest/double.test.js");
  expect(user("git status --porcelain; cat idea.md")).toBe("?? idea.md\nNot committed yet");
});
