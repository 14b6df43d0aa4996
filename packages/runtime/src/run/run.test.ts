import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { all, definePhase, gate, memoryStore } from "@plangate/core";
import {
  answer,
  cancelSession,
  listSessions,
  previewRun,
  readSession,
  resumeRun,
  setTaskStatus,
  startRun,
} from "@plangate/runtime";
import { scriptedAdapter } from "@plangate/testing";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { contents, createProject, write } from "../repository/test-support.ts";

const task = { id: "a", title: "Add a", writes: ["a.js"], acceptance: "It exists" };
const plan = { goal: "Add things", tasks: [task] };
const planFile = (...lines) =>
  ["goal: Add things", "tasks:", "  - id: a", "    title: Add a", "    writes: a.js", ...lines].join("\n");
const script = { roles: { plan: { reply: plan }, implement: { files: { "a.js": "a" } } } };
const stuck = { roles: { implement: [{ seconds: 600 }, { files: { "a.js": "a" } }] } };
const event = (run, type) => new Promise((resolve) => run.on(type, resolve));

async function setUp(files = {}) {
  const project = await createProject({ files: { "README.md": "Hello\n", ...files } });
  return { ...project, cwd: project.root };
}

describe("questions", () => {
  test("a session waits, is answered later and goes on, with its documents in step", async () => {
    const { cwd, user } = await setUp({ "AGENTS.md": "Indent with tabs." });
    const adapter = scriptedAdapter(script);
    const waiting = await startRun({ cwd, goal: "Add things", adapter, strategy: "current" }).outcome;
    const { session, questions } = waiting;
    const folder = `.workflow/active/${session}`;
    expect(waiting).toMatchObject({ status: "waiting", phase: "confirmation" });
    expect(adapter.requests[1]).toMatchObject({
      // Scripted workers enforce no access, so their planners get a copy of the folder.
      cwd: expect.stringMatching(/plangate-git-\w+.My projéct$/),
      access: "read",
      brief: expect.stringContaining("Indent with tabs."),
    });
    expect(contents(cwd, `${folder}/TODO_LIST.md`)).toContain("- [ ]");

    const answered = await answer({ cwd, session, question: questions[0].id, value: "execute", by: "Reviewer" });
    expect(answered).toMatchObject({ status: "waiting", code: "ready-to-resume", questions: [] });
    const titles = [];
    const done = await resumeRun({ cwd, session, adapter }).on("task-completed", ({ task }) => titles.push(task.title))
      .outcome;
    expect(done).toMatchObject({ status: "completed", branch: "main", approvedBy: { person: "Reviewer" } });
    expect(titles).toEqual(["Add a"]);
    expect(user("git log --format=%s")).toBe("Add a\nStart");
    expect(contents(cwd, `${folder}/TODO_LIST.md`)).toContain("- [x]");
    expect(JSON.parse(contents(cwd, `${folder}/workflow-session.json`)).status).toBe("completed");
    expect(await resumeRun({ cwd }).outcome).toEqual(await readSession({ cwd }));
  });

  test.each([
    ["returns a blank", () => ""],
    ["returns no answers", () => []],
    ["returns a blank value", ([{ id }]) => [{ question: id, value: "" }]],
    ["returns rubbish", () => [null, "approve"]],
    ["throws", () => Promise.reject(new Error("No screen"))],
    ["is missing", undefined],
  ])("the gate stays shut when the handler %s, and the same question returns", async (_name, ask) => {
    const { cwd } = await setUp();
    const adapter = scriptedAdapter(script);
    const first = await startRun({ cwd, plan, adapter, ask }).outcome;
    const second = await resumeRun({ cwd, adapter, ask }).outcome;
    expect(first).toMatchObject({ status: "waiting", questions: [{ kind: "approval" }] });
    expect(second.questions).toEqual(first.questions);
    expect(adapter.requests).toEqual([]);
  });

  test("answering the second of two questions twice leaves the first open and changes nothing", async () => {
    const { cwd } = await setUp();
    const ask = (text) => gate({ kind: "pick", text, options: ["yes", "no"] });
    const both = definePhase({
      ...{ name: "both", state: z.null(), result: z.literal("completed") },
      next: (_state, { done }) => all(["one", "two"], ask).map(() => done("completed")),
    });
    const store = memoryStore();
    const workflow = { name: "both", version: 1, start: () => both(null) };
    const { session, questions } = await startRun({ cwd, store, workflow, goal: "Pick" }).outcome;
    const second = { cwd, store, question: questions[1].id, value: "yes" };
    await answer(second);
    const stored = await store.load(session);

    expect((await answer(second)).questions).toEqual([questions[0]]);
    await expect(answer({ ...second, value: "no" })).rejects.toMatchObject({ code: "already-answered" });
    await expect(answer({ ...second, question: questions[0].id, value: "maybe" })).rejects.toMatchObject({
      code: "invalid-answer",
    });
    expect(await store.load(session)).toEqual(stored);
    await expect(resumeRun({ cwd, store }).outcome).rejects.toMatchObject({ code: "invalid-workflow" });
  });

  test("an answer for an older plan is refused, whether it comes before the edit or after", async () => {
    const { cwd } = await setUp({ "plan.yaml": planFile() });
    const adapter = scriptedAdapter(script);
    const run = () => startRun({ cwd, plan: "plan.yaml", adapter }).outcome;
    const first = await run();
    write(cwd, { "plan.yaml": planFile("    verify: ./one.sh") });
    const second = await run();
    expect(second.session).toBe(first.session);
    await expect(answer({ cwd, question: first.questions[0].id, value: "approve" })).rejects.toThrow(/has lapsed/);

    await answer({ cwd, question: second.questions[0].id, value: "approve" });
    write(cwd, { "plan.yaml": planFile("    verify: ./two.sh") });
    const third = await resumeRun({ cwd, adapter }).outcome;
    expect(third).toMatchObject({
      status: "waiting",
      approvedBy: null,
      notices: [expect.stringContaining("plan.yaml has changed")],
    });
    expect(third.questions[0].body).toContain("./two.sh");
    expect(adapter.requests).toEqual([]);
  });

  test("an answer from elsewhere reaches a live run, and withdraws its own prompt", async () => {
    const { cwd } = await setUp();
    let prompt: AbortSignal;
    const ask = ([{ id }], { signal }) => {
      prompt = signal;
      return answer({ cwd, question: id, value: "approve" }).then(() => new Promise(() => {}));
    };
    expect((await startRun({ cwd, plan, ask, adapter: scriptedAdapter(script) }).outcome).status).toBe("completed");
    expect(prompt.aborted).toBe(true);
  });

  test("without ask, the adapter's own dialog decides", async () => {
    const { cwd } = await setUp();
    const adapter = Object.assign(scriptedAdapter(script), {
      askUserQuestion: async ([{ id }]) => [{ question: id, value: "cancel" }],
    });
    expect((await startRun({ cwd, plan, adapter }).outcome).status).toBe("cancelled");
  });
});

