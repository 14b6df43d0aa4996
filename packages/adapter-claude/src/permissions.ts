import type { Options, PermissionResult } from "@anthropic-ai/claude-agent-sdk";
import type { WorkerRequest } from "@plangate/core";
import { messageOf } from "@plangate/core/internal";
import { mayLeaveSandbox, noAnswer, refuseWrite } from "@plangate/runtime/hosts";
import { answerToolCall } from "./questions.ts";
import { javaSetup } from "./sandbox.ts";

type Input = Record<string, unknown>;

const readTools = ["Read", "Grep", "Glob", "AskUserQuestion"];
const fileTools = ["Write", "Edit", "NotebookEdit"];

/**
 * Each command's shell leads a process group of its own. What it leaves in the background could not be told from a
 * stranger's process later, so the shell stops its group as it ends.
 */
const stopLeftovers = process.platform === "win32" ? "" : `trap 'trap "" TERM; kill -- -$$ 2>/dev/null || :' EXIT; `;

/** The tools that a worker has, none of which starts a subagent, and the answer to each request to use one. */
export function permissions(request: WorkerRequest, { sandbox }: { sandbox: boolean | undefined }): Options {
  const { access, cwd } = request;
  const allowedOutside = new Set<string>();

  /** Never throws, because Claude Code takes a hook that throws for consent. */
  async function refusal(tool: string, input: unknown): Promise<string | undefined> {
    if (access === "read") {
      return [...readTools, "StructuredOutput"].includes(tool) ? undefined : "This worker may only read.";
    }
    if (!fileTools.includes(tool)) return undefined;
    const { file_path, notebook_path }: Input = Object(input);
    return refuseWrite(String(tool === "NotebookEdit" ? notebook_path : file_path), cwd, access.write).catch(messageOf);
  }

  async function decide(tool: string, input: Input): Promise<PermissionResult> {
    const message = await refusal(tool, input);
    if (message) return { behavior: "deny", message };
    if (tool === "AskUserQuestion") {
      const answers = await answerToolCall(request, input);
      if (answers) return { behavior: "allow", updatedInput: { ...input, answers } };
      return { behavior: "deny", message: noAnswer };
    }
    return tool === "Bash" ? decideCommand(input) : { behavior: "allow", updatedInput: input };
  }

  async function decideCommand(input: Input): Promise<PermissionResult> {
    const command = String(input.command);
    const leaves = sandbox !== false && Boolean(input.dangerouslyDisableSandbox);
    if (leaves && !allowedOutside.has(command)) {
      if (!(await mayLeaveSandbox(request, command))) {
        return {
          behavior: "deny",
          message: "Stay in the sandbox. If you cannot, say in your reply what it prevented.",
        };
      }
      allowedOutside.add(command);
    }
    const setup = sandbox && !leaves ? javaSetup : "";
    return { behavior: "allow", updatedInput: { ...input, command: stopLeftovers + setup + command } };
  }

  return {
    tools: access === "read" ? readTools : [...readTools, ...fileTools, "Bash"],
    permissionMode: "default",
    canUseTool: decide,
    hooks: {
      // Without this hook, a call that some setting allows would never reach `canUseTool`.
      PreToolUse: [
        {
          hooks: [
            async (event) => {
              if (event.hook_event_name !== "PreToolUse") return {};
              const reason = await refusal(event.tool_name, event.tool_input);
              return {
                hookSpecificOutput: {
                  hookEventName: "PreToolUse",
                  permissionDecision: reason ? "deny" : "ask",
                  permissionDecisionReason: reason,
                },
              };
            },
          ],
        },
      ],
    },
  };
}
