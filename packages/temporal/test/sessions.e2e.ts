import { randomBytes } from "node:crypto";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { connect, startWorker } from "@plangate/temporal";
import { Client, Connection } from "@temporalio/client";
import { execa } from "execa";
import { type Ask, isPlangateError, type RunEvent, type SessionEvent, type WorkerRequest } from "plangate";
import { afterAll, beforeAll, describe, type TestContext, test } from "vitest";
import {
  bundle,
  createProject,
  direct,
  freePort,
  historiesOf,
  replay,
  startServer,
  takeFirst,
  until,
} from "./support.ts";
import { workers } from "./workers.js";

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server?.kill());

/** A project with one machine and a client. */
async function open({ onTestFinished }: TestContext, script = {}, files = {}) {
  const project = createProject(server.address, files);
  const adapter = workers(script);
  const machine = await startWorker({ ...project.cluster, repository: project.clone(), adapter, bundle });
  const client = await connect(project.cluster);
  onTestFinished(() => client.close().then(machine.stop));
  return { project, adapter, client };
}

const planOf = (goal: string, ...ids: string[]) => ({ goal, tasks: ids.map((id) => direct(id)) });
const refusal = (code: string, words: string) => (error: unknown) =>
  isPlangateError(error) && error.code === code && error.message.includes(words);

