import { type Command, Option } from "commander";
import { text, wholeNumber } from "../flags.ts";
import type { Invocation } from "../invocation.ts";

/** The person's own choices, made where they register the server. */
export interface McpFlags {
  host?: string;
  model?: string;
  client?: string;
  questionTimeout: number;
}

export function addMcpCommand(
  program: Command,
  act: (command: (invocation: Invocation) => Promise<undefined>) => Promise<void>,
  examples: (...lines: string[]) => string,
): void {
  const client = new Option("--client <host>", "Name the calling agent, whose task list is updated.");
  program
    .command("mcp")
    .description("Run an MCP server for a coding agent, over stdio.")
    .option("--host <host>", "Run workers on this host.", text)
    .option("--model <name>", "Use this model.", text)
    .addOption(client.choices(["claude", "codex", "opencode"]))
    .option("--question-timeout <seconds>", "Close a question's form after this long.", wholeNumber, 3600)
    .addHelpText("after", examples("mcp --host claude"))
    .action((flags) => act(async (call) => (await import("./serve.ts")).serve(call, flags)));
}
