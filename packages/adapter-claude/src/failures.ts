import type { SDKAPIRetryMessage, SDKResultMessage } from "@anthropic-ai/claude-agent-sdk";
import type { WorkerError } from "@plangate/core";

const accountErrors = [
  "authentication_failed",
  "oauth_org_not_allowed",
  "account_on_hold",
  "verification_required",
  "cloud_credential_error",
];

/** `kind` is Claude Code's name for the API error of the turn's last message, if it had one. */
export function failureOfResult(result: SDKResultMessage, kind: string | undefined): WorkerError {
  if (result.subtype === "success") return apiFailure(kind, result.api_error_status, result.result);
  const detail = result.errors.join("\n") || result.subtype;
  if (result.subtype === "error_max_structured_output_retries") {
    return {
      code: "invalid-output",
      message: `Claude Code's reply did not fit its schema: ${detail}`,
      retryable: true,
    };
  }
  if (result.startup_failure_reason) {
    const code = result.startup_failure_reason === "sandbox_required_unavailable" ? "not-installed" : "crashed";
    return { code, message: `Claude Code could not start: ${detail}`, retryable: false };
  }
  return crash(detail);
}

/** The failure, if the retry that Claude Code announces is not worth waiting for. */
export function failureOfRetry({ error, error_status: status, attempt }: SDKAPIRetryMessage): WorkerError | undefined {
  // One retry lets an expired token be renewed. The full ten take three minutes.
  if (attempt === 1 || !accountErrors.includes(error)) return undefined;
  return apiFailure(error, status, `the API answered ${status ?? error}`);
}

export function crash(detail: string, retryable = true): WorkerError {
  return { code: "crashed", message: `Claude Code stopped before it replied: ${detail}`, retryable };
}

function apiFailure(kind: string | undefined, status: number | null | undefined, detail: string): WorkerError {
  const failure = (code: WorkerError["code"], retryable: boolean, what: string, next: string) => ({
    code,
    retryable,
    message: `Claude Code ${what} (${detail}). ${next}`,
  });
  if (kind && accountErrors.includes(kind)) {
    return failure("not-logged-in", false, "has no valid credentials", "Check ANTHROPIC_API_KEY or its login.");
  }
  if (kind === "billing_error")
    return failure("rate-limited", false, "is out of credit", "Check the account's billing.");
  if (kind === "rate_limit") return failure("rate-limited", true, "reached a rate limit", "Try again later.");
  if (kind === "overloaded" || kind === "server_error") {
    return failure("overloaded", true, "got no answer from the model", "Check the network, or try again later.");
  }
  if (status || kind === "invalid_request" || kind === "model_not_found") {
    return failure("crashed", false, "had its request refused", "Check the model's name and the size of the task.");
  }
  return crash(detail);
}
