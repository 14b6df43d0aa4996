import { PlangateError, type WorkerError, type WorkerErrorCode } from "@plangate/core";

/** A worker's error that can also be thrown. */
export class HostFailure extends PlangateError {
  readonly retryable: boolean;

  constructor(code: WorkerErrorCode, retryable: boolean, message: string) {
    super(code, message);
    this.retryable = retryable;
  }

  /** As plain data, for a result. */
  toWorkerError(): WorkerError {
    return { code: this.code, message: this.message, retryable: this.retryable };
  }
}

/** The failures that every host has, in the same words. `advice` is what differs between hosts. */
export function hostFailures(title: string, advice: { login: string; billing: string }) {
  const failure = (code: WorkerErrorCode, retryable: boolean, what: string, next: string) => (detail: string) =>
    new HostFailure(code, retryable, `${title} ${what} (${detail}). ${next}`);
  return {
    crash: (detail: string, retryable = true) =>
      new HostFailure("crashed", retryable, `${title} stopped before it replied: ${detail}`),
    notLoggedIn: failure("not-logged-in", false, "has no valid credentials", advice.login),
    outOfCredit: failure("rate-limited", false, "is out of credit", advice.billing),
    rateLimited: failure("rate-limited", true, "reached a rate limit", "Try again later."),
    overloaded: failure("overloaded", true, "got no answer from the model", "Check the network, or try again later."),
    refused: failure("crashed", false, "had its request refused", "Check the model's name and the size of the task."),
  };
}
