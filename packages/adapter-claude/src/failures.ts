import type { SDKAPIRetryMessage, SDKResultMessage } from "@anthropic-ai/claude-agent-sdk";
import { HostFailure, hostFailures } from "@plangate/runtime/hosts";

const failures = hostFailures("Claude Code", {
  login: "Check ANTHROPIC_API_KEY or its login.",
  billing: "Check the account's billing.",
});
export const { crash } = failures;

const accountErrors = [
  "authentication_failed",
  "oauth_org_not_allowed",
  "account_on_hold",
  "verification_required",
  "cloud_credential_error",
];

/** `kind` is Claude Code's name for the API error of the turn's last message, if it had one. */
export function failureOfResult(result: SDKResultMessage, kind: string | undefined): HostFailure {
  if (result.subtype === "success") return apiFailure(kind, result.api_error_status, result.result);
  const detail = result.errors.join("\n") || result.subtype;
  if (result.subtype === "error_max_structured_output_retries") {
    return new HostFailure("invalid-output", true, `Claude Code's reply did not fit its schema: ${detail}`);
  }
  if (result.startup_failure_reason) {
    const code = result.startup_failure_reason === "sandbox_required_unavailable" ? "not-installed" : "crashed";
    return new HostFailure(code, false, `Claude Code could not start: ${detail}`);
  }
  return crash(detail);
}

/** The failure, if the retry that Claude Code announces is not worth waiting for. */
export function failureOfRetry({ error, error_status: status, attempt }: SDKAPIRetryMessage): HostFailure | undefined {
  // One retry lets an expired token be renewed. The full ten take three minutes.
  if (attempt === 1 || !accountErrors.includes(error)) return undefined;
  return apiFailure(error, status, `the API answered ${status ?? error}`);
}

function apiFailure(kind: string | undefined, status: number | null | undefined, detail: string): HostFailure {
  if (kind && accountErrors.includes(kind)) return failures.notLoggedIn(detail);
  if (kind === "billing_error") return failures.outOfCredit(detail);
  if (kind === "rate_limit") return failures.rateLimited(detail);
  if (kind === "overloaded" || kind === "server_error") return failures.overloaded(detail);
  return status || kind === "invalid_request" || kind === "model_not_found" ? failures.refused(detail) : crash(detail);
}
