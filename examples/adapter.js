// A whole adapter. Its host is a small agent loop on Anthropic's Messages API, with three tools and no sandbox.
import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { defineAdapter, httpError, mayWrite, spawnTracked } from "plangate";

const fields = { Read: ["file_path"], Write: ["file_path", "content"], Bash: ["command"] };
const tool = (name) => ({ name, input_schema: { type: "object", required: fields[name] } });

function runTool(request, env, { name, input: { file_path: path = "", content, command } }) {
  const file = resolve(request.cwd, path);
  const sh = (script, input = "") => {
    const child = spawnTracked(request, "sh", ["-c", `exec 2>&1\n${script}`, "sh", file], { env, detached: true });
    child.stdin.on("error", () => {}).end(input);
    return text(child.stdout);
  };
  request.report({ kind: "tool", text: name });
  if (name === "Read") return sh('cat "$1"');
  if (name === "Bash" && request.access !== "read") return sh(command);
  if (name !== "Write" || !mayWrite(request.access, path, request.cwd)) return "This worker may not do that.";
  return sh('mkdir -p "$(dirname "$1")" && cat > "$1" && echo Written.', content);
}

function openWorker(request, signal, { model, env }) {
  const url = `${env.ANTHROPIC_BASE_URL ?? "https://api.anthropic.com"}/v1/messages`;
  const api = { "content-type": "application/json", "anthropic-version": "2023-06-01" };
  // The last header is for the scripted model, which tells conversations apart by it.
  const headers = { ...api, "x-api-key": env.ANTHROPIC_API_KEY, "x-claude-code-session-id": randomUUID() };
  const tools = (request.access === "read" ? ["Read"] : Object.keys(fields)).map(tool);
  const messages = [];

  async function turn(message, usage = { inputTokens: 0, outputTokens: 0 }) {
    messages.push({ role: "user", content: message });
    const body = JSON.stringify({ model: request.model ?? model, max_tokens: 8192, messages, tools });
    const reply = await fetch(url, { method: "POST", headers, body, signal });
    if (!reply.ok) throw httpError(reply.status, await reply.text(), reply.headers.get("retry-after"));
    const { content, usage: used } = await reply.json();
    usage.inputTokens += used.input_tokens + (used.cache_read_input_tokens ?? 0);
    usage.outputTokens += used.output_tokens;
    messages.push({ role: "assistant", content });
    const results = [];
    for (const call of content.filter(({ type }) => type === "tool_use")) {
      signal.throwIfAborted();
      results.push({ type: "tool_result", tool_use_id: call.id, content: await runTool(request, env, call) });
    }
    if (results.length > 0) return turn(results, usage);
    return { status: "completed", text: content.map(({ text }) => text).join(""), usage };
  }

  let result = turn(request.brief);
  return { wait: () => result, send: (message) => (result = turn(message)) };
}

export function messagesAdapter({ model, env = process.env }) {
  const capabilities = { readOnly: true, pathLimits: true, activity: true };
  const open = (request, closed) => openWorker(request, closed, { model, env });
  return defineAdapter({ host: "messages", capabilities, offers: ["send"], open });
}
