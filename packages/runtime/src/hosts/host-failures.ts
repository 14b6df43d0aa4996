import { PlangateError, type WorkerError, type WorkerErrorCode } from "@plangate/core";
import { type ErrorKind, kindInText, kindOfResponse } from "./error-kinds.ts";
import { retryTimeIn, timeOfRetryAfter } from "./retry-time.ts";

/** A worker's error that can also be thrown. */
export class HostFailure extends PlangateError {
  readonly retryable: boolean;
  readonly retryAt: number | undefined;

  constructor(code: WorkerErrorCode, retryable: boolean, message: string, retryAt?: number) {
    super(code, message);
    this.retryable = retryable;
    this.retryAt = retryAt;
  }

  /** As plain data, for a result. */
  toWorkerError(): WorkerError {
    const { code, message, retryable, retryAt } = this;
    return { code, message, retryable, ...(retryAt !== undefined && { retryAt }) };
  }
}

/** A longer pause is not left to a host, whose worker would seem stuck. The run waits instead. */
export const longestPauseMs = 60_000;

/** An error of a kind. Without a `time` for its end, its text may name one. */
export function errorOfKind(code: ErrorKind, message: string, time = retryTimeIn(message)): WorkerError {
  const retryable = code === "rate-limited" || code === "overloaded";
  return { code, message, retryable, ...(retryable && time !== undefined && time > Date.now() && { retryAt: time }) };
}

/**
 * The error for a model API's failed response. Only a fault of the conversation itself, such as its length, is
 * `crashed` and so costs the task an attempt.
 *
 * @param status The HTTP status, or `undefined` if there was no response.
 * @param message The response's body, or the error in it.
 * @param retryAfter The `Retry-After` header. Without it, `retryAt` is read from words such as "try again in 20s".
 */
export function httpError(status: number | undefined, message: string, retryAfter?: string | null): WorkerError {
  const time = timeOfRetryAfter(retryAfter) ?? retryTimeIn(message);
  const text = message.trim() || `The API answered ${status ?? "nothing"}.`;
  return errorOfKind(kindOfResponse(status, message, time !== undefined), text, time);
}

/** The failures that every host has, in the same words. `login` is the host's own advice on credentials. */
export function hostFailures(title: string, login: string) {
  const words: Record<ErrorKind, [what: string, next: string]> = {
    "not-logged-in": ["has no valid credentials", login],
    refused: ["was refused by its provider", "Check the account, its billing and the model's name."],
    "rate-limited": ["reached a rate limit", "Try again later."],
    overloaded: ["got no answer from the model", "Check the network, or try again later."],
    crashed: ["had its request rejected", "Check the size and the content of the task."],
  };
  const failure = (kind: ErrorKind) => (detail: string, time?: number) => {
    const [what, next] = words[kind];
    const { retryable, message, retryAt } = errorOfKind(kind, `${title} ${what} (${detail}). ${next}`, time);
    return new HostFailure(kind, retryable, message, retryAt);
  };
  const crash = (detail: string, retryable = true) =>
    new HostFailure("crashed", retryable, `${title} stopped before it replied: ${detail}`);
  return {
    crash,
    notLoggedIn: failure("not-logged-in"),
    refused: failure("refused"),
    rateLimited: failure("rate-limited"),
    overloaded: failure("overloaded"),
    /** The conversation itself is at fault. */
    rejected: failure("crashed"),
    /** Judged as {@link httpError} does. */
    http: (status: number | undefined, detail: string, time = retryTimeIn(detail)) =>
      failure(kindOfResponse(status, detail, time !== undefined))(detail, time),
    /** For an error that the host has no name for. It is a crash, unless its words say otherwise. */
    unnamed(detail: string): HostFailure {
      const kind = kindInText(detail);
      return kind ? failure(kind)(detail) : crash(detail);
    },
  };
}

/** Why a worker cannot be steered. */
export function notInTurn(worker: string): PlangateError {
  return new PlangateError("invalid-usage", `The worker "${worker}" is not in a turn, so it cannot be steered.`);
}
