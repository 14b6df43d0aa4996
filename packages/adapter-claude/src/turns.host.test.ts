import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { patient, startHost, writeFiles } from "./test-support.ts";

const Reply = z.object({
  outcome: z.enum(["done", "blocked"]),
  summary: z.string(),
  files: z.string().array().optional(),
});
const output = z.toJSONSchema(Reply, { target: "draft-7" });
const done = { outcome: "done", summary: "It works" };

describe("claude: turns", () => {
  test("a worker keeps its conversation over turns, and each turn has its own usage", async () => {
    const host = await startHost(({ turn }) => (turn === 1 ? [{ run: "true" }, { say: "One" }] : [{ say: "Two" }]));
    const worker = await host.spawn();
    const first = await host.adapter.wait(worker, patient);
    await host.adapter.send?.(worker, "Go on.");
    const second = await host.adapter.wait(worker, patient);

    expect(first).toMatchObject({ status: "completed", text: "One", usage: { inputTokens: 2000, outputTokens: 200 } });
    expect(second).toMatchObject({ status: "completed", text: "Two", usage: { inputTokens: 1000, outputTokens: 100 } });
    expect(second.usage?.cost).toBeGreaterThan(0);
    expect(first.usage?.cost).toBeCloseTo(2 * Number(second.usage?.cost), 8);
    expect(host.model.turns).toMatchObject([
      { conversation: worker.id, message: "Do the task." },
      { conversation: worker.id, message: "Go on." },
    ]);
  });

  test("structured output may leave optional fields out, in every turn", async () => {
    const blocked = { outcome: "blocked", summary: "I need another file", files: ["b.js"] };
    const host = await startHost(({ turn }) => [{ reply: turn === 1 ? done : blocked }]);
    const worker = await host.spawn({ output, access: "read" });
    expect(await host.adapter.wait(worker, patient)).toHaveProperty("output", done);
    await host.adapter.send?.(worker, "Again.");
    expect(await host.adapter.wait(worker, patient)).toHaveProperty("output", blocked);
  });

  test("a schema in zod's default dialect works, and a mismatch goes back to the model", async () => {
    const host = await startHost([{ reply: { outcome: "maybe" } }, { reply: done }]);
    expect(await host.run({ output: z.toJSONSchema(Reply) })).toHaveProperty("output", done);
    expect(host.results()).toMatchObject([{ failed: true, text: expect.stringContaining("outcome") }]);
  });

  test("a reply that is only text comes back as text", async () => {
    const host = await startHost([{ say: JSON.stringify(done) }]);
    const result = await host.run({ output });
    expect(result).toMatchObject({ status: "completed", text: JSON.stringify(done) });
    expect(result).not.toHaveProperty("output");
  });

  test("a brief of 500 kB and replies that hold line separators arrive whole", async () => {
    const odd = "one\u2028two\u2029three 計画 🙂";
    const brief = `${odd}\n`.repeat(17_000) + odd;
    const host = await startHost(({ role }) => [role ? { reply: { ...done, summary: odd } } : { say: brief }]);
    expect(Buffer.byteLength(brief)).toBeGreaterThan(500_000);
    const echoed = await host.run({ brief });
    expect(host.model.turns[0]?.brief === brief).toBe(true);
    expect(echoed.status === "completed" && echoed.text === brief).toBe(true);
    expect(await host.run({ brief: "# Role: plan", output })).toHaveProperty("output.summary", odd);
  });

  test("a message is text: it runs no command and inlines no file", async () => {
    const host = await startHost([{ say: "Seen" }], { files: { "notes.txt": "private-words" } });
    const worker = await host.spawn({ brief: "/cost" });
    expect(await host.adapter.wait(worker, patient)).toHaveProperty("text", "Seen");
    await host.adapter.send?.(worker, `Look at @${host.cwd}/notes.txt`);
    expect(await host.adapter.wait(worker, patient)).toHaveProperty("text", "Seen");
    expect(JSON.stringify(host.model.requests)).not.toContain("private-words");
  });

  test("eight workers at once each get their own answer", async () => {
    const tasks = [..."abcdefgh"];
    const host = await startHost(async ({ task }) => {
      await vi.waitUntil(() => host.model.turns.length === tasks.length, { timeout: 60_000 });
      return [{ say: `Did ${task}` }];
    });
    const results = await Promise.all(tasks.map((task) => host.run({ brief: `Task: ${task}` })));
    expect(results).toMatchObject(tasks.map((task) => ({ text: `Did ${task}` })));
    expect(new Set(host.model.turns.map(({ conversation }) => conversation)).size).toBe(tasks.length);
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

  test("activity is reported in short, plain lines", async () => {
    const host = await startHost([{ say: "First,\n\u001b[31ma look." }, { run: "ls" }, { say: "word ".repeat(100) }]);
    await host.run();
    expect(host.activities.filter(({ kind }) => kind !== "status")).toEqual([
      { kind: "message", text: "First, a look." },
      { kind: "tool", text: "Bash ls" },
      { kind: "message", text: `${"word ".repeat(24).trim()}…` },
    ]);
  });
});

describe("claude: a worker's questions", () => {
  const ask = { ask: "Which database?", options: ["Postgres", "SQLite"] };

  test("reach the person, whose choice or own words reach the model", async () => {
    const host = await startHost([ask, { ask: "Which port?", options: ["80", "8080"] }]);
    const values = ["SQLite", "Any free one"];
    const asked = vi.fn(async ([question]) => [{ question: question.id, value: String(values.shift()) }]);
    await host.run({ access: "read", ask: asked });
    expect(asked.mock.calls[0]?.[0]).toMatchObject([
      { text: "Which database?", options: [{ id: "Postgres" }, { id: "SQLite" }] },
    ]);
    expect(host.results()).toMatchObject([
      { failed: false, text: expect.stringContaining('"Which database?"="SQLite"') },
      { failed: false, text: expect.stringContaining('"Which port?"="Any free one"') },
    ]);
  });

  test("with no answer, a blank one or a handler that throws, the model is told and goes on", async () => {
    const host = await startHost([ask, ask, ask, { say: "I chose SQLite" }]);
    const asked = vi
      .fn()
      .mockResolvedValueOnce(undefined)
      .mockImplementationOnce(async ([question]) => [{ question: question.id, value: " " }])
      .mockRejectedValueOnce(new Error("No terminal"));
    expect(await host.run({ ask: asked })).toHaveProperty("text", "I chose SQLite");
    expect(host.results()).toMatchObject(Array(3).fill({ text: expect.stringContaining("Nobody can answer") }));
  });
});
