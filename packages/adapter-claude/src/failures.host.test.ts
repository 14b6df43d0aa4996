import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { identifyProcess } from "@plangate/runtime/process";
import { describe, expect, test, vi } from "vitest";
import { patient, startHost } from "./test-support.ts";

const eventually = { timeout: 60_000 };
const running = (pids: number[]) => pids.filter((pid) => identifyProcess(pid));

describe("claude: failures", () => {
  test.each([
    { fail: 403, code: "not-logged-in", retryable: false },
    { fail: 429, code: "rate-limited", retryable: true },
    { fail: 400, message: "Your credit balance is too low", code: "rate-limited", retryable: false },
    { fail: 500, code: "overloaded", retryable: true },
    { fail: 529, code: "overloaded", retryable: true },
    { fail: 400, code: "crashed", retryable: false },
    { fail: 404, code: "crashed", retryable: false },
  ])("status $fail is $code, on the one model", async ({ code, retryable, ...step }) => {
    const host = await startHost([{ run: "true" }, step], { env: { CLAUDE_CODE_MAX_RETRIES: "0" } });
    expect(await host.run()).toMatchObject({ error: { code, retryable }, usage: { inputTokens: 1000 } });
    expect(new Set(host.model.requests.map(({ model }) => model)).size).toBe(1);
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

  test("a passing failure is retried and reported, and a failed turn can be followed by another", async () => {
    const host = await startHost(({ turn }) => [turn === 1 ? { fail: 404 } : { fail: 529, times: 1 }, { say: "Back" }]);
    const worker = await host.spawn();
    expect(await host.adapter.wait(worker, patient)).toHaveProperty("status", "failed");
    await host.adapter.send?.(worker, "Try again.");
    expect(await host.adapter.wait(worker, patient)).toHaveProperty("text", "Back");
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

  test("a process that is killed has crashed, for this turn and the next", async () => {
    const host = await startHost([{ hang: true }]);
    const worker = await host.spawn();
    await vi.waitUntil(() => host.model.turns.length > 0, eventually);
    for (const pid of host.pids) process.kill(pid, "SIGKILL");
    const crashed = { error: { code: "crashed", retryable: true } };
    expect(await host.adapter.wait(worker, patient)).toMatchObject(crashed);
    await host.adapter.send?.(worker, "Hello?");
    expect(await host.adapter.wait(worker, patient)).toMatchObject(crashed);
  });

  test("a missing folder is named", async () => {
    const host = await startHost([]);
    await expect(host.spawn({ cwd: join(host.cwd, "gone") })).rejects.toThrow(/gone does not exist/);
  });
});

describe("claude: stopping", () => {
  test("an abort stops only the waiting", async () => {
    const controller = new AbortController();
    const host = await startHost(() => {
      controller.abort(new Error("Enough"));
      return [{ say: "Late" }];
    });
    const worker = await host.spawn();
    await expect(host.adapter.send?.(worker, "Too soon")).rejects.toHaveProperty("code", "invalid-usage");
    await expect(host.adapter.wait(worker, controller)).rejects.toThrow("Enough");
    await expect(host.adapter.wait(worker, controller)).rejects.toThrow("Enough");
    expect(await host.adapter.wait(worker, patient)).toHaveProperty("text", "Late");
  });

  test("close stops the work, its command and what earlier commands left, and may be repeated", async () => {
    const host = await startHost([
      { run: "nohup sleep 600 >/dev/null 2>&1 & echo $! > pids" },
      { run: "sleep 600 & echo $! >> pids; touch started; wait" },
      { write: "src/late.js", content: "" },
    ]);
    const worker = await host.spawn();
    const result = host.adapter.wait(worker, patient);
    await vi.waitUntil(() => existsSync(join(host.cwd, "started")), eventually);
    const pids = [...host.pids, ...readFileSync(join(host.cwd, "pids"), "utf8").trim().split("\n").map(Number)];
    expect(pids).toHaveLength(3);

    await Promise.race([host.adapter.close(worker), host.adapter.close(worker)]);
    expect(running(pids)).toEqual([]);
    await host.adapter.close(worker);
    expect(await result).toMatchObject({ status: "failed", error: { retryable: false } });
    expect(existsSync(join(host.cwd, "src"))).toBe(false);
    await expect(host.adapter.wait(worker, patient)).rejects.toHaveProperty("code", "invalid-usage");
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
    expect(await host.run()).toHaveProperty("status", "completed");
  });
});
