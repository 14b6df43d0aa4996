import type { RequestPermissionRequest, RequestPermissionResponse, ToolCallUpdate } from "@agentclientprotocol/sdk";
import type { WorkerRequest } from "@plangate/core";
import { mayWrite } from "@plangate/runtime/hosts";

const reading = ["read", "search", "think"];
const writing = ["edit", "delete", "move"];

/** Answers for this one call: an agent would keep an "always" in the user's own settings, and ask no more. */
export function answerPermission(
  request: WorkerRequest,
  { toolCall, options }: RequestPermissionRequest,
  announced: ToolCallUpdate | undefined,
): RequestPermissionResponse {
  // The request need not repeat what the agent has said about the call.
  const kind = [toolCall.kind, announced?.kind].find((each) => each && each !== "other") ?? "other";
  const paths = [toolCall, announced].flatMap(pathsOf);
  const offered = (wanted: string) => options.find((option) => option.kind === wanted);
  const option = (isAllowed(request, kind, paths) && offered("allow_once")) || offered("reject_once");
  return { outcome: option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" } };
}

function isAllowed({ access, cwd }: WorkerRequest, kind: string, paths: string[]): boolean {
  if (access === "read") return reading.includes(kind);
  if (writing.includes(kind)) return paths.every((path) => mayWrite(access, path, cwd));
  // In another mode, the agent might stop asking.
  return kind !== "switch_mode";
}

function pathsOf(call: ToolCallUpdate | undefined): string[] {
  const diffs = call?.content?.filter((content) => content.type === "diff");
  return [...(call?.locations ?? []), ...(diffs ?? [])].map(({ path }) => path);
}
