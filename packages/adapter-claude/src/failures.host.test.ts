import { readFileSync } from "node:fs";
import { join } from "node:path";
import { identifyProcess } from "@plangate/runtime/process";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { patient, startHost } from "./test-support.ts";

const eventually = { timeout: 60_000 };
const running = (pids: number[]) => pids.filter((pid) => identifyProcess(pid));

describe("claude: failures", () => {
  test.each([
    { fail: 403, code: "not-logged-in", retryable: false },
    { fail: 400, message: "Your credit balance is too low", code: "refused", retryable: false },
    { fail: 529, code: "overloaded", retryable: true },
    { fail: 500, code: "overloaded", retryable: true },
    { fail: 404, code: "refused", retryable: false },
  ])("status $fail is $code, on the one model", async ({ code, retryable, ...step }) => {
    const host = await startHost([{ run: "true" }, step], { env: { CLAUDE_CODE_MAX_RETRIES: "0" } });
    expect(await host.run()).toMatchObject({ error: { code, retryable }, usage: { inputTokens: 1000 } });
    expect(new Set(host.model.requests.map(({ model }) => model)).size).toBe(1);
  });

  test.each([
    { fail: 429, code: "rate-limited" },
    { fail: 529, code: "overloaded" },
  ])("status $fail with a Retry-After of an hour ends the turn, and gives that time", async ({ fail, code }) => {
    const inAnHour = Date.now() + 3_600_000;
    const { error } = await (await startHost([{ fail, headers: { "retry-after": "3600" } }])).run();
    expect(error.code).toBe(code);
    // Claude Code adds up to a quarter at random.
    expect(error.retryAt).toSatisfy((time) => time > inAnHour && time < inAnHour + 1_000_000);
  });

  test("a conversation that is too long is the task's own failure", async () => {
    const host = await startHost([{ fail: 400, message: "prompt is too long: 250000 tokens > 200000 maximum" }]);
    expect(await host.run()).toMatchObject({ error: { code: "crashed", retryable: false } });
  });

  test("a bad key fails after one retry rather than ten", async () => {
    const host = await startHost([], { env: { ANTHROPIC_API_KEY: "wrong" } });
    expect(await host.run()).toMatchObject({ error: { code: "not-logged-in", retryable: false } });
    expect(host.activities.filter(({ text }) => text.startsWith("Retry"))).toHaveLength(2);
  });

  test("with no credentials, the error says what to check", async () => {
    const host = await startHost([], { env: { ANTHROPIC_API_KEY: undefined } });
    expect(await host.run()).toMatchObject({
      error: { code: "not-logged-in", retryable: false, message: expect.stringContaining("ANTHROPIC_API_KEY") },
    });
  });

  test("a passing failure is retried and reported", async () => {
    const host = await startHost([{ fail: 529, times: 1 }, { say: "Back" }]);
    expect(await host.run()).toHaveProperty("text", "Back");
    expect(host.activities).toContainEqual({ kind: "status", text: "Retry 1 of 10 after 529" });
  });

  test("a reply that never fits its schema is invalid output", async () => {
    const host = await startHost([{ reply: { count: "many" } }]);
    const output = { type: "object", properties: { count: { type: "integer" } } };
    expect(await host.run({ output })).toMatchObject({ error: { code: "invalid-output", retryable: true } });
  });

  test("a schema that Claude Code refuses is not worth a retry", async () => {
    const host = await startHost([]);
    expect(await host.run({ output: { type: "object", required: 7 } })).toMatchObject({
      error: { code: "crashed", retryable: false, message: expect.stringMatching(/schema/i) },
    });
  });

  test("a turn that is sent to a killed process has crashed too", async () => {
    const host = await startHost([{ hang: true }]);
    const worker = await host.spawn();
    await vi.waitUntil(() => host.model.turns.length > 0, eventually);
    for (const pid of host.pids) process.kill(pid, "SIGKILL");
    await host.adapter.wait(worker, patient);
    await host.adapter.send?.(worker, "Hello?");
    expect(await host.adapter.wait(worker, patient)).toMatchObject({ error: { code: "crashed", retryable: true } });
  });

  test("a missing folder is named", async () => {
    const host = await startHost([]);
    await expect(host.spawn({ cwd: join(host.cwd, "gone") })).rejects.toThrow(/gone does not exist/);
  });
});

describe("claude: stopping", () => {
  test("close stops what earlier commands left and ends the wait, and misuse is refused", async () => {
    const host = await startHost([{ run: "nohup sleep 600 >/dev/null 2>&1 & echo $! > pid" }, { hang: true }]);
    const worker = await host.spawn();
    const result = host.adapter.wait(worker, patient);
    await expect(host.adapter.send?.(worker, "Too soon")).rejects.toHaveProperty("code", "invalid-usage");
    await vi.waitUntil(() => host.results().length > 0, eventually);

    await host.adapter.close(worker);
    expect(running([Number.parseInt(readFileSync(join(host.cwd, "pid"), "utf8"), 10)])).toEqual([]);
    expect(await result).toMatchObject({ status: "failed", error: { retryable: false } });
    await expect(host.adapter.wait(worker, patient)).rejects.toHaveProperty("code", "invalid-usage");
  });

  test.runIf(process.platform === "linux")("close stops a daemon that has left the worker's process tree", async () => {
    const daemon = 'const { pid } = child_process.spawn("sleep", ["600"], { detached: true, stdio: "ignore" })';
    const host = await startHost([
      { run: `node -e '${daemon}; fs.writeFileSync("pid", String(pid)); process.exit()'` },
      { hang: true },
    ]);
    const worker = await host.spawn();
    await vi.waitUntil(() => host.results().length > 0, eventually);
    const pid = Number(readFileSync(join(host.cwd, "pid"), "utf8"));
    onTestFinished(() => running([pid]).forEach((left) => void process.kill(left)));
    expect(running([pid])).toEqual([pid]);
    await host.adapter.close(worker);
    expect(running([pid])).toEqual([]);
  });

  test("dispose stops a worker that has just started and one that waits for an answer", async () => {
    const host = await startHost([{ ask: "Which?", options: ["This", "That"] }]);
    const ask = vi.fn(() => new Promise<undefined>(() => {}));
    await host.spawn({ ask });
    await vi.waitUntil(() => ask.mock.calls.length > 0, eventually);
    await host.spawn();
    expect(running(host.pids)).toHaveLength(2);
    await host.adapter.dispose?.();
    expect(running(host.pids)).toEqual([]);
  });
});
