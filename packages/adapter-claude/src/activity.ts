import type { SDKMessage } from "@anthropic-ai/claude-agent-sdk";
import type { Activity } from "@plangate/core";
import { heartbeatMs, oneLine } from "@plangate/runtime/hosts";

/** Turns Claude Code's messages into short lines for a person. */
export function activityReporter(report: (activity: Activity) => void): (message: SDKMessage) => void {
  let reportedAt = performance.now();
  return (message) => {
    for (const { kind, text } of activitiesOf(message, performance.now() - reportedAt > heartbeatMs)) {
      reportedAt = performance.now();
      report({ kind, text: oneLine(text) });
    }
  };
}

function activitiesOf(message: SDKMessage, quiet: boolean): Activity[] {
  if (message.type === "assistant") {
    return message.message.content.flatMap((block): Activity[] => {
      if (block.type === "text" && block.text.trim()) return [{ kind: "message", text: block.text }];
      if (block.type !== "tool_use" || block.name === "StructuredOutput") return [];
      const { command, file_path, notebook_path, pattern }: Record<string, unknown> = Object(block.input);
      return [{ kind: "tool", text: `${block.name} ${command ?? file_path ?? notebook_path ?? pattern ?? ""}` }];
    });
  }
  if (message.type === "system" && message.subtype === "api_retry") {
    const { error_status, attempt, max_retries } = message;
    return [{ kind: "status", text: `Retry ${attempt} of ${max_retries} after ${error_status ?? "no answer"}` }];
  }
  if (!quiet) return [];
  if (message.type === "tool_progress") return [{ kind: "status", text: `${message.tool_name} is still running` }];
  return message.type === "stream_event" ? [{ kind: "status", text: "Thinking" }] : [];
}
