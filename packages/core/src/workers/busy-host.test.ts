import { simulate } from "@plangate/testing";
import { describe, expect, test } from "vitest";

const task = (id, fields = {}) => ({
  id,
  title: id,
  writes: [`src/${id}.js`, `test/${id}.test.js`],
  verify: "npm test",
  ...fields,
});
const run = (options, ...tasks) =>
  simulate({ plan: { goal: "Goal", tasks: tasks.length > 0 ? tasks : [task("a")] }, yes: true, ...options });
const hour = 3_600_000;
const { createdAt: start } = await run({ planOnly: true });
const limit = (hours) => ({
  code: "rate-limited",
  message: "The limit is reached.",
  retryable: true,
  retryAt: start + hours * hour,
});
const implementers = ({ workers }) => workers.filter(({ role }) => role === "implement");

describe("a refused account or model", () => {
  test.each(["test", "implement", "audit"])("stops the run at the %s worker, and spends no attempt", async (role) => {
    let isCapped = true;
    const error = { code: "refused", message: "The spending cap is reached.", retryable: false };
    const stopped = await run({ roles: { [role]: () => (isCapped ? { error } : {}) } }, task("a"), task("b"));
    expect(stopped).toMatchObject({ status: "failed", code: "refused", reason: error.message, questions: [] });
    expect(stopped.requests.filter((request) => request.role === role)).toHaveLength(2);
    isCapped = false;
    expect(await stopped.resume()).toMatchObject({ status: "completed", tasks: [{ attempts: 0 }, { attempts: 0 }] });
  });

  test("stops a planner too", async () => {
    const stopped = await simulate({ goal: "Goal", yes: true, roles: { plan: { error: "refused" } } });
    expect(stopped).toMatchObject({ status: "failed", code: "refused" });
    expect(stopped.requests.filter(({ role }) => role === "plan")).toHaveLength(1);
  });
});

describe("a usage limit", () => {
  const half = { error: limit(5), files: { "src/a.js": "first half" } };

  test("is waited for, outside working time, and the work goes on from its files", async () => {
    const done = await run({ limits: { time: "10m" }, roles: { implement: [half, { files: {} }] } });
    expect(done).toMatchObject({ status: "completed", tasks: [{ attempts: 0 }], files: { "src/a.js": "first half" } });
    expect(implementers(done)[1].startedAt).toBe(start + 5 * hour + 60_000);
    expect(done.notices).toContainEqual(
      expect.stringMatching(/^The limit is reached\.\n.* in 4h 59m 0s, at .* UTC\.$/),
    );
    expect(done.requests[2].brief).toContain("was cut off");
    expect(done.usage.seconds).toBeLessThan(300);
  });

  test("does not excuse what the interrupted turn did", async () => {
    const cheat = { ...half, files: { ...half.files, "test/a.test.js": "" } };
    const done = await run({ attempts: 1, roles: { implement: [cheat, { files: {} }] } });
    expect(done.tasks[0]).toMatchObject({ status: "blocked", reason: expect.stringContaining("test/a.test.js") });
  });

  test("does not let the interrupted worker audit its own files", async () => {
    const roles = { implement: [{ ...half, identity: "same" }, { files: {} }], audit: { identity: "same" } };
    expect((await run({ attempts: 1, roles })).tasks[0].reason).toContain("was also the implement worker");
  });

  async function stoppedInWait() {
    const controller = new AbortController();
    const onEvent = ({ code }) => code === "host-wait" && controller.abort();
    return run({ roles: { implement: [half, { files: {} }] }, signal: controller.signal, onEvent });
  }

  test("is still waited for, and told, after a restart", async () => {
    const done = await (await stoppedInWait()).resume();
    expect(done).toMatchObject({ status: "completed", files: { "src/a.js": "first half" } });
    expect(implementers(done)[1].startedAt).toBeGreaterThan(start + 5 * hour);
    expect(done.notices).toContainEqual(expect.stringContaining("goes on by itself"));
  });

  test("is not waited for once another model is chosen", async () => {
    const done = await (await stoppedInWait()).resume({ model: "other" });
    expect(done).toMatchObject({ status: "completed", files: { "src/a.js": "first half" } });
    expect(implementers(done)[1].startedAt).toBeLessThan(start + hour);
  });

  test.each([
    [{}, 100],
    [{}, 1e20],
    [{ wait: "1h" }, 5],
  ])("beyond the bound %o stops the run, and keeps the files", async (timeouts, hours) => {
    const stopped = await run({ timeouts, roles: { implement: [{ ...half, error: limit(hours) }, { files: {} }] } });
    expect(stopped).toMatchObject({
      status: "waiting",
      code: "rate-limited",
      reason: expect.stringContaining("timeouts.wait"),
    });
    expect(await stopped.resume()).toMatchObject({ status: "completed", files: { "src/a.js": "first half" } });
  });
});

describe("a busy host", () => {
  test("is tried again after longer and longer pauses, with no attempt spent", async () => {
    const done = await run({ roles: { implement: [...Array(8).fill({ error: "overloaded" }), {}] } });
    expect(done).toMatchObject({ status: "completed", tasks: [{ attempts: 0 }] });
    const workers = implementers(done);
    const pauses = workers.slice(1).map(({ startedAt }, index) => (startedAt - workers[index].endedAt) / 1000);
    expect(pauses).toEqual([2, 10, 30, 60, 120, 300, 600, 600]);
  });

  test("is left at the bound", async () => {
    const stopped = await run({ roles: { implement: { error: "overloaded" } } });
    expect(stopped).toMatchObject({ status: "waiting", code: "overloaded", tasks: [{ attempts: 0 }] });
    expect((implementers(stopped).at(-1).startedAt - start) / hour).toBeCloseTo(6, 0);
  });
});