describe.concurrent("bad input", () => {
  test("an unreachable server or remote is named at the start", async ({ expect }) => {
    const address = `127.0.0.1:${await freePort()}`;
    const { cluster, remote, folder } = createProject(address);
    await expect(connect(cluster)).rejects.toSatisfy(refusal("server-unreachable", address));
    await expect(startWorker({ ...cluster, bundle })).rejects.toSatisfy(refusal("server-unreachable", address));
    await expect(startWorker({ address, repository: folder })).rejects.toSatisfy(refusal("invalid-usage", "clone"));
    renameSync(remote, `${remote}-gone`);
    await expect(startWorker({ ...cluster, bundle })).rejects.toSatisfy(refusal("git-failed", '"origin"'));
  });

  test("a listener that throws or rejects makes the outcome reject, and the session goes on", async (context) => {
    const { expect } = context;
    const { client } = await open(context);
    const throws = () => {
      throw new Error("My bug");
    };
    for (const [session, listener] of Object.entries({ throws, rejects: async () => throws() })) {
      const run = client.startRun({ session, plan: planOf(session, "one") }).on("question-asked", listener);
      await expect(run.outcome).rejects.toThrow("My bug");
      expect(await client.readSession({ session })).toMatchObject({ questions: [{ kind: "approval" }] });
    }
  });

  test("a token limit stops the run once a turn reports no tokens", async (context) => {
    const { client } = await open(context, { implement: () => ({ usage: {} }) });
    const run = client.startRun({ plan: planOf("Uncounted", "one"), limits: { tokens: 1000 }, ask: takeFirst });
    const usage = { inputTokens: null, outputTokens: null, cost: null };
    context.expect(await run.outcome).toMatchObject({ status: "waiting", code: "tokens-unknown", usage });
  });

  test("a remote that goes away fails the run, which goes on once it is back", async (context) => {
    const { expect } = context;
    let turns = 0;
    const act = () => ++turns === 1 && renameSync(project.remote, `${project.remote}-gone`);
    const { project, client } = await open(context, { implement: () => ({ act }) });
    const failed = await client.startRun({ plan: planOf("Outage", "one"), lostAfter: 7, ask: takeFirst }).outcome;
    expect(failed).toMatchObject({ status: "failed", code: "git-failed", reason: expect.stringContaining('"origin"') });
    const { session } = failed;
    expect(await client.resumeRun({ session }).outcome).toMatchObject({ status: "failed", code: "git-failed" });

    renameSync(`${project.remote}-gone`, project.remote);
    const outcome = await client.resumeRun({ session }).outcome;
    expect(outcome).toMatchObject({ status: "completed", tasks: [{ attempts: 0 }] });
    expect(project.landed(outcome.branch)).toEqual(["Add one"]);
  });

  test("malformed and stale answers and a second start are refused, and change nothing", async (context) => {
    const { expect } = context;
    const { project, client } = await open(context, { roles: { plan: { reply: { tasks: [direct("two")] } } } });
    const plan = planOf("Answers", "one");
    const waiting = await client.startRun({ plan }).outcome;
    const { session } = waiting;
    const question = waiting.questions[0]?.id ?? "";
    expect(waiting).toMatchObject({ status: "waiting", questions: [{ kind: "approval" }] });

    const refused: [() => Promise<unknown>, string, string][] = [
      [() => client.answer({ session, question, value: "maybe" }), "invalid-answer", '"maybe" is no option'],
      [() => client.answer({ session, question, value: "adjust" }), "invalid-answer", "needs some text"],
      [() => client.answer({ session, question, value: null as never }), "invalid-answer", "answer.value"],
      [() => client.answer({ session, question: "other", value: "approve" }), "unknown-question", question],
      [() => client.answer({ session: "WFS-none", question, value: "approve" }), "unknown-session", "WFS-none"],
      [() => client.setTaskStatus({ session, task: "nine", status: "skipped" }), "unknown-task", "nine"],
      [() => client.startRun({ plan }).outcome, "session-busy", "started already"],
      [() => client.startRun({ plan, session: "a/../b" }).outcome, "invalid-usage", "cannot name a session"],
      [() => client.startRun({ goal: "Other", workflow: "none" }).outcome, "invalid-workflow", "chore, tasks"],
      [() => client.resumeRun({ session, concurrency: 0 }).outcome, "invalid-settings", "concurrency"],
    ];
    for (const [call, code, words] of refused) await expect(call()).rejects.toSatisfy(refusal(code, words));
    expect(await client.readSession({ session })).toEqual(waiting);

    await client.answer({ session, question, value: "adjust", text: "Add two instead" });
    await until(async () => (await client.readSession({ session })).status === "waiting");
    const stale = client.answer({ session, question, value: "approve" });
    await expect(stale).rejects.toSatisfy(refusal("already-answered", question));

    const notices: string[] = [];
    const values = ["maybe", "approve"];
    const run = client.resumeRun({
      session,
      ask: ([asked]) => [{ question: `${asked?.id}`, value: `${values.shift()}` }],
    });
    const outcome = await run.on("notice-given", ({ text }) => notices.push(text)).outcome;
    expect(notices.join()).toContain('"maybe" is no option');
    expect(project.landed(outcome.branch)).toEqual(["Add two"]);
    await expect(client.cancelSession({ session })).rejects.toSatisfy(refusal("session-ended", session));
    await expect(client.startRun({ plan }).outcome).rejects.toSatisfy(refusal("session-busy", session));
    expect(await client.resumeRun({ session }).outcome).toEqual(outcome);
  });
});