describe("stopping", () => {
  test("an abort closes the workers, spends no attempt, and can be resumed", async () => {
    const { cwd, temporary } = await setUp();
    const controller = new AbortController();
    const adapter = Object.assign(scriptedAdapter(stuck), { dispose: vi.fn(async () => {}) });
    const run = startRun({ cwd, plan, adapter, yes: true, signal: controller.signal }).on("worker-started", () =>
      controller.abort(),
    );
    expect(await run.outcome).toMatchObject({ status: "cancelled", ended: false, workers: [{ interrupted: true }] });
    expect([adapter.open, adapter.dispose.mock.calls.length, readdirSync(temporary)]).toEqual([[], 1, []]);
    expect(await resumeRun({ cwd, adapter }).outcome).toMatchObject({ status: "completed", tasks: [{ attempts: 0 }] });
  });

  test("a live run holds its session, shows as running, and hears a cancel", async () => {
    const { cwd } = await setUp();
    const adapter = scriptedAdapter(stuck);
    const run = startRun({ cwd, plan, adapter, yes: true });
    await event(run, "worker-started");
    expect(await readSession({ cwd })).toMatchObject({ status: "running", tasks: [{ status: "active" }] });
    await expect(resumeRun({ cwd, adapter }).outcome).rejects.toMatchObject({ code: "session-busy" });

    expect((await cancelSession({ cwd, by: "Owner" })).status).toBe("cancelled");
    expect(await run.outcome).toMatchObject({
      status: "cancelled",
      reason: "Cancelled by Owner.",
      tasks: [{ status: "pending" }],
    });
    expect(adapter.open).toEqual([]);
    await expect(setTaskStatus({ cwd, task: "a", status: "completed" })).rejects.toMatchObject({
      code: "session-ended",
    });
  });

  test("only a runner on another machine can be taken over, and it then writes nothing more", async () => {
    const { cwd } = await setUp();
    const store = memoryStore();
    const adapter = scriptedAdapter(stuck);
    const first = startRun({ cwd, store, plan, adapter, yes: true });
    await event(first, "worker-started");
    const replaced = expect(first.outcome).rejects.toThrow(/taken session .* over/);
    await expect(resumeRun({ cwd, store, takeOver: true }).outcome).rejects.toMatchObject({ code: "session-busy" });

    const { number, records } = await store.load("WFS-add-things");
    const run = { ...records.run.current, owner: { ...records.run.current.owner, host: "elsewhere" } };
    await store.append("WFS-add-things", {
      number: number + 1,
      event: { type: "moved", at: 0 },
      records: { run: { current: run } },
    });
    await expect(resumeRun({ cwd, store }).outcome).rejects.toThrow(/--take-over/);
    expect((await resumeRun({ cwd, store, adapter, takeOver: true }).outcome).status).toBe("completed");
    await replaced;
    expect(adapter.open).toEqual([]);
  });

  test("a person's override stops a running task, whose work never lands", async () => {
    const { cwd } = await setUp();
    const adapter = scriptedAdapter({
      roles: { implement: { files: { "a.js": "half" }, act: (_request, signal) => delay(600_000, null, { signal }) } },
    });
    const run = startRun({ cwd, plan, adapter, yes: true, strategy: "current" });
    await event(run, "worker-started");
    await setTaskStatus({ cwd, task: "a", status: "skipped" });
    expect(await run.outcome).toMatchObject({ status: "completed", tasks: [{ status: "skipped" }] });
    expect([adapter.open, existsSync(join(cwd, "a.js"))]).toEqual([[], false]);
  });

  test("a listener that throws fails the run and leaves no worker", async () => {
    const { cwd } = await setUp();
    const adapter = scriptedAdapter(stuck);
    const run = startRun({ cwd, plan, adapter, yes: true }).on("worker-started", () => {
      throw new Error("My bug");
    });
    expect(await run.outcome).toMatchObject({ status: "failed", reason: "My bug" });
    expect(adapter.open).toEqual([]);
  });

  test("a store that fails stops the workers, and the session goes on once it works", async () => {
    const { cwd } = await setUp();
    const real = memoryStore();
    let full = false;
    const store = {
      ...real,
      append: (...args) => (full ? Promise.reject(new Error("Disk full")) : real.append(...args)),
    };
    const adapter = scriptedAdapter(script);
    const run = startRun({ cwd, store, plan, adapter, yes: true }).on("worker-started", () => (full = true));
    await expect(run.outcome).rejects.toThrow("Disk full");
    expect(adapter.open).toEqual([]);
    full = false;
    expect((await resumeRun({ cwd, store, adapter }).outcome).status).toBe("completed");
  });
});

