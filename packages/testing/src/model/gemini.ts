import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { apiKey, Rejection, tokens, type WireFormat } from "./wire.ts";

const FunctionResponse = z.object({
  id: z.string(),
  name: z.string(),
  response: z.object({ output: z.string().optional(), error: z.string().optional() }),
});
const Part = z.object({ text: z.string().optional(), functionResponse: FunctionResponse.optional() });
const Declaration = z.object({
  name: z.string().regex(/^[a-zA-Z_][\w.:-]{0,127}$/),
  parametersJsonSchema: z.looseObject({ type: z.literal("object") }).optional(),
});
const Body = z.object({
  contents: z.array(z.object({ role: z.enum(["user", "model"]), parts: z.array(Part).min(1) })).min(1),
  tools: z.array(z.object({ functionDeclarations: z.array(Declaration).default([]) })).default([]),
});

const path = /^\/v1beta\/models\/([^/:]+):(streamGenerateContent|generateContent)$/;

/** Text that Gemini CLI sends in the user's name. */
const hostText = /^(<session_context>|System: )/;

const filesStart = "--- Content from referenced files ---";

/** Its requests name no session, so it is told to name the worker. */
const workerHeader = "x-plangate-worker";

// It checks for updates only in a terminal, and downloads no ripgrep.
const settings = {
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  // Left to itself, it takes a base URL for a gateway, which it then refuses to use.
  security: { auth: { selectedType: "gemini-api-key" } },
  // Each of these asks a second model.
  model: { disableLoopDetection: true, skipNextSpeakerCheck: true },
  tools: { disableLLMCorrection: true },
  modelConfigs: {
    customOverrides: [
      {
        match: { overrideScope: "core" },
        modelConfig: { generateContentConfig: { httpOptions: { headers: { [workerHeader]: "$PLANGATE_WORKER" } } } },
      },
    ],
  },
};

const statuses: Record<number, string> = {
  400: "INVALID_ARGUMENT",
  401: "UNAUTHENTICATED",
  403: "PERMISSION_DENIED",
  404: "NOT_FOUND",
  429: "RESOURCE_EXHAUSTED",
  503: "UNAVAILABLE",
};

/** Google's Gemini API, as Gemini CLI uses it. The `ask` step does not work on this host. */
export const gemini: WireFormat = {
  path,

  variables({ url, home }) {
    mkdirSync(join(home, ".gemini"));
    writeFileSync(join(home, ".gemini", "settings.json"), JSON.stringify(settings));
    return {
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_API_KEY: apiKey,
      // With no model named, it first asks a routing model to choose one.
      GEMINI_MODEL: "gemini-2.5-pro",
      // There is no such file, so the machine's own is not read.
      GEMINI_CLI_SYSTEM_SETTINGS_PATH: join(home, "system", "settings.json"),
    };
  },

  read(body, headers, requested) {
    // The real API answers a bad key with 400, not 401.
    if (headers["x-goog-api-key"] !== apiKey) throw new Rejection(400, "API key not valid.");
    const { contents, tools } = Body.parse(body);
    const [, model = "", method] = path.exec(requested) ?? [];
    const messages = contents.filter(({ role }) => role === "user").map(({ parts }) => parts);
    const parts = messages.flat();
    const prompts = messages.flatMap((parts) => {
      const texts = parts.flatMap(({ text }) => (text && !hostText.test(text) ? text : []));
      // The files that a prompt names with `@` follow it as further parts.
      return texts.some((text) => text.trim() === filesStart) ? texts.join("") : texts;
    });
    return {
      conversation: createHash("sha256").update(`${headers[workerHeader]}\n${prompts[0]}`).digest("hex"),
      model,
      stream: method === "streamGenerateContent",
      tools: tools.flatMap(({ functionDeclarations }) => functionDeclarations.map(({ name }) => name)),
      prompts,
      results: parts
        .flatMap(({ functionResponse }) => functionResponse ?? [])
        .map(({ id, name, response: { output, error } }) => ({
          call: id.replace(`${name}__`, ""),
          text: error ?? output ?? "",
          failed: error !== undefined,
        })),
    };
  },

  calls(step) {
    if ("read" in step) return [{ name: "read_file", input: { file_path: step.read } }];
    if ("write" in step) return [{ name: "write_file", input: { file_path: step.write, content: step.content } }];
    if ("run" in step) return [{ name: "run_shell_command", input: { command: step.run } }];
    if ("tool" in step) return [{ name: step.tool, input: step.input }];
    if ("reply" in step) return [];
    throw new Error("The script asks a question, which Gemini CLI can do only in a terminal.");
  },

  respond({ model, stream }, { text, calls }) {
    const parts = [
      ...(text === "" && calls.length > 0 ? [] : [{ text }]),
      ...calls.map(({ id, name, input }) => ({ functionCall: { id, name, args: input } })),
    ];
    const json = JSON.stringify({
      candidates: [{ index: 0, content: { role: "model", parts }, finishReason: "STOP" }],
      modelVersion: model,
      usageMetadata: {
        promptTokenCount: tokens.input,
        cachedContentTokenCount: tokens.cached,
        candidatesTokenCount: tokens.output,
        totalTokenCount: tokens.input + tokens.output,
      },
    });
    // Gemini CLI cannot read an event that holds a bare line or paragraph separator.
    const body = json.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
    return stream ? { type: "text/event-stream", body: `data: ${body}\r\n\r\n` } : { type: "application/json", body };
  },

  usageLimit(resetsAt) {
    const retryDelay = `${Math.ceil(resetsAt - Date.now() / 1000)}s`;
    return { error: { details: [{ "@type": "type.googleapis.com/google.rpc.RetryInfo", retryDelay }] } };
  },

  error: (code, message) => ({ error: { code, message, status: statuses[code] ?? "INTERNAL" } }),
};