describe.concurrent("a session", () => {
  test("continues as new unnoticed, with large payloads kept in the remote", async (context) => {
    const { expect } = context;
    const { project, client, adapter } = await open(context);
    const plan = planOf("Long", "one", "two", "three");
    const meta = { noise: randomBytes(140_000).toString("base64") };
    const tasks = [...plan.tasks, { id: "big", title: "Big", status: "skipped", meta } as const];
    const events: RunEvent[] = [];
    const named = { session: "ticket-7", metadata: { tenant: "acme" } };
    const choices = { ...named, historyLength: 150, concurrency: 2, ask: takeFirst };
    const run = client.startRun({ plan: { ...plan, tasks }, ...choices });
    for await (const { number } of client.watchSession(named)) if (number === 1) break;
    for await (const event of run) events.push(event);
    const outcome = await run.outcome;

    expect(outcome).toMatchObject({ ...named, status: "completed" });
    expect(outcome.tasks.at(-1)?.meta).toEqual(meta);
    expect(project.landed(outcome.branch)).toEqual(["Add one", "Add three", "Add two"]);
    expect(adapter.requests).toHaveLength(6);
    expect(outcome.workers.map(({ history }) => history.join())).toEqual(
      Array(6).fill("requested,started,completed,closed"),
    );
    const count = (type: string) => events.filter((event) => event.type === type).length;
    expect([count("run-started"), count("worker-closed"), count("task-completed")]).toEqual([2, 6, 3]);
    const briefs = (await client.readLogs({ session: outcome.session })).filter(({ kind }) => kind === "brief");
    // The machine adds how to reply, which depends on its host.
    const sent = adapter.requests.map(({ brief }) => brief.split("\n\n## Your reply\n")[0]);
    expect(briefs.map(({ text }) => text).sort()).toEqual(sent.sort());
    const histories = await historiesOf(project, outcome.session);
    expect(histories.length).toBeGreaterThan(1);
    const inputs = histories.flatMap(
      ({ events }) => events?.[0]?.workflowExecutionStartedEventAttributes?.input?.payloads,
    );
    expect(Math.max(...inputs.map((input) => input?.data?.length ?? Number.NaN))).toBeLessThan(1024);
    expect(project.git("for-each-ref", `refs/plangate-payloads/${outcome.session}`)).not.toBe("");
    await replay(project, outcome.session, histories.at(-1));

    // A watcher reads back through every Temporal run, and goes on when the session is opened again.
    const { session } = named;
    const watched: SessionEvent[] = [];
    for await (const event of client.watchSession({ session })) {
      watched.push(event);
      if (event.type !== "status-changed" || event.status !== "completed") continue;
      await client.requestReplan({ session, text: "More" });
      await client.cancelSession({ session });
    }
    const stored = events.filter(({ type }) => !["worker-activity", "checked-in"].includes(type));
    const [created, ...later] = watched.filter(({ type }) => type !== "task-skipped");
    expect(created).toMatchObject({ type: "plan-proposed", session });
    expect(later.map(({ type }) => type).join()).toContain(stored.map(({ type }) => type).join());
    expect(watched.map(({ number }) => number)).toEqual(watched.map((_, index) => index + 1));
    expect(watched.findLast(({ type }) => type === "status-changed")).toMatchObject({ status: "cancelled" });
    const started = watched.flatMap((event) => (event.type === "worker-started" ? event.worker.id : []));
    expect(started.slice(0, 6).sort()).toEqual(
      adapter.requests
        .slice(0, 6)
        .map(({ id }) => id)
        .sort(),
    );
    const rest: SessionEvent[] = [];
    for await (const event of client.watchSession({ session, after: 20 })) rest.push(event);
    expect(rest).toEqual(watched.slice(20));
  });

  test("shows a client a blocked task's kept work and logs", async (context) => {
    const { expect } = context;
    const { project, client, adapter } = await open(context, {
      implement: () => ({
        files: { "src/one.js": "Wrong\n" },
        act: ({ report }) => report({ kind: "tool", text: "Writing" }),
      }),
    });
    const { session, status } = await client.startRun({ plan: planOf("Kept", "one"), attempts: 1, ask: takeFirst })
      .outcome;
    expect(status).toBe("blocked");
    const diff = await client.readDiff({ session, task: "one" });
    expect(diff).toMatchObject({ parts: [{ state: "kept" }], patch: expect.stringContaining("+Wrong\n") });
    expect(project.gitIn(project.cluster.repository, "for-each-ref", "refs/plangate")).toBe("");
    expect(
      (await client.readLogs({ session, worker: adapter.requests[0]?.id })).map(({ kind, text }) => [kind, text]),
    ).toEqual([
      ["brief", expect.stringContaining("Add one")],
      ["activity", "Writing"],
      ["reply", expect.stringContaining('"outcome": "done"')],
    ]);
    const commands = (await client.readLogs({ session, task: "one" })).flatMap(({ command }) => command ?? []);
    expect(commands).toContainEqual(expect.objectContaining({ purpose: "work", exitCode: 1 }));
    await expect(client.readLogs({ session, task: "two" })).rejects.toMatchObject({ code: "unknown-task" });
  });

  test("is stopped by its signal, overridden, and cancelled from Temporal, closing its workers", async (context) => {
    const { expect } = context;
    const { project, client, adapter } = await open(context, { implement: () => ({ seconds: 3600 }) });
    const controller = new AbortController();
    const run = client.startRun({ plan: planOf("Stop", "one", "two"), ask: takeFirst, signal: controller.signal });
    await until(() => adapter.open.length === 2);
    controller.abort();
    const { session, ...stopped } = await run.outcome;
    expect(stopped).toMatchObject({ status: "cancelled", ended: false });
    expect(adapter.open).toEqual([]);

    const resumed = client.resumeRun({ session });
    await until(() => adapter.open.length === 2);
    await client.setTaskStatus({ session, task: "one", status: "skipped" });
    await until(() => adapter.open.length === 1);
    const connection = await Connection.connect(project.cluster);
    await new Client({ connection }).workflow.getHandle(session).cancel();
    await connection.close();
    const statuses = [{ status: "skipped" }, { status: "pending" }];
    expect(await resumed.outcome).toMatchObject({ status: "cancelled", ended: true, tasks: statuses });
    expect(adapter.open).toEqual([]);
  });

  test.for(["answers", "throws", "is absent"])(
    "passes on a worker's activity, and its question to an ask that %s",
    async (manner, context) => {
      const { expect } = context;
      const question = {
        id: "tabs",
        kind: "worker",
        text: "Tabs? ".repeat(300),
        body: "",
        options: [{ id: "yes", label: "Yes" }],
      };
      const events: RunEvent[] = [];
      const activities = () => events.flatMap((event) => (event.type === "worker-activity" ? [event] : []));
      let answers: unknown;
      async function act({ report, ask }: WorkerRequest) {
        for (const text of ["Reading", "Writing"]) {
          report({ kind: "tool", text });
          await until(() => activities().at(-1)?.activity.text === text);
        }
        answers = (await ask([question])) ?? [];
      }
      const { project, client } = await open(context, { implement: () => ({ act }) });
      const { session, questions } = await client.startRun({ plan: planOf(`Talk ${manner}`, "one"), lostAfter: 7 })
        .outcome;
      await client.answer({ session, question: questions[0]?.id ?? "", value: "approve" });
      const asks: Record<string, Ask> = {
        // It outlasts `lostAfter`, and the other client's silence.
        answers: (...call) => delay(8000).then(() => takeFirst(...call)),
        throws: () => Promise.reject(new Error("No terminal")),
      };
      const silent = manner === "answers" && client.resumeRun({ session, ask: () => undefined }).outcome;
      const outcome = await client.resumeRun({ session, ask: asks[manner] }).on("event", (event) => events.push(event))
        .outcome;

      await silent;
      expect(outcome).toMatchObject({ status: "completed", tasks: [{ attempts: 0 }] });
      expect(answers).toEqual(manner === "answers" ? [{ question: "tabs", value: "yes" }] : []);
      expect(JSON.stringify(events).includes("No terminal")).toBe(manner === "throws");
      expect(activities()).toMatchObject(
        ["Reading", "Writing"].map((text) => ({ worker: { role: "implement", task: "one" }, activity: { text } })),
      );
      await replay(project, session, (await historiesOf(project, session)).at(-1));
    },
  );

  test("takes a plan file, and the settings and instructions that the remote has now", async (context) => {
    const { expect } = context;
    const { project, client, adapter } = await open(context);
    project.commit({ "plangate.yaml": "strategy: current\nlanguage: ko\n", "AGENTS.md": "Prefer tabs." });
    writeFileSync(join(project.cluster.repository, "plan.json"), JSON.stringify(planOf("From a file", "one")));
    const { session, questions } = await client.startRun({ plan: "plan.json" }).outcome;
    expect(questions[0]?.text).toMatch(/\p{Script=Hangul}/u);
    expect(await client.resumeRun({ session, ask: takeFirst }).outcome).toMatchObject({ branch: "main", ended: true });
    expect(project.git("log", "-1", "--format=%s", "main")).toBe("Add one");
    expect(adapter.requests[0]?.brief).toContain("Prefer tabs.");
  });

  test("plans from a document that only the client has", async (context) => {
    const { expect } = context;
    const { project, client, adapter } = await open(context);
    writeFileSync(join(project.cluster.repository, "notes.md"), "# Chores\n- [x] Sweep\n- [ ] Dust\n");
    const { goal, questions } = await client.startRun({ from: "notes.md" }).outcome;
    expect([goal, adapter.requests[0]?.brief]).toEqual(["Chores", expect.stringContaining("- [ ] Dust")]);
    expect(questions[0]?.body).toContain("- Sweep → finished in the document\n- Dust → **IMPL-1**");
  });

  test("runs a user's own workflow and rule, and can be cancelled", async (context) => {
    const { expect } = context;
    const { project, client } = await open(context);
    const outcome = await client.startRun({ workflow: "chore", goal: "Sweep", ask: takeFirst }).outcome;
    expect(outcome.findings.map(({ code }) => code)).toContain("chore");
    expect(project.landed(outcome.branch)).toEqual(["Sweep"]);
    const { session } = await client.startRun({ workflow: "chore", goal: "Dust" }).outcome;
    expect(await client.cancelSession({ session })).toMatchObject({ status: "cancelled", ended: true });
  });

  const task = { ...direct("one"), acceptance: ["It names itself"] };
  const step = { title: "Add one", complexity: "low", writes: ["src/1.js"], verify: "test -f src/1.js" };
  const scope = {
    context: "None.",
    inScope: ["One"],
    outOfScope: ["Two"],
    approach: "One file.",
    done: ["It is there"],
  };
  const feature = {
    test: { files: { "test/feature.test.js": 'require("node:test")("loads", () => require("../src/feature.js"));\n' } },
    implement: { files: { "src/feature.js": "exports.ready = true;\n" } },
  };
  test.for([
    ["tasks", { plan: { reply: { tasks: [task] } } }, { yes: true, acceptCaution: true }],
    ["steps", { plan: { reply: { title: "One", ...scope, tasks: [step], branch: "app/add-one" } } }, {}],
    ["design", { implement: {} }, {}],
    ["milestones", feature, { milestones: { batch: true, depth: "low" } }],
  ] as const)("runs the %s workflow", async ([workflow, roles, settings], context) => {
    const { client, adapter } = await open(context, { roles });
    const outcome = await client.startRun({ workflow, goal: `Use ${workflow}`, ...settings, ask: takeFirst }).outcome;
    context.expect(outcome).toMatchObject({ workflow, reason: null, status: "completed" });
    context.expect(new Set(outcome.tasks.map(({ status }) => status))).toEqual(new Set(["completed"]));
    context
      .expect(adapter.requests.map(({ role }) => role))
      .toEqual(context.expect.arrayContaining(["plan", "implement"]));
    // Scripted workers enforce no access, so not even a planner may work in the machine's own clone.
    context.expect(adapter.requests.filter(({ cwd }) => !cwd.includes("plangate-git-"))).toEqual([]);
  });
});

test.concurrent("the example runs", async ({ expect }) => {
  const { stdout } = await execa("node", [join(import.meta.dirname, "../examples/cluster.js"), server.address]);
  expect(stdout).toMatch(/completed[\s\S]*greet\.js/);
});

test("the build imports only what the package declares", ({ expect }) => {
  const read = (path: string) => readFileSync(join(import.meta.dirname, "..", path), "utf8");
  const built = ["index", "workflow", "built-in"].map((entry) => read(`dist/${entry}.js`)).join("\n");
  const imports = [...built.matchAll(/(?:^import .*from |^} from |import\()"(?!node:)((?:@[\w-]+\/)?[\w-]+)/gm)];
  const declared = Object.keys(JSON.parse(read("package.json")).dependencies);
  expect(declared).toEqual(expect.arrayContaining(imports.map(([, name]) => name)));
  expect(imports.length).toBeGreaterThan(5);
  expect(declared.filter((name) => name.includes("plangate"))).toEqual([]);
});