describe("any adapter", () => {
  const minimal = (wait) => ({
    contract: 1,
    host: "mine",
    spawn: async (request) => ({ id: request.id, request }),
    wait,
    close: async () => {},
  });

  test("with no send, a refused reply goes to a new worker with the reasons", async () => {
    const { cwd } = await setUp();
    const briefs = [];
    const adapter = minimal(async ({ request }) => {
      briefs.push(request.brief);
      return { status: "completed", text: ["{}", '{"conflict_risk":"low"}', JSON.stringify(plan)][briefs.length - 1] };
    });
    expect(await startRun({ cwd, adapter, goal: "Add" }).outcome).toMatchObject({
      status: "waiting",
      usage: { cost: null },
    });
    expect(briefs[1]).toMatch(/earlier reply was refused\n\n- .*conflict_risk/);
  });

  test.each([
    ["never settles", { turn: 0.05 }, () => new Promise(() => {}), "timeouts.turn"],
    [
      "falls silent",
      { idle: 0.05 },
      ({ request }) => new Promise(() => request.report({ kind: "tool", text: "ls" })),
      "timeouts.idle",
    ],
    ["throws", {}, () => Promise.reject(new Error("Boom")), "Boom"],
    ["gives no result", {}, async () => undefined, "breaks its contract"],
  ])("a wait that %s fails the run with the cause", async (_name, timeouts, wait, cause) => {
    const { cwd } = await setUp();
    const outcome = await startRun({ cwd, goal: "Add", adapter: minimal(wait), timeouts }).outcome;
    expect(outcome).toMatchObject({ status: "failed", reason: expect.stringContaining(cause), usage: { workers: 3 } });
  });

  test("a worker's own question reaches the person, and its clocks stand still meanwhile", async () => {
    const { cwd } = await setUp();
    const question = { id: "q", kind: "worker", text: "Risk?", body: "", options: [] };
    const adapter = minimal(async ({ request }) => {
      request.report({ kind: "status", text: "asking" });
      const answers = request.role === "context" && (await request.ask([question]));
      return { status: "completed", text: "", output: answers ? { conflict_risk: answers[0].value } : plan };
    });
    const ask = ([{ id, kind }]) => (kind === "worker" ? delay(400, [{ question: id, value: "low" }]) : undefined);
    const outcome = await startRun({ cwd, goal: "Add", adapter, ask, timeouts: { turn: 0.2, idle: 0.2 } }).outcome;
    expect(outcome).toMatchObject({ status: "waiting", usage: { workers: 2 } });
  });

  test("a money limit on a host that reports no cost is refused before anything is stored", async () => {
    const { cwd } = await setUp();
    await expect(startRun({ cwd, plan, adapter: minimal(), limits: { cost: 5 } }).outcome).rejects.toMatchObject({
      code: "cost-unknown",
    });
    expect(await listSessions({ cwd })).toEqual([]);
  });
});

