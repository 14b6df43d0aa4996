import type { WorkerRequest } from "@plangate/core";
import { mayLeaveSandbox, refuseWrite } from "@plangate/runtime/hosts";
import { z } from "zod";
import type { TurnItem } from "./items.ts";
import { answerToolCall } from "./questions.ts";

const Params = z.object({
  itemId: z.string().optional(),
  command: z.string().nullish(),
  reason: z.string().nullish(),
  arguments: z.unknown().optional(),
  _meta: z.object({ codex_approval_kind: z.unknown().optional() }).nullish(),
});

/** Answers the server's requests about one worker. `running` holds the items that have started and not ended. */
export function approvals(request: WorkerRequest, sandbox: boolean, running: ReadonlyMap<string, TurnItem>) {
  const { access, cwd } = request;
  const allowedOutside = new Set<string>();

  /** In the sandbox, consent may run the command outside it. Codex also asks about `rm -f`, and gives no reason. */
  async function mayRun(command: string | null | undefined, reason: string | null | undefined): Promise<boolean> {
    if (!sandbox) return true;
    if (access === "read" || !command || !reason) return false;
    if (!allowedOutside.has(command) && (await mayLeaveSandbox(request, command))) allowedOutside.add(command);
    return allowedOutside.has(command);
  }

  /** In the sandbox, Codex asks only about a patch that the sandbox would refuse. */
  async function mayPatch({ changes }: TurnItem): Promise<boolean> {
    if (access === "read" || !changes?.length) return false;
    const paths = changes.flatMap(({ path, kind }) => (kind.move_path ? [path, kind.move_path] : [path]));
    return !(await Promise.all(paths.map((path) => refuseWrite(path, cwd, access.write)))).some(Boolean);
  }

  return async (method: string, params: unknown): Promise<object> => {
    const { itemId = "", command, reason, arguments: input, _meta } = Params.parse(params);
    const decision = (allowed: boolean) => ({ decision: allowed ? "accept" : "decline" });
    switch (method) {
      case "item/tool/call":
        return answerToolCall(request, input);
      case "item/commandExecution/requestApproval":
        return decision(await mayRun(command, reason));
      case "item/fileChange/requestApproval": {
        const item = running.get(itemId);
        return decision(item !== undefined && (await mayPatch(item)));
      }
      // Only a worker that may use MCP servers has any. Their own forms cannot be shown.
      case "mcpServer/elicitation/request":
        return { action: _meta?.codex_approval_kind === "mcp_tool_call" ? "accept" : "decline", content: null };
      default:
        throw new Error(`plangate does not answer ${method}.`);
    }
  };
}
