import type { SessionUpdate, ToolCallUpdate } from "@agentclientprotocol/sdk";
import type { Activity, WorkerRequest } from "@plangate/core";
import { oneLine } from "@plangate/runtime/hosts";

/** Reads a session's updates for its last message, its running tool calls and its cost, and reports its activity. */
export function followUpdates(request: WorkerRequest) {
  const calls = new Map<string, ToolCallUpdate>();
  let message = { text: "", id: undefined as string | null | undefined, ended: true };
  let heard = false;
  let total: number | undefined;
  let billed = 0;

  function report(kind: Activity["kind"], text: string): void {
    const line = oneLine(text);
    if (line) request.report({ kind, text: line });
  }

  function endMessage(): void {
    if (!message.ended) report("message", message.text);
    message.ended = true;
  }

  function receive(update: SessionUpdate): void {
    heard = true;
    if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text") {
      // With `reset`, Gemini CLI starts a response again after a broken stream.
      if (update.messageId !== message.id || update._meta?.reset === true) endMessage();
      if (!message.ended) message.text += update.content.text;
      else if (update.content.text.trim()) message = { text: update.content.text, id: update.messageId, ended: false };
    } else if (update.sessionUpdate === "tool_call" || update.sessionUpdate === "tool_call_update") {
      if (update.sessionUpdate === "tool_call") {
        endMessage();
        report("tool", update.title);
      }
      const { toolCallId, status } = update;
      if (status === "completed" || status === "failed") calls.delete(toolCallId);
      else calls.set(toolCallId, { ...calls.get(toolCallId), ...update });
    } else if (update.sessionUpdate === "usage_update" && update.cost?.currency === "USD") {
      total = update.cost.amount;
    }
  }

  return {
    calls,
    receive,
    /** Shows that a long response or command is alive. */
    beat(): void {
      if (calls.size > 0 || heard) report("status", calls.size > 0 ? "A tool is still running" : "Thinking");
      heard = false;
    },
    /** What the turn said last, and cost. An agent gives the session's total, which stays at zero if it knows no price. */
    endTurn(): { text: string; cost: number | undefined } {
      const turn = { text: message.text, cost: total !== undefined && total > billed ? total - billed : undefined };
      endMessage();
      message.text = "";
      billed += turn.cost ?? 0;
      calls.clear();
      return turn;
    },
  };
}
