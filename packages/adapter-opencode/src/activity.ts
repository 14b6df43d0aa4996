import type { Activity } from "@plangate/core";
import { heartbeatMs, oneLine } from "@plangate/runtime/hosts";
import type { MessagePart, OpenCodeEvent } from "./events.ts";

/** Turns a session's events into short lines for a person. OpenCode sends a part again whenever it changes. */
export function activityReporter({ report, cwd }: { report(activity: Activity): void; cwd: string }) {
  const reported = new Set<string>();
  let reportedAt = performance.now();

  function say(kind: Activity["kind"], text: string): void {
    reportedAt = performance.now();
    report({ kind, text: oneLine(text) });
  }

  function heartbeat(text: string): void {
    if (performance.now() - reportedAt > heartbeatMs) say("status", text);
  }

  function part({ id, type, text, time, tool, state }: MessagePart): void {
    const { command, pattern, filePath } = state?.input ?? {};
    if (reported.has(id)) {
      if (state?.status === "running") heartbeat(`${tool} is still running`);
    } else if (type === "text" && time?.end && text.trim()) {
      reported.add(id);
      say("message", text);
    } else if (state && state.status !== "pending") {
      reported.add(id);
      say("tool", `${tool} ${command ?? pattern ?? String(filePath ?? "").replace(`${cwd}/`, "")}`);
    }
  }

  function event(event: OpenCodeEvent): void {
    if (event.type === "message.part.updated") part(event.part);
    if (event.type === "message.part.delta") heartbeat("Thinking");
    if (event.type === "session.status") say("status", `Retry ${event.status.attempt} after: ${event.status.message}`);
  }

  return { event, part };
}