describe("sessions", () => {
  test("goals in any script, and the same goal twice, get their own ids and branches", async () => {
    const { cwd, user } = await setUp();
    const goals = ["添加限流", "속도 제한", "Ограничить", "../../$(touch x)", "添加限流"];
    for (const goal of goals)
      await startRun({ cwd, goal, yes: true, separation: "off", adapter: scriptedAdapter(script) }).outcome;
    const sessions = await listSessions({ cwd });
    expect(sessions).toMatchObject(goals.toReversed().map((goal) => ({ goal, status: "completed" })));
    const folders = readdirSync(join(cwd, ".workflow/archives")).filter((name) => name !== "manifest.json");
    expect(folders.sort()).toEqual(sessions.map(({ session }) => session).sort());
    expect(user("git branch --list 'plangate/*'").split("\n")).toHaveLength(5);
  });

  test("a writer never guesses among sessions, and an unknown one names those that exist", async () => {
    const { cwd } = await setUp();
    await expect(readSession({ cwd })).rejects.toMatchObject({ code: "unknown-session" });
    const first = await startRun({ cwd, plan }).outcome;
    await startRun({ cwd, plan: { ...plan, goal: "Other" } }).outcome;
    await expect(cancelSession({ cwd })).rejects.toThrow(/WFS-other, WFS-add-things/);
    await expect(readSession({ cwd, session: "../x" })).rejects.toThrow(/no session "..\/x".*WFS-add-things/);
    expect(
      (await answer({ cwd, session: first.session, question: first.questions[0].id, value: "cancel" })).questions,
    ).toEqual([]);
  });

  test("a finished plan file is not run twice, and a session outlives its file", async () => {
    const { cwd } = await setUp({ "plan.yaml": planFile() });
    const adapter = scriptedAdapter(script);
    await startRun({ cwd, plan: "plan.yaml" }).outcome;
    rmSync(join(cwd, "plan.yaml"));
    const done = await resumeRun({ cwd, adapter, yes: true }).outcome;
    write(cwd, { "plan.yaml": planFile() });
    expect(await startRun({ cwd, plan: "plan.yaml", adapter, yes: true }).outcome).toEqual(done);
    expect([done.status, adapter.requests.length]).toEqual(["completed", 2]);
  });

  test("a person's edit of a document is kept and reported", async () => {
    const { cwd } = await setUp();
    const adapter = scriptedAdapter(script);
    const { session } = await startRun({ cwd, goal: "Add", adapter }).outcome;
    const path = `.workflow/active/${session}/TODO_LIST.md`;
    write(cwd, { [path]: "Mine" });
    expect((await resumeRun({ cwd, adapter }).outcome).notices.join()).toContain(`${path} was edited`);
    expect(contents(cwd, path)).toBe("Mine");
  });

  test("options outlast their run and beat plangate.yaml, and a misspelt one is refused", async () => {
    const { cwd } = await setUp({ "plangate.yaml": "separation: strict\nbranch: mine\n" });
    await expect(startRun({ cwd, plan, seperation: "off" }).outcome).rejects.toThrow(/seperation.*separation/);
    await startRun({ cwd, plan, separation: "off" }).outcome;
    const done = await resumeRun({ cwd, yes: true, adapter: scriptedAdapter(script) }).outcome;
    expect(done).toMatchObject({ status: "completed", branch: "mine", usage: { workers: 1 } });
  });

  test("a worker's process decides nothing", async () => {
    const { cwd } = await setUp();
    const { questions } = await startRun({ cwd, plan }).outcome;
    vi.stubEnv("PLANGATE_WORKER", "implement-1");
    const attempts = [
      () => answer({ cwd, question: questions[0].id, value: "approve" }),
      () => setTaskStatus({ cwd, task: "a", status: "completed" }),
      () => cancelSession({ cwd }),
      () => resumeRun({ cwd, yes: true }).outcome,
    ];
    for (const attempt of attempts) await expect(attempt()).rejects.toMatchObject({ code: "called-by-worker" });
    expect((await readSession({ cwd })).questions).toEqual(questions);
  });

  test("a preview names workers, commands, questions and uncommitted files, and stores nothing", async () => {
    const { cwd } = await setUp({ "plan.yaml": planFile("    verify: ./check.sh") });
    write(cwd, { "a.js": "mine", "b.js": "mine" });
    expect(await previewRun({ cwd, plan: "plan.yaml", yes: true })).toMatchObject({
      ...{ workers: 2, uncommitted: ["a.js"], questions: [{ kind: "commands" }] },
      tasks: [{ workers: ["implement", "audit"], verify: [{ run: "./check.sh" }] }],
    });
    expect(existsSync(join(cwd, ".git/plangate"))).toBe(false);
  });
});
