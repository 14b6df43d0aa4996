import { listSessions, startRun } from "@plangate/runtime";
import { scriptedAdapter } from "@plangate/testing";
import { expect, test, vi } from "vitest";
import { identifyProcess } from "../process/identity.ts";
import { startProgram } from "../process/test-support.ts";
import { createProject } from "../repository/test-support.ts";

const plan = { goal: "Add", tasks: [{ id: "a", title: "A", writes: ["a.js"] }] };
const writing = ({ access }) => ({ files: { [access.write[0].replace("**", "a.js")]: "a" } });
const host = (name, { roles = {} } = {}) =>
  Object.assign(scriptedAdapter({ roles: { implement: writing, ...roles } }), { host: name });
const work = ({ requests }) => requests.map(({ role, model }) => [role, model]);

test("each role gets its host, model and agent file, from options and from plangate.yaml", async () => {
  const { root: cwd } = await createProject({
    files: {
      "plangate.yaml":
        "model: small\nroles:\n  audit: { host: other, agent: agents/critic.md }\n  plan: { host: main }\n",
      "agents/critic.md": "\uFEFF---\r\nname: critic\r\n---\r\nTrust nothing, not even $&.\r\n",
    },
  });
  const [main, other] = [host("main"), host("other")];
  const roles = { context: { host: "other", model: "quick" }, implement: { model: "large" } };
  const { workers } = await startRun({ cwd, goal: "Add", yes: true, adapter: main, adapters: { other }, roles })
    .outcome;

  expect(work(main)).toEqual([
    ["plan", "small"],
    ["verify", "small"],
    ["implement", "large"],
  ]);
  expect(work(other)).toEqual([
    ["context", "quick"],
    ["audit", undefined],
  ]);
  expect(workers.map((worker) => worker.host)).toEqual(["other", "main", "main", "main", "other"]);
  expect(other.requests[1].brief).toMatch(
    /^# Role: audit\nTask: IMPL-1\n\n.*\n\n<agent>\nTrust nothing, not even \$&\.\n<\/agent>\n\nJudge/,
  );
});

test("a task's complexity picks the model on the default host, unless the role has its own", async () => {
  const { root: cwd } = await createProject();
  const tasks = ["low", "complex", undefined].map((complexity, id) => ({
    id: `t${id}`,
    title: "A",
    writes: [`${id}.js`],
    meta: complexity ? { complexity } : {},
  }));
  const settings = { model: "usual", models: { simple: "small", complex: "large" }, concurrency: 1 };
  const adapter = host("main");
  await startRun({
    cwd,
    plan: { goal: "Add", tasks },
    yes: true,
    adapter,
    ...settings,
    roles: { audit: { model: "own" } },
  }).outcome;
  expect(work(adapter).flatMap(([, model]) => model)).toEqual(["small", "own", "large", "own", "usual", "own"]);

  const other = host("other");
  const routed = { adapters: { other }, roles: { implement: { host: "other" } } };
  await startRun({ cwd, plan: { goal: "More", tasks: [tasks[0]] }, yes: true, adapter, ...settings, ...routed })
    .outcome;
  expect(work(other)).toEqual([["implement", undefined]]);
});

test("a model in the options comes before the file's models", async () => {
  const { root: cwd } = await createProject({ files: { "plangate.yaml": "models: { standard: small }" } });
  const adapter = host("main");
  await startRun({ cwd, plan, yes: true, adapter, model: "large" }).outcome;
  expect(adapter.requests.map(({ model }) => model)).toEqual(["large", "large"]);
});

test("the same id on two hosts is two workers", async () => {
  const { root: cwd } = await createProject();
  const script = { roles: { implement: { identity: "1", files: { "a.js": "a" } }, audit: { identity: "1" } } };
  const adapters = { one: host("one", script), two: host("two", script) };
  const run = startRun({
    cwd,
    plan,
    yes: true,
    separation: "strict",
    adapters,
    host: "one",
    roles: { audit: { host: "two" } },
  });
  expect((await run.outcome).status).toBe("completed");
});

test.each([
  [{ roles: { audit: { host: "missing" } } }, "unknown-host"],
  [{ roles: { audit: { agent: "missing.md" } } }, "unreadable-file"],
  [{ roles: { audit: { modle: "x" } } }, "invalid-settings"],
  [{ roles: { audit: { host: "free" } }, limits: { cost: 1 } }, "cost-unknown"],
])("%j is refused before there is a session", async (settings, code) => {
  const { root: cwd } = await createProject();
  const adapters = { free: Object.assign(host("free"), { capabilities: {} }) };
  await expect(startRun({ cwd, plan, adapter: host("main"), adapters, ...settings }).outcome).rejects.toMatchObject({
    code,
  });
  expect(await listSessions({ cwd })).toEqual([]);
});

test("a misspelt role and a host's warning each become one notice", async () => {
  const { root: cwd } = await createProject();
  const warn = { act: ({ report }) => report({ kind: "warning", text: "Old version" }) };
  const adapter = host("main", { roles: { implement: warn, audit: warn } });
  const { notices } = await startRun({ cwd, plan, yes: true, adapter, roles: { audti: { model: "x" } } }).outcome;
  expect(notices.filter((text) => /Old version|mean "audit"/.test(text))).toHaveLength(2);
});

test("a shared server outlives a worker that will not close and a run that ends, but not the last run", async () => {
  const [first, second] = [await createProject(), await createProject()];
  const { pid } = startProgram("sleep", ["600"], { detached: true });
  const track = ({ track }) => track({ pid, shared: true });
  const controller = new AbortController();
  const turns = [
    { act: (request) => track(request) ?? new Promise(() => {}) },
    { act: track, close: "fails" },
    { files: { "a.js": "a" } },
  ];
  const adapter = Object.assign(host("main", { roles: { implement: turns } }), { dispose: vi.fn(async () => {}) });

  const long = startRun({ cwd: first.root, plan, yes: true, adapter, signal: controller.signal });
  await new Promise((resolve) => long.on("worker-started", resolve));
  expect((await startRun({ cwd: second.root, plan, yes: true, adapter }).outcome).status).toBe("completed");
  expect([identifyProcess(pid)?.pid, adapter.dispose.mock.calls.length]).toEqual([pid, 0]);
  controller.abort();
  await long.outcome;
  expect([identifyProcess(pid), adapter.dispose.mock.calls.length]).toEqual([undefined, 1]);
});
