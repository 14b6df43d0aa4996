import { PassThrough } from "node:stream";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import {
  type ElicitRequestFormParams,
  ElicitRequestSchema,
  type ElicitResult,
} from "@modelcontextprotocol/sdk/types.js";
import type { ToolCall } from "@plangate/core";
import { onTestFinished } from "vitest";
import { runCli } from "../index.ts";
import { capture, type setUp } from "../test-support.ts";

export type Person = (form: ElicitRequestFormParams, signal: AbortSignal) => ElicitResult | Promise<ElicitResult>;

export const choose = (choice: string, text?: string): ElicitResult => ({
  action: "accept",
  content: { choice, ...(text && { text }) },
});

/** The SDK's client. Without a `person`, it cannot show forms. */
export function createClient({ name = "test", person }: { name?: string; person?: Person } = {}) {
  const client = new Client({ name, version: "1" }, { capabilities: person ? { elicitation: {} } : {} });
  const forms: ElicitRequestFormParams[] = [];
  const taskListCalls: ToolCall[] = [];
  if (person) {
    client.setRequestHandler(ElicitRequestSchema, ({ params }, { signal }) => {
      forms.push(params as ElicitRequestFormParams);
      return person(params as ElicitRequestFormParams, signal);
    });
  }

  async function call(name: string, input: Record<string, unknown> = {}) {
    const { content, isError } = await client.callTool({ name, arguments: input });
    const [{ text }] = content as [{ text: string }];
    if (isError) throw new Error(text);
    const result = JSON.parse(text);
    taskListCalls.push(...(result.taskListCalls ?? []));
    return result;
  }

  /** Calls a tool, and follows its session until that is no longer running. */
  async function finish(name: string, input: Record<string, unknown> = {}) {
    let result = await call(name, input);
    while (result.status === "running") result = await call("follow", { session: result.session });
    return result;
  }

  return { client, forms, taskListCalls, call, finish };
}

/** `plangate mcp` in this process, with a client on its streams. */
export async function connect(
  { root, env, host }: Awaited<ReturnType<typeof setUp>>,
  { flags = [], ...options }: Parameters<typeof createClient>[0] & { flags?: string[] } = {},
) {
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  const exited = runCli(["mcp", ...host, ...flags], { stdin, stdout, stderr: capture(), cwd: root, env });
  const leave = () => {
    stdin.end();
    return exited;
  };
  onTestFinished(async () => void (await leave()));
  const caller = createClient(options);
  // Both ends frame their messages alike, and only this transport takes streams.
  await caller.client.connect(new StdioServerTransport(stdout, stdin));
  return { ...caller, leave };
}
