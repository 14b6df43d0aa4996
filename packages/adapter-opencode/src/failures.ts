import { PlangateError, type WorkerError, type WorkerErrorCode } from "@plangate/core";
import { messageOf } from "@plangate/core/internal";
import type { HostError } from "./events.ts";

/** An error from which the runner can tell whether to try again. */
export class Failure extends PlangateError {
  readonly retryable: boolean;

  constructor(code: WorkerErrorCode, retryable: boolean, message: string) {
    super(code, message);
    this.retryable = retryable;
  }
}

/** OpenCode's own pauses reach 40 seconds. A longer one is the API's wish, and OpenCode would obey one of hours. */
const longestPauseMs = 60_000;

export function crash(detail: string, retryable = true): Failure {
  return new Failure("crashed", retryable, `OpenCode stopped before it replied: ${detail}`);
}

export function workerError(error: unknown): WorkerError {
  const { code, message, retryable } = error instanceof Failure ? error : crash(messageOf(error));
  return { code, message, retryable };
}

export const notLoggedIn = (detail: string) =>
  explain(
    "not-logged-in",
    false,
    "has no valid credentials",
    detail,
    'Check the API key, or run "opencode auth login".',
  );

export const refused = (detail: string) =>
  explain("crashed", false, "had its request refused", detail, "Check the model's name and the size of the task.");

export const overloaded = (detail: string) =>
  explain("overloaded", true, "got no answer from the model", detail, "Check the network, or try again later.");

const rateLimited = (detail: string) =>
  explain("rate-limited", true, "reached a rate limit", detail, "Try again later.");

const outOfCredit = (detail: string) =>
  explain("rate-limited", false, "is out of credit", detail, "Check the account's billing.");

function explain(code: WorkerErrorCode, retryable: boolean, what: string, detail: string, next: string): Failure {
  return new Failure(code, retryable, `OpenCode ${what} (${detail}). ${next}`);
}

/** Some APIs speak of billing in a limit that passes within the minute, and then say when to retry. */
function isOutOfCredit(message: string): boolean {
  return /credit|billing|insufficient.(quota|balance|funds)/i.test(message) && !/(retry|again) in/i.test(message);
}

/** The failure of a turn that OpenCode ended by itself. */
export function failureOfError({ name, data: { message = name, statusCode: status } }: HostError): Failure {
  if (name === "ProviderAuthError" || status === 401) return notLoggedIn(message);
  if (name === "ContextOverflowError" || name === "ContentFilterError") return refused(message);
  if (name !== "APIError") return crash(message);
  if (status === 402 || isOutOfCredit(message)) return outOfCredit(message);
  if (status === 403 || /api key not valid/i.test(message)) return notLoggedIn(message);
  if (status === 429) return rateLimited(message);
  return status === undefined || status === 408 || status >= 500 ? overloaded(message) : refused(message);
}

/** The failure, if the retry that OpenCode announces is not worth waiting for. It does not tell the API's status. */
export function failureOfRetry({ message, next }: { message: string; next: number }): Failure | undefined {
  if (isOutOfCredit(message)) return outOfCredit(message);
  const pause = next - Date.now();
  if (pause <= longestPauseMs) return undefined;
  const detail = `${message}; the API asks for a pause of ${Math.round(pause / 60_000)} min`;
  return /overloaded|unavailable/i.test(message) ? overloaded(detail) : rateLimited(detail);
}

/** An HTTP error from OpenCode's own server. */
export class ServerRefusal extends Failure {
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
