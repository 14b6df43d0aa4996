import { once } from "node:events";
import { createServer } from "node:net";
import { describe, expect, test } from "vitest";
import { isCodexInstalled } from "./index.ts";
import { executable, startHost, temporaryFolder } from "./test-support.ts";

const withUsualRetries = (text: string) => text.replace(/^\w+_max_retries.*$/gm, "");
const failure = (code: string, retryable: boolean, words: string) => ({
  code,
  retryable,
  message: expect.stringContaining(words),
});

describe("codex: failures", () => {
  test("a bad key is tried again only once", async () => {
    const host = await startHost([], { env: { SCRIPTED_MODEL_KEY: "wrong" } });
    host.editConfig(withUsualRetries);
    expect(await host.run()).toMatchObject({ error: failure("not-logged-in", false, "Incorrect API key") });
    expect(host.activities.filter(({ text }) => text.startsWith("Reconnecting")).length).toBeLessThan(4);
  });

  test("a refused connection is not tried for ever", async () => {
    const closed = createServer().listen(0, "127.0.0.1");
    await once(closed, "listening");
    const url = `http://127.0.0.1:${Object(closed.address()).port}`;
    const host = await startHost([]);
    host.editConfig((text) => withUsualRetries(text).replaceAll(host.model.url, url));
    closed.close();
    expect(await host.run()).toMatchObject({ error: failure("overloaded", true, "Check the network") });
    expect(host.activities.filter(({ text }) => text.startsWith("Reconnecting")).length).toBeLessThan(4);
  });

  test("missing credentials are found before any request", async () => {
    const host = await startHost([]);
    expect(await host.adapter.diagnose()).toEqual({
      path: executable,
      version: "0.177.3",
      loggedIn: true,
      warnings: [],
    });

    delete host.env.SCRIPTED_MODEL_KEY;
    expect(await host.adapter.diagnose()).toHaveProperty("loggedIn", false);
    expect(await host.run()).toMatchObject({ error: failure("not-logged-in", false, "SCRIPTED_MODEL_KEY") });
    await host.adapter.dispose();

    host.editConfig((text) => text.replace(/^env_key.*$/m, "requires_openai_auth = true"));
    await expect(host.spawn()).rejects.toMatchObject(failure("not-logged-in", false, "codex login"));
    expect(host.model.requests).toEqual([]);
  });

  test("each of the API's errors is told from the task's own, and no long pause is left to Codex", async () => {
    const inAnHour = Date.now() + 3_600_000;
    const headers = { "retry-after": "3600" };
    const cases = [
      ["refused", { fail: 429, error: { type: "insufficient_quota", code: "insufficient_quota" } }],
      ["refused", { fail: 429, error: { code: "project_spend_limit_exceeded" } }],
      ["refused", { fail: 429, error: { type: "usage_not_included" } }],
      ["refused", { fail: 404, error: { code: "model_not_found" } }],
      ["refused", { fail: 402 }],
      ["crashed", { fail: 400, error: { code: "context_length_exceeded" } }],
      ["crashed", { fail: 400, error: { code: "cyber_policy" } }],
      ["rate-limited", { fail: 429, error: { type: "usage_limit_reached", resets_at: Math.ceil(inAnHour / 1000) } }],
      ["rate-limited", { fail: 429, headers }],
      ["overloaded", { fail: 503, headers }],
    ];
    const host = await startHost(({ brief }) => [cases[Number(brief)][1]]);
    host.editConfig(withUsualRetries);
    const results = await Promise.all(cases.map((_, index) => host.run({ brief: String(index), access: "read" })));
    expect(results.map(({ error }) => error.code)).toEqual(cases.map(([code]) => code));
    for (const { error } of results.slice(-3)) {
      expect(error.retryAt).toSatisfy((time) => time >= inAnHour && time < Date.now() + 3_662_000);
    }
  });

  test("a passing fault of the API is retried, and a lasting one is named", async () => {
    const host = await startHost(({ brief }) => [
      { fail: 503, ...(brief === "passing" && { times: 2 }) },
      { say: "Up" },
    ]);
    const [passing, lasting] = await Promise.all(["passing", "lasting"].map((brief) => host.run({ brief })));
    expect(passing).toHaveProperty("text", "Up");
    expect(lasting).toMatchObject({ error: failure("overloaded", true, "503") });
  });
});

describe("codex: installation", () => {
  const standIn =
    '#!/bin/sh\n[ "$1" = --version ] && echo "codex-cli 0.99.0" && exit\necho "The stand-in ran" >&2\nexit 2';

  test("a missing Codex is looked for again, and an old one gives a warning", async () => {
    const host = await startHost([], { executable: undefined });
    expect(isCodexInstalled(host.env)).toBe(false);
    await expect(host.spawn()).rejects.toMatchObject({
      code: "not-installed",
      message: expect.stringContaining("npm install -g @openai/codex"),
    });

    host.env.PATH = temporaryFolder({ codex: standIn });
    expect(isCodexInstalled(host.env)).toBe(true);
    await expect(host.spawn()).rejects.toMatchObject(failure("crashed", false, "The stand-in ran"));
    expect(host.activities).toEqual([{ kind: "warning", text: expect.stringContaining("0.99.0, older than") }]);
  });
});
