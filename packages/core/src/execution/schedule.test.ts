import { simulate } from "@plangate/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const task = (id, fields = {}) => ({ id, title: id, writes: [`src/${id}.js`], verify: "npm test", ...fields });
const run = (tasks, options = {}) =>
  simulate({ plan: { goal: "Goal", tasks }, yes: true, separation: "off", ...options });
const overlap = (first, second) => first.startedAt < second.endedAt && second.startedAt < first.endedAt;
const started = ({ events }) => events.flatMap((event) => (event.type === "task-started" ? [event.task.id] : []));
const abortOn = (type, count = 1) => {
  const controller = new AbortController();
  let seen = 0;
  return {
    signal: controller.signal,
    onEvent: (event) => event.type === type && ++seen === count && controller.abort(),
  };
};

test.each([
  [["src/a.ts"], ["src\\a.ts"], false],
  [["src/a.ts"], ["src/**"], false],
  [["src/a.ts"], [], false],
  [["package.json"], ["package-lock.json"], false],
  [["src/a.ts"], ["src/ab.ts"], true],
])("tasks that write %j and %j run together: %s", async (first, second, together) => {
  const { status, tasks } = await run([task("a", { writes: first }), task("b", { writes: second })]);
  expect(status).toBe("completed");
  expect(overlap(...tasks)).toBe(together);
});

test("the longest chain starts first, and no barrier holds a ready task back", async () => {
  const tasks = [task("slow"), task("a"), task("b", { dependsOn: ["a"] })];
  const done = await run(tasks, { tasks: { slow: { implement: { seconds: 600 } } } });
  expect(started(done)).toEqual(["a", "slow", "b"]);
  expect(done.tasks[2].endedAt).toBeLessThan(done.tasks[0].endedAt);
});

test("only leaves run, after their parent's dependencies, and the parent follows them", async () => {
  const parent = { id: "p", title: "P", dependsOn: ["a"] };
  const done = await run([parent, task("c", { parent: "p" }), task("z", { dependsOn: ["p"] }), task("a")]);
  expect(started(done)).toEqual(["a", "c", "z"]);
  expect(done.tasks[0].status).toBe("completed");
});

test("a task that is ticked in the middle of a list does not break its order", async () => {
  const ticked = (id, after) => task(id, { status: "completed", dependsOn: [after] });
  const { tasks } = await run([task("a"), ticked("b", "a"), ticked("c", "b"), task("d", { dependsOn: ["c"] })]);
  expect(tasks[3].startedAt).toBeGreaterThanOrEqual(tasks[0].endedAt);
});

test("a blocked task holds back only its dependants, and skipping it releases them", async () => {
  const stuck = await run([task("a"), task("b", { dependsOn: ["a"] }), task("c")], {
    results: { a: { work: "failed" } },
  });
  expect(stuck).toMatchObject({ status: "blocked", code: "tasks-blocked" });
  expect(stuck.tasks.map(({ status }) => status)).toEqual(["blocked", "pending", "completed"]);
  expect((await stuck.resume({ statuses: { a: "skipped" } })).status).toBe("completed");
});

test("work that passed alone is verified again once merged, and done again if it then fails", async () => {
  const done = await run([task("a"), task("b")], { results: { b: { merged: "failed" } } });
  expect(done).toMatchObject({ status: "completed", tasks: [{ attempts: 0 }, { attempts: 1 }] });
  expect(done.requests.at(-1).brief).toContain("once the work was merged");
});

test("only runs the chosen tasks, and names what they wait for", async () => {
  const first = await run([task("a"), task("b", { dependsOn: ["a"] }), task("c")], { only: ["b"] });
  expect(first).toMatchObject({ status: "blocked", reason: expect.stringContaining("depend on a"), requests: [] });
  const second = await first.resume({ only: ["a"] });
  expect(second).toMatchObject({ status: "waiting", code: "only-finished", usage: { workers: 1 } });
  await expect(second.resume({ only: ["x"] })).rejects.toMatchObject({ code: "unknown-task" });
});

test("a dependant's brief holds its dependencies' summaries, within a limit, in a later run", async () => {
  const reply = { outcome: "done", summary: `Use take(n). ${"x".repeat(100_000)}` };
  const first = await run([task("a"), task("b", { dependsOn: ["a"] })], {
    only: ["a"],
    tasks: { a: { implement: { reply } } },
  });
  const { brief } = (await first.resume()).requests[1];
  expect(brief).toContain("a: Use take(n).");
  expect(brief.length).toBeLessThan(6000);
});

