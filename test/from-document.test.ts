import { finishSession } from "@plangate/runtime";
import { expect, test } from "vitest";
import { app, contents, direct, openProject, right, workers, write } from "./support.ts";

const from = "prd.json";
const prd = (passes = [true, false, false]) =>
  JSON.stringify({
    project: "Numbers",
    userStories: ["Old", "Double", "Deploy"].map((title, index) => ({
      title,
      notes: `${title} notes`,
      passes: passes[index],
    })),
  });
const task = (parts, fields = {}) => ({ ...direct("a"), verify: ["grep -q number src/a.js"], parts, ...fields });
const background = { parts: [1], as: "background" };
const planner = (...replies) => workers({ roles: { plan: replies.map((reply) => ({ reply })) } });
const open = (text = prd()) => openProject({ files: { ...app, [from]: text } });

test("a document is planned, approved part by part and run once, and is never changed", async () => {
  const { root: cwd, env, run, landed } = await open();
  const others = [background, { parts: [4], as: "left-out", reason: "There is no server" }];
  const adapter = planner({ tasks: [task([3])], others });
  const waiting = await run({ from, adapter, yes: true, ask: undefined });
  expect([waiting.goal, waiting.approvedBy]).toEqual(["Numbers", null]);
  expect(waiting.questions[0].body).toContain(
    "- Numbers → background\n- Old → finished in the document\n- Double → **a**\n- Deploy → **left out**: There is no server",
  );

  const done = await run({ from, adapter });
  expect([done.session, done.status, landed(done)]).toEqual([waiting.session, "completed", ["src/a.js"]]);
  expect(adapter.requests.map(({ role }) => role)).toEqual(["plan", "implement", "audit"]);
  expect(adapter.requests[1].brief.match(/\w+ notes/g)).toEqual(["Double notes"]);
  await finishSession({ cwd, env });
  expect([contents(cwd, from), (await run({ from, adapter })).session]).toEqual([prd(), done.session]);

  write(cwd, { [from]: prd([true, true, true]) });
  const ended = await run({ from, adapter: planner({ tasks: [], others: [background] }) });
  expect([ended.status, ended.tasks, ended.session === done.session]).toEqual(["completed", [], false]);
});

test("a subtask's workers are shown the parts that only its parent names", async () => {
  const { run } = await open();
  const tasks = [{ id: "p", title: "Both", parts: [4] }, task([3], { parent: "p" })];
  const adapter = planner({ tasks, others: [background] });
  await run({ from, adapter, separation: "off" });
  expect(adapter.requests[1].brief.match(/\w+ notes/g)).toEqual(["Double notes", "Deploy notes"]);
});

test("a plan that does not account for the document goes back with each reason", async () => {
  const { run } = await open();
  const tasks = [task([2, 9], { writes: [from] }), task([], { id: "b" })];
  const others = [
    { parts: [3], as: "background" },
    { parts: [4], as: "done" },
  ];
  const { status, reason, tasks: planned } = await run({ from, adapter: planner({ tasks, others }) });
  expect([status, planned]).toEqual(["failed", []]);
  for (const problem of [
    /no parts with these numbers: 9/,
    /are finished.*: 2/,
    /or in `others`: 1/,
    /no background.*: 3/,
    /`reason` for parts: 4/,
    /Task b has no `parts`/,
    /must not write prd.json/,
  ])
    expect(reason).toMatch(problem);
});

test("a planner's word that nothing is left ends no session, and an adjustment is accounted for again", async () => {
  const { run } = await open();
  const adapter = planner(
    { tasks: [], others: [background, { parts: [3, 4], as: "done", reason: "I saw them" }] },
    { tasks: [task([1, 3, 4])] },
    { tasks: [task([1, 3])], others: [{ parts: [4], as: "left-out", reason: "As asked" }] },
  );
  expect(await run({ from, adapter })).toMatchObject({ status: "blocked", code: "document-empty" });
  const answers = [{ value: "adjust", text: "No deployment" }];
  const ask = ([{ id }]) => answers.splice(0).map((answer) => ({ question: id, ...answer }));
  expect((await run({ from, adapter, ask })).questions[0].body).toContain("Deploy → **left out**: As asked");
  expect(adapter.requests[2].brief).toMatch(/"parts":\[1,3,4\].*No deployment/s);
});

test("yes approves a plan that leaves nothing out, and a worker's change to the document does not land", async () => {
  const { root, run, asked } = await open();
  const adapter = workers({ roles: { implement: { files: { "src/a.js": right, [from]: prd([true, true, true]) } } } });
  await run({ from, adapter, yes: true, strategy: "current", attempts: 1 });
  expect([asked.includes("approval"), adapter.requests[1].role]).toEqual([false, "implement"]);
  expect(contents(root, from)).toBe(prd());
});
