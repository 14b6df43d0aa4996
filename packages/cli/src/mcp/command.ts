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
  const client = new Option("--client <host>", "whose task list to keep (default: by the client's name)");
  program
    .command("mcp")
    .description("serve these commands to a coding agent, over stdio")
    .option("--host <host>", "the workers' host: claude, codex, opencode, or an adapter module's path", text)
    .option("--model <name>", "that host's model", text)
    .addOption(client.choices(["claude", "codex", "opencode"]))
    .option("--question-timeout <seconds>", "how long a question's form stays up", wholeNumber, 3600)
    .addHelpText("after", examples("mcp --host claude"))
    .action((flags) => act(async (call) => (await import("./serve.ts")).serve(call, flags)));
}
