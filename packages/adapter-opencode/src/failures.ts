import { HostFailure, hostFailures } from "@plangate/runtime/hosts";
import type { HostError } from "./events.ts";

const failures = hostFailures("OpenCode", {
  login: 'Check the API key, or run "opencode auth login".',
  billing: "Check the account's billing.",
});
export const { crash, notLoggedIn, overloaded, refused } = failures;

/** OpenCode's own pauses reach 40 seconds. A longer one is the API's wish, and OpenCode would obey one of hours. */
const longestPauseMs = 60_000;

/** Some APIs speak of billing in a limit that passes within the minute, and then say when to retry. */
function isOutOfCredit(message: string): boolean {
  return /credit|billing|insufficient.(quota|balance|funds)/i.test(message) && !/(retry|again) in/i.test(message);
}

/** The failure of a turn that OpenCode ended by itself. */
export function failureOfError({ name, data: { message = name, statusCode: status } }: HostError): HostFailure {
  if (name === "ProviderAuthError" || status === 401) return notLoggedIn(message);
  if (name === "ContextOverflowError" || name === "ContentFilterError") return refused(message);
  if (name !== "APIError") return crash(message);
  if (status === 402 || isOutOfCredit(message)) return failures.outOfCredit(message);
  if (status === 403 || /api key not valid/i.test(message)) return notLoggedIn(message);
  if (status === 429) return failures.rateLimited(message);
  return status === undefined || status === 408 || status >= 500 ? overloaded(message) : refused(message);
}

/** The failure, if the retry that OpenCode announces is not worth waiting for. It does not tell the API's status. */
export function failureOfRetry({ message, next }: { message: string; next: number }): HostFailure | undefined {
  if (isOutOfCredit(message)) return failures.outOfCredit(message);
  const pause = next - Date.now();
  if (pause <= longestPauseMs) return undefined;
  const detail = `${message}; the API asks for a pause of ${Math.round(pause / 60_000)} min`;
  return /overloaded|unavailable/i.test(message) ? overloaded(detail) : failures.rateLimited(detail);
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
