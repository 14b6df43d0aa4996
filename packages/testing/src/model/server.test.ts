import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { ModelScript } from "./script.ts";
import { startScriptedModel } from "./server.ts";

const bash = { name: "Bash", input_schema: { type: "object" } };

async function start(script: ModelScript) {
  const model = await startScriptedModel(script);
  onTestFinished(() => model.close());
  const env = model.environment("claude");
  async function post(body = {}, key = env.ANTHROPIC_API_KEY) {
    const response = await fetch(`${model.url}/v1/messages?beta=true`, {
      method: "POST",
      headers: { "x-api-key": String(key), "x-claude-code-session-id": "one" },
      body: JSON.stringify({ model: "any", messages: [{ role: "user", content: "Hello" }], tools: [bash], ...body }),
    });
    return { status: response.status, ...Object(await response.json()) };
  }
  return { model, env, post };
}

describe("the scripted model", () => {
  test("plays a turn's steps in order, and records the role, the task and each result", async () => {
    const { model, post } = await start(({ role, task }) => [{ say: `${role} ${task}` }, { run: "ls" }]);
    const brief = { role: "user", content: "# Role: audit\n\nTask: 1.10\n" };
    const { content } = await post({ messages: [brief] });
    expect(content).toMatchObject([{ text: "audit 1.10" }, { name: "Bash", input: { command: "ls" } }]);

    const result = { role: "user", content: [{ type: "tool_result", tool_use_id: content[1].id, content: "a.js" }] };
    const last = await post({ messages: [brief, { role: "assistant", content }, result] });
    expect(last).toMatchObject({ stop_reason: "end_turn", content: [{ text: "Done." }] });
    expect(model.turns).toMatchObject([{ turn: 1, results: [{ step: { run: "ls" }, text: "a.js", failed: false }] }]);
  });

  test("fails as often as the script says", async () => {
    const { model, post } = await start(() => [{ fail: 529, times: 2 }, { fail: 429 }, { say: "Never" }]);
    const responses = [await post(), await post(), await post(), await post()];
    expect(responses.map(({ status }) => status)).toEqual([529, 529, 429, 429]);
    expect(model.problems).toEqual([]);
  });

  test("refuses a wrong key, a schema that the API would refuse, and a tool that was not offered", async () => {
    const { model, post } = await start(() => [{ write: "a.js", content: "" }]);
    expect(await post({}, "wrong")).toMatchObject({ status: 401, error: { type: "authentication_error" } });
    expect(await post({ tools: [{ ...bash, input_schema: { type: "object", anyOf: [] } }] })).toHaveProperty(
      "status",
      400,
    );
    expect(await post()).toHaveProperty("status", 400);
    expect(model.problems).toEqual([expect.stringContaining("anyOf"), expect.stringContaining("offered only: Bash")]);
  });

  test("reports a script that throws", async () => {
    const { model, post } = await start(() => {
      throw new Error("No such role");
    });
    expect(await post()).toMatchObject({ status: 400, error: { message: "No such role" } });
    expect(model.problems).toEqual(["No such role"]);
  });

  test("closes while it hangs, and removes its homes", async () => {
    const { model, env, post } = await start(() => [{ hang: true }]);
    const cut = expect(post()).rejects.toThrow();
    await vi.waitUntil(() => model.turns.length > 0, { timeout: 60_000 });
    await model.close();
    await cut;
    expect(existsSync(String(env.HOME))).toBe(false);
  });

  test("gives an environment that inherits nothing and finds no host, even one beside a program that it needs", async () => {
    const folder = mkdtempSync(join(tmpdir(), "plangate-programs-"));
    onTestFinished(() => {
      vi.unstubAllEnvs();
      rmSync(folder, { recursive: true });
    });
    for (const name of ["claude", "cargo"]) writeFileSync(join(folder, name), "");
    vi.stubEnv("PATH", folder + delimiter + process.env.PATH);
    vi.stubEnv("ANTHROPIC_AUTH_TOKEN", "the user's");

    const { model } = await start(() => []);
    const env = model.environment("claude", { programs: ["cargo"] });
    expect(env).not.toHaveProperty("ANTHROPIC_AUTH_TOKEN");
    expect(readdirSync(String(env.HOME))).toEqual([]);
    expect(readdirSync(String(env.PATH))).toEqual(expect.arrayContaining(["node", "git", "cargo"]));
    expect(readdirSync(String(env.PATH))).not.toContain("claude");
  });
});
