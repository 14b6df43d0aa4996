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
