import { stripVTControlCharacters } from "node:util";
import { jsonOf } from "@plangate/core/internal";
import { timeOfRetryAfter } from "@plangate/runtime/hosts";
import { z } from "zod";

/**
 * Codex obeys a `Retry-After` of hours, and its protocol says neither for how long nor, after status 5xx, that it waits
 * at all. With these variables, its log has each response's headers and thread.
 */
export const logVariables = {
  RUST_LOG: "error,codex_http_client::client=debug,codex_core::tasks=info",
  LOG_FORMAT: "json",
};

export interface ApiPause {
  threadId: string;
  status: number;
  retryAt: number;
}

const Entry = z.object({
  level: z.string(),
  fields: z.record(z.string(), z.unknown()),
  spans: z.array(z.object({ "thread.id": z.string().optional() })).default([]),
});

/** What a line of the standard error tells: a pause, or `text` that may explain a crash. Headers may hold secrets. */
export function readLogLine(line: string): { pause?: ApiPause; text?: string } {
  const { data } = Entry.safeParse(jsonOf(line));
  if (!data) return { text: stripVTControlCharacters(line) };
  const { message, headers, url } = data.fields;
  if (data.level === "ERROR") return { text: String(message) };
  const threadId = data.spans.map((span) => span["thread.id"]).findLast(Boolean);
  const status = Number.parseInt(String(data.fields.status), 10);
  const retryAt = timeOfRetryAfter(/"retry-after": "([^"]*)"/.exec(String(headers))?.[1]);
  const waits = /\/responses\b/.test(String(url)) && (status === 429 || status >= 500);
  return waits && threadId && retryAt ? { pause: { threadId, status, retryAt } } : {};
}
