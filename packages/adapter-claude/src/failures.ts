import type {
  SDKAPIRetryMessage,
  SDKAssistantMessageError,
  SDKRateLimitInfo,
  SDKResultMessage,
} from "@anthropic-ai/claude-agent-sdk";
import { HostFailure, hostFailures, longestPauseMs } from "@plangate/runtime/hosts";

const failures = hostFailures("Claude Code", "Check ANTHROPIC_API_KEY or its login.");
export const { crash } = failures;

/** What Claude Code has said about the API in a turn. */
export interface ApiState {
  /** Its name for the error in the latest response. */
  error?: SDKAssistantMessageError;
  /** The subscription's usage limit. */
  limit?: SDKRateLimitInfo;
}

type Judge = (detail: string, status: number | undefined) => HostFailure;
const refused: Judge = (detail) => failures.refused(detail);
const overloaded: Judge = (detail) => failures.overloaded(detail);

const byKind: Record<SDKAssistantMessageError, Judge> = {
  authentication_failed: (detail) => failures.http(401, detail),
  cloud_credential_error: (detail) => failures.notLoggedIn(detail),
  oauth_org_not_allowed: refused,
  account_on_hold: refused,
  verification_required: refused,
  billing_error: refused,
  model_not_found: refused,
  rate_limit: (detail) => failures.http(429, detail),
  overloaded,
  server_error: overloaded,
  invalid_request: (detail, status = 400) => failures.http(status, detail),
  max_output_tokens: (detail) => crash(detail),
  unknown: (detail, status) => (status ? failures.http(status, detail) : failures.unnamed(detail)),
};

/** A newer Claude Code may have further kinds. */
const judgeOf = (kind: SDKAssistantMessageError = "unknown") => byKind[kind] ?? byKind.unknown;

const conversationFaults = ["prompt_too_long", "blocking_limit", "rapid_refill_breaker", "image_error"];

export function failureOfResult(result: SDKResultMessage, { error, limit }: ApiState): HostFailure {
  const detail = result.subtype === "success" ? result.result : result.errors.join("\n") || result.subtype;
  const reason = result.terminal_reason ?? "";
  if (conversationFaults.includes(reason) || result.stop_reason === "refusal") return failures.rejected(detail);
  if (reason === "budget_exhausted" || result.subtype === "error_max_budget_usd") return failures.refused(detail);
  if (reason === "five_hour_line_reached" || (error === "rate_limit" && limit?.status === "rejected")) {
    if (limit?.errorCode === "credits_required") return failures.refused(detail);
    if (limit?.resetsAt) return failures.rateLimited(detail, limit.resetsAt * 1000);
    return failures.http(429, detail);
  }
  if (result.subtype === "success") return judgeOf(error)(detail, result.api_error_status ?? undefined);
  if (result.subtype === "error_max_structured_output_retries") {
    return new HostFailure("invalid-output", true, `Claude Code's reply did not fit its schema: ${detail}`);
  }
  return result.startup_failure_reason ? failureToStart(result.startup_failure_reason, detail) : crash(detail);
}

/** Only a missing folder is the worker's own affair. Anything else would stop every worker. */
function failureToStart(reason: string, detail: string): HostFailure {
  if (reason === "gateway_signin_required") return failures.notLoggedIn(detail);
  if (/^(remote_settings|org_config)_required_unavailable$/.test(reason)) return failures.overloaded(detail);
  if (/^(org_|gateway_|provider_)/.test(reason)) return failures.refused(detail);
  const code = reason === "cwd_unavailable" ? "crashed" : "not-installed";
  return new HostFailure(code, false, `Claude Code could not start: ${detail}`);
}

/** Claude Code's own pauses add up to half a minute by then. Its watchdog would go on for ever. */
const mostBusyRetries = 6;

/** The failure, if the retry that Claude Code announces is not worth waiting for. */
export function failureOfRetry(retry: SDKAPIRetryMessage): HostFailure | undefined {
  const { error, error_status: status, attempt, retry_delay_ms: pause, usage_limit: limit } = retry;
  const detail = `the API answered ${status ?? error}`;
  if (limit) {
    const name = limit.rate_limit_type?.replaceAll("_", " ") ?? "usage";
    return failures.rateLimited(`the account's ${name} limit`, limit.resets_at * 1000);
  }
  const failure = judgeOf(error)(detail, status ?? undefined);
  // One retry lets an expired token be renewed. The full ten take three minutes.
  if (!failure.retryable) return attempt > 1 && !/^(unknown|invalid_request)$/.test(error) ? failure : undefined;
  if (pause > longestPauseMs) return failures.http(status ?? undefined, detail, Date.now() + pause);
  const endless = status === 429 || error === "overloaded";
  return endless && attempt > Math.min(retry.max_retries, mostBusyRetries) ? failure : undefined;
}
