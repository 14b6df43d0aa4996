import { HostFailure, hostFailures, longestPauseMs, retryTimeIn, timeOfRetryAfter } from "@plangate/runtime/hosts";
import type { HostError } from "./events.ts";

const failures = hostFailures("OpenCode", 'Check the API key, or run "opencode auth login".');
export const { crash, notLoggedIn, overloaded, refused } = failures;

/** The failure of a turn that OpenCode ended by itself. */
export function failureOfError({ name, data }: HostError): HostFailure {
  const { message = name, statusCode, responseHeaders, responseBody = "" } = data;
  if (name === "ProviderAuthError") return notLoggedIn(message);
  if (name === "ContextOverflowError" || name === "ContentFilterError") return failures.rejected(message);
  if (name === "MessageOutputLengthError" || name === "MessageAbortedError") return crash(message);
  if (name !== "APIError") return failures.unnamed(message);
  // OpenCode's own words for a plan that does not cover the model. They come with no status.
  if (responseBody.includes("usage_not_included")) return refused(message);
  return failures.http(
    statusCode,
    message,
    timeOfRetryAfter(responseHeaders?.["retry-after"]) ?? retryTimeIn(responseBody),
  );
}

/**
 * The failure, if the retry that OpenCode announces is not worth waiting for. It does not tell the API's status. Its own
 * pauses reach 40 seconds. A longer one is the API's wish, and OpenCode would obey one of hours.
 */
export function failureOfRetry({ message, next }: { message: string; next: number }): HostFailure | undefined {
  if (next - Date.now() > longestPauseMs) {
    return /overloaded|unavailable/i.test(message) ? overloaded(message, next) : failures.rateLimited(message, next);
  }
  const failure = failures.unnamed(message);
  return failure.code === "refused" || Number(failure.retryAt) - Date.now() > longestPauseMs ? failure : undefined;
}

/** An HTTP error from OpenCode's own server. */
export class ServerRefusal extends HostFailure {
  readonly status: number;

  constructor(url: string, status: number, body: string) {
    const detail =
      status === 401
        ? "refused the password. Set `server.password` to its OPENCODE_SERVER_PASSWORD."
        : `answered ${status}: ${body.slice(0, 2000)}`;
    super(status === 401 ? "not-logged-in" : "crashed", status >= 500, `The OpenCode server at ${url} ${detail}`);
    this.status = status;
  }
}
