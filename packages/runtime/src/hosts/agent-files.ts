import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { PlangateError } from "@plangate/core";
import { decodeText } from "@plangate/core/checking";
import { messageOf } from "@plangate/core/internal";
import { readBytes } from "../files/read-files.ts";

/** An agent file's instructions. Its front matter is for the host that defined it, and is left out. */
export async function readAgentFile(root: string, path: string): Promise<string> {
  const file = resolve(root, path.replaceAll("\\", "/").replace(/^~(?=\/)/, homedir));
  const bytes = await readBytes(file, path).catch((error: Error) => {
    const { cause } = error;
    if (!cause) throw error;
    const next = "Correct the path under `roles`, or remove it.";
    throw new PlangateError("unreadable-file", `The agent file cannot be read (${messageOf(cause)}). ${next}`, {
      file: path,
      cause,
    });
  });
  return decodeText(bytes, path)
    .replace(/^---\n.*?\n---[ \t]*(\n|$)/s, "")
    .trim();
}

const agentFolders = [".claude/agents", ".codex/agents", ".opencode/agents", ".opencode/agent"];

/** The instructions of the agent that a task names, if the project or the user has a file for it. */
export async function findAgent(root: string, name: string): Promise<string | undefined> {
  const files = [root, homedir()].flatMap((place) => agentFolders.map((folder) => join(place, folder, `${name}.md`)));
  const file = files.find(existsSync);
  return file && readAgentFile(root, file);
}

/** Puts an agent's instructions after a brief's heading, so that the brief's own rules have the last word. */
export function withAgent(brief: string, agent: string | undefined): string {
  if (!agent) return brief;
  const note = "Work in the manner that this describes. Where the rest of the brief differs, the brief holds.";
  return brief.replace("\n\n", () => `\n\n${note}\n\n<agent>\n${agent}\n</agent>\n\n`);
}
