import { randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shellWord } from "@plangate/core/internal";
import { z } from "zod";
import type { ToolStep } from "./script.ts";
import { checkStrictSchema } from "./strict-mode.ts";
import { apiKey, type ModelMessage, Rejection, type ToolCall, tokens, type WireFormat } from "./wire.ts";

type Call = Omit<ToolCall, "id">;

const Texts = z.union([
  z.string().transform((text) => [text]),
  z.array(z.object({ text: z.string().default("") })).transform((parts) => parts.map(({ text }) => text)),
]);
const Leaf = z.object({ type: z.string(), name: z.string().optional(), description: z.string().default("") });
const Tool = Leaf.extend({ tools: z.array(Leaf).optional() });
const Item = z.object({
  type: z.string(),
  role: z.string().optional(),
  content: Texts.nullish(),
  call_id: z.string().optional(),
  output: Texts.optional(),
  /** The default model's tools come as an item. */
  tools: z.array(Tool).default([]),
});
const Format = z.object({ strict: z.boolean().default(false), schema: z.looseObject({}) });
const Body = z.object({
  model: z.string(),
  stream: z.literal(true),
  input: z.array(Item).min(1),
  tools: z.array(Tool).default([]),
  text: z.object({ format: Format.optional() }).optional(),
});

/** Text that Codex sends in the user's name. */
const hostText = /^(<(environment_context|turn_aborted|skill)>|# AGENTS\.md instructions)/;

/** This API has no mark for a call that failed, so these are the words with which Codex reports one. */
const failure =
  /^(Script failed|patch rejected|apply_patch verif|exec_command failed|Nobody can|Exit code: [1-9]|Chunk ID.*\n.*\nProcess exited with code [1-9])/;

const config = (url: string) => `model_provider = "scripted"
openai_base_url = "${url}/v1"
chatgpt_base_url = "${url}/backend/"
check_for_update_on_startup = false
cli_auth_credentials_store = "file"
mcp_oauth_credentials_store = "file"
web_search = "disabled"
analytics.enabled = false
feedback.enabled = false
otel = { exporter = "none", trace_exporter = "none", metrics_exporter = "none" }
features = { plugins = false, apps = false, daemon_auto_start = false, daemon_updates = false }

[model_providers.scripted]
name = "scripted"
base_url = "${url}/v1"
wire_api = "responses"
env_key = "SCRIPTED_MODEL_KEY"
request_max_retries = 0
stream_max_retries = 3
`;

/** OpenAI's Responses API, as Codex uses it. */
export const codex: WireFormat = {
  path: /^\/v1\/responses$/,

  variables({ url, home }) {
    const folder = join(home, ".codex");
    mkdirSync(folder);
    writeFileSync(join(folder, "config.toml"), config(url));
    return { CODEX_HOME: folder, SCRIPTED_MODEL_KEY: apiKey };
  },

  read(body, headers) {
    if (headers.authorization !== `Bearer ${apiKey}`) throw new Rejection(401, "Incorrect API key provided");
    const { model, stream, input, tools, text } = Body.parse(body);
    if (text?.format?.strict) checkStrictSchema(text.format.schema);
    return {
      conversation: z.string().parse(headers["thread-id"]),
      model,
      stream,
      tools: [...tools, ...input.flatMap((item) => item.tools)].flatMap(namesOf),
      prompts: input
        .flatMap(({ role, content }) => (role === "user" ? (content ?? []) : []))
        .filter((text) => !hostText.test(text)),
      results: input.flatMap(({ call_id: call, output }) => {
        if (call === undefined || output === undefined) return [];
        // A script's output follows a part that says how it ended.
        const parts = /^Script (completed|failed)\n/.test(output[0] ?? "") ? output.slice(1) : output;
        return [{ call, text: parts.join("\n"), failed: failure.test(output[0] ?? "") }];
      }),
    };
  },

  calls(step, { tools }) {
    const calls = callsOf(step);
    const scripted = calls.length > 0 && calls.every(({ name }) => tools.includes(`tools.${name}`));
    return scripted ? [{ name: "exec", input: scriptOf(calls) }] : calls;
  },

  respond: (_request, message) => ({
    type: "text/event-stream",
    body: eventsOf(message)
      .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
      .join(""),
  }),

  error: (status, message) => ({ error: { message, type: status < 500 ? "invalid_request_error" : "server_error" } }),

  usageLimit: (resetsAt) => ({
    headers: {
      "x-codex-primary-used-percent": "100",
      "x-codex-primary-window-minutes": "300",
      "x-codex-primary-reset-at": String(resetsAt),
      // The weekly window lifts later, but is not the one that is full.
      "x-codex-secondary-used-percent": "40",
      "x-codex-secondary-window-minutes": "10080",
      "x-codex-secondary-reset-at": String(resetsAt + 86_400),
    },
    error: { type: "usage_limit_reached", plan_type: "plus", resets_at: resetsAt },
  }),
};

/**
 * A tool in a namespace is `namespace.name`, and one that only a script can call is `tools.name`. A `{ tool }` step
 * names the latter without its prefix.
 */
function namesOf({ type, name = type, description, tools }: z.infer<typeof Tool>): string[] {
  if (tools) return tools.flatMap(namesOf).map((inner) => (name === "functions" ? inner : `${name}.${inner}`));
  const declared = name === "exec" ? [...description.matchAll(/^declare const tools: \{ (\w+)\(/gm)] : [];
  return [name, ...declared.map(([, inner]) => `tools.${inner}`)];
}

function callsOf(step: ToolStep): Call[] {
  const run = (cmd: string) => ({ name: "exec_command", input: { cmd, yield_time_ms: 30_000 } });
  if ("read" in step) return [run(`cat -- ${shellWord(step.read)}`)];
  if ("run" in step) return [run(step.run)];
  if ("tool" in step) return [{ name: step.tool, input: step.input }];
  if ("reply" in step) return [];
  if ("ask" in step) {
    const question = { question: step.ask, options: step.options.map((label) => ({ label })) };
    return [{ name: "plangate.ask_user", input: { questions: [question] } }];
  }
  const { write: path, content } = step;
  const lines = content.replace(/\n$/, "").replaceAll("\n", "\n+");
  const patch = { name: "apply_patch", input: `*** Begin Patch\n*** Add File: ${path}\n+${lines}\n*** End Patch` };
  // A patch ends every line with a plain line feed, so a command puts any other content right.
  if (content.endsWith("\n") && !content.includes("\r")) return [patch];
  return [patch, run(`printf %s ${shellWord(content)} > ${shellWord(path)}`)];
}

/** Most models call tools from JavaScript. This waits for each command to end, and stops at the first failure. */
function scriptOf(calls: Call[]): string {
  return `// @exec: {"yield_time_ms": 3600000}
for (const { name, input } of ${JSON.stringify(calls)}) {
  let result = await tools[name](input);
  let output = result.output ?? JSON.stringify(result);
  while (result.session_id !== undefined) {
    result = await tools.write_stdin({ session_id: result.session_id });
    output += result.output;
  }
  if (result.exit_code) throw "Exit code " + result.exit_code + "\\n" + output;
  text(output);
}`;
}

function eventsOf({ text, calls }: ModelMessage) {
  const message = { type: "message", role: "assistant", id: `msg_${randomUUID()}` };
  const items = [
    ...(text === "" ? [] : [{ ...message, content: [{ type: "output_text", text }] }]),
    ...calls.map(({ id: call_id, name: fullName, input }) => {
      const [name, namespace] = fullName.split(".").reverse();
      return typeof input === "string"
        ? { type: "custom_tool_call", call_id, name, namespace, input }
        : { type: "function_call", call_id, name, namespace, arguments: JSON.stringify(input) };
    }),
  ];
  const id = `resp_${randomUUID()}`;
  const usage = {
    input_tokens: tokens.input,
    input_tokens_details: { cached_tokens: tokens.cached },
    output_tokens: tokens.output,
    total_tokens: tokens.input + tokens.output,
  };
  return [
    { type: "response.created", response: { id } },
    ...items.map((item) => ({ type: "response.output_item.done", item })),
    { type: "response.completed", response: { id, usage } },
  ];
}
