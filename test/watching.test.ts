import { execFile } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { definePhase, memoryStore, type RunEvent, type SessionEvent } from "@plangate/core";
import {
  answer,
  cancelSession,
  finishSession,
  listSessions,
  readLogs,
  tellTask,
  watchSession,
} from "@plangate/runtime";
import { expect, test } from "vitest";
import { z } from "zod";
import { runHandle } from "../packages/runtime/src/run/run-handle.ts";
import { direct, openProject, planOf, right, workers } from "./support.ts";

const plan = planOf(direct("a"));
const unasked = { plan, ask: undefined };

async function all<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const found: Item[] = [];
  for await (const item of items) found.push(item);
  return found;
}

const statuses = (events: RunEvent[]) =>
  events.flatMap((event) => (event.type === "status-changed" ? event.status : []));

test("a watcher follows a session through an answer between runs, a reopening and its finish", async () => {
  const { root: cwd, start, restart } = await openProject();
  const [session, metadata] = ["Ticket_42", { tenant: "acme-tenant", tags: [1, null] }];
  let turns = 0;
  const adapter = workers({ roles: { implement: () => ({ files: { "src/a.js": `${right}// ${++turns}\n` } }) } });
  const first = start({ ...unasked, session, metadata });
  // The session is not stored yet.
  const watched = all(watchSession({ cwd, session }));
  const { questions } = await first.outcome;

  await answer({ cwd, session, question: questions[0].id, value: "approve", by: "Ana" });
  const heard = [...(await all(first)), ...(await all(restart({ session, adapter })))];
  await tellTask({ cwd, session, task: "a", text: "Add a comment." });
  const last = restart({ session, adapter });
  heard.push(...(await all(last)));
  expect(await last.outcome).toMatchObject({ session, metadata, status: "completed", branch: "plangate/Ticket_42" });
  expect(await listSessions({ cwd })).toMatchObject([{ session, metadata }]);
  expect(JSON.stringify(adapter.requests)).not.toContain("acme-tenant");
  await finishSession({ cwd, session });

  const events = await watched;
  expect(statuses(events).join()).toBe("running,waiting,running,completed,waiting,running,completed");
  expect(events.filter(({ type }) => type === "question-answered")).toMatchObject([
    { decision: { value: "approve", by: { person: "Ana" } } },
  ]);
  expect(events.at(-1)).toMatchObject({ type: "notice-given", code: "finished" });
  expect(events).toMatchObject(events.map((_, index) => ({ session, at: expect.any(Number), number: index + 1 })));
  const ofWork = (list: RunEvent[]) =>
    list.filter(({ type }) => /^(worker-(started|closed)|task-[sc]|evid)/.test(type));
  expect(ofWork(events)).toMatchObject(JSON.parse(JSON.stringify(ofWork(heard))));

  // Also from the middle of a commit's events.
  for (let after = 0; after <= events.length; after += 1)
    expect(await all(watchSession({ cwd, session, after }))).toEqual(events.slice(after));

  const ids = adapter.requests.map(({ id }) => id);
  expect(adapter.requests).toMatchObject(ids.map((id) => ({ session, env: { PLANGATE_WORKER: id } })));
  expect(events.flatMap((event) => (event.type === "worker-started" ? event.worker.id : []))).toEqual(ids);
  expect((await readLogs({ cwd })).flatMap(({ kind, worker }) => (kind === "brief" ? worker : []))).toEqual(ids);
});

test("a watcher in another process speaks the session's language, and exits when it is cancelled", async () => {
  const { root: cwd, run } = await openProject();
  const { session, questions } = await run({ ...unasked, language: "ko" });
  const program = `import { watchSession } from "plangate";
    for await (const event of watchSession(${JSON.stringify({ cwd, session })})) console.log(JSON.stringify(event));`;
  const watching = promisify(execFile)(process.execPath, ["--input-type=module", "--eval", program]);
  await new Promise((resolve, reject) => watching.catch(reject) && watching.child.stdout?.once("data", resolve));
  await cancelSession({ cwd, session });
  const events: SessionEvent[] = (await watching).stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(events.find(({ type }) => type === "question-asked")).toMatchObject({ question: questions[0] });
  expect(events.at(-1)).toMatchObject({ type: "status-changed", status: "cancelled", ended: true });
});