test("a close that never returns is reported, and its worker keeps its place", async () => {
  const tasks = Array.from({ length: 12 }, (_, index) => task(`t${index}`));
  const done = await run(tasks, {
    separation: "recommended",
    concurrency: 3,
    tasks: { t0: { implement: [{ close: "hangs" }, {}] } },
  });
  expect(done.status).toBe("completed");
  expect(done.workers.filter(({ history }) => history.includes("close_failed"))).toHaveLength(1);
  const spans = done.workers.map(({ startedAt, endedAt, closeError }) => [startedAt, closeError ? Infinity : endedAt]);
  const open = spans.map(([time]) => spans.filter(([start, end]) => start <= time && time < end).length);
  expect(Math.max(...open)).toBe(3);
});

describe("limits survive restarts", () => {
  const usage = { inputTokens: 600, outputTokens: 400, cost: 1 };
  const chain = [task("a"), task("b", { dependsOn: ["a"] }), task("c", { dependsOn: ["b"] })];

  test("attempts and money", async () => {
    const failing = { results: { a: { work: "failed" } }, roles: { implement: { usage } } };
    let session = await run([task("a")], { ...failing, ...abortOn("attempt-failed") });
    for (const attempts of [2, 3, 3]) {
      session = await session.resume(abortOn("attempt-failed"));
      expect(session.tasks[0].attempts).toBe(attempts);
    }
    expect(session).toMatchObject({ status: "blocked", usage: { workers: 3, cost: 3 } });
  });

  test.each([
    ["token-limit", { tokens: 2000 }, { tokens: null }],
    ["cost-limit", { cost: 1.5 }, { cost: 5 }],
    ["time-limit", { time: "150s" }, { time: "1h" }],
  ])("%s", async (code, limits, raised) => {
    const first = await run(chain, { limits, roles: { implement: { usage } } });
    expect(first).toMatchObject({ status: "waiting", code });
    expect(first.tasks.filter(({ status }) => status === "completed")).toHaveLength(2);
    const second = await first.resume();
    expect(second).toMatchObject({ code, requests: first.requests });
    expect(await second.resume({ limits: raised })).toMatchObject({
      status: "completed",
      tasks: [{}, {}, { attempts: 0 }],
    });
  });

  test("unknown cost is never zero, unless a price makes it known", async () => {
    const roles = { implement: { usage: { inputTokens: 1e6, outputTokens: 1e6 } } };
    expect(await run(chain, { roles, limits: { cost: 99 } })).toMatchObject({
      code: "cost-unknown",
      usage: { cost: null, workers: 1 },
    });
    expect((await run(chain, { roles, price: { input: 1, output: 2 } })).usage.cost).toBe(9);
  });
});

test("any plan, stopped at any event, finishes in order with no colliding tasks, no lost attempt and no open worker", async () => {
  const shape = fc.record({
    needs: fc.uniqueArray(fc.nat(7), { maxLength: 2 }),
    file: fc.nat(4),
    seconds: fc.integer({ min: 1, max: 99 }),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(shape, { minLength: 1, maxLength: 8 }),
      fc.integer({ min: 1, max: 4 }),
      fc.nat(60),
      async (shapes, concurrency, stopAt) => {
        const tasks = shapes.map(({ needs, file }, index) =>
          task(`t${index}`, {
            dependsOn: needs.filter((need) => need < index).map((need) => `t${need}`),
            writes: [`src/${file}.js`, `test/t${index}.test.js`],
          }),
        );
        const controller = new AbortController();
        let count = 0;
        const first = await run(tasks, {
          ...{ concurrency, separation: "strict", signal: controller.signal },
          onEvent: () => count++ === stopAt && controller.abort(),
          roles: { implement: ({ task: id }) => ({ seconds: shapes[id.slice(1)].seconds }) },
        });
        expect(first.workers.every(({ endedAt }) => endedAt)).toBe(true);
        const done = await first.resume({ yes: true });

        expect(done.status).toBe("completed");
        expect(started(done).sort()).toEqual(tasks.map(({ id }) => id));
        expect(done.workers.filter(({ interrupted }) => !interrupted)).toHaveLength(tasks.length * 3);
        for (const one of done.tasks) {
          const others = done.tasks.filter((other) => other !== one);
          expect(others.filter((other) => one.dependsOn.includes(other.id) && other.endedAt > one.startedAt)).toEqual(
            [],
          );
          expect(others.filter((other) => other.writes[0] === one.writes[0] && overlap(one, other))).toEqual([]);
          expect(
            others.filter((other) => other.startedAt <= one.startedAt && one.startedAt < other.endedAt).length,
          ).toBeLessThan(concurrency);
        }
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});
