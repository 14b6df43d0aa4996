import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { patient, startHost, writeFiles } from "./test-support.ts";

const Reply = z.object({
  outcome: z.enum(["done", "blocked"]),
  summary: z.string(),
  files: z.string().array().optional(),
});
const done = { outcome: "done", summary: "It works" };

describe("claude: turns", () => {
  test("a worker's identity is its session, and its input tokens include the cached ones", async () => {
    const host = await startHost([{ say: "Hello" }]);
    const worker = await host.spawn();
    expect(await host.adapter.wait(worker, patient)).toMatchObject({ usage: { inputTokens: 1000, outputTokens: 100 } });
    expect(host.model.turns).toMatchObject([{ conversation: worker.id }]);
  });

  test("a schema in zod's default dialect works, and a mismatch goes back to the model", async () => {
    const host = await startHost([{ reply: { outcome: "maybe" } }, { reply: done }]);
    expect(await host.run({ output: z.toJSONSchema(Reply) })).toHaveProperty("output", done);
    expect(host.results()).toMatchObject([{ failed: true, text: expect.stringContaining("outcome") }]);
  });

  test("a message is text: it runs no command and inlines no file", async () => {
    const host = await startHost([{ say: "Seen" }], { files: { "notes.txt": "private-words" } });
    const worker = await host.spawn({ brief: "/cost" });
    expect(await host.adapter.wait(worker, patient)).toHaveProperty("text", "Seen");
    await host.adapter.send?.(worker, `Look at @${host.cwd}/notes.txt`);
    expect(await host.adapter.wait(worker, patient)).toHaveProperty("text", "Seen");
    expect(JSON.stringify(host.model.requests)).not.toContain("private-words");
  });

  test("a request's model wins over the adapter's", async () => {
    const host = await startHost([], { model: "claude-sonnet-5" });
    await host.run();
    await host.run({ model: "claude-haiku-4-5" });
    expect(host.model.requests.map(({ model }) => model)).toEqual(["claude-sonnet-5", "claude-haiku-4-5"]);
  });

  test("commands see the adapter's environment with the request's on top, and not this process's", async () => {
    vi.stubEnv("FROM_HARNESS", "leaked");
    const env = { FROM_OPTIONS: "options", FROM_BOTH: "options" };
    const host = await startHost([{ run: 'echo "$FROM_OPTIONS,$FROM_BOTH,$FROM_HARNESS,"' }], { env });
    await host.run({ env: { FROM_BOTH: "request" } }).finally(vi.unstubAllEnvs);
    expect(host.results()).toMatchObject([{ text: "options,request,," }]);
  });

  test("credentials in the user's own settings are used", async () => {
    const host = await startHost([{ say: "Hello" }], { env: { ANTHROPIC_API_KEY: undefined } });
    const { ANTHROPIC_API_KEY } = host.model.environment("claude");
    writeFiles(String(host.env.CLAUDE_CONFIG_DIR), { "settings.json": JSON.stringify({ env: { ANTHROPIC_API_KEY } }) });
    expect(await host.run()).toHaveProperty("text", "Hello");
  });

  test("activity names the tool and its subject, without control codes", async () => {
    const host = await startHost([{ say: "First,\n\u001b[31ma look." }, { run: "ls" }, { say: "word ".repeat(100) }]);
    await host.run();
    expect(host.activities.filter(({ kind }) => kind !== "status")).toEqual([
      { kind: "message", text: "First, a look." },
      { kind: "tool", text: "Bash ls" },
      { kind: "message", text: `${"word ".repeat(24).trim()}…` },
    ]);
  });

  test("a question whose handler throws is unanswered, and the model is told so", async () => {
    const host = await startHost([{ ask: "Which database?", options: ["Postgres", "SQLite"] }]);
    await host.run({ ask: () => Promise.reject(new Error("No terminal")) });
    expect(host.results()).toMatchObject([{ text: expect.stringContaining("Nobody can answer") }]);
  });
});
