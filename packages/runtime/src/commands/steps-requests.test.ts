import { stepWorkflow } from "@plangate/core";
import { answer, requestReplan, resumeRun, startRun, verifyPlan } from "@plangate/runtime";
import { scriptedAdapter } from "@plangate/testing";
import { expect, test } from "vitest";
import { createProject } from "../repository/test-support.ts";

const plan = (...titles) => ({ reply: { tasks: titles.map((title) => ({ title, approach: "manual" })) } });
const rows = ({ tasks }) => tasks.map(({ id, title }) => `${id} ${title}`);

async function setUp() {
  const { root: cwd } = await createProject({ files: { "README.md": "Hello\n" } });
  const adapter = scriptedAdapter({ roles: { plan: [plan("a", "b"), plan("c", "b")] } });
  const options = { cwd, adapter, workflow: stepWorkflow(), strategy: "current" };
  const resume = () => resumeRun(options).outcome;
  const reply = ({ questions }, value) => answer({ cwd, question: questions[0].id, value }).then(resume);
  const replan = () => requestReplan({ cwd, text: "Do c instead", task: "1" }).then(resume);
  return { options, reply, replan, asked: await startRun({ ...options, goal: "Tidy" }).outcome };
}

test("a replan that is requested before any approval is an adjustment", async () => {
  const { replan } = await setUp();
  expect(rows(await replan())).toEqual(["1 c", "2 b"]);
});

test("a requested replan keeps the numbers, survives a verification, and can be rejected", async () => {
  const { options, asked, reply, replan } = await setUp();
  await reply(asked, "approve");
  const proposed = await replan();
  expect(rows(proposed)).toEqual(["3 c", "2 b"]);
  expect(proposed.questions[0].body).toContain("Do c instead");

  const verified = await verifyPlan(options).outcome;
  expect(verified).toMatchObject({
    verification: { reviewed: true },
    approvedBy: null,
    questions: [{ kind: "approval" }],
  });
  const rejected = await reply(verified, "cancel");
  expect(rejected).toMatchObject({ status: "waiting", code: "steps-replan-rejected", ended: false });
  expect(rows(rejected)).toEqual(["1 a", "2 b"]);
  expect(await resumeRun(options).outcome).toMatchObject({ code: "tasks-manual" });
});
