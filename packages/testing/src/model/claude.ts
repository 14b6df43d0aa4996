import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { z } from "zod";
import { apiKey, type ModelMessage, Rejection, tokens, type WireFormat, type WireRequest } from "./wire.ts";

/** Content is a list of blocks, or a string that stands for one block of text. */
const contentOf = <Block extends z.ZodType>(block: Block) =>
  z.preprocess((text) => (typeof text === "string" ? [{ type: "text", text }] : text), z.array(block));

const Text = z.object({ type: z.string(), text: z.string().default("") });

const Content = contentOf(
  Text.extend({
    tool_use_id: z.string().optional(),
    is_error: z.boolean().default(false),
    content: contentOf(Text).optional(),
  }),
);

const InputSchema = z
  .looseObject({ type: z.literal("object") })
  .refine(
    (schema) => !["anyOf", "oneOf", "allOf"].some((keyword) => keyword in schema),
    "A tool's schema cannot have anyOf, oneOf or allOf at its root",
  );

const Body = z.object({
  model: z.string(),
  stream: z.boolean().default(false),
  messages: z.array(z.object({ role: z.string(), content: Content })).min(1),
  tools: z.array(z.object({ name: z.string(), input_schema: InputSchema })).default([]),
});

/** Text that Claude Code sends in the user's name. */
const hostText = /^(<system-reminder>|\[structured-output-enforce\]|\[Request interrupted)/;

/** How it passes on a message that comes during a turn. */
const steering = /The user sent a new message while you were working:\n([\s\S]*)\n\nThis is how/;

const errorTypes: Record<number, string> = {
  400: "invalid_request_error",
  401: "authentication_error",
  403: "permission_error",
  404: "not_found_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};

/** Anthropic's Messages API, as Claude Code uses it. */
export const claude: WireFormat = {
  path: /^\/v1\/messages$/,

  variables: ({ url, home }) => ({
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: apiKey,
    CLAUDE_CONFIG_DIR: join(home, ".claude"),
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    // As on other hosts, a `cd` ends with its command, so every step starts in the worker's folder.
    CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR: "1",
  }),

  read(body, headers) {
    const key = headers["x-api-key"] ?? headers.authorization?.replace(/^Bearer /, "");
    if (key !== apiKey) throw new Rejection(401, "invalid x-api-key");
    const { model, stream, messages, tools } = Body.parse(body);
    const blocks = messages.flatMap(({ role, content }) =>
      content.flatMap((block) => {
        const text = steering.exec(block.text)?.[1];
        return role === "assistant" ? [] : text ? { ...block, text } : role === "user" ? block : [];
      }),
    );
    return {
      conversation: z.string().parse(headers["x-claude-code-session-id"]),
      model,
      stream,
      tools: tools.map(({ name }) => name),
      prompts: blocks.filter(({ type, text }) => type === "text" && !hostText.test(text)).map(({ text }) => text),
      results: blocks.flatMap(({ tool_use_id: call, content = [], is_error: failed }) =>
        call === undefined ? [] : [{ call, failed, text: content.map(({ text }) => text).join("\n") }],
      ),
    };
  },

  calls(step) {
    const read = (path: string) => ({ name: "Read", input: { file_path: path } });
    if ("read" in step) return [read(step.read)];
    // Claude Code overwrites only a file that the model has read.
    if ("write" in step) {
      return [read(step.write), { name: "Write", input: { file_path: step.write, content: step.content } }];
    }
    if ("run" in step) return [{ name: "Bash", input: { command: step.run } }];
    if ("reply" in step) return [{ name: "StructuredOutput", input: step.reply }];
    if ("tool" in step) return [{ name: step.tool, input: step.input }];
    const options = step.options.map((label) => ({ label, description: label }));
    const question = { question: step.ask, header: "Question", multiSelect: false, options };
    return [{ name: "AskUserQuestion", input: { questions: [question] } }];
  },

  respond,

  error: (status, message) => ({ type: "error", error: { type: errorTypes[status] ?? "api_error", message } }),

  usageLimit: (resetsAt) => ({
    headers: {
      "anthropic-ratelimit-unified-status": "rejected",
      "anthropic-ratelimit-unified-representative-claim": "five_hour",
      "anthropic-ratelimit-unified-reset": String(resetsAt),
    },
  }),
};

function respond({ model, stream }: WireRequest, { text, calls }: ModelMessage) {
  const content = [
    ...(text === "" ? [] : [{ type: "text", text }]),
    ...calls.map((call) => ({ type: "tool_use", ...call })),
  ];
  const stop_reason = calls.length > 0 ? "tool_use" : "end_turn";
  const usage = {
    input_tokens: tokens.input - tokens.cached,
    cache_read_input_tokens: tokens.cached,
    output_tokens: tokens.output,
  };
  const message = { id: `msg_${randomUUID()}`, type: "message", role: "assistant", model, usage };
  // After a damaged stream, Claude Code repeats the request without streaming.
  if (!stream) return { type: "application/json", body: JSON.stringify({ ...message, content, stop_reason }) };

  const events = [
    { type: "message_start", message: { ...message, content: [], usage: { ...usage, output_tokens: 0 } } },
    ...content.flatMap((block, index) => {
      const [empty, delta] =
        "text" in block
          ? [{ text: "" }, { type: "text_delta", text: block.text }]
          : [{ input: {} }, { type: "input_json_delta", partial_json: JSON.stringify(block.input) }];
      return [
        { type: "content_block_start", index, content_block: { ...block, ...empty } },
        { type: "content_block_delta", index, delta },
        { type: "content_block_stop", index },
      ];
    }),
    { type: "message_delta", delta: { stop_reason }, usage: { output_tokens: tokens.output } },
    { type: "message_stop" },
  ];
  const body = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
  return { type: "text/event-stream", body };
}
