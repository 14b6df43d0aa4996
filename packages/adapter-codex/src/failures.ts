import { PlangateError, type WorkerError, type WorkerErrorCode } from "@plangate/core";
import { z } from "zod";

/** A worker's error that can also be thrown. */
export class Failure extends PlangateError implements WorkerError {
  readonly retryable: boolean;

  constructor(code: WorkerErrorCode, retryable: boolean, message: string) {
    super(code, message);
    this.retryable = retryable;
  }
}

export const TurnError = z.object({
  message: z.string(),
  additionalDetails: z.string().nullish(),
  /** A name, or an object whose one key is the name. */
  codexErrorInfo: z.unknown().optional(),
});
type TurnError = z.infer<typeof TurnError>;

const busy = /^(serverOverloaded|internalServerError|\w+Unavailable|httpConnectionFailed|response\w+)$/;

export function crash(detail: string, retryable = true): Failure {
  return new Failure("crashed", retryable, `Codex stopped before it replied: ${detail}`);
}

export function notLoggedIn(detail: string): Failure {
  const next = `Run "codex login", or check its provider's key.`;
  return new Failure("not-logged-in", false, `Codex has no valid credentials (${detail}). ${next}`);
}

export function failureOfTurn(error: TurnError): Failure {
  const { kind, status, detail } = partsOf(error);
  const failure = (code: WorkerErrorCode, retryable: boolean, what: string, next: string) =>
    new Failure(code, retryable, `Codex ${what} (${detail}). ${next}`);
  if (status === 401 || status === 403 || kind === "unauthorized" || /^Missing environment variable/.test(detail)) {
    return notLoggedIn(detail);
  }
  if (status === 402 || /^(usageLimit|\w+SpendLimit|sessionBudget)Exceeded$/.test(kind)) {
    return failure("rate-limited", false, "is out of credit", "Check the account's limits and billing.");
  }
  if (status === 429 || kind === "rateLimitExceeded") {
    return failure("rate-limited", true, "reached a rate limit", "Try again later.");
  }
  if (
    status
      ? status >= 500 || status === 408
      : busy.test(kind) || /^(stream disconnected|request timed out)/.test(detail)
  ) {
    return failure("overloaded", true, "got no answer from the model", "Check the network, or try again later.");
  }
  return failure("crashed", false, "had its request refused", "Check the model's name and the size of the task.");
}

/**
 * The failure, if the retry that Codex announces is not worth waiting for. Others are: after five, Codex gives up
 * WebSockets, which some proxies block, for plain HTTP.
 */
export function failureOfRetry(error: TurnError): Failure | undefined {
  const { status, detail } = partsOf(error);
  return status === 401 || /^connection failed|connection refused/i.test(detail) ? failureOfTurn(error) : undefined;
}

function partsOf({ message, additionalDetails, codexErrorInfo: info }: TurnError) {
  const [kind = "other", fields] = typeof info === "string" ? [info] : (Object.entries(Object(info))[0] ?? []);
  const status: number | undefined = Object(fields).httpStatusCode ?? undefined;
  return { kind, status, detail: additionalDetails || message };
}