test.each(["cancelled", "failed"] as const)(
  "a watcher ends with a session that its workflow ends as %s",
  async (ending) => {
    const { root: cwd, run } = await openProject();
    const end = definePhase({
      name: "end",
      state: z.null(),
      result: z.literal(ending),
      next: (_, { done }) => done(ending),
    });
    const { session } = await run({ goal: "End", workflow: { name: "end", version: 1, start: () => end(null) } });
    const signal = AbortSignal.timeout(10_000);
    const events = await all(watchSession({ cwd, session, signal }));
    expect([statuses(events).at(-1), signal.aborted]).toEqual([ending, false]);
  },
);

test("a watcher lets go of the store on its signal or a break, and refuses what it cannot go on from", async () => {
  const { root: cwd, run } = await openProject();
  const inner = memoryStore();
  let watchers = 0;
  function watch() {
    watchers += 1;
    return () => void watchers--;
  }
  const store = { ...inner, watch };
  const { session } = await run({ ...unasked, store });
  const stopping = new AbortController();
  let count = 0;
  for await (const event of watchSession({ cwd, store, session, signal: stopping.signal })) {
    count = event.number;
    if (event.type === "status-changed" && event.status === "waiting") setImmediate(() => stopping.abort());
  }
  for await (const _ of watchSession({ cwd, store, session })) break;
  for (const after of [-1, 1.5, Number.NaN, "2" as never, count + 1])
    await expect(watchSession({ cwd, store, session, after }).next()).rejects.toThrow(/^"after" is .* events/);
  await expect(watchSession({ cwd, store, session: "none" }).next()).rejects.toMatchObject({ code: "unknown-session" });
  expect(watchers).toBe(0);
});

test("an id that is taken or unsafe, and metadata that is no JSON, are refused and store nothing", async () => {
  const { root: cwd, run, start } = await openProject({ files: { "plan.json": JSON.stringify(plan) } });
  const racing = await Promise.allSettled([1, 2].map(() => run({ ...unasked, session: "one" })));
  expect(racing.map((each) => (each.status === "rejected" ? each.reason.code : "")).sort()).toEqual([
    "",
    "session-busy",
  ]);
  await expect(all(start({ goal: "Another", session: "one" }))).rejects.toThrow("one has been started already");
  for (const session of ["active", "archives"]) {
    mkdirSync(join(cwd, ".workflow", session, session), { recursive: true });
    const [refused, watcher] = [run({ goal: "Another", session }), watchSession({ cwd, session }).next()];
    await Promise.all([
      expect(refused).rejects.toMatchObject({ code: "session-busy" }),
      expect(watcher).rejects.toMatchObject({ code: "unknown-session" }),
    ]);
  }
  for (const session of ["", "../up", "a.lock", "x".repeat(51), 7 as never])
    await expect(run({ plan, session })).rejects.toThrow("cannot name a session");
  const loop: Record<string, unknown> = {};
  loop.loop = loop;
  for (const metadata of [
    [],
    null,
    loop,
    { at: new Date() },
    { map: [new Map()] },
    { n: 1n },
    { long: "x".repeat(70_000) },
  ])
    await expect(run({ plan, metadata: metadata as never })).rejects.toThrow(/^"metadata" /);

  const file = { plan: "plan.json", ask: undefined };
  await run({ ...file, session: "two", metadata: { try: 1, absent: undefined } });
  expect((await run({ ...file, session: "two" })).metadata).toStrictEqual({ try: 1 });
  await expect(run({ ...file, session: "three" })).rejects.toThrow("This plan has a session already, two.");
  expect((await listSessions({ cwd })).map(({ session }) => session).sort()).toEqual(["one", "two"]);
});

test("sessions that share an adapter never share a worker's id, even under one name in two projects", async () => {
  const adapter = workers();
  const projects = [await openProject(), await openProject()];
  for (const { run } of projects) await run({ plan, adapter, session: "same" });
  expect(new Set(adapter.requests.map(({ id }) => id)).size).toBe(4);
});

test("a loop that begins too late for a run's first events is told how many it missed", async () => {
  const run = runHandle(async (emit) => {
    for (let number = 1; number <= 1003; number += 1) emit({ type: "phase-started", phase: `${number}` });
    return {} as never;
  });
  const [notice, first, ...rest] = await all(run);
  expect(notice).toMatchObject({ code: "events-missed", text: expect.stringContaining("missed 3 events") });
  expect([first, rest.length]).toEqual([{ type: "phase-started", phase: "4" }, 999]);
});
