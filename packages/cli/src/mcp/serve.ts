import { once } from "node:events";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { type AgentAdapter, PlangateError } from "@plangate/core";
import { openProject, refuseWorker } from "@plangate/runtime/internal";
import { version } from "../../package.json";
import type { Environment, Invocation } from "../invocation.ts";
import { createBackgroundRuns } from "./background-runs.ts";
import type { McpFlags } from "./command.ts";
import { createForms } from "./elicit.ts";
import { createFollower } from "./follow.ts";
import { guardFiles } from "./guard-files.ts";
import { addTools, instructions } from "./tools.ts";

/** Serves one client until it goes away or `signal` aborts. By then every run has stopped, and can be resumed. */
export async function serve(given: Invocation, flags: McpFlags): Promise<undefined> {
  const { stdin, stdout, stderr, env } = given;
  refuseWorker(env);
  if (!stdin) throw new PlangateError("invalid-usage", "The MCP server needs a stdin to read its client from.");

  const stopping = new AbortController();
  const stop = () => stopping.abort();
  const stopped = once(stopping.signal, "abort");
  const invocation = { ...given, stdin: undefined, signal: stopping.signal };
  const project = await openProject(given.place);

  const mcp = new McpServer({ name: "plangate", version }, { instructions });
  const client = () => mcp.server.getClientVersion()?.name ?? "";
  const { ask, around } = createForms(mcp.server, flags.questionTimeout);
  const runs = createBackgroundRuns(invocation, project, { ask, guard: guardFiles(given, project) });
  const follow = createFollower(invocation, project, runs, () => taskListCallsOf(flags.client ?? client(), env));
  addTools(mcp, { invocation, flags, runs, follow, around, caller: () => `${client()} (an MCP call)` });
  mcp.server.onerror = (error) => stderr.write(`MCP: ${error.message}\n`);
  mcp.server.onclose = stop;

  const endings = [stdin, stdout].flatMap((stream) => ["close", "error"].map((event) => ({ stream, event })));
  endings.push({ stream: stdin, event: "end" });
  for (const { stream, event } of endings) stream.on(event, stop);
  given.signal?.addEventListener("abort", stop);
  if (given.signal?.aborted || stdin.destroyed) stop();

  await mcp.connect(new StdioServerTransport(stdin, stdout));
  await stopped;
  await runs.settle();
  await mcp.close();
  for (const { stream, event } of endings) stream.off(event, stop);
  given.signal?.removeEventListener("abort", stop);
}

/** The clients call themselves `claude-code`, `codex-mcp-client` and `opencode`. Any other has no list that we know. */
async function taskListCallsOf(client: string, env: Environment): Promise<AgentAdapter["taskListCalls"]> {
  if (/^claude(-code)?$/i.test(client)) {
    const taskList = /^(false|0)$/i.test(env.CLAUDE_CODE_ENABLE_TASKS ?? "") ? "TodoWrite" : "TaskCreate";
    return (await import("@plangate/adapter-claude")).claude({ env, taskList }).taskListCalls;
  }
  if (/^codex/i.test(client)) return (await import("@plangate/adapter-codex")).codex({ env }).taskListCalls;
  if (/^opencode/i.test(client)) return (await import("@plangate/adapter-opencode")).opencode({ env }).taskListCalls;
  return undefined;
}
