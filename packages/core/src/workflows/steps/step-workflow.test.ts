import { stepWorkflow } from "@plangate/core";
import { simulate } from "@plangate/testing";
import { describe, expect, test } from "vitest";

const step = (title, group) => ({
  title,
  group,
  complexity: "low",
  writes: [`src/${title}.js`],
  verify: `node ${title}`,
});
const plan = (tasks, rest) => ({ reply: { tasks, ...rest } });
const go = { approval: "approve", strategy: "current" };
const adjust = (text) => ({ value: "adjust", text });
const start = (replies, options) =>
  simulate({ workflow: stepWorkflow(), goal: "Limit the API", roles: { plan: replies }, ...options });
const rows = (run) => run.tasks.map(({ id, title, status }) => `${id} ${title} ${status}`);
const workedOn = (run) => run.requests.flatMap(({ task }) => task ?? []);
const briefs = (run) => run.requests.flatMap(({ role, brief }) => (role === "plan" ? brief : []));
const headings = (body) => body.match(/^#+ .*/gm);

test("gets through on the default replies, with one worker for a step", async () => {
  const run = await start(undefined, { answers: go });
  expect(run.status).toBe("completed");
  expect(run.requests).toMatchObject([
    { role: "plan", access: "read" },
    { role: "implement", task: "1" },
  ]);
});

test("shows the whole plan apart from the question, and yes does not approve it", async () => {
  const outline = {
    ...{ title: "Rate limit", context: "Bots.", inScope: ["API"], approach: "A bucket.", done: ["Lint passes"] },
    risks: [{ risk: "Bursts.", mitigation: "Allow some." }],
  };
  const rules = [() => [{ code: "mine", severity: "low", message: "Look twice", tasks: [] }]];
  const tasks = [step("a", "A"), { ...step("b", "a"), configures: ["package.json"] }, { title: "c | <d>" }];
  const run = await start(plan(tasks, outline), { yes: true, rules });
  const [{ body, ...question }] = run.questions;
  expect(run).toMatchObject({ status: "waiting", approvedBy: null });
  expect(JSON.stringify(question)).not.toMatch(/Rate limit|bucket|src/);
  expect(headings(body)).toEqual([
    "## Plan: Rate limit",
    ...["Context", "Scope", "Approach", "Steps", "Risks & Dependencies", "Definition of Done"].map(
      (name) => `### ${name}`,
    ),
    ...["### What approval allows", "### Findings"],
  ]);
  for (const shown of [
    "| 1 | a | `src/a.js` | Low | A |",
    "| 3 | c \\| \\<d\\> |  |  | --- |",
    "- [ ] Lint passes",
    "runs `node b`",
    "may change test configuration",
    "will be unverified",
    "Look twice",
    "\n\n---\n\nAwaiting your approval.",
  ])
    expect(body).toContain(shown);
});

test("a step waits for the whole group before it", async () => {
  const run = await start(
    plan([step("a"), step("b", "A"), step("c", "A"), step("d", "B"), step("e", "B"), step("f", "---")]),
  );
  expect(run.tasks.map(({ dependsOn }) => dependsOn.join())).toEqual(["", "1", "1", "2,3", "2,3", "4,5"]);
});

test.each([
  [[step("a", "A"), step("b"), step("c", "A")], "Group A is split"],
  [[step("a", "first")], "not one letter"],
  [[], "no tasks"],
])("refuses the steps %#", async (tasks, problem) => {
  expect(await start(plan(tasks))).toMatchObject({ status: "failed", reason: expect.stringContaining(problem) });
});

test.each([
  [{ workflow: stepWorkflow({ steps: ["Add `x`", "Ship it."] }) }],
  [{ goal: "Please do these:\r\n1. Add `x`\r\n2) Ship it." }],
  [{ goal: "  - Add\n    `x`\n  - Ship it." }],
])("a person's list keeps its items, order and words %#", async (options) => {
  const titled = (...titles) => plan(titles.map((title) => ({ title })));
  const run = await start([titled("add x"), titled("ship it", "add x"), titled("add x", "ship it")], options);
  expect(rows(run)).toEqual(["1 Add `x` pending", "2 Ship it. pending"]);
});

describe("a list in one sentence", () => {
  const titled = (...titles) => plan(titles.map((title) => ({ title })));
  const titles = (run) => run.tasks.map(({ title }) => title);
  const items = ["Add a bucket", "use it in `a, b`", "update the docs"];
  const goal = "Add a bucket, use it in `a, b` and update the docs.";

  test.each([
    [goal, items],
    ["do X, Y and Z", ["X", "Y", "Z"]],
    ["Please do these: tests for a, the docs, and a release", ["tests for a", "the docs", "a release"]],
    ["First fix the parser (a, b), then bump the version", ["fix the parser (a, b)", "bump the version"]],
    ["添加限流器，更新文档，然后发布新版本。", ["添加限流器", "更新文档", "发布新版本"]],
    ["Crie o balde, atualize a rota e escreva os testes", ["Crie o balde", "atualize a rota", "escreva os testes"]],
    ["Add a bucket and test it", undefined],
    ["Do it quickly, safely and well", undefined],
    ["Do the upgrade, but keep the API and the docs", undefined],
    ["Fix the crash, make sure that it stays fixed and use tabs", undefined],
    ["Add parse, format and print functions", undefined],
    ["Fix the crash in login, signup and checkout", undefined],
    ["Do a review of login, signup and checkout", undefined],
    ["Do not break login, signup and checkout", undefined],
    ["Add a bucket, but keep the API and update nothing else", undefined],
  ])("%s binds the planner to %j", async (goal, list) => {
    const run = await start([titled("All of it"), titled(...(list ?? []))], { goal });
    expect(titles(run)).toEqual(list ?? ["All of it"]);
  });

  const changed = (titles, listChange) => plan(titled(...titles).reply.tasks, { listChange });
  test.each([
    ["Keep it small", titled("All of it"), false],
    ["Keep it small", titled(...items.toReversed()), false],
    ["Keep it small", changed(["All of it"], "merge them"), false],
    ["Drop step 3", titled("Make a bucket", items[1]), false],
    ["Drop step 3", titled(items[0], items[1]), true],
    ["No docs, please", titled(items[0], items[1]), true],
    ["Release it too", titled(...items, "Ship"), true],
    ["Please merge them", changed(["All of it"], "merge them"), true],
  ])("after the feedback %s, the reply %j is taken: %s", async (text, reply, isTaken) => {
    const answers = { approval: [adjust(text), undefined] };
    const run = await start([titled(...items), reply, titled(...items)], { goal, answers });
    expect(titles(run)).toEqual(isTaken ? reply.reply.tasks.map(({ title }) => title) : items);
  });

  test("that only the planner recognises also outlasts feedback", async () => {
    const own = ["버킷을 추가하고", "문서를 고쳐 주세요"];
    const answers = { approval: [adjust("작게"), undefined] };
    const run = await start([titled(...own), titled("전부"), titled(...own)], { goal: own.join(" "), answers });
    expect(titles(run)).toEqual(own);
  });
});

test("the plan counts steps, and never calls them tasks", async () => {
  const { questions } = await start([plan([step("a"), step("b")])]);
  expect(questions[0].body).toContain("2 steps, 2 workers");
  expect(questions[0].body).not.toMatch(/\btasks?\b/);
});

test("a template sets the sections, and its closer is shown exactly", async () => {
  const closer = "**Say _go_.**\n\n> Letters run together.";
  const template = `\uFEFF## Plan: [name]\n\n### Rollback\n[How]\n\n---\n\n### Passos\n\n| # | Ação |\n|---|---|\n\n### Context\n\n#### Why\n\n---\n\n${closer}\n`;
  const run = await start(plan([step("a")], { sections: [{ heading: "Rollback", text: "Revert it." }] }), {
    files: { ".dev-team-agents/templates/plan-template.md": template.replaceAll("\n", "\r\n") },
  });
  const [{ body }] = run.questions;
  expect(headings(body).slice(1, -1)).toEqual(["### Rollback", "### Passos", "### Context"]);
  expect(body).toMatch(/Rollback\n\nRevert it\.\n\n### Passos\n\n\| # \|/);
  expect(body.endsWith(`\n---\n\n${closer}`)).toBe(true);
  expect(briefs(run)[0]).toContain('["Rollback"]');
});

test("a template sets the columns, and the planner fills in those of its own", async () => {
  const template =
    "## Plan\n\n### Doubts\n\n| # | Question |\n\n### Steps\n\n| # | Task | Parallel | Owner | Files\n|---|---|---|---|---\n";
  const owned = { ...step("a", "A"), cells: [{ column: "owner", text: "Web | API" }] };
  const run = await start(plan([owned, step("b")]), {
    files: { ".dev-team-agents/templates/plan-template.md": template },
  });
  expect(briefs(run)[0]).toContain('["Owner"]');
  expect(run.questions[0].body.match(/^\|.*/gm)).toEqual([
    "| # | Task | Parallel | Owner | Files |",
    "|---|---|---|---|---|",
    "| 1 | a | A | Web \\| API | `src/a.js` |",
    "| 2 | b | --- |  | `src/b.js` |",
  ]);
});

test("feedback goes to the planner, and the whole plan is shown again with nothing run", async () => {
  const run = await start([plan([step("a"), step("b")]), plan([step("a"), step("c")])], {
    answers: { approval: [adjust("yes, but change step 2"), undefined] },
  });
  expect(briefs(run)[1]).toContain("yes, but change step 2");
  expect(run.questions[0].body).toMatch(/your feedback: yes, but change step 2.*\| 1 \| a .*\| 2 \| c /s);
  expect(workedOn(run)).toEqual([]);
});

test.each([
  [adjust("Looks good!"), "completed", true],
  [adjust("취소"), "cancelled", true],
  ["cancel", "cancelled", true],
  ["approved", "waiting", false],
  [adjust(" "), "waiting", false],
])("the answer %j leaves the session %s", async (approval, status, ended) => {
  const run = await start(plan([step("a")]), { answers: { ...go, approval } });
  expect(run).toMatchObject({ status, ended });
  expect(briefs(run)).toHaveLength(1);
});

describe("a new branch", () => {
  const suggesting = plan([step("a")], { branch: "API/Add_the rate limit to it all" });
  const other = (text) => ({ value: "other", text });

  test.each([
    [{ strategy: "branch", "branch-name": "accept" }, "api/add-the-rate-limit-to"],
    [{ strategy: "worktree" }, "api/add-the-rate-limit-to"],
    [{ strategy: "branch", "branch-name": [other("main"), other("main/x"), other("my/own")] }, "my/own"],
    [{ strategy: other("fix/correção") }, "fix/correção"],
    [{ strategy: other("main"), "branch-name": other("my/own") }, "my/own"],
    [{ strategy: other("whatever you think"), "strategy-check": "accept" }, "api/add-the-rate-limit-to"],
  ])("with %j is %s", async (answers, branch) => {
    expect(await start(suggesting, { answers: { ...go, ...answers } })).toMatchObject({ status: "completed", branch });
  });

  const inWords = (strategy, options) =>
    simulate({
      ...{ workflow: stepWorkflow(), goal: "Limit the API", roles: { plan: suggesting, strategy } },
      answers: { approval: "approve", strategy: [other("请用新分支"), undefined] },
      ...options,
    });

  test("that is asked for in words is made only when a person confirms how they were read", async () => {
    const run = await inWords([
      { reply: { strategy: "branch", branch: "main" } },
      { reply: { strategy: "branch", branch: "my/own" } },
    ]);
    expect(run.requests[1]).toMatchObject({
      role: "strategy",
      access: "read",
      brief: expect.stringContaining("请用新分支"),
    });
    expect(run.questions).toMatchObject([{ kind: "strategy-check", options: [{ label: "New branch: my/own" }, {}] }]);
    expect((await run.resume({ yes: true })).questions).toEqual(run.questions);
    expect(await run.resume({ answers: { "strategy-check": "accept" } })).toMatchObject({
      status: "completed",
      branch: "my/own",
    });
  });

  test("is asked about again when the words were read wrongly", async () => {
    const run = await (await inWords({ reply: { strategy: "current" } })).resume({
      answers: { "strategy-check": "back" },
    });
    expect(run.questions).toMatchObject([{ kind: "strategy" }]);
    expect(workedOn(run)).toEqual([]);
  });

  test.each([
    [{ problem: "Nothing can be pushed." }, "Nothing can be pushed."],
    [{ strategy: "worktree", base: "release" }, "There is no branch release."],
  ])("is asked about again, with the reason, after the reading %j", async (reply, reason) => {
    const run = await inWords({ reply });
    expect(run.notices.join()).toContain(reason);
    expect(run.questions).toMatchObject([{ kind: "strategy" }]);
  });
});

describe("a blocked step", () => {
  const first = plan([step("a"), step("b", "A"), step("c", "A"), step("d", "A"), step("e")]);
  const gaveUp = { reply: { outcome: "blocked", summary: "No such table" } };
  const block = (replans, options) =>
    start([first, ...replans], {
      ...{ attempts: 1, concurrency: 2, answers: { ...go, approval: ["approve", undefined] } },
      tasks: { 2: { implement: [gaveUp, {}] }, 3: { implement: { seconds: 200 } } },
      ...options,
    });
  const remaining = plan([step("b2"), step("d")], { reason: "The table is missing." });
  const original = ["1 a completed", "2 b blocked", "3 c completed", "4 d pending", "5 e pending"];

  test("stops further steps, lets its siblings finish, and brings a replan that needs approval", async () => {
    const run = await block([remaining]);
    expect(workedOn(run)).toEqual(["1", "2", "3"]);
    expect(run.notices).toContain("Step 2 cannot go as planned, so no further step starts: b");
    expect(run.events.find(({ type }) => type === "attempt-failed").task.reason).toContain("No such table");
    expect(briefs(run)[1]).toContain("No such table");
    expect(run.questions[0].body.match(/^\| \d \| \w+/gm)).toEqual(["| 6 | b2", "| 4 | d"]);
    expect(run.questions[0].body).toMatch(/The table is missing\.\n\nDropped steps: 2, 5\./);
    expect((await run.resume({ yes: true })).questions).toEqual(run.questions);
    const ended = await run.resume({ answers: go });
    expect(ended.status).toBe("completed");
    expect(workedOn(ended)).toEqual(["1", "2", "3", "6", "4"]);
  });

  test.each([
    [{}, 1],
    [{ retryObstacles: true }, 3],
    [{ tasks: {}, results: { 2: { work: "failed" } } }, 3],
  ])("with %j brings the replan after %i attempts", async (options, attempts) => {
    const run = await block([remaining], { attempts: 3, tasks: { 2: { implement: gaveUp } }, ...options });
    expect(workedOn(run).filter((id) => id === "2")).toHaveLength(attempts);
    expect([briefs(run).length, run.questions[0].kind]).toEqual([2, "approval"]);
    const told = run.events.flatMap(({ type, text }) => (type === "task-blocked" ? type : (text ?? [])));
    expect(told.slice(told.indexOf("task-blocked"))).toContainEqual(expect.stringContaining("cannot go as planned"));
  });

  test("never has a dropped number used again", async () => {
    const run = await block([plan([step("d")]), plan([step("f")])], {
      tasks: { 2: { implement: gaveUp }, 4: { implement: gaveUp } },
      answers: go,
    });
    expect(rows(run).at(-1)).toBe("6 f completed");
  });

  test("is tried again unchanged only after a fresh approval", async () => {
    const run = await block([plan([step("b", "A"), step("d", "A"), step("e")])]);
    expect(run).toMatchObject({ approvedBy: null, questions: [{ kind: "approval" }] });
    expect((await run.resume({ answers: go })).status).toBe("completed");
  });

  test("keeps its number when an adjustment brings it back", async () => {
    const run = await (await block([remaining, plan([step("b"), step("x")])])).resume({
      answers: { approval: [adjust("Keep step 2"), "approve"] },
    });
    expect(rows(run)).toEqual(["1 a completed", "3 c completed", "2 b completed", "6 x completed"]);
  });

  test("stays blocked when the replan is rejected, until a person moves it", async () => {
    const rejected = await (await block([remaining])).resume({ answers: { approval: "cancel" } });
    const again = await rejected.resume({ answers: go });
    for (const run of [rejected, again]) {
      expect(run).toMatchObject({ status: "blocked", ended: false, questions: [] });
      expect(rows(run)).toEqual(original);
      expect(run.tasks[1].reason).toContain("No such table");
    }
    expect(again.requests).toEqual(rejected.requests);
    expect((await again.resume({ statuses: { 2: "pending" } })).status).toBe("completed");
  });

  test("a run that stops at any question resumes at that question", async () => {
    let run = await block([remaining], { answers: {} });
    for (const [kind, value] of [
      ["approval", "approve"],
      ["strategy", "branch"],
      ["branch-name", "accept"],
      ["approval", "approve"],
    ]) {
      const idle = await run.resume();
      expect(run.questions).toMatchObject([{ kind }]);
      expect([idle.questions, idle.requests]).toEqual([run.questions, run.requests]);
      run = await idle.resume({ answers: { [kind]: [value, undefined] } });
    }
    expect(run.status).toBe("completed");
  });
});

test("a blank step of one's own is refused", () => {
  expect(() => stepWorkflow({ steps: ["Add x", " "] })).toThrow(/not a list of actions/);
});
