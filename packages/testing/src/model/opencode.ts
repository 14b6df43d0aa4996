import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { apiKey, type ModelMessage, Rejection, tokens, type WireFormat } from "./wire.ts";

const Content = z.union([
  z.string(),
  z.array(z.object({ text: z.string().default("") })).transform((parts) => parts.map(({ text }) => text).join("\n")),
  z.null().transform(() => ""),
]);

const Tool = z.object({
  name: z.string().regex(/^[\w-]{1,64}$/),
  parameters: z
    .looseObject({ type: z.literal("object") })
    .refine(
      (schema) => !["anyOf", "oneOf", "allOf", "enum", "not"].some((keyword) => keyword in schema),
      "A tool's schema cannot have anyOf, oneOf, allOf, enum or not at its root",
    ),
});

const Body = z.object({
  model: z.string(),
  stream: z.literal(true),
  messages: z.array(z.object({ role: z.string(), content: Content, tool_call_id: z.string().optional() })).min(1),
  tools: z.array(z.object({ function: Tool })).default([]),
  tool_choice: z.unknown().default("auto"),
});

/** This API has no mark for a call that failed, so these are the words with which OpenCode reports one. */
const failure =
  /^(The user (rejected|dismissed|has specified a rule)|File not found|The \w+ tool was called with invalid|\[?Tool execution)/;

const switchedOff = ["MODELS_FETCH", "AUTOUPDATE", "LSP_DOWNLOAD", "DEFAULT_PLUGINS", "CLAUDE_CODE", "EXTERNAL_SKILLS"];

/** OpenAI's Chat Completions API, as OpenCode uses it. */
export const opencode: WireFormat = {
  path: /^\/v1\/chat\/completions$/,

  variables({ url, home }) {
    // Unless this folder seems to hold its plugin package already, OpenCode installs that from npm.
    const folder = join(home, ".config", "opencode");
    mkdirSync(join(folder, "node_modules"), { recursive: true });
    const lock = { packages: { "": { dependencies: { "@opencode-ai/plugin": "*" } } } };
    writeFileSync(join(folder, "package-lock.json"), JSON.stringify(lock));
    // With no ripgrep on PATH it looks here, and would then download one.
    const programs = join(home, ".cache", "opencode", "bin");
    mkdirSync(programs, { recursive: true });
    writeFileSync(join(programs, "rg"), "#!/bin/sh\necho 'Install ripgrep to search.' >&2\nexit 127\n", {
      mode: 0o755,
    });

    const limit = { context: 1_000_000, output: 8000 };
    const scripted = {
      npm: "@ai-sdk/openai-compatible",
      options: { baseURL: `${url}/v1`, apiKey: "{env:SCRIPTED_MODEL_KEY}" },
      models: {
        priced: { limit, cost: { input: 3, output: 15, cache_read: 0.3 } },
        unpriced: { limit },
        thinking: { limit },
      },
    };
    const model = "scripted/priced";
    const config = { model, small_model: model, enabled_providers: ["scripted"], provider: { scripted } };
    return {
      SCRIPTED_MODEL_KEY: apiKey,
      OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...config, share: "disabled", lsp: false, formatter: false }),
      ...Object.fromEntries(switchedOff.map((name) => [`OPENCODE_DISABLE_${name}`, "1"])),
    };
  },

  read(body, headers) {
    if (headers.authorization !== `Bearer ${apiKey}`) throw new Rejection(401, "Incorrect API key provided");
    const { model, stream, messages, tools, tool_choice: choice } = Body.parse(body);
    if (model === "thinking" && choice !== "auto" && choice !== "none") {
      throw new Error("Thinking mode does not support this tool_choice");
    }
    return {
      conversation: z.string().parse(headers["x-session-id"]),
      model,
      stream,
      tools: tools.map((tool) => tool.function.name),
      prompts: messages.filter(({ role }) => role === "user").map(({ content }) => content),
      results: messages.flatMap(({ tool_call_id: call, content: text }) =>
        call === undefined ? [] : [{ call, text, failed: failure.test(text) }],
      ),
    };
  },

  calls(step, { tools }) {
    if ("read" in step) return [{ name: "read", input: { filePath: step.read } }];
    if ("write" in step) return [{ name: "write", input: { filePath: step.write, content: step.content } }];
    if ("run" in step) return [{ name: "bash", input: { command: step.run } }];
    if ("reply" in step)
      return tools.includes("StructuredOutput") ? [{ name: "StructuredOutput", input: step.reply }] : [];
    if ("tool" in step) return [{ name: step.tool, input: step.input }];
    const options = step.options.map((label) => ({ label, description: label }));
    return [{ name: "question", input: { questions: [{ question: step.ask, header: "Question", options }] } }];
  },

  respond: (_request, message) => ({
    type: "text/event-stream",
    body: [...chunksOf(message).map((chunk) => JSON.stringify(chunk)), "[DONE]"]
      .map((data) => `data: ${data}\n\n`)
      .join(""),
  }),

  error: (status, message) => ({ error: { message, type: status < 500 ? "invalid_request_error" : "server_error" } }),
};

function chunksOf({ text, calls }: ModelMessage) {
  const deltas = [
    ...(text === "" ? [] : [{ content: text }]),
    ...calls.map(({ id, name, input }, index) => ({
      tool_calls: [{ index, id, type: "function", function: { name, arguments: JSON.stringify(input) } }],
    })),
  ];
  const usage = {
    prompt_tokens: tokens.input,
    prompt_tokens_details: { cached_tokens: tokens.cached },
    completion_tokens: tokens.output,
  };
  return [
    ...deltas.map((delta) => ({ choices: [{ index: 0, delta }] })),
    { choices: [{ index: 0, delta: {}, finish_reason: calls.length > 0 ? "tool_calls" : "stop" }], usage },
  ];
}
