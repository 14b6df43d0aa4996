// A whole adapter. Its host is a small agent loop on Anthropic's Messages API, with three tools and no sandbox.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { text } from "node:stream/consumers";

const errorCodes = { 401: "not-logged-in", 403: "not-logged-in", 429: "rate-limited" };
const failed = (code, message, retryable) => ({ status: "failed", error: { code, message, retryable } });

function tool(name, required, run) {
  const properties = Object.fromEntries(required.map((field) => [field, { type: "string" }]));
  return { name, input_schema: { type: "object", properties, required }, run: (input) => run(input).catch(String) };
}

function toolsFor({ cwd, access, track }, env, signal) {
  const read = tool("Read", ["file_path"], async ({ file_path }) => readFile(resolve(cwd, file_path), "utf8"));
  const write = tool("Write", ["file_path", "content"], async ({ file_path, content }) => {
    await mkdir(dirname(resolve(cwd, file_path)), { recursive: true });
    return writeFile(resolve(cwd, file_path), content).then(() => "Written.");
  });
  const bash = tool("Bash", ["command"], async ({ command }) => {
    const child = spawn("sh", ["-c", `exec 2>&1 </dev/null\n${command}`], { cwd, env, detached: true });
    track({ pid: child.pid }); // If the runner is killed, the next run stops this process.
    const output = text(child.stdout);
    const [code] = await once(child, "exit", { signal }).catch(() => []);
    try {
      process.kill(-child.pid, "SIGKILL"); // Whether it ended or the worker was closed, nothing of it may stay.
    } catch {}
    return `${await output}\nExit code ${code}`;
  });
  return access === "read" ? [read] : [read, write, bash];
}

/** @returns {import("plangate").AgentAdapter} */
export function messagesAdapter({ model, env = process.env }) {
  const url = `${env.ANTHROPIC_BASE_URL ?? "https://api.anthropic.com"}/v1/messages`;
  const common = { "content-type": "application/json", "anthropic-version": "2023-06-01" };
  const workers = new Map();

  async function runTurn(id, { request, messages, closing: { signal } }) {
    // The last header is for the scripted model, which tells conversations apart by it.
    const headers = { ...common, "x-api-key": env.ANTHROPIC_API_KEY, "x-claude-code-session-id": id };
    const tools = toolsFor(request, { ...env, ...request.env }, signal);
    const usage = { inputTokens: 0, outputTokens: 0 };
    for (;;) {
      const body = JSON.stringify({ model: request.model ?? model, max_tokens: 8192, messages, tools });
      const response = await fetch(url, { method: "POST", headers, body, signal });
      if (!response.ok) {
        const code = response.status >= 500 ? "overloaded" : (errorCodes[response.status] ?? "crashed");
        return { ...failed(code, await response.text(), code === "overloaded" || code === "rate-limited"), usage };
      }
      const { content, usage: used } = await response.json();
      usage.inputTokens += used.input_tokens + (used.cache_read_input_tokens ?? 0);
      usage.outputTokens += used.output_tokens;
      messages.push({ role: "assistant", content });
      const results = [];
      for (const call of content.filter(({ type }) => type === "tool_use")) {
        signal.throwIfAborted();
        request.report({ kind: "tool", text: call.name });
        const output = await tools.find(({ name }) => name === call.name).run(call.input);
        results.push({ type: "tool_result", tool_use_id: call.id, content: output });
      }
      if (results.length === 0) return { status: "completed", text: content.map(({ text }) => text).join(""), usage };
      messages.push({ role: "user", content: results });
    }
  }

  async function send({ id }, message) {
    const worker = workers.get(id);
    worker.messages.push({ role: "user", content: message });
    worker.result = runTurn(id, worker).catch((error) => failed("crashed", error.message, true));
  }

  return {
    contract: 1,
    host: "messages",
    capabilities: { readOnly: true, activity: true },
    async spawn(request) {
      const id = randomUUID();
      workers.set(id, { request, messages: [], closing: new AbortController() });
      await send({ id }, request.brief); // This starts the turn, and does not wait for its end.
      return { id };
    },
    async wait({ id }, { signal }) {
      signal.throwIfAborted(); // An abort ends the waiting. The work goes on until `close`.
      return Promise.race([workers.get(id).result, once(signal, "abort").then(() => signal.throwIfAborted())]);
    },
    send,
    async close({ id }) {
      workers.get(id)?.closing.abort();
      await workers.get(id)?.result;
      workers.delete(id);
    },
  };
}
